// What a tally is made of: cells whose total a house, a clue or sight keeps within limits.
import type { Constraint } from '../../constraints/constraint';
import type { Board, Cell } from '../../grid/board';
import {
  bit,
  digitsOf,
  greatestDigit,
  has,
  leastDigit,
  MOST_DIGITS,
  SET_SIZE,
  SET_SUM,
  type Digit,
  type DigitSet,
} from '../../grid/digits';
import { ascending, total, unique } from '../../util/lists';
import { remembered } from '../../util/remember';
import { candidatesOf } from '../constraints/sites';
import type { Knowledge } from '../knowledge/knowledge';
import { ruleClues, type Clue } from '../ways/clues';
import type { FullHouse } from '../ways/houses';
import { openClues, waysOf, type Way } from '../ways/ways';

/** The digits that count, one each. Where there are none, every digit counts as itself. */
export type Counted = DigitSet | undefined;

export const scoreOf = (counted: Counted, digit: Digit): number =>
  counted ? Number(has(counted, digit)) : digit;

/** The least that a cell with these digits can add, times its weight. */
export function leastOf(counted: Counted, digits: DigitSet, weight: number): number {
  if (counted) return weight > 0 ? (digits & ~counted ? 0 : weight) : digits & counted ? weight : 0;
  return weight * (weight > 0 ? leastDigit(digits) : greatestDigit(digits));
}

/** Without a `clue`, the cells all see each other, and each has the weight 1. */
export interface Part {
  cells: readonly Cell[];
  weights: readonly number[];
  house?: FullHouse;
  clue?: Clue;
  /** The clue gives the total outright: it is a sum, or a count of the digit. */
  isStated?: true;
}

export const seeingPart = (cells: readonly Cell[]): Part => ({ cells, weights: cells.map(() => 1) });

export const housePart = remembered((house: FullHouse): Part => ({ ...seeingPart(house.cells), house }));

/** Scratch space: the digit that each cell has been given, and the cells that have been asked to make room. */
const seated = new Int32Array(MOST_DIGITS);
let tried = 0;

function seat(sets: readonly DigitSet[], digit: DigitSet): boolean {
  for (let place = 0; place < sets.length; place++) {
    if (tried & (1 << place) || !(sets[place] & digit)) continue;
    tried |= 1 << place;
    if (seated[place] && !seat(sets, seated[place])) continue;
    seated[place] = digit;
    return true;
  }
  return false;
}

/**
 * The different digits that take the cells' total furthest down, or with a `sign` of -1, up; or none if they have too
 * few. The sets of digits that cells can take form a matroid, so it is best to take each digit in turn if it can be seated.
 */
export function extremeDigits(sets: readonly DigitSet[], counted: Counted, sign: number): DigitSet {
  let left = 0;
  for (let place = 0; place < sets.length; place++) {
    left |= sets[place];
    seated[place] = 0;
  }
  const preferred = counted ? (sign > 0 ? ~counted : counted) : left;
  let taken = 0;
  while (left && SET_SIZE[taken] < sets.length) {
    const among = left & preferred || left;
    const digit = bit(counted || sign > 0 ? leastDigit(among) : greatestDigit(among));
    left ^= digit;
    tried = 0;
    if (seat(sets, digit)) taken |= digit;
  }
  return SET_SIZE[taken] < sets.length ? 0 : taken;
}

/** The one total that a pair allows, as an X or a V does. */
const pairTotal = remembered(({ digits }: Board) =>
  remembered((pair: Constraint): number | undefined => {
    if (pair.type !== 'pair') return undefined;
    const totals = unique(digits.flatMap((a) => digits.flatMap((b) => (pair.allows(a, b) ? a + b : []))));
    return totals.length === 1 ? totals[0] : undefined;
  }),
);

const statedTotals = (k: Knowledge, { cage, demands }: Clue): readonly number[] | undefined => {
  const constraint = demands(k)?.[0];
  if (constraint?.type === 'sum') return [constraint.total];
  if (constraint?.type === 'pair') return [pairTotal(k.board)(constraint)!];
  return constraint?.type === 'count' ? constraint.counts : constraint && k.notes[cage!].sums;
};

/** What a way makes of the part at the least, times the sign. `places` are those of its cells in the clue. */
function wayTotal({ weights }: Part, places: readonly number[], way: Way, counted: Counted, sign: number) {
  let sum = 0;
  for (let i = 0; i < places.length; i++) sum += leastOf(counted, way[places[i]], sign * weights[i]);
  return sum;
}

const placesIn = ({ cells, clue }: Part): number[] => cells.map((cell) => clue!.cells.indexOf(cell));

/** The least that `sign` times the part's total can be, by each of its cells alone. */
export function floorOf(k: Knowledge, { cells, weights }: Part, counted: Counted, sign: number): number {
  let floor = 0;
  for (let i = 0; i < cells.length; i++) floor += leastOf(counted, k.candidates[cells[i]], sign * weights[i]);
  return floor;
}

