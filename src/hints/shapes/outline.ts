import { membership, type Deduction } from '../proof/deduction';
import type { Shape } from '../knowledge/cage-notes';
import type { Knowledge } from '../knowledge/knowledge';
import { aboutCage, cageText, cellNames, cellsText } from '../proof/phrases';
import { cellName, isConnected, type Cell } from '../../grid/board';
import type { Cage } from '../../puzzle/cages';
import { digitsOf } from '../../grid/digits';
import { allOf, counted, oneOf, plural } from '../../util/words';
import { fillingsOf } from '../cages/fillings';
import { eachCage, SURVEY, unfinished, type Rung } from '../cages/survey';
import { dutyText, LISTED, setsText } from '../cages/wording';

/** The cells that all of the shapes have, other than those known to be in the cage. */
export const sharedCells = (k: Knowledge, cage: Cage, shapes: readonly Shape[]): Cell[] =>
  (shapes[0] ?? []).filter(
    (cell) => !k.notes[cage.id].known.includes(cell) && shapes.every((shape) => shape.includes(cell)),
  );

const digitsIn = (k: Knowledge, cells: readonly Cell[]) =>
  digitsOf(cells.reduce((digits, cell) => digits | k.candidates[cell], 0));

/** "by taking r1c2 and r2c2, or r2c1 and r2c2", or just how many ways there are. */
export function shapesText(k: Knowledge, cage: Cage, shapes: readonly Shape[]): string {
  const added = shapes.map((shape) => shape.filter((cell) => !k.notes[cage.id].known.includes(cell)));
  if (added.flat().length > 9) return `in ${counted(shapes.length, 'way')}`;
  return `by taking ${added[0].length === 1 ? oneOf(cellNames(k, added.flat())) : added.map((cells) => cellsText(k, cells)).join(', or ')}`;
}

export const bridge: Deduction = {
  technique: 'bridge',
  name: 'Forced bridge',
  level: 'easy',
  idea: 'A cage is connected, has a fixed size, and starts at its clue. When it has only one way to join up or grow, it takes it.',
  sites: (k) => k.cages.length,
  at(k, id) {
    const cage = k.cages[id];
    if (!unfinished(k, cage)) return undefined;
    const { known, shapes } = k.notes[id];
    const cells = sharedCells(k, cage, shapes);
    if (!cells.length) return undefined;
    const text = () => {
      const more = counted(cage.size - known.length, 'more cell');
      return isConnected(k.board, known)
        ? `${cageText(k, id)} needs ${more}, and cannot get ${plural(cage.size - known.length, 'it', 'them')} without ${cellsText(k, cells)}.`
        : `${cageText(k, id)} has only ${more} with which to join up its pieces, so it needs ${cellsText(k, cells)}.`;
    };
    return { conclusions: membership(id, cells, true), tell: () => aboutCage(k, id, text(), cells) };
  },
};

export const equalDigits: Deduction = {
  technique: 'equal-digits',
  name: 'Equal digits',
  level: 'easy',
  idea: 'A cage’s digits differ, so a second copy of one of its digits is a wall.',
  sites: (k) => k.cages.length,
  at(k, id) {
    if (!unfinished(k, k.cages[id])) return undefined;
    const { known, reach } = k.notes[id];
    let written = 0;
    for (const cell of known) if (k.digits[cell]) written |= k.candidates[cell];
    const cells = reach.filter((cell) => !(k.candidates[cell] & ~written) && !known.includes(cell));
    if (!cells.length) return undefined;
    const tell = () => {
      const repeated = digitsIn(k, cells);
      const text = `${cageText(k, id)} already holds ${allOf(repeated)}, so it cannot take ${oneOf(cellNames(k, cells))}.`;
      return aboutCage(k, id, text, [...cells, ...known.filter((cell) => repeated.includes(k.digits[cell]))]);
    };
    return { conclusions: membership(id, cells, false), tell };
  },
};

export const misfits = (level: Rung): Deduction => ({
  technique: 'misfit',
  name: 'Cell that does not fit',
  level,
  idea: 'A cell is outside a cage if none of its possible digits is one that the cage can still use.',
  ...eachCage((k, cage, { effort, ever }) => {
    if (effort > SURVEY[level]) return undefined;
    const { known, reach } = k.notes[cage.id];
    let usable = ever;
    for (const cell of known) if (k.digits[cell]) usable &= ~k.candidates[cell];
    const cells = reach.filter((cell) => !(k.candidates[cell] & usable) && !known.includes(cell));
    if (!cells.length) return undefined;
    const text = () =>
      `${setsText(k, cage)}. It has no further use for ${oneOf(digitsIn(k, cells))}, so it cannot take ${oneOf(cellNames(k, cells))}.`;
    return {
      conclusions: membership(cage.id, cells, false),
      tell: () => aboutCage(k, cage.id, text(), cells),
    };
  }, unfinished),
});

const fewShapes = (level: Rung) => (k: Knowledge, cage: Cage) =>
  unfinished(k, cage) &&
  k.notes[cage.id].shapes.length <= SURVEY[level] &&
  (cage.kind !== 'pigeon' || fillingsOf(k, cage).effort <= SURVEY[level]);

const fittingShapes = (k: Knowledge, cage: Cage) => fillingsOf(k, cage).fits.map(({ shape }) => shape);

export const everyShape = (level: Rung): Deduction => ({
  technique: 'every-shape',
  name: 'In every shape',
  level,
  idea: 'Try each shape that a cage could take. A cell that is in all of those that work is in the cage.',
  ...eachCage((k, cage, { sets }) => {
    const shapes = fittingShapes(k, cage);
    const cells = sharedCells(k, cage, shapes);
    if (!cells.length) return undefined;
    const text = () => {
      const how = shapesText(k, cage, shapes);
      const start =
        sets.length <= LISTED
          ? `${setsText(k, cage)}, and only`
          : `${cageText(k, cage.id)} can ${dutyText(k, cage)} only`;
      return shapes.length === 1
        ? `${start} ${how}.`
        : `${start} ${how}. ${shapes.length === 2 ? 'Either way' : 'In every case'}, it takes ${cellsText(k, cells)}.`;
    };
    return {
      conclusions: membership(cage.id, cells, true),
      tell: () => aboutCage(k, cage.id, text(), shapes.flat()),
    };
  }, fewShapes(level)),
});

export const noShape = (level: Rung): Deduction => ({
  technique: 'no-shape',
  name: 'In no shape',
  level,
  idea: 'A cell is outside a cage if no shape through it can be filled to suit the cage.',
  ...eachCage((k, cage, { support }) => {
    const cells = k.notes[cage.id].reach.filter((cell) => !support[cell]);
    if (!cells.length) return undefined;
    const text = () =>
      `No shape through ${oneOf(cellNames(k, cells))} lets ${cageText(k, cage.id)} ${dutyText(k, cage)}, so ${cells.length === 1 ? `${cellName(k.board, cells[0])} is` : 'those cells are'} outside it.`;
    return {
      conclusions: membership(cage.id, cells, false),
      tell: () => aboutCage(k, cage.id, text(), cells),
    };
  }, fewShapes(level)),
});
