// A tally adds up houses and clues, each some number of times. Sums over houses, set equivalence and counting are all that.
import type { Cell } from '../../grid/board';
import { bit, digitsWhere } from '../../grid/digits';
import { groupedBy, total } from '../../util/lists';
import { seeingGroups } from '../constraints/sum-bounds';
import type { Knowledge } from '../knowledge/knowledge';
import { conclusionKey, type Conclusion } from '../knowledge/statement';
import { eliminating } from '../proof/deduction';
import { digitsWithin, leastOf, limitOf, seeingPart, type Counted, type Part } from './parts';

/** A part's lower limit, or with `times` below zero, its upper one. */
export interface Term {
  part: Part;
  times: number;
}

export interface Tally {
  counted: Counted;
  terms: readonly Term[];
}

/** By cell, ascending: how often the terms count it. Those that cancel are left out. */
export function weightsOf(terms: readonly Term[]): Map<Cell, number> {
  const weights = new Map<Cell, number>();
  for (const { part, times } of terms)
    part.cells.forEach((cell, i) => weights.set(cell, (weights.get(cell) ?? 0) + times * part.weights[i]));
  return new Map([...weights].filter(([, weight]) => weight).sort(([a], [b]) => a - b));
}

/** The houses and clues among the terms, with the cells that they leave over in groups that see each other. */
export function regrouped({ digits, sight }: Knowledge, terms: readonly Term[]): Term[] {
  const kept = terms.filter(({ part }) => part.house ?? part.clue);
  const open = [...weightsOf(kept)].filter(([cell]) => !digits[cell]);
  const cells = open.map(([cell]) => cell);
  for (const places of groupedBy(open.keys(), (place) => open[place][1]))
    for (const group of seeingGroups(sight, cells, places).filter(({ length }) => length > 1))
      kept.push({ part: seeingPart(group.map((place) => cells[place])), times: -open[places[0]][1] });
  return kept;
}

/** A term on one board. */
export interface Reckoned extends Term {
  /** The total that the part cannot go below, or with `times` below zero, above. */
  limit: number;
  /** A house or a clue fixes its total. */
  isExact: boolean;
  /** The digits that would take it too far from its limit. */
  conclusions: Conclusion[];
}

export interface Reckoning {
  counted: Counted;
  terms: Reckoned[];
  /** How far the terms and the cells that they leave over can stray from their limits, between them. */
  spare: number;
  /** The digits that would take one of the cells left over too far. */
  leftOver: Conclusion[];
  conclusions: Conclusion[];
}

/** What the tally shows on this board, if it shows anything. */
export function reckon(k: Knowledge, { counted, terms }: Tally): Reckoning | undefined {
  const leasts = terms.map(({ part, times }) => limitOf(k, part, counted, Math.sign(times)));
  const cells = [...weightsOf(terms)];
  const spare = -total([
    ...terms.map(({ times }, i) => Math.abs(times) * leasts[i]),
    ...cells.map(([cell, weight]) => leastOf(counted, k.candidates[cell], -weight)),
  ]);
  if (!Number.isFinite(spare) || spare < 0) return undefined;

  const seen = new Set<string>();
  const fresh = (conclusions: Conclusion[]) =>
    conclusions.filter((own) => !seen.has(conclusionKey(own)) && seen.add(conclusionKey(own)));
  const leftOver = fresh(
    cells.flatMap(([cell, weight]) => {
      const most = leastOf(counted, k.candidates[cell], -weight) + spare;
      return eliminating(
        k,
        [cell],
        digitsWhere((digit) => leastOf(counted, bit(digit), -weight) > most),
      );
    }),
  );
  const reckoned = terms.map(({ part, times }, i): Reckoned => {
    const sign = Math.sign(times);
    const isExact =
      !!(part.house ?? (!counted && part.clue)) && leasts[i] === -limitOf(k, part, counted, -sign);
    const most = leasts[i] + Math.floor(spare / Math.abs(times));
    const kept = isExact || part.isStated ? [] : digitsWithin(k, part, counted, sign, most);
    const conclusions = fresh(kept.flatMap((digits, place) => eliminating(k, [part.cells[place]], ~digits)));
    return { part, times, limit: sign * leasts[i] || 0, isExact, conclusions };
  });
  const conclusions = [...leftOver, ...reckoned.flatMap((term) => term.conclusions)];
  return conclusions.length ? { counted, terms: reckoned, spare, leftOver, conclusions } : undefined;
}

/**
 * About how many things a reader has to take in. Houses come cheap, since each is a total that everyone knows, and so does
 * a clue that is taken just as one before it was.
 */
export function lengthOf(k: Knowledge, { terms }: Tally): number {
  const leftOver = [...weightsOf(terms).keys()].filter((cell) => !k.digits[cell]);
  const isRepeat = ({ part: { clue }, times }: Term, i: number) =>
    !!clue?.noun &&
    terms.slice(0, i).filter((own) => own.part.clue?.noun === clue.noun && own.times === times).length > 2;
  const each = (term: Term, i: number) =>
    isRepeat(term, i) ? 0.25 : (term.part.house ? 0.5 : 1) + (Math.abs(term.times) > 1 ? 0.5 : 0);
  return total(terms.map(each)) + leftOver.length / 4;
}
