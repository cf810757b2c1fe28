import { memo } from 'react';
import type { Cell, Size } from '../../src/grid/board';
import styles from './Board.module.css';
import { areaPath, outlineOf, solidPath } from './outline';

/** How far inside the cells each kind of highlight is outlined. */
const INSETS = { selection: 3.5, lit: 2, litCage: 4.5, conflict: 2, conflictCage: 4.5, echo: 0 };

interface Props {
  size: Size;
  cells: readonly Cell[];
  kind: keyof typeof INSETS;
}

export const Highlight = memo(function Highlight({ size, cells, kind }: Props) {
  return (
    cells.length > 0 && (
      <g className={styles.highlight} data-highlight={kind}>
        <path stroke="none" d={areaPath(size, cells, kind.endsWith('Cage') ? INSETS[kind] : 0)} />
        <path fill="none" d={solidPath(outlineOf(size, cells, INSETS[kind]))} />
      </g>
    )
  );
});
