// Looks at a cage's cells: which can take a digit, and which digits a cell can take.
import { cellName, type Cell } from '../../grid/board';
import {
  ALL_DIGITS,
  bit,
  digitsOf,
  SET_SIZE,
  SET_SUM,
  setOf,
  type Digit,
  type DigitSet,
} from '../../grid/digits';
import { range, total } from '../../util/lists';
import { allOf, counted, oneOfSums, plural } from '../../util/words';
import { placing } from '../knowledge/statement';
import { digitsLeft } from '../proof/candidates';
import { SIGHT } from '../proof/claim';
import { follows } from '../proof/lines';
import {
  aDigit,
  anyCell,
  anyDigit,
  cageText,
  cellNames,
  cellsText,
  everyDigit,
  setText,
} from '../proof/phrases';
import type { ProofLine } from '../proof/step';
import { digitsOffered, isFull, reachIn, type Case } from './case';
import { byCage, citeCell, citeHeld, citeKeptOut, citeReach, citeSums } from './cite';
import { deadEnd, LISTED, type Split } from './split';

const placesFor = (c: Case, digits: DigitSet): Cell[] =>
  reachIn(c).filter((cell) => c.layout.candidates[cell] & digits);

/** Why the cage's other cells cannot take the digits. */
export const citePlaces = (c: Case, digits: DigitSet): ProofLine[] => [
  ...citeReach(c),
  ...citeKeptOut(
    c,
    reachIn(c).filter((cell) => !(c.layout.candidates[cell] & digits)),
    digits,
  ),
];

export function emptiedCell(c: Case): Split | undefined {
  const cell = c.layout.known.find((own) => !c.layout.candidates[own]);
  return cell === undefined ? undefined : digitOf(c, cell, 0);
}

export function repeatedDigit(c: Case): Split | undefined {
  const { known, candidates } = c.layout;
  let seen = 0;
  for (const cell of known) {
    const own = candidates[cell];
    if (SET_SIZE[own] !== 1) continue;
    if (seen & own)
      return deadEnd('repeat', () => ({
        by: byCage(c),
        clause: (who) =>
          `${who} has ${anyDigit(own)} twice, in ${cellsText(
            c.k,
            known.filter((other) => candidates[other] === own),
          )}`,
        cells: known.filter((other) => candidates[other] === own),
        why: citeHeld(c, own),
      }));
    seen |= own;
  }
  return undefined;
}

/** How many different cells can take one of the digits. */
function roomFor({ cage, layout }: Case, digits: DigitSet): number {
  const { known, open, candidates } = layout;
  let inside = 0;
  for (const cell of known) if (candidates[cell] & digits) inside++;
  let outside = 0;
  for (let i = 0; i < open.length && outside < cage.size - known.length; i++)
    if (candidates[open[i]] & digits) outside++;
  return inside + outside;
}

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

/** Digits that the cage needs, and has too few cells for. */
export function crowdedDigits(c: Case): Split | undefined {
  const unplaced = c.held & ~c.layout.settled;
  let crowded = 0;
  for (let digits = unplaced; digits; digits = (digits - 1) & unplaced)
    if ((!crowded || SET_SIZE[digits] < SET_SIZE[crowded]) && roomFor(c, digits) < SET_SIZE[digits])
      crowded = digits;
  if (!crowded) return undefined;
  return deadEnd('crowded', () => ({
    by: byCage(c),
    clause: (who) => `${who} ${crowdedText(c, crowded)}`,
    cells: placesFor(c, crowded),
    why: [...citeHeld(c, crowded), ...citePlaces(c, crowded)],
  }));
}

/** The cells that can hold a digit which the cage needs. */
export function placeOf(c: Case, digit: Digit, most: number): Split | undefined {
  const cells = placesFor(c, bit(digit));
  if (cells.length > most) return undefined;
  const at = (own: Cell[]) =>
    ({ type: 'somewhere', cells: own, digits: bit(digit), cage: c.cage.id }) as const;
  return {
    id: `place ${digit}`,
    options: cells.map((cell) => at([cell])),
    groups: 0,
    tell: () => ({
      says: at(cells),
      by: byCage(c),
      clause: (who) => `${who} can have its ${digit} only in ${anyCell(c.k, cells)}`,
      why: [...citeHeld(c, bit(digit)), ...citePlaces(c, bit(digit))],
    }),
  };
}

/** Why a cell can give the cage no digits but those that it offers. */
export function citeOffer(c: Case, cell: Cell): ProofLine[] {
  const own = c.layout.candidates[cell];
  const outOfSet = isFull(c) && own & ~c.held;
  return [...citeCell(c, cell), ...citeHeld(c, outOfSet ? c.held : own & c.layout.settled)];
}

