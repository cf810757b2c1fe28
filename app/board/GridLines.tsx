import { memo } from 'react';
import { cellsOf, type Board } from '../../src/grid/board';
import { range } from '../../src/util/lists';
import { remembered } from '../../src/util/remember';
import styles from './Board.module.css';
import { CELL } from './geometry';
import { outlineOf, solidPath } from './outline';

const linesOf = remembered((board: Board) => {
  const across = range(board.rows).map((n) => `M0 ${n * CELL}h${board.cols * CELL}`);
  const down = range(board.cols).map((n) => `M${n * CELL} 0v${board.rows * CELL}`);
  const borders = [cellsOf(board), ...board.regions].flatMap((cells) => outlineOf(board, cells, 0));
  return { thin: [...across, ...down].join(''), thick: solidPath(borders) };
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
