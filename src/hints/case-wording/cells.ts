// The ideas about a cage's cells and shapes, in words.
import { cellName, piecesOf, type Cell } from '../../grid/board';
import { bit, digitsOf, SET_SIZE, setOf, setText, type Digit, type DigitSet } from '../../grid/digits';
import { total } from '../../util/lists';
import { allOf, counted, oneOfSums, plural } from '../../util/words';
import { digitsOffered, isFull, reachIn, type Case } from '../cases/case';
import { digitAmong, extremes, placesFor } from '../cases/cell-ideas';
import { not } from '../knowledge/statement';
import { digitsLeft } from '../proof/candidates';
import { follows } from '../proof/lines';
import {
  aDigit,
  anyCell,
  anyDigit,
  cageText,
  cellNames,
  cellsText,
  everyDigit,
  valueText,
} from '../proof/phrases';
import { SIGHT, type Ground, type ProofLine } from '../proof/step';
import { LISTED } from '../prover/argument';
import {
  byCage,
  citeCell,
  citeHeld,
  citeKeptOut,
  citeReach,
  citeShapeNotes,
  citeSums,
  type IdeaWords,
} from './cite';

/** Why the cage's other cells cannot take the digits. */
export const citePlaces = (c: Case, digits: DigitSet): ProofLine[] => [
  ...citeReach(c),
  ...citeKeptOut(
    c,
    reachIn(c).filter((cell) => !(c.layout.candidates[cell] & digits)),
    digits,
  ),
];

function crowdedText(c: Case, digits: DigitSet): string {
  if (SET_SIZE[digits] === 1) return `needs ${everyDigit(digits)}, and has no place for one`;
  const { k, cage, layout } = c;
  const places = placesFor(c, digits);
  const left = cage.size - SET_SIZE[layout.settled];
  const needs = `needs ${everyDigit(digits)}`;
  if (left < SET_SIZE[digits]) return `${needs}, and has ${left ? 'only ' : ''}${counted(left, 'cell')} left`;
  const inside = places.filter((cell) => layout.known.includes(cell));
  const able =
    places.length < SET_SIZE[digits]
      ? cellNames(k, places)
      : [...cellNames(k, inside), counted(cage.size - layout.known.length, 'new cell')];
  return `${needs}, and only ${allOf(able)} can take ${SET_SIZE[digits] === 2 ? 'either' : 'any of them'}`;
}

/** Why the cage has the digits in the cells that are left for them. */
const citePlaced = (c: Case, digits: DigitSet): ProofLine[] => [
  ...citeHeld(c, digits),
  ...citePlaces(c, digits),
];

/** Why a cell can give the cage no digits but those that it offers. */
export function citeOffer(c: Case, cell: Cell): ProofLine[] {
  const own = c.layout.candidates[cell];
  const outOfSet = isFull(c) && own & ~c.held;
  return [...citeCell(c, cell), ...citeHeld(c, outOfSet ? c.held : own & c.layout.settled)];
}

const placedLines = (c: Case, digits: DigitSet): ProofLine[] =>
  digitsOf(digits).map((digit) => {
    const cells = placesFor(c, bit(digit));
    return follows(c.k, digitAmong(c, digit, cells), byCage(c), {
      text: `${cageText(c.k, c.cage.id)} has ${aDigit(digit)} in ${anyCell(c.k, cells)}`,
      why: citePlaced(c, bit(digit)),
    });
  });

const byShape = (c: Case) => ({
  by: { rule: 'shape', cage: c.cage.id } as Ground,
  why: citeShapeNotes(c.k, c.cage.id),
});

const aim = (c: Case): string =>
  piecesOf(c.k.board, c.layout.known).length > 1
    ? `join up its pieces in ${c.cage.size} cells`
    : `grow to ${c.cage.size} cells`;

