// The ideas that setters build their openings on. They cost too much for the ladder, and are looked for when it is stuck.
import type { Solution } from '../puzzle/solution';
import type { Job } from '../util/job';
import { groupedBy } from '../util/lists';
import { lengthOf as chainLength, shownBy, type Chains } from './chains/chain';
import { chainSearch } from './chains/search';
import { CHAIN, techniqueOf as chainTechnique, tellChains, TWO_CLUES } from './chains/wording';
import { directOutcome, followUp, worthOf, type Offer, type Outcome } from './follow-up';
import type { Knowledge } from './knowledge/knowledge';
import { openness } from './knowledge/learn';
import type { Conclusion } from './knowledge/statement';
import { BUDGETS } from './knowledge/work';
import { find } from './ladder';
import { keyOf } from './present';
import { type Deduction, type Technique, type Wanted } from './proof/deduction';
import { leftOverBy } from './tallies/innies';
import { findAreaSums, findCounts, findSums } from './tallies/search';
import { lengthOf as tallyLength, reckon, type Tally } from './tallies/tally';
import { TALLY_TECHNIQUES, techniqueOf as tallyTechnique, tellTally } from './tallies/wording';
import { listWays } from './ways/ways';

/** One argument, as a deduction of its own that holds on any board where it still goes through. */
export interface BreakIn extends Deduction {
  /** About how many things a reader has to take in. */
  length: number;
}

const ONE_OFF = { level: 'expert', isOneOff: true, sites: () => 1 } as const;

const byChains = (chains: Chains): BreakIn => ({
  ...chainTechnique(chains),
  ...ONE_OFF,
  length: chainLength(chains),
  at(k) {
    const conclusions = shownBy(k, chains);
    return conclusions.length ? { conclusions, tell: (kept) => tellChains(k, chains, kept) } : undefined;
  },
});

const byTally = (start: Knowledge, tally: Tally): BreakIn => ({
  ...tallyTechnique(tally),
  ...ONE_OFF,
  length: tallyLength(start, tally),
  at(k) {
    // With few cells left over, trying their digits says more than their limits do.
    const tried = tally.counted ? undefined : leftOverBy(k, tally.terms);
    if (tried) return tried;
    const reckoning = reckon(k, tally);
    return reckoning && { conclusions: reckoning.conclusions, tell: (kept) => tellTally(k, reckoning, kept) };
  },
});

/** A break-in reads digits and drawn cages, and is blind to these. */
export const hasOpenCages = ({ cages, notes }: Knowledge): boolean =>
  cages.some(({ id, kind, size }) => kind === 'pigeon' || notes[id].known.length < size);

/** A step that is worth this much is taken without looking further. */
const AMPLE = 3;
/** With only steps that are worth less than this, a longer chain may do better. */
export const SCANT = 0.5;

interface Search {
  /** It is not made once there is a step of this rank. */
  enough: number;
  /** A small step seldom gives it anything new. */
  mayWait?: boolean;
  run: (isSpent: () => boolean) => Job<BreakIn[]>;
}

/**
 * Quickest first. A sum that opens much up shows in many cells, so a quick search finds it, and a whole one comes last.
 * A known `solution` only saves trying to refute what holds in it.
 */
export function searchesOn(k: Knowledge, solution?: Solution): Search[] {
  const findChains = chainSearch(k, solution);
  const chainsOf = (enough: number, usual: number, most: number): Search => ({
    enough,
    *run(isSpent) {
      return (yield* findChains(usual, most, isSpent)).map(byChains);
    },
  });
  // Tallies cost most, and pigeon and hidden cages give them too little to hold on to.
  const isWorthTallying =
    k.constraints.length || !hasOpenCages(k) || k.cages.some(({ kind }) => kind === 'killer');
  const talliesOf = (enough: number, search: (isSpent: () => boolean) => Job<Tally[]>): Search => ({
    enough,
    mayWait: true,
    *run(isSpent) {
      return isWorthTallying ? (yield* search(isSpent)).map((tally) => byTally(k, tally)) : [];
    },
  });
  return [
    { ...talliesOf(AMPLE, () => findAreaSums(k)), mayWait: false },
    chainsOf(AMPLE, 2, 2),
    talliesOf(AMPLE, (isSpent) => findCounts(k, isSpent)),
    talliesOf(AMPLE, (isSpent) => findSums(k, solution, isSpent, BUDGETS.nextSum)),
    chainsOf(SCANT, 3, 4),
    talliesOf(0, (isSpent) => findSums(k, solution, isSpent)),
  ];
}

