// Houses less the sums in them, where that leaves so few cells that a player can try every combination.
import type { Cell } from '../../grid/board';
import { remembered } from '../../util/remember';
import { narrowedBy } from '../constraints/totals';
import type { Knowledge } from '../knowledge/knowledge';
import type { Problem } from '../../puzzle/problem';
import { MOST_CASES, type Deduction, type Finding } from '../proof/deduction';
import { about, changesText } from '../proof/lines';
import { fullHouses } from '../ways/houses';
import { exactParts, housePart, limitOf, type Part } from './parts';
import type { Term } from './tally';
import { statementOf, upright } from './amounts';
import { amountOf, equationOf, type Limited } from './equation';

const WIDEST = 4;

/** Each full house, then each run of two or more that are declared in a row and do not overlap, such as neighbouring columns. */
export const areasOf = remembered((problem: Problem): Term[][] => {
  const houses = fullHouses(problem).map((house) => ({ part: housePart(house), times: 1 }));
  const areas: Term[][] = [];
  for (let width = 1; width <= WIDEST; width++)
    for (let first = 0; first + width <= houses.length; first++) {
      const area = houses.slice(first, first + width);
      const cells = area.flatMap(({ part }) => part.cells);
      if (new Set(cells).size === cells.length) areas.push(area);
    }
  return areas;
});

/** The most empty cells whose digits a player is asked to try in every combination. */
const TRIED = 4;

/** Terms that each have one total, with that total. */
export const exactly = (k: Knowledge, terms: readonly Term[], sign = 1): Limited[] =>
  terms.map(({ part, times }) => ({
    part,
    times: sign * times,
    limit: limitOf(k, part, undefined, 1),
    isExact: true,
  }));

/** What follows from the terms, if each has one total and they leave few cells. */
export function leftOverBy(k: Knowledge, terms: readonly Term[]): Finding | undefined {
  const isExact = ({ part }: Term) =>
    (part.house ?? part.isStated) && limitOf(k, part, undefined, 1) === -limitOf(k, part, undefined, -1);
  if (!terms.every(isExact)) return undefined;
  const first = amountOf(k, undefined, exactly(k, terms));
  if (!first.cells.length || first.cells.length > TRIED) return undefined;
  const amount = upright(first);
  const exact = exactly(k, terms, amount === first ? 1 : -1);
  const { conclusions, lines } = narrowedBy(k, statementOf(k, amount), MOST_CASES.hard);
  const tell: Finding['tell'] = (kept) => {
    const { subject, where, gist, line, shading } = equationOf(k, undefined, exact);
    const isSaid = amount.cells.length === 1 && amount.weights[0] === 1;
    const text = isSaid ? gist : `${gist} So ${changesText(k, kept)}.`;
    const wording = about(subject, { cells: where }, text, [line, ...lines(kept)]);
    return { ...wording, because: { ...wording.because, shading } };
  };
  return conclusions.length ? { conclusions, tell } : undefined;
}

/**
 * Adds to the terms the sum that takes most unknowns off for those that it brings, for as long as any takes more. It gives
 * the stages that leave `most` or fewer, the fewest first. A cell's unknown is its entry of `unknowns`, if it has one, and
 * goes when its weight is a multiple of the `modulus`.
 */
export function shrinking(
  k: Knowledge,
  start: readonly Term[],
  most: number,
  unknowns: readonly (Cell | undefined)[],
  modulus = Infinity,
): Term[][] {
  const weights = k.digits.map(() => 0);
  let left = 0;
  function add({ cells, weights: own }: Part, times: number): void {
    for (let i = 0; i < cells.length; i++) {
      const unknown = unknowns[cells[i]];
      if (unknown === undefined) continue;
      const before = weights[unknown];
      const after = before + times * own[i];
      weights[unknown] = Math.abs(after) < modulus ? after : after % modulus;
      left += Number(!!weights[unknown]) - Number(!!before);
    }
  }
  /** The most unknowns that it could take off. */
  function countedIn({ cells }: Part): number {
    let counted = 0;
    for (let i = 0; i < cells.length; i++) {
      const unknown = unknowns[cells[i]];
      if (unknown !== undefined && weights[unknown]) counted++;
    }
    return counted;
  }
  const sums = exactParts(k);
  const stages: Term[][] = [];
  for (const { part, times } of start) add(part, times);
  for (let terms = [...start]; left;) {
    if (left <= most) stages.unshift(terms);
    let best: Term | undefined;
    let fewest = left;
    for (const part of sums) {
      if (left - countedIn(part) >= fewest) continue;
      for (let times = -1; times <= 1; times += 2) {
        add(part, times);
        if (left < fewest) [best, fewest] = [{ part, times }, left];
        add(part, -times);
      }
    }
    k.work.spent += 6 * sums.length;
    if (!best) break;
    add(best.part, best.times);
    terms = [...terms, best];
  }
  return stages;
}

/** The area with one sum or more taken off, so that `most` empty cells or fewer are left. */
export function lessSums(k: Knowledge, area: readonly Term[], most: number): Term[][] {
  const empty = k.digits.map((digit, cell) => (digit ? undefined : cell));
  return shrinking(k, area, most, empty).filter((terms) => terms.length > area.length);
}

export const inniesAndOuties: Deduction = {
  technique: 'innies-outies',
  name: 'Innies and outies',
  level: 'hard',
  idea: 'A row, column or box has a known total. Set it against the cages or other sums that nearly cover it, and the cells left over or sticking out make up the difference.',
  sites: (k) => (exactParts(k).length ? areasOf(k.problem).length : 0),
  at(k, site, wanted) {
    for (const terms of lessSums(k, areasOf(k.problem)[site], TRIED)) {
      const found = leftOverBy(k, terms);
      if (found?.conclusions.some(wanted)) return found;
    }
    return undefined;
  },
};
