// Houses less the sums in them, where that leaves so few cells that a player can try every combination.
import { remembered } from '../../util/remember';
import { narrowedBy } from '../constraints/totals';
import type { Knowledge } from '../knowledge/knowledge';
import type { Problem } from '../../puzzle/problem';
import { MOST_CASES, type Deduction, type Finding } from '../proof/deduction';
import { about, changesText } from '../proof/lines';
import { fullHouses } from '../ways/houses';
import { exactParts, housePart, limitOf, type Part } from './parts';
import type { Term } from './tally';
import { amountOf, equationOf, statementOf, upright } from './wording';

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

function finding(k: Knowledge, terms: readonly Term[]): Finding | undefined {
  const added = (sign: number) =>
    terms.map(({ part, times }) => ({
      part,
      times: sign * times,
      limit: limitOf(k, part, undefined, 1),
      isExact: true,
    }));
  const first = amountOf(k, undefined, added(1));
  const amount = upright(first);
  const exact = added(amount === first ? 1 : -1);
  const { conclusions, lines } = narrowedBy(k, statementOf(amount), MOST_CASES.hard);
  const tell: Finding['tell'] = (kept) => {
    const { subject, where, gist, line, shading } = equationOf(k, undefined, exact);
    const isSaid = amount.cells.length === 1 && amount.weights[0] === 1;
    const text = isSaid ? gist : `${gist} So ${changesText(k, kept)}.`;
    const wording = about(subject, { cells: where }, text, [line, ...lines(kept)]);
    return { ...wording, because: { ...wording.because, shading } };
  };
  return conclusions.length ? { conclusions, tell } : undefined;
}

/** Adds the sum that takes most empty cells off for those that it brings, for as long as any takes more. */
function shrunk(k: Knowledge, area: readonly Term[], sums: readonly Part[]): Finding | undefined {
  const weights = k.digits.map(() => 0);
  const terms: Term[] = [];
  let left = 0;
  function growth({ cells, weights: own }: Part, times: number): number {
    let more = 0;
    for (let i = 0; i < cells.length; i++)
      if (!k.digits[cells[i]])
        more += Number(weights[cells[i]] !== -times * own[i]) - Number(!!weights[cells[i]]);
    return more;
  }
  function add({ part, times }: Term): void {
    left += growth(part, times);
    part.cells.forEach((cell, i) => (weights[cell] += times * part.weights[i]));
    terms.push({ part, times });
  }
  area.forEach(add);
  /** The stages that left few cells, the fewest first. */
  const few: Term[][] = [];
  for (;;) {
    let best: (Term & { more: number }) | undefined;
    for (const part of sums)
      for (const times of [-1, 1]) {
        const more = growth(part, times);
        if (more < (best?.more ?? 0)) best = { part, times, more };
      }
    k.work.spent += 4 * sums.length;
    if (!best) break;
    add(best);
    if (left > 0 && left <= TRIED) few.unshift([...terms]);
  }
  for (const own of few) {
    const found = finding(k, own);
    if (found) return found;
  }
  return undefined;
}

export const inniesAndOuties: Deduction = {
  technique: 'innies-outies',
  name: 'Innies and outies',
  level: 'hard',
  idea: 'A row, column or box has a known total. Set it against the cages or other sums that nearly cover it, and the cells left over or sticking out make up the difference.',
  sites: (k) => (exactParts(k).length ? areasOf(k.problem).length : 0),
  at: (k, site) => shrunk(k, areasOf(k.problem)[site], exactParts(k)),
};
