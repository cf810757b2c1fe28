import type { Sum } from '../../constraints/constraint';
import type { Cell } from '../../grid/board';
import { digitsOf, digitsWhere, type Digit, type DigitSet } from '../../grid/digits';
import type { Sight } from '../../puzzle/sight';
import { range, total } from '../../util/lists';
import { allOf, plural } from '../../util/words';
import type { Knowledge } from '../knowledge/knowledge';
import { keeping, type Deduction } from '../proof/deduction';
import { cellsText } from '../proof/phrases';
import { byRule } from './direct';
import { candidatesOf, cited, eachConstraint } from './sites';

/** The places in a list of cells, in groups that all see each other. */
export function seeingGroups(sight: Sight, cells: readonly Cell[], places: readonly number[]): number[][] {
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

/** The least digits that cells which see each other can have, in order; or with a `sign` of -1, the greatest. */
function extremeDigits(sets: readonly DigitSet[], sign: number): Digit[] {
  const inOrder = (set: DigitSet) =>
    digitsOf(set)
      .map((digit) => digit * sign)
      .sort((a, b) => a - b);
  const offered = inOrder(sets.reduce((all, set) => all | set, 0));
  let last = -Infinity;
  return sets
    .map((set) => inOrder(set)[0])
    .sort((a, b) => a - b)
    .map((own) => sign * (last = offered.find((digit) => digit >= own && digit > last) ?? last + 1));
}

/** Cells of one weight, with the digits that take their part of a sum furthest one way. */
interface Part {
  cells: Cell[];
  weight: number;
  digits: Digit[];
}

/** How far down the terms at these places can take a sum, or with a `sign` of -1, how far up. */
export function extremeParts(
  sight: Sight,
  { cells, weights }: Sum,
  sets: readonly DigitSet[],
  places: readonly number[],
  sign: number,
): Part[] {
  return [...new Set(places.map((place) => weights[place]))].map((weight) => {
    const own = places.filter((place) => weights[place] === weight);
    const digits = seeingGroups(sight, cells, own).flatMap((group) =>
      extremeDigits(
        group.map((place) => sets[place]),
        sign * Math.sign(weight),
      ),
    );
    return { cells: own.map((place) => cells[place]), weight, digits };
  });
}

export const totalOf = (parts: readonly Part[]): number =>
  total(parts.map(({ weight, digits }) => weight * total(digits)));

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

export const sumBounds: Deduction = {
  technique: 'clue-sum',
  name: 'Least and greatest sum',
  level: 'easy',
  idea: 'In a sum, such as an arrow’s, the least and the most that the other cells can make set limits to each cell.',
  ...eachConstraint(['sum'], (k, site) => {
    const sum = site.constraint;
    const sets = candidatesOf(k, sum.cells);
    if (sets.includes(0)) return undefined;
    const found = sum.cells.flatMap((cell, place) => {
      if (k.digits[cell]) return [];
      const others = range(sets.length).toSpliced(place, 1);
      const exact = others.every((other) => k.digits[sum.cells[other]]);
      return [1, -1].map((sign) => {
        const parts = extremeParts(k.sight, sum, sets, others, sign);
        const excess = (digit: Digit) => sign * (totalOf(parts) + digit * sum.weights[place] - sum.total);
        const conclusions = keeping(
          k,
          cell,
          digitsWhere((digit) => (exact ? excess(digit) === 0 : excess(digit) <= 0)),
        );
        const premise = () => partsText(k, parts, sign, (other) => k.digits[other] > 0);
        return {
          conclusions,
          tell: byRule(k, site, {
            text: premise,
            lines: () => cited(k, sum.cells.toSpliced(place, 1)),
            placesOutright: exact,
          }),
        };
      });
    });
    return found.find(({ conclusions }) => conclusions.length);
  }),
};
