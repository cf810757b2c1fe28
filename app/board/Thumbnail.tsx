import { clsx } from 'clsx';
import { memo } from 'react';
import { cagesOf, isDrawn } from '../../src/puzzle/cages';
import type { Puzzle } from '../../src/puzzle/puzzle';
import styles from './Board.module.css';
import { FigureLayer } from './FigureLayer';
import { frameOf } from './frame';
import { CELL, centreOf } from './geometry';
import { GridLines } from './GridLines';
import { areaPath, outlineOf, solidPath } from './outline';
import './palette.css';
import { pictureOf, simplified } from './picture';

const INSET = 8;

/** A picture of a puzzle in a handful of elements, since a gallery shows dozens. It fills its box's width. */
export const Thumbnail = memo(function Thumbnail({
  puzzle,
  className,
}: {
  puzzle: Puzzle;
  className?: string;
}) {
  const { board, givens } = puzzle;
  const cages = cagesOf(puzzle);
  const { under, over, bounds } = pictureOf(puzzle);
  const given = givens.flatMap((digit, cell) => (digit ? [{ digit, ...centreOf(board, cell) }] : []));
  return (
    <svg
      aria-hidden
      viewBox={frameOf(board, bounds, false).viewBox}
      className={clsx(styles.board, styles.thumbnail, className)}
    >
      <rect className={styles.paper} width={board.cols * CELL} height={board.rows * CELL} />
      <FigureLayer figures={simplified(under)} />
      <GridLines board={board} />
      <path
        className={styles.thumbnailArea}
        d={cages.map((cage) => areaPath(board, cage.known, INSET)).join('')}
      />
      <path
        className={styles.thumbnailCage}
        d={solidPath(cages.filter(isDrawn).flatMap((cage) => outlineOf(board, cage.known, INSET)))}
      />
      <FigureLayer figures={simplified(over)} />
      <text
        className={clsx(styles.digit, styles.given)}
        x={given.map(({ x }) => x).join(' ')}
        y={given.map(({ y }) => y).join(' ')}
      >
        {given.map(({ digit }) => digit).join('')}
      </text>
    </svg>
  );
});
