import { memo } from 'react';
import { range } from '../../src/util/lists';
import styles from './Board.module.css';
import { CELL } from './geometry';

interface Props {
  rows: number;
  cols: number;
  /** The cursor's row and column, which are emphasised. */
  row?: number;
  col?: number;
}

export const Coordinates = memo(function Coordinates({ rows, cols, row, col }: Props) {
  return (
    <g className={styles.coordinates}>
      {range(rows).map((n) => (
        <text key={n} x={-12} y={(n + 0.5) * CELL} data-current={n + 1 === row}>
          {n + 1}
        </text>
      ))}
      {range(cols).map((n) => (
        <text key={n} x={(n + 0.5) * CELL} y={-12} data-current={n + 1 === col}>
          {n + 1}
        </text>
      ))}
    </g>
  );
});
