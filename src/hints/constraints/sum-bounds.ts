import type { Sum } from '../../constraints/constraint';
import type { Cell } from '../../grid/board';
import {
  bit,
  digitsOf,
  MOST_DIGITS,
  ONE_TO_NINE,
  ranked,
  type Digit,
  type DigitSet,
} from '../../grid/digits';
import type { Sight } from '../../puzzle/sight';
import { highest, lowest } from '../../util/bits';
import { range, total, unique } from '../../util/lists';
import { allOf, plural } from '../../util/words';
import type { Knowledge } from '../knowledge/knowledge';
import { cellsText } from '../proof/phrases';

export type Peers = Pick<Sight, 'isPeer'>;

/** The places in a list of cells, in groups that all see each other. */
export function seeingGroups(sight: Peers, cells: readonly Cell[], places: readonly number[]): number[][] {
  const groups: number[][] = [];
  for (const place of places) {
    const group = groups.find((members) =>
      members.every((other) => sight.isPeer[cells[place]][cells[other]]),
    );
    if (group) group.push(place);
    else groups.push([place]);
  }
  return groups;
}

/** By a set of the digits 1 to 9: bit 16 - d for each digit d. */
const MIRRORED = range(ONE_TO_NINE + 1).map((set) =>
  total(digitsOf(set).map((digit) => 1 << (MOST_DIGITS - digit))),
);

/** The set with its bits in the order of its digits, or with a `sign` of -1, against it. */
const inOrder = (set: DigitSet, sign: number): number =>
  sign > 0 ? ranked(set) : MIRRORED[set & ONE_TO_NINE] | (MIRRORED[(set >> 9) & 127] >> 9) | (set & bit(0));

const unmirrored = (place: number, sign: number): Digit => (sign > 0 ? place : MOST_DIGITS - place);

/**
 * The least digits that cells which see each other can have; with a `sign` of -1, the greatest, mirrored. Each takes the
 * lowest on offer, from its own up, that none has taken. Where those run out, it goes on past the last.
 */
function extremeSet(sets: readonly DigitSet[], group: readonly number[], sign: number): number {
  let offered = 0;
  for (const place of group) offered |= inOrder(sets[place], sign);
  offered |= -2 << highest(offered);
  let taken = 0;
  for (const place of group) {
    const own = inOrder(sets[place], sign);
    const left = offered & ~taken & -(own & -own);
    taken |= left & -left;
  }
  return taken;
}

/** The places of a sum that have one weight, in groups that see each other. */
export interface Terms {
  weight: number;
  groups: number[][];
}

export const termsOf = (sight: Peers, { cells, weights }: Sum, places: readonly number[]): Terms[] =>
  unique(places.map((place) => weights[place])).map((weight) => ({
    weight,
    groups: seeingGroups(
      sight,
      cells,
      places.filter((place) => weights[place] === weight),
    ),
  }));

/** How far down the terms can take a sum, or with a `sign` of -1, how far up. */
export function extremeTotal(terms: readonly Terms[], sets: readonly DigitSet[], sign: number): number {
  let sum = 0;
  for (const { weight, groups } of terms) {
    const way = weight > 0 ? sign : -sign;
    for (const group of groups)
      for (let bits = extremeSet(sets, group, way); bits; bits &= bits - 1)
        sum += weight * unmirrored(lowest(bits), way);
  }
  return sum;
}

/** 1 where the terms cannot come down to the total, -1 where they cannot come up to it, and otherwise 0. */
export const passedBound = (terms: readonly Terms[], sets: readonly DigitSet[], sum: number): number =>
  extremeTotal(terms, sets, 1) > sum ? 1 : extremeTotal(terms, sets, -1) < sum ? -1 : 0;

/** Cells of one weight, with the digits that take their part of a sum furthest one way. */
interface Part {
  cells: Cell[];
  weight: number;
  digits: Digit[];
}

/** The digits behind `extremeTotal`, for the terms at these places. */
export const extremeParts = (
  sight: Peers,
  sum: Sum,
  sets: readonly DigitSet[],
  places: readonly number[],
  sign: number,
): Part[] =>
  termsOf(sight, sum, places).map(({ weight, groups }) => {
    const way = weight > 0 ? sign : -sign;
    const digits = groups.flatMap((group) => {
      const taken = extremeSet(sets, group, way);
      return range(highest(taken) + 1)
        .filter((at) => taken & (1 << at))
        .map((at) => unmirrored(at, way));
    });
    const cells = places.filter((place) => sum.weights[place] === weight).map((place) => sum.cells[place]);
    return { cells, weight, digits };
  });

/** "r1c2 and r1c3 add up to at least 1 + 2 = 3, and r1c1 is at most 9". `isSettled` cells need no "at least". */
export function partsText(
  k: Knowledge,
  parts: readonly Part[],
  sign: number,
  isSettled: (cell: Cell) => boolean,
): string {
  return allOf(
    parts.map(({ cells, weight, digits }) => {
      const bound = cells.every(isSettled) ? '' : sign * weight > 0 ? 'at least ' : 'at most ';
      const sum = digits.length > 1 ? `${digits.join(' + ')} = ${total(digits)}` : digits[0];
      return `${cellsText(k, cells)} ${plural(cells.length, 'is', 'add up to')} ${bound}${sum}`;
    }),
  );
}