/** The digits that one of the cage's cells can take. */
export function digitOf(c: Case, cell: Cell, most: number): Split | undefined {
  const among = digitsOffered(c, cell);
  if (SET_SIZE[among] > most) return undefined;
  return {
    id: `digit ${cell}`,
    options: digitsOf(among).map((digit) => placing(cell, digit)),
    groups: 0,
    tell() {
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
  };
}

/** The digits that make the cage's total least, or greatest: one for each known cell, and then the new cells'. */
function extremes(
  { cage, layout }: Case,
  greatest: boolean,
): { known: Digit[]; added: Digit[]; offered: DigitSet } {
  const offered = layout.open.reduce((all, cell) => all | layout.candidates[cell], 0) & ~layout.settled;
  const wanted = cage.size - layout.known.length;
  const digits = digitsOf(offered);
  return {
    known: layout.known.map((cell) => digitsOf(layout.candidates[cell]).at(greatest ? -1 : 0) ?? 0),
    added: greatest ? digits.slice(Math.max(0, digits.length - wanted)) : digits.slice(0, wanted),
    offered,
  };
}

function outOfBounds(c: Case, sums: readonly number[], greatest: boolean): Split | undefined {
  const { known, added, offered } = extremes(c, greatest);
  const made = total(known) + total(added);
  if (known.length + added.length < c.cage.size) return undefined;
  if (greatest ? made >= sums[0] : made <= sums[sums.length - 1]) return undefined;
  return deadEnd('bounds', () => {
    const { k, layout } = c;
    const beyond = (digit: Digit) =>
      added.length && (greatest ? digit > added[0] : digit < added[added.length - 1]);
    const skipped = setOf(k.board.digits.filter(beyond)) & ~offered & ~layout.settled;
    const impossibleSums = range(SET_SUM[ALL_DIGITS] + 1).filter((sum) =>
      greatest ? sum <= made : sum >= made,
    );
    const bound = sums.length > LISTED ? 'any sum that it can have' : oneOfSums(sums);
    return {
      by: byCage(c),
      fault: 'sum',
      clause: (who) =>
        `${who} makes at ${greatest ? 'most' : 'least'} ${[...known, ...added].join(' + ')} = ${made}, which is ${greatest ? 'short of' : 'more than'} ${bound}`,
      cells: [...layout.known],
      why: [
        ...layout.known.flatMap((cell) => citeCell(c, cell)),
        ...(skipped ? [...citeReach(c), ...citeKeptOut(c, layout.open, skipped)] : []),
        ...citeSums(c, impossibleSums),
      ],
    };
  });
}

/** The cells' smallest digits are too much, or their largest too little. A full set is simply added up instead. */
export function sumOutOfReach(c: Case): Split | undefined {
  const { sums } = c;
  if (!sums?.length || isFull(c)) return undefined;
  return outOfBounds(c, sums, false) ?? outOfBounds(c, sums, true);
}

const placedLines = (c: Case, digits: DigitSet): ProofLine[] =>
  digitsOf(digits).map((digit) => {
    const { k, cage } = c;
    const cells = placesFor(c, bit(digit));
    return follows(k, { type: 'somewhere', cells, digits: bit(digit), cage: cage.id }, byCage(c), {
      text: `${cageText(k, cage.id)} has ${aDigit(digit)} in ${anyCell(k, cells)}`,
      why: [...citeHeld(c, bit(digit)), ...citePlaces(c, bit(digit))],
    });
  });

/** The cage has taken both digits of a pair that it has to share. */
export function starvedRival(c: Case): Split | undefined {
  const clash = c.clashes.find(({ digits }) => !(digits & ~c.held));
  if (!clash) return undefined;
  return deadEnd('rival', () => ({
    by: SIGHT,
    clause: (who) => `${who} holds both ${everyDigit(clash.digits)}, and ${clash.rival} needs one of those`,
    why: [...placedLines(c, clash.digits), ...clash.why()],
  }));
}

/** A cell outside the cage sees the cage's copy of every digit that it could take. */
export function emptiedNeighbour(c: Case): Split | undefined {
  const { k } = c;
  const cell = c.watched.find((own) => !(k.candidates[own] & ~c.held));
  if (cell === undefined) return undefined;
  const digits = k.candidates[cell];
  return deadEnd('neighbour', () => ({
    by: SIGHT,
    clause: (who) =>
      `${who} holds ${everyDigit(digits)} where ${cellName(k.board, cell)} sees ${plural(SET_SIZE[digits], 'it', 'them')}, which leaves that cell no digit`,
    cells: [cell],
    why: [digitsLeft(k, cell), ...placedLines(c, digits)],
  }));
}
