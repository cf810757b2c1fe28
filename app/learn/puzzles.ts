import { cellNamed, sudokuBoard, type Cell } from '../../src/grid/board';
import type { LoopLabel, Puzzle, Rule } from '../../src/puzzle/puzzle';

const board = sudokuBoard(6);

export const at = (name: string): Cell => cellNamed(board, name)!;

export const cells = (names: string): Cell[] => names.split(' ').map(at);

function puzzleOf(rows: string, rule: Rule): Puzzle {
  const givens = rows.match(/[\d.]/g)!.map((mark) => Number(mark) || 0);
  return { title: 'Tutorial', setter: '', prose: '', source: '', board, givens, rules: [rule] };
}

/** The first two cages carry the label. */
const loopOf = (cages: string[], label?: LoopLabel): Rule => ({
  kind: 'pigeon',
  cages: cages.map(cells).map((known, n) => ({ clue: known[0], known, label: n < 2 ? label : undefined })),
  free: [],
});

const FIRST_LOOP = loopOf(['r3c2 r3c3 r4c2 r4c3', 'r3c5 r4c5 r4c6 r5c6', 'r6c1 r6c2 r6c3 r6c4']);

export const ONE_GAP = puzzleOf('...... ...... .65.4. .14.6. .....1 1426..', FIRST_LOOP);

export const WHOLE_LOOP = puzzleOf('...... ...... .65.4. .14.63 .....1 1426..', FIRST_LOOP);

export const LABELLED = puzzleOf(
  '...2.. ...651 ...... ....6. ..1.2. 2.6.13',
  loopOf(['r1c4 r2c4 r2c5 r2c6', 'r4c5 r5c5 r6c5 r6c6', 'r5c3 r6c1 r6c2 r6c3'], { cages: 3, total: 39 }),
);

export const HIDDEN = puzzleOf('351264 642153 534621 ...... ...... ......', {
  kind: 'shapes',
  size: 3,
  cages: [{ clue: at('r1c2'), known: cells('r1c2'), sum: 15 }],
  free: [],
});

export const FINALE = puzzleOf(
  '36.514 45.2.6 6..... 1..6.2 546.2. ..3.65',
  loopOf(['r1c4 r1c5 r2c5 r2c6', 'r4c1 r5c1 r5c2 r5c3', 'r4c4 r4c5 r4c6 r5c6'], { cages: 3, total: 45 }),
);
