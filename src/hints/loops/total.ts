// A label's total, against the sums that its cages can have.
import type { Cage, CageId } from '../../puzzle/cages';
import { announcedLoops, labelText } from '../../kinds/cages/loop-labels';
import { ascending, range, total } from '../../util/lists';
import { remembered } from '../../util/remember';
import { allOf, counted, oneOf, oneOfSums, plural } from '../../util/words';
import { notedSumsLine } from '../case-wording/cite';
import type { Knowledge } from '../knowledge/knowledge';
import { notedSums, sumSetOf, sumsIn } from '../knowledge/loop-sums';
import { ARROWS_AND_SUMS } from '../knowledge/scopes';
import { all, deniedIn, merged, not, summing, type Conclusion } from '../knowledge/statement';
import type { Deduction, Difficulty, Finder, Wording } from '../proof/deduction';
import { aboutCage, conclusionsText, follows, impossible, onBoard, supposeInVain } from '../proof/lines';
import { cagesText, cageText, concluded } from '../proof/phrases';
import { standingSums } from '../proof/standing-facts';
import type { Ground, ProofLine } from '../proof/step';
import { chainOf, citeChain, partnersOf } from './pointers';

/** A total that one cage makes up with some `others`, and with `unknown` more out of the `outsiders`. */
interface Tally {
  name: string;
  total: number;
  others: CageId[];
  unknown: number;
  outsiders: CageId[];
  /** The chains that put the others on its loop. */
  chains: Cage[][];
}

const idsOf = (cages: readonly Cage[]) => cages.toSorted((a, b) => a.clue - b.clue).map(({ id }) => id);

/** With the version of the arrows that they are for. Sums change far more often than arrows do. */
const latestTallies = remembered<Cage, { version?: number; tallies: Tally[] }>(() => ({ tallies: [] }));

function talliesOf(k: Knowledge, cage: Cage): Tally[] {
  const latest = latestTallies(cage);
  if (latest.version !== k.versions.arrows) latest.tallies = findTallies(k, cage);
  latest.version = k.versions.arrows;
  return latest.tallies;
}

/** The cage's own loop, if it is known to be on one with a label, and all the loops together. */
function findTallies(k: Knowledge, cage: Cage): Tally[] {
  const rivals = k.rivalsOf(cage);
  const loops = announcedLoops([cage, ...rivals]);
  if (!loops.length) return [];
  const name = plural(loops.length, 'the loop', 'the loops together');
  const whole = {
    name,
    total: total(loops.map((loop) => loop.total)),
    others: idsOf(rivals),
    unknown: 0,
    outsiders: [],
    chains: [],
  };
  const chain = chainOf(k, cage.id);
  const labelled = chain.find(({ label }) => label);
  if (loops.length === 1 || !labelled?.label) return [whole];
  const { label } = labelled;
  const partners = partnersOf(k, labelled);
  const chains =
    partners.length === 1 && !chain.includes(partners[0]) ? [chain, chainOf(k, partners[0].id)] : [chain];
  const members = chains.flat();
  const unknown = Math.max(0, label.cages - members.length);
  const others = idsOf(members.filter((own) => own !== cage));
  const outsiders = unknown ? idsOf(rivals.filter((own) => !members.includes(own))) : [];
  return [
    { name: `loop ${labelText(label)}`, total: label.total, others, unknown, outsiders, chains },
    whole,
  ];
}

/** The possible sums of each of the other cages in the tally. */
function listsOf(k: Knowledge, { others, unknown, outsiders }: Tally): (readonly number[])[] {
  const lists = others.map((id) => notedSums(k, id));
  if (!unknown) return lists;
  const anyOutsider = sumsIn(outsiders.reduce((sums, id) => sums | sumSetOf(notedSums(k, id)), 0));
  return lists.concat(range(unknown).map(() => anyOutsider));
}

/** The most open lists that a player is asked to add up in every combination, rather than by their extremes. */
const COMBINED = 2;

const lows = (lists: (readonly number[])[]) => lists.map((sums) => sums[0]);
const highs = (lists: (readonly number[])[]) => lists.map((sums) => sums[sums.length - 1]);

/** The cage's sums that leave the others too little to make, too much, or a total that they miss. */
function lostSums(k: Knowledge, id: CageId, tally: Tally): Record<'high' | 'low' | 'missed', number[]> {
  const lists = listsOf(k, tally);
  const [least, most] = [total(lows(lists)), total(highs(lists))];
  const noted = notedSums(k, id);
  const bounded = noted.filter((sum) => tally.total - sum >= least && tally.total - sum <= most);
  const open = lists.filter((sums) => sums.length > 1);
  const [first = [0], second = [0]] = open;
  const settled = least - first[0] - second[0];
  const isMade = (sum: number) => first.some((own) => second.includes(tally.total - sum - settled - own));
  return {
    high: noted.filter((sum) => tally.total - sum < least),
    low: noted.filter((sum) => tally.total - sum > most),
    missed: open.length <= COMBINED ? bounded.filter((sum) => !isMade(sum)) : [],
  };
}

function citeTally(k: Knowledge, { others, outsiders, chains }: Tally): ProofLine[] {
  const cages = [...others, ...outsiders];
  const noted = cages.filter((id) => k.notes[id].sums);
  const says = all(noted.map((cage) => ({ type: 'sum', cage, among: notedSums(k, cage) })));
  const text = noted.map((id) => `${cageText(k, id)} makes ${oneOfSums(notedSums(k, id))}`).join('; ');
  const unnoted = cages.find((id) => !noted.includes(id));
  return [
    ...chains.flatMap((chain) => citeChain(k, chain)),
    ...(noted.length ? [onBoard(k, says, text)] : []),
    ...(unnoted === undefined ? [] : [standingSums(k, unnoted)]),
  ];
}

