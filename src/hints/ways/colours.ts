// The colours on the board, as clues like any other.
import { pair, table, type Constraint } from '../../constraints/constraint';
import { cellName, type Cell } from '../../grid/board';
import { classesOf, likenessText, matching, type DigitClass } from '../../grid/classes';
import type { DigitSet } from '../../grid/digits';
import { alike, isColoured, type Alike, type Colouring } from '../../puzzle/colouring';
import { remembered } from '../../util/remember';
import { plural } from '../../util/words';
import type { Knowledge } from '../knowledge/knowledge';
import { all } from '../knowledge/statement';
import { fromNotes } from '../proof/lines';
import { cellsText } from '../proof/phrases';
import { LOGIC, type ProofLine } from '../proof/step';
import type { Clue } from './clues';

/** One way for a colouring to turn out: the class of its first side, and the digits that this leaves each side. */
export interface Outcome {
  first: DigitClass;
  digits: [DigitSet, DigitSet];
}

export const outcomesOf = ({ board }: Knowledge, { by, sides }: Colouring): Outcome[] =>
  classesOf(board)
    [by].map((first): Outcome => ({
      first,
      digits: [first.digits, matching(board, by, false, first.digits)],
    }))
    .filter(({ digits }) => digits[0] && (digits[1] || !sides[1].length));

export const sideOf = ({ sides }: Colouring, cell: Cell): number => Number(!sides[0].includes(cell));

/** What the colouring says of the first of these cells and each of the others. */
const notesOn = (colouring: Colouring, [first, ...others]: readonly Cell[]): Alike[] =>
  others.map((cell) =>
    alike(first, cell, colouring.by, sideOf(colouring, first) === sideOf(colouring, cell)),
  );

/** "r1c1 and r1c3 are both odd or both even, and r1c2 is the opposite". */
export function coloursText(k: Knowledge, { by, sides }: Colouring, cells = sides.flat()): string {
  const [more, fewer] = sides
    .map((side) => side.filter((cell) => cells.includes(cell)))
    .sort((a, b) => b.length - a.length);
  if (more.length < 2) return `${cellsText(k, cells)} ${likenessText(by, false)}`;
  const others = fewer.length
    ? `, and ${cellsText(k, fewer)} ${plural(fewer.length, 'is', 'are')} the opposite`
    : '';
  return `${cellsText(k, more)} ${likenessText(by, true, more.length)}${others}`;
}

export function citeColours(k: Knowledge, colouring: Colouring, cells: Cell[]): ProofLine[] {
  const notes = notesOn(colouring, cells);
  const isShown = ({ colourings }: Knowledge) => notes.every((note) => isColoured(colourings, note));
  return notes.length ? [fromNotes(k, all(notes), isShown, coloursText(k, colouring, cells))] : [];
}

const cluesOn = remembered<Colouring, { clue?: Clue }>(() => ({}));

export function colourClue(k: Knowledge, colouring: Colouring): Clue {
  const cells = [...new Set(colouring.sides.flat())];
  const make = (): Clue => {
    const rows = outcomesOf(k, colouring).map(({ first, digits }) => ({
      sets: cells.map((cell) => digits[sideOf(colouring, cell)]),
      name: () => first.name,
    }));
    // As pairs, equal cells cancel in a sum.
    const demands: Constraint[] =
      colouring.by === 'digit'
        ? cells.slice(1).map((cell) => pair(cells[0], cell, (a, b) => a === b, String))
        : [table(cells, rows, String)];
    const notes = notesOn(colouring, cells);
    return {
      cells,
      ground: LOGIC,
      name: ({ board }) => `the colouring at ${cellName(board, cells[0])}`,
      demands: ({ colourings }) =>
        notes.every((note) => isColoured(colourings, note)) ? demands : undefined,
      cite: (now) => citeColours(now, colouring, cells),
    };
  };
  return (cluesOn(colouring).clue ??= make());
}
