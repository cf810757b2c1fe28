import { clsx } from 'clsx';
import { memo, useId } from 'react';
import type { Cell } from '../../src/grid/board';
import { digitIn } from '../../src/grid/digits';
import { cagesOf, isDrawn } from '../../src/puzzle/cages';
import { foggedCells } from '../../src/puzzle/fog';
import { startPosition } from '../../src/puzzle/position';
import type { Puzzle } from '../../src/puzzle/puzzle';
import styles from './layers/layers.module.css';
import { SvgParts } from './layers/SvgParts';
import type { SvgPart } from './picture/svg-parts';
import { Fog, GridLines, Paper } from './layers/Grid';
import { extentOf } from './picture/extent';
import { centreOf } from './geometry';
import { partsClearOfFog, runsClearOfFog } from './picture/fog';
import { areaPath, outlineOf, solidPath } from './geometry/outline';
import { pictureOf, simplified } from './picture/picture';
import './palette.css';

const INSET = 8;
const FIGURE = 25;

/** A picture of a puzzle in a handful of elements, since a gallery shows dozens. It fills its box's width. */
export const Thumbnail = memo(function Thumbnail({
  puzzle,
  className,
}: {
  puzzle: Puzzle;
  className?: string;
}) {
  const { board } = puzzle;
  const id = useId();
  const { digits } = startPosition(puzzle);
  const fogged = foggedCells(puzzle, digits);
  const mask = puzzle.fog && `url(#${id})`;
  const isClear = (cell: Cell) => !fogged.includes(cell);
  const cages = cagesOf(puzzle);
  const outlines = cages.filter(isDrawn).flatMap((cage) => outlineOf(board, cage.known, INSET));
  const layer = (parts: SvgPart[]) => <SvgParts parts={simplified(partsClearOfFog(board, parts, fogged))} />;
  const { under, over, bounds, paper } = pictureOf(puzzle);
  const given = digits.flatMap((entry, cell) => {
    const { x, y } = centreOf(board, cell);
    const figures = Array.from(entry ? String(digitIn(entry)) : '');
    return figures.map((digit, n) => ({ digit, x: x + (n - (figures.length - 1) / 2) * FIGURE, y }));
  });
  return (
    <svg
      aria-hidden
      viewBox={extentOf(board, bounds, false).viewBox}
      className={clsx(styles.board, styles.thumbnail, className)}
    >
      <Paper board={board} box={paper} />
      {puzzle.fog && <Fog id={id} size={board} fogged={fogged} />}
      <g mask={mask}>{layer(under)}</g>
      <GridLines board={board} />
      <g mask={mask}>
        <path
          className={styles.thumbnailArea}
          d={cages.map((cage) => areaPath(board, cage.known.filter(isClear), INSET)).join('')}
        />
        <path className={styles.thumbnailCage} d={solidPath(runsClearOfFog(board, outlines, fogged))} />
        {layer(over)}
      </g>
      <text
        className={styles.thumbnailGivens}
        x={given.map(({ x }) => x).join(' ')}
        y={given.map(({ y }) => y).join(' ')}
      >
        {given.map(({ digit }) => digit).join('')}
      </text>
    </svg>
  );
});