function othersText(k: Knowledge, { others, unknown }: Tally): string {
  const more = counted(unknown, others.length ? 'more cage' : 'other cage');
  const who = allOf([...(others.length ? [cagesText(k, others)] : []), ...(unknown ? [more] : [])]);
  return `${who} ${plural(others.length + unknown, 'makes', 'make')}`;
}

type Adding = (sums: number[]) => string;

const addedUp: Adding = (sums) => `${sums.length > 1 ? `${sums.join(' + ')} = ` : ''}${total(sums)}`;

const totalled: Adding = (sums) => String(total(sums));

/** What the others make, as far as it rules the sums out: "at least 12 + 13 = 25". */
function madeText(k: Knowledge, id: CageId, tally: Tally, sums: readonly number[], added = addedUp): string {
  const lists = listsOf(k, tally);
  if (lists.every((own) => own.length === 1)) return added(lows(lists));
  const lost = lostSums(k, id, tally);
  const [high, low, missed] = [lost.high, lost.low, lost.missed].map((own) =>
    own.filter((sum) => sums.includes(sum)),
  );
  return allOf([
    ...(high.length ? [`at least ${added(lows(lists))}`] : []),
    ...(low.length ? [`at most ${added(highs(lists))}`] : []),
    ...(missed.length
      ? [
          `${high.length || low.length ? 'never' : 'no total of'} ${oneOf(ascending(missed.map((sum) => tally.total - sum)))}`,
        ]
      : []),
  ]);
}

const byTotal = (cage: CageId): Ground => ({ rule: 'loop-total', cage });

function tell(k: Knowledge, id: CageId, tally: Tally, kept: readonly Conclusion[]): Wording {
  const lost = lostSums(k, id, tally);
  const gone = (sum: number) =>
    kept.some((own) => own.type === 'sum' && own.among[0] !== sum) ||
    deniedIn(kept, 'sum').some(({ value }) => value === sum);
  const made = `${othersText(k, tally)} ${madeText(k, id, tally, notedSums(k, id).filter(gone))}`;
  const others = `${tally.others.length + tally.unknown > 2 ? 'the other cages make' : othersText(k, tally)} ${madeText(k, id, tally, notedSums(k, id).filter(gone), totalled)}`;
  const text = concluded(
    [`${tally.name} must total ${tally.total}, and ${others}`],
    conclusionsText(k, kept),
  );
  const cases = lost.missed
    .filter(gone)
    .map((sum) =>
      supposeInVain(
        summing(id, sum),
        byTotal(id),
        `if ${cageText(k, id)} sums to ${sum}, the others must make ${tally.total - sum}, and their sums never do`,
      ),
    );
  const own =
    kept.some(({ type }) => type === 'sum') && listsOf(k, tally).some((sums) => sums.length > 1)
      ? [notedSumsLine(k, id)]
      : [];
  const last = follows(k, all(merged(kept)), byTotal(id), {
    text: `of the total ${tally.total}, ${made}, so ${conclusionsText(k, kept)}`,
    cages: tally.others,
  });
  return aboutCage(k, id, text, [...citeTally(k, tally), ...own, ...cases, last]);
}

function sumsLeft(k: Knowledge, id: CageId, tally: Tally): number[] {
  const { high, low, missed } = lostSums(k, id, tally);
  return notedSums(k, id).filter((sum) => !high.includes(sum) && !low.includes(sum) && !missed.includes(sum));
}

/** By level: how many of the other sums may be open. */
const MOST_OPEN: Partial<Record<Difficulty['level'], number>> = { easy: 0, medium: 1 };

export const loopTotal = (difficulty: Difficulty): Deduction => ({
  technique: 'loop-total',
  name: 'The loop’s total',
  ...difficulty,
  idea: 'A label gives the total of its loop’s cages, so whatever the others make, the last makes up the rest.',
  sites: (k) => k.cages.length,
  scope: ARROWS_AND_SUMS,
  at(k, id, wanted) {
    if (k.cages[id].kind !== 'pigeon' || notedSums(k, id).length < 2) return undefined;
    for (const tally of talliesOf(k, k.cages[id])) {
      const open = listsOf(k, tally).filter((sums) => sums.length > 1);
      if (open.length > (MOST_OPEN[difficulty.level] ?? Infinity)) continue;
      const left = sumsLeft(k, id, tally);
      const sole: Conclusion[] = left.length === 1 ? [summing(id, left[0])] : [];
      const lost = notedSums(k, id).filter((sum) => !left.includes(sum));
      const conclusions = sole.some(wanted) ? sole : lost.map((sum) => not(summing(id, sum)));
      if (left.length && conclusions.some(wanted))
        return { conclusions, tell: (kept) => tell(k, id, tally, kept) };
    }
    return undefined;
  },
});

export const missedTotal: Finder = {
  sites: (k) => k.cages.length,
  scope: ARROWS_AND_SUMS,
  at(k, id) {
    const tally = k.cages[id].label && talliesOf(k, k.cages[id]).find((own) => !sumsLeft(k, id, own).length);
    if (!tally) return undefined;
    const tellMissed = (): Wording => {
      const sums = notedSums(k, id);
      const text = `${tally.name} cannot total ${tally.total}: ${cageText(k, id)} sums to ${oneOfSums(sums)}, while ${othersText(k, tally)} ${madeText(k, id, tally, sums)}`;
      const why = [notedSumsLine(k, id), ...citeTally(k, tally)];
      return aboutCage(k, id, `${text}.`, [
        impossible(byTotal(id), text, { cages: [id, ...tally.others], why }),
      ]);
    };
    return { conclusions: [], tell: tellMissed };
  },
};
