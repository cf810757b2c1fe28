import { memo } from 'react';
import { activeCells, cellsOf, type Board, type Cell, type Size } from '../../../src/grid/board';
import { range } from '../../../src/util/lists';
import { remembered } from '../../../src/util/remember';
import { CELL, cornerOf, EVERYWHERE, rectOf, xy, type Box } from '../geometry';
import { areaPath, outlineOf, solidPath } from '../geometry/outline';
import type { Extent } from '../picture/extent';
import styles from './layers.module.css';

function thinLines(board: Board): string[] {
  if (board.holes)
    return activeCells(board).map((cell) => `M${xy(cornerOf(board, cell))}m${CELL} 0h${-CELL}v${CELL}`);
  return [
    ...range(board.rows).map((n) => `M0 ${n * CELL}h${board.cols * CELL}`),
    ...range(board.cols).map((n) => `M${n * CELL} 0v${board.rows * CELL}`),
  ];
}

const linesOf = remembered((board: Board) => {
  const borders = [activeCells(board), ...board.regions].flatMap((cells) => outlineOf(board, cells, 0));
  return { thin: thinLines(board).join(''), thick: solidPath(borders) };
});

export const Paper = memo(function Paper({ board, box }: { board: Board; box: Box }) {
  return board.holes ? (
    <path className={styles.paper} d={areaPath(board, activeCells(board), 0)} />
  ) : (
    <rect className={styles.paper} {...rectOf(box)} />
  );
});

export const GridLines = memo(function GridLines({ board }: { board: Board }) {
  const { thin, thick } = linesOf(board);
  return (
    <>
      <path className={styles.thin} d={thin} />
      <path className={styles.thick} d={thick} />
    </>
  );
});

interface CoordinatesProps {
  rows: number;
  cols: number;
  extent: Extent;
  /** The cursor's row and column, which are emphasised. */
  row?: number;
  col?: number;
}

/** Written as in a cell's name, since a bare number beside the grid would read as a clue. */
export const Coordinates = memo(function Coordinates({ rows, cols, extent, row, col }: CoordinatesProps) {
  return (
    <g className={styles.coordinates} fontSize={extent.coordinates.size}>
      {range(rows).map((n) => (
        <text key={n} x={extent.coordinates.x} y={(n + 0.5) * CELL} data-current={n + 1 === row}>
          r{n + 1}
        </text>
      ))}
      {range(cols).map((n) => (
        <text key={n} x={(n + 0.5) * CELL} y={extent.coordinates.y} data-current={n + 1 === col}>
          c{n + 1}
        </text>
      ))}
    </g>
  );
});

interface FogProps {
  /** Of the mask, through which the puzzle's own layers are to be drawn. */
  id: string;
  size: Size;
  fogged: readonly Cell[];
}

/** Every cell keeps its square, so that the fog can fade from it. */
export const Fog = memo(function Fog({ id, size, fogged }: FogProps) {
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
