// The ideas that setters build their openings on. They cost too much for the ladder, and are looked for when it is stuck.
import type { Job } from '../util/job';
import { groupedBy } from '../util/lists';
import { lengthOf as chainLength, shownBy, type Chains } from './chains/chain';
import { findChains } from './chains/search';
import { CHAIN, techniqueOf as chainTechnique, tellChains, TWO_CLUES } from './chains/wording';
import { directOutcome, followUp, type Outcome } from './follow-up';
import type { Knowledge } from './knowledge/knowledge';
import { conclusionKey, type Conclusion } from './knowledge/statement';
import { BUDGETS } from './knowledge/work';
import { find } from './ladder';
import { type Deduction, type Technique, type Wanted } from './proof/deduction';
import { leftOverBy } from './tallies/innies';
import { findCounts, findSums } from './tallies/search';
import { lengthOf as tallyLength, reckon, type Tally } from './tallies/tally';
import { TALLY_TECHNIQUES, techniqueOf as tallyTechnique, tellTally } from './tallies/wording';
import { listWays } from './ways/ways';

/** One argument, as a deduction of its own that holds on any board where it still goes through. */
export interface BreakIn extends Deduction {
  /** About how many things a reader has to take in. */
  length: number;
}

const ONE_OFF = { level: 'expert', endsPlan: true, sites: () => 1 } as const;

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

type Search = (k: Knowledge, isSpent: () => boolean) => Job<BreakIn[]>;

const chainsOf = (usual: number, most: number): Search =>
  function* (k, isSpent) {
    return (yield* findChains(k, usual, most, isSpent)).map(byChains);
  };

const talliesOf = (search: typeof findSums): Search =>
  function* (k, isSpent) {
    return (yield* search(k, isSpent)).map((tally) => byTally(k, tally));
  };

const LONG_CHAINS = chainsOf(3, 4);

/** Quickest first. The long chains are wanted only if all else fails. */
export const SEARCHES: readonly Search[] = [
  chainsOf(2, 2),
  talliesOf(findCounts),
  talliesOf(findSums),
  LONG_CHAINS,
];

export const BREAK_INS: readonly Technique[] = [CHAIN, TWO_CLUES, ...TALLY_TECHNIQUES];

/** All that the first search to find anything finds. */
export function* anyBreakIns(k: Knowledge): Job<BreakIn[]> {
  yield* listWays(k);
  for (const search of SEARCHES) {
    const found = yield* search(k, k.work.allow(BUDGETS.breakIn));
    if (found.length) return found;
  }
  return [];
}

interface Offer extends Outcome {
  breakIn: BreakIn;
  conclusions: readonly Conclusion[];
}

/** What any step costs a reader, in the units of its length. */
const OVERHEAD = 2;

/** What it opens up, for its length. */
const worthOf = ({ gain, breakIn }: Offer): number => gain / (OVERHEAD + breakIn.length);

/** A step that is worth this much is taken without looking further. */
const AMPLE = 3;
/** With only steps that are worth less than this, a longer chain may do better. */
const SCANT = 0.5;
/** How many of one search's finds are followed up. */
const FOLLOWED_UP = 8;

function* offersAmong(k: Knowledge, found: readonly BreakIn[], wanted: Wanted): Job<Offer[]> {
  const offers: Offer[] = [];
  for (const breakIn of found) {
    if (k.work.isDueToPause) yield* k.work.pause('Choosing a step');
    const conclusions = find(k, { finder: breakIn, site: 0 }, wanted)?.conclusions;
    if (conclusions) offers.push({ breakIn, conclusions, ...directOutcome(k, conclusions) });
  }
  offers.sort((a, b) => worthOf(b) - worthOf(a));
  const best = groupedBy(offers, ({ conclusions }) => conclusions.map(conclusionKey).join())
    .slice(0, FOLLOWED_UP)
    .map(([first]) => first);
  for (const offer of best) Object.assign(offer, yield* followUp(k, offer.conclusions));
  return best;
}

/** The break-in that opens up most for the reading that it takes. One that arrives may be put before any other. */
export function* bestBreakIn(k: Knowledge, wanted: Wanted, isArrivalFirst: boolean): Job<Offer | undefined> {
  const rankOf = (offer: Offer) => worthOf(offer) + (isArrivalFirst && offer.arrives ? AMPLE : 0);
  yield* listWays(k);
  let best: Offer | undefined;
  for (const search of SEARCHES) {
    if (best && rankOf(best) >= (search === LONG_CHAINS ? SCANT : AMPLE)) break;
    for (const offer of yield* offersAmong(k, yield* search(k, k.work.allow(BUDGETS.breakIn)), wanted))
      if (!best || rankOf(offer) > rankOf(best)) best = offer;
  }
  return best;
}