function leastByWays(k: Knowledge, part: Part, counted: Counted, sign: number): number {
  const ways = waysOf(k, part.clue!) ?? [];
  k.work.spent += (ways.length * part.cells.length) >> 2;
  const [places, floor] = [placesIn(part), floorOf(k, part, counted, sign)];
  let least = Infinity;
  for (let i = 0; i < ways.length && least > floor; i++)
    least = Math.min(least, wayTotal(part, places, ways[i], counted, sign));
  return least;
}

export function leastSeeing(sets: readonly DigitSet[], counted: Counted, sign: number): number {
  const digits = extremeDigits(sets, counted, sign);
  return digits ? sign * (counted ? SET_SIZE[digits & counted] : SET_SUM[digits]) : Infinity;
}

/** The least that `sign` times the part's total can be. It is not finite where the board gives no limit, or is impossible. */
export function limitOf(k: Knowledge, part: Part, counted: Counted, sign: number): number {
  const { cells, house, clue, isStated } = part;
  k.work.spent += 5 * cells.length;
  if (house) return sign * (counted ? SET_SIZE[counted] : total(k.board.digits));
  if (!clue) return leastSeeing(candidatesOf(k, cells), counted, sign);
  if (isStated) return Math.min(...(statedTotals(k, clue) ?? []).map((sum) => sign * sum));
  return leastByWays(k, part, counted, sign);
}

/** For each cell of the part, the digits with which `sign` times its total can be `most` or less. */
export function digitsWithin(k: Knowledge, part: Part, counted: Counted, sign: number, most: number) {
  const { cells, clue } = part;
  const sets = candidatesOf(k, cells);
  if (!clue) {
    k.work.spent += 30 * cells.length ** 2;
    const fits = (place: number, digit: Digit) =>
      leastSeeing(sets.with(place, bit(digit)), counted, sign) <= most;
    return sets.map((set, place) =>
      total(digitsOf(set).map((digit) => (fits(place, digit) ? bit(digit) : 0))),
    );
  }
  const ways = waysOf(k, clue);
  if (!ways) return sets;
  k.work.spent += ways.length * cells.length;
  const places = placesIn(part);
  const kept = ways.filter((way) => wayTotal(part, places, way, counted, sign) <= most);
  // What the clue rules out whatever the total is no part of this argument.
  const digitsIn = (list: readonly Way[], cell: Cell, at = clue.cells.indexOf(cell)) =>
    list.reduce((digits, way) => digits | way[at], 0);
  return cells.map((cell, place) => digitsIn(kept, cell) | (sets[place] & ~digitsIn(ways, cell)));
}

/** The sums of cages and clues, or their counts of the digit. */
export const statedParts = (k: Knowledge, counted: Counted): Part[] =>
  ruleClues(k).flatMap(({ parts }) =>
    parts.flatMap((clue): Part | Part[] => {
      const [constraint] = clue.demands(k)!;
      const isStated = counted
        ? constraint.type === 'count' && bit(constraint.digit) === counted
        : constraint.type === 'sum' ||
          clue.cage !== undefined ||
          pairTotal(k.board)(constraint) !== undefined;
      if (!isStated) return [];
      return {
        ...seeingPart(clue.cells),
        ...('weights' in constraint && { weights: constraint.weights }),
        clue,
        isStated,
      };
    }),
  );

const exactOn = remembered<Knowledge['notes'], (problem: Knowledge['problem']) => { parts?: Part[] }>(() =>
  remembered(() => ({})),
);

/** The sums that have one total whatever the digits: of cages, of clues, and of two cells that a clue ties. */
export const exactParts = (k: Knowledge): Part[] =>
  (exactOn(k.notes)(k.problem).parts ??= statedParts(k, undefined).filter(
    ({ clue }) => statedTotals(k, clue!)?.length === 1,
  ));

const sidesOf = (constraint: Constraint): (readonly Cell[])[] =>
  constraint.type === 'sum'
    ? [1, -1].map((sign) => constraint.cells.filter((_, place) => sign * constraint.weights[place] > 0))
    : [constraint.cells];

/** The totals that a person might ask of a clue: of all of it, of each side of a sum, of its share of a house, and a pair's difference. */
export const askedParts = (k: Knowledge): Part[] =>
  openClues(k).flatMap((clue) => {
    if (!waysOf(k, clue)) return [];
    const demands = clue.demands(k)!;
    const { houses, seats } = k.houseMap;
    const shares = unique(clue.cells.flatMap((cell) => seats[cell].map(({ house }) => houses[house]))).map(
      (house) => clue.cells.filter((cell) => house.cells.includes(cell)),
    );
    const lists = [clue.cells, ...demands.flatMap(sidesOf), ...shares]
      .map((cells) => ascending(cells.filter((cell) => !k.digits[cell])))
      .filter((cells) => cells.length > 1);
    const pairs = demands.filter(({ cells }) => cells.length === 2 && !cells.some((cell) => k.digits[cell]));
    return [
      ...[...new Map(lists.map((cells) => [cells.join(), cells])).values()].map(seeingPart),
      ...pairs.map(({ cells }) => ({ cells, weights: [1, -1] })),
    ].map((part) => ({ ...part, clue }));
  });
