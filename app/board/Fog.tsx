import { memo } from 'react';
import { cellsOf, type Cell, type Size } from '../../src/grid/board';
import styles from './Board.module.css';
import { CELL, cornerOf, EVERYWHERE, rectOf } from './geometry';

interface Props {
  /** Of the mask, through which the puzzle's own layers are to be drawn. */
  id: string;
  size: Size;
  fogged: readonly Cell[];
}

/** Every cell keeps its square, so that the fog can fade from it. */
export const Fog = memo(function Fog({ id, size, fogged }: Props) {
  const squares = cellsOf(size).map((cell) => (
    <rect key={cell} {...cornerOf(size, cell)} width={CELL} height={CELL} data-fog={fogged.includes(cell)} />
  ));
  return (
    <>
      <mask id={id} maskUnits="userSpaceOnUse" {...rectOf(EVERYWHERE)}>
        <rect {...rectOf(EVERYWHERE)} fill="white" />
        <g fill="black">{squares}</g>
      </mask>
      <g className={styles.fog}>{squares}</g>
    </>
  );
});
