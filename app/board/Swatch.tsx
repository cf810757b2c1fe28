import { clsx } from 'clsx';
import { memo } from 'react';
import { sudokuBoard, type Size } from '../../src/grid/board';
import type { Glyph } from '../../src/grid/glyph';
import type { Gesture } from '../../src/kinds/parts/kind';
import type { AnyKind, Clue } from '../../src/kinds/registry';
import { recoloured } from '../../src/puzzle/pictures';
import { range } from '../../src/util/lists';
import styles from './layers/layers.module.css';
import { SvgParts } from './layers/SvgParts';
import { svgPartsOf } from './picture/svg-parts';
import { boundsOf, CELL } from './geometry';
import { bolder, stacked } from './picture/picture';
import './palette.css';

const BOARD = sudokuBoard();

/** Cells to make a sample from. The first that suit the kind are used. */
const SAMPLES: Record<Gesture, number[][]> = {
  path: [[39, 30, 31]],
  cells: [[40], [30, 40]],
  marks: [[40]],
  edge: [[39, 40]],
  corner: [[30, 31, 39, 40]],
  outside: [
    [36, 37],
    [36, 46],
  ],
  toggle: [[]],
};

/** `like` is a rule of this kind, where its number changes its look. */
type KindSample = { kind: AnyKind; like?: Clue; colour?: string };

export type Sample = KindSample | { glyphs: readonly Glyph[]; board: Size };

function sampleOf({ kind, like, colour }: KindSample): Glyph[] {
  const { form } = kind;
  const usual = form.typing?.usual(BOARD);
  const typed = usual ? (like ? form.typing!.of(like) : usual) : '17';
  const sample = SAMPLES[form.gesture]
    .flatMap((cells) => [typed, usual || '3'].map((each) => form.make(cells, each, BOARD)))
    .find((rule) => !form.fault(rule, BOARD));
  const picture = sample ? kind.picture(sample, BOARD, { alike: [sample], index: 0 }) : [];
  return stacked(colour ? recoloured(picture, colour) : picture);
}

const GRID = range(BOARD.rows + 1)
  .map((n) => `M0 ${n * CELL}h${BOARD.cols * CELL}M${n * CELL} 0v${BOARD.rows * CELL}`)
  .join('');

/** A small square that shows a kind of rule, or a drawing. It is 2.25em wide, unless a class says otherwise. */
export const Swatch = memo(function Swatch({ className, ...shown }: Sample & { className?: string }) {
  const parts = (
    'kind' in shown ? svgPartsOf(BOARD, sampleOf(shown)) : svgPartsOf(shown.board, shown.glyphs)
  ).map(bolder);
  const { left, top, right, bottom } = boundsOf(
    parts.length
      ? parts.map(({ box }) => box)
      : [{ left: CELL, top: CELL, right: 3 * CELL, bottom: 3 * CELL }],
  );
  const side = Math.min(
    'kind' in shown ? 2.1 * CELL : Infinity,
    Math.max(right - left, bottom - top, 0.6 * CELL) + 14,
  );
  const [x, y] = [(left + right - side) / 2, (top + bottom - side) / 2];
  return (
    <svg
      aria-hidden
      viewBox={`${x} ${y} ${side} ${side}`}
      className={clsx(styles.board, styles.swatch, className)}
    >
      <SvgParts parts={parts.filter(({ over }) => !over)} />
      <path className={styles.thin} d={GRID} />
      <SvgParts parts={parts.filter(({ over }) => over)} />
    </svg>
  );
});
