// A chain follows a cell's digit from link to link. One chain may end in a clash, or several may agree.
import type { Cell } from '../../grid/board';
import { SET_SIZE, type Digit, type DigitSet } from '../../grid/digits';
import { ascending, total, unique } from '../../util/lists';
import type { Knowledge } from '../knowledge/knowledge';
import type { Conclusion } from '../knowledge/statement';
import { eliminating, keeping } from '../proof/deduction';
import type { Clue } from '../ways/clues';
import type { FullHouse } from '../ways/houses';
import { followerOf, strike, type Link, type Sets } from './links';

export interface Chain {
  /** It begins where one of these cells has one of these digits. If there are several, its first link is their clue. */
  cells: readonly Cell[];
  digits: DigitSet;
  links: readonly Link[];
}

export interface Chains {
  chains: readonly Chain[];
  /** Each ends in a clash. Otherwise one must begin truly, since they share out a cell's digits or a digit's `places`. */
  allFail: boolean;
  /** Several that fail set two clues against each other. Otherwise they begin at one cell, and end at one place. */
  compete?: boolean;
  places?: { house: FullHouse; digit: Digit };
}

/** What is left where a chain begins. One digit leaves the cells in sight at once. */
export function beginning({ candidates, sight }: Knowledge, { cells, digits }: Omit<Chain, 'links'>): Sets {
  const [cell] = cells;
  if (cells.length > 1) return candidates;
  const sets = candidates.slice();
  sets[cell] &= digits;
  if (SET_SIZE[digits] === 1) for (const peer of sight.peers[cell]) sets[peer] &= ~digits;
  return sets;
}

/** What is left at the beginning and after each link. Where the chain fails, the list stops short of that link. */
export function followed(k: Knowledge, chain: Chain): Sets[] | undefined {
  const stages = [beginning(k, chain)];
  for (const link of chain.links) {
    const follow = followerOf(k, link);
    if (!follow) return undefined;
    const before = stages[stages.length - 1];
    // A cell with no digit left is a clash of its own, and no clue's fault.
    if (link.by === 'clue' && link.clue.cells.some((cell) => !before[cell])) return undefined;
    const struck = follow(before);
    if (!struck) break;
    stages.push(strike(before.slice(), struck));
  }
  return stages;
}

export const fails = (chain: Chain, stages: readonly Sets[]): boolean => stages.length <= chain.links.length;

export const canBegin = (k: Knowledge, { cells, digits }: Chain): boolean =>
  cells.some((cell) => k.candidates[cell] & digits);

function coversAll(k: Knowledge, { chains, places }: Chains): boolean {
  const isBegun = (cell: Cell, digits: DigitSet) =>
    !chains.reduce(
      (left, own) => (own.cells[0] === cell ? left & ~own.digits : left),
      k.candidates[cell] & digits,
    );
  return places
    ? places.house.cells.every((cell) => isBegun(cell, chains[0].digits))
    : isBegun(chains[0].cells[0], -1);
}

/** What the chains show on this board. */
export function shownBy(k: Knowledge, found: Chains): Conclusion[] {
  const open = found.chains.filter((chain) => canBegin(k, chain));
  const ends: Sets[] = [];
  for (const chain of open) {
    const stages = followed(k, chain);
    if (!stages) return [];
    if (!fails(chain, stages)) ends.push(stages[stages.length - 1]);
  }
  if (found.allFail) {
    const begun = (at: Cell) =>
      open.reduce((all, { cells, digits }) => (cells.includes(at) ? all | digits : all), 0);
    return ends.length
      ? []
      : ascending(open.flatMap(({ cells }) => cells)).flatMap((at) => eliminating(k, [at], begun(at)));
  }
  if (!ends.length || !coversAll(k, found)) return [];
  const [{ cells }] = open;
  const agreed: Conclusion[] = [];
  for (let at = 0; at < k.candidates.length; at++) {
    let kept = 0;
    for (const sets of ends) kept |= sets[at];
    if (kept !== k.candidates[at] && (found.places || at !== cells[0])) agreed.push(...keeping(k, at, kept));
  }
  // Much of the rest follows from a digit.
  const placed = agreed.filter(({ type }) => type === 'digit');
  return placed.length ? placed.slice(0, 1) : agreed;
}

/** About how many things a reader has to take in. Chains that fail alike go quicker after the first. */
export function lengthOf({ chains, allFail }: Chains): number {
  const lengths = chains.map(({ cells, links }) => Number(cells.length === 1) + links.length);
  return allFail ? Math.max(...lengths) + chains.length - 1 : total(lengths);
}

export const cluesIn = ({ links }: Chain): Clue[] =>
  unique(links.flatMap((link) => (link.by === 'clue' ? link.clue : [])));
