import { memo } from 'react';
import { range } from '../../src/util/lists';
import styles from './Board.module.css';
import type { Frame } from './frame';
import { CELL } from './geometry';

interface Props {
  rows: number;
  cols: number;
  frame: Frame;
  /** The cursor's row and column, which are emphasised. */
  row?: number;
  col?: number;
}

export const Coordinates = memo(function Coordinates({ rows, cols, frame, row, col }: Props) {
  return (
    <g className={styles.coordinates} fontSize={frame.smallPrint}>
      {range(rows).map((n) => (
        <text key={n} x={frame.coordinates.x} y={(n + 0.5) * CELL} data-current={n + 1 === row}>
          {n + 1}
        </text>
      ))}
      {range(cols).map((n) => (
        <text key={n} x={(n + 0.5) * CELL} y={frame.coordinates.y} data-current={n + 1 === col}>
          {n + 1}
        </text>
      ))}
    </g>
  );
});