export const CELL_WORDS = {
  'no-room'(c) {
    const { layout, cage } = c;
    const failure =
      layout.known.length > cage.size
        ? `has more than ${counted(cage.size, 'cell')}`
        : layout.known.length === cage.size
          ? 'has a shape that is not allowed'
          : `has no way to ${aim(c)}`;
    return { ...byShape(c), clause: (who) => `${who} ${failure}`, cells: [...layout.known] };
  },

  repeat(c, { digits }) {
    const cells = c.layout.known.filter((cell) => c.layout.candidates[cell] === digits);
    return {
      by: byCage(c),
      clause: (who) => `${who} has ${anyDigit(digits)} twice, in ${cellsText(c.k, cells)}`,
      cells,
      why: citeHeld(c, digits),
    };
  },

  crowded: (c, { digits }) => ({
    by: byCage(c),
    clause: (who) => `${who} ${crowdedText(c, digits)}`,
    cells: placesFor(c, digits),
    why: citePlaced(c, digits),
  }),

  'emptied-neighbour'(c, { cell }) {
    const { k } = c;
    const digits = k.candidates[cell];
    return {
      by: SIGHT,
      clause: (who) =>
        `${who} holds ${everyDigit(digits)} where ${cellName(k.board, cell)} sees ${plural(SET_SIZE[digits], 'it', 'them')}, which leaves that cell no digit`,
      cells: [cell],
      why: [digitsLeft(k, cell), ...placedLines(c, digits)],
    };
  },

  'places-of-digit': (c, { at: digit, values: cells }) => ({
    says: digitAmong(c, digit, cells),
    by: byCage(c),
    clause: (who) => `${who} can have its ${digit} only in ${anyCell(c.k, cells)}`,
    why: citePlaced(c, bit(digit)),
  }),

  'digits-of-cell'(c, { at: cell }) {
    const among = digitsOffered(c, cell);
    const own = c.layout.candidates[cell];
    const name = cellName(c.k.board, cell);
    const result = among ? `${name} can only be ${anyDigit(among)}` : `${name} has no digit left`;
    const clause = (who: string) =>
      isFull(c) && own & ~c.held
        ? `${who} is ${setText(c.held)}, so ${result}`
        : own & c.layout.settled
          ? `${who} already has its ${allOf(digitsOf(own & c.layout.settled))}, so ${result}`
          : result;
    return {
      says: { type: 'digit', cell, among },
      by: byCage(c),
      clause,
      cells: [cell],
      why: citeOffer(c, cell),
    };
  },

  useless(c, { values: cells }) {
    const { k, layout } = c;
    const digits = cells.reduce((all, cell) => all | layout.candidates[cell], 0);
    const wanted = digitsOf(c.held & ~layout.settled);
    const whole = c.last?.said.type === 'set' ? '' : `is ${setText(c.held)}, and so `;
    const need = layout.settled ? `still needs ${allOf(wanted)}, and so ` : whole;
    const clause = (who: string) =>
      isFull(c) && digits & ~c.held
        ? `${who} ${need}has no use for ${anyCell(k, cells)}`
        : digits
          ? `${who} already has its ${allOf(digitsOf(digits))}, and so cannot take ${anyCell(k, cells)}`
          : `${who} cannot take ${anyCell(k, cells)}, which would have no digit left`;
    return { by: byCage(c), clause, why: cells.flatMap((cell) => citeOffer(c, cell)) };
  },

  bridge: (c, { values: cells }) => ({
    ...byShape(c),
    clause: (who) => `${who} needs ${cellsText(c.k, cells)} to ${aim(c)}`,
  }),

  growth: (c, { values: cells }) => ({
    ...byShape(c),
    says: not({ type: 'avoids', cage: c.cage.id, cells }),
    clause: (who) => `${who} has to grow into ${anyCell(c.k, cells)}`,
  }),

  shapes(c) {
    const { k, cage, layout } = c;
    const says = { type: 'shape', cage: cage.id, among: layout.shapes } as const;
    return {
      ...byShape(c),
      says,
      clause: (who) =>
        layout.shapes.length > LISTED
          ? `${who} must have one of the shapes below`
          : `${who} can only be completed by ${valueText(k, says)}`,
    };
  },

  'rival-cage': ({ k, rival }, { values: cells }) => ({
    by: { rule: 'no-overlap' },
    clause: () => `${cageText(k, rival!.cage.id)} cannot have ${anyCell(k, cells)}`,
  }),

  bounds(c, { greatest }) {
    const { k, layout, sums = [] } = c;
    const { known, added, offered } = extremes(c, greatest);
    const made = total(known) + total(added);
    const beyond = (digit: Digit) =>
      added.length && (greatest ? digit > added[0] : digit < added[added.length - 1]);
    const skipped = setOf(k.board.digits.filter(beyond)) & ~offered & ~layout.settled;
    const bound = sums.length > LISTED ? 'any sum that it can have' : oneOfSums(sums);
    return {
      by: byCage(c),
      clause: (who) =>
        `${who} makes at ${greatest ? 'most' : 'least'} ${[...known, ...added].join(' + ')} = ${made}, which is ${greatest ? 'short of' : 'more than'} ${bound}`,
      cells: [...layout.known],
      why: [
        ...layout.known.flatMap((cell) => citeCell(c, cell)),
        ...(skipped ? [...citeReach(c), ...citeKeptOut(c, layout.open, skipped)] : []),
        ...citeSums(c),
      ],
    };
  },
} satisfies Partial<IdeaWords>;