export const BREAK_INS: readonly Technique[] = [CHAIN, TWO_CLUES, ...TALLY_TECHNIQUES];

/** All that the first search to find anything finds. */
export function* anyBreakIns(k: Knowledge): Job<BreakIn[]> {
  yield* listWays(k);
  for (const { run } of searchesOn(k)) {
    const found = yield* run(k.work.allow(BUDGETS.breakIn));
    if (found.length) return found;
  }
  return [];
}

interface BreakInOffer extends Offer {
  conclusions: readonly Conclusion[];
}

/** What it is worth to reach a digit, an arrow or a cage's cell. */
const ARRIVING = 2;
/** How many of one search's finds are followed up. */
const FOLLOWED_UP = 8;

/** The shortest for each set of conclusions, with what it does directly. The best come first. */
function* offersAmong(k: Knowledge, found: readonly BreakIn[], wanted: Wanted): Job<BreakInOffer[]> {
  const offers: BreakInOffer[] = [];
  for (const deduction of found) {
    if (k.work.isDueToPause) yield* k.work.pause('Choosing a step');
    const conclusions = find(k, { finder: deduction, site: 0 }, wanted)?.conclusions;
    if (conclusions)
      offers.push({ deduction, length: deduction.length, conclusions, ...directOutcome(k, conclusions) });
  }
  offers.sort((a, b) => worthOf(b) - worthOf(a));
  return groupedBy(offers, ({ conclusions }) => keyOf(conclusions)).map(([first]) => first);
}

/** By search: the board's `openness` when it last found nothing, or only what is scant. A plan keeps one of these. */
export type InVain = Map<number, number>;

/** Until the board has lost so much more of its openness, a search that was in vain is a last resort. */
const WAIT = 15;

/** The break-ins, from the one that opens up most for the reading that it takes. One that arrives counts for more. */
export function* rankedBreakIns(
  k: Knowledge,
  solution: Solution | undefined,
  wanted: Wanted,
  inVain: InVain,
): Job<Offer[]> {
  const bonus = hasOpenCages(k) ? AMPLE : ARRIVING;
  const rankOf = (offer: Offer) => worthOf(offer) + (offer.arrives ? bonus : 0);
  yield* listWays(k);
  const outcomes = new Map<string, Outcome>();
  const ranked: Offer[] = [];
  const open = openness(k);
  const searches = searchesOn(k, solution).map(({ enough, mayWait, run }, id) => {
    const waits = mayWait && (inVain.get(id) ?? Infinity) < open + WAIT;
    return { id, run, enough: waits ? 0 : enough };
  });
  for (const { id, enough, run } of searches.sort((a, b) => b.enough - a.enough)) {
    if (ranked.length && rankOf(ranked[0]) >= enough) break;
    const offers = yield* offersAmong(k, yield* run(k.work.allow(BUDGETS.breakIn)), wanted);
    for (const offer of offers.slice(0, FOLLOWED_UP)) {
      const key = keyOf(offer.conclusions);
      if (!outcomes.has(key)) outcomes.set(key, yield* followUp(k, offer.conclusions));
      Object.assign(offer, outcomes.get(key));
    }
    inVain.set(id, offers.some((offer) => rankOf(offer) >= SCANT) ? Infinity : open);
    ranked.push(...offers);
    ranked.sort((a, b) => rankOf(b) - rankOf(a));
  }
  return ranked;
}
