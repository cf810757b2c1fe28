// What the labels say of the order of the cages.
import type { Cage, CageId } from '../../puzzle/cages';
import { labelFlaw, lengthFlaw, type Flaw } from '../../puzzle/loop-flaws';
import { labelText } from '../../kinds/cages/loop-labels';
import { unique } from '../../util/lists';
import { capital, oneOf } from '../../util/words';
import { eachCage } from '../cages/survey';
import { canRefuteAll } from '../cases/questions';
import type { Knowledge } from '../knowledge/knowledge';
import { ARROWS } from '../knowledge/scopes';
import {
  all,
  deniedIn,
  merged,
  not,
  pointing,
  type Conclusion,
  type Statement,
} from '../knowledge/statement';
import type { Deduction, Difficulty, Finder, Finding, Wording } from '../proof/deduction';
import { aboutCage, conclusionsText, follows, impossible, onBoard, supposeInVain } from '../proof/lines';
import { cagesText, cageText, stated } from '../proof/phrases';
import {
  ableNexts,
  ablePointers,
  allowedPointers,
  byLoop,
  chainOf,
  citeChain,
  linkCase,
  linkQuestion,
  partnersOf,
  runText,
} from './pointers';

interface Pair {
  from: CageId;
  to: CageId;
}

const noLink = ({ from, to }: Pair): Conclusion => not(pointing(from, to));

/** Since none of the `failing` links between a cage and its partners can be, the conclusions follow. */
function withoutLinks(
  k: Knowledge,
  cage: Cage,
  difficulty: Difficulty,
  failing: Pair[],
  conclusions: Conclusion[],
): Finding | undefined {
  const open = failing.filter(({ from, to }) => k.notes[from].successors.includes(to));
  const questions = open.map(({ from, to }) => linkQuestion(from, to));
  if (!conclusions.length || !canRefuteAll(k, questions, difficulty.mostCases)) return undefined;
  function tell(kept: readonly Conclusion[]): Wording {
    const partners = partnersOf(k, cage).map(({ id }) => id);
    const shares = `${cageText(k, cage.id)} shares the label ${labelText(cage.label!)} with ${cagesText(k, partners)}`;
    const lines = failing.map(({ from, to }) => {
      const unlinked = not(pointing(from, to));
      return k.notes[from].successors.includes(to)
        ? linkCase(k, from, to)
        : onBoard(k, unlinked, `the arrows show that ${stated(k, unlinked)}`);
    });
    const next = partners.length > 1 ? 'it is next to one of them' : 'one points at the other';
    const middle =
      lines.length > 1
        ? `None of ${cagesText(k, partners)} can be ${failing[0].to === cage.id ? 'before' : 'after'} ${cageText(k, cage.id)}.`
        : lines[0]?.text;
    const result = conclusionsText(k, kept);
    const bound =
      partners.length > 1
        ? `${shares} and must be next to one of them`
        : `one of the two cages labelled ${labelText(cage.label!)} must point at the other`;
    const text = middle
      ? `${middle} So ${result}, since ${bound}.`
      : `${shares}, and that loop has no other cage. So ${result}.`;
    const last = follows(k, all(merged(kept)), byLoop(cage.id), {
      text: `${shares}, ${middle ? `so ${next}` : 'on a loop of two'}, and so ${result}`,
      cages: partners,
    });
    return aboutCage(k, cage.id, text, [...lines, last]);
  }
  return { conclusions, tell };
}

export const labelledPair = (difficulty: Difficulty): Deduction => ({
  technique: 'labelled-pair',
  name: 'The labelled pair',
  idea: 'The two labelled cages of a loop are neighbours on it: one of them points at the other.',
  ...difficulty,
  ...eachCage(
    (k, cage) => {
      const { id } = cage;
      const { next, previous, successors } = k.notes[id];
      const partners = partnersOf(k, cage).map((partner) => partner.id);
      const isPartner = (other: CageId) => partners.includes(other);
      const outward = ableNexts(k, cage).some(isPartner);
      const inward = ablePointers(k, cage).some(isPartner);
      if (next === undefined && outward) {
        const conclusions: Conclusion[] =
          partners.length === 1
            ? [pointing(id, partners[0])]
            : successors.filter((to) => !isPartner(to)).map((to) => noLink({ from: id, to }));
        if (cage.label?.cages === 2 && conclusions.length)
          return withoutLinks(k, cage, difficulty, [], conclusions);
        if (!inward)
          return withoutLinks(
            k,
            cage,
            difficulty,
            partners.map((from) => ({ from, to: id })),
            conclusions,
          );
      }
      if (previous !== undefined || !inward || outward || partners.length === 1) return undefined;
      const strangers = allowedPointers(k, cage).filter((from) => !isPartner(from));
      const conclusions = strangers.map((from) => noLink({ from, to: id }));
      return withoutLinks(
        k,
        cage,
        difficulty,
        partners.map((to) => ({ from: id, to })),
        conclusions,
      );
    },
    (_, cage) => cage.label !== undefined,
  ),
});

type FlawTest = (run: Cage[], closed: boolean, all: Cage[]) => Flaw;

/** The chains that a link would join, and what would be wrong with them. */
function joining(k: Knowledge, { from, to }: Pair, flawOf: FlawTest) {
  const chain = chainOf(k, from);
  const closed = to === chain[0].id;
  const chains = closed ? [chain] : [chain, chainOf(k, to)];
  const run = closed ? chain : chain.concat(chains[1]);
  return { chains, run, flaw: flawOf(run, closed, [k.cages[from], ...k.rivalsOf(k.cages[from])]) };
}

/** A quick test, since two bare cages with no labels can always be joined, unless the loops are all short. */
function mayBeFlawed(k: Knowledge, { from, to }: Pair): boolean {
  const isBare = (id: CageId) =>
    !k.cages[id].label && (k.notes[id].next ?? k.notes[id].previous) === undefined;
  return (
    !isBare(from) || !isBare(to) || k.rivalsOf(k.cages[from]).every(({ label }) => !label || label.cages < 4)
  );
}

function tellFlawed(k: Knowledge, id: CageId, kept: readonly Conclusion[], flawOf: FlawTest): Wording {
  const links = deniedIn(kept, 'points')
    .map(({ cage, value }) => ({ from: cage, to: value }))
    .map((link) => ({ ...link, ...joining(k, link, flawOf) }));
  const cases = unique(links.map(({ flaw }) => flaw!())).map((reason) => {
    const alike = links.filter(({ flaw }) => flaw!() === reason);
    const outward = alike[0].from === id;
    const among = alike.map(({ from, to }) => (outward ? to : from));
    const says: Statement = { type: outward ? 'points' : 'pointed', cage: id, among };
    const [from, to] = outward
      ? [cageText(k, id), cagesText(k, among, oneOf)]
      : [cagesText(k, among, oneOf), cageText(k, id)];
    const run = alike.length === 1 && alike[0].run.length > 2 ? ` (${runText(alike[0].run)})` : '';
    const chains = new Map(alike.flatMap((link) => link.chains).map((chain) => [chain[0].id, chain]));
    const why = [...chains.values()].flatMap((chain) => citeChain(k, chain));
    const cages = alike.flatMap((link) => link.run.map((cage) => cage.id));
    return {
      text: `${capital(from)} cannot point at ${to}: that would ${reason}${run}.`,
      line: supposeInVain(says, byLoop(id), `if ${from} pointed at ${to}, that would ${reason}${run}`, {
        why,
        cages,
      }),
    };
  });
  return aboutCage(
    k,
    id,
    cases.map(({ text }) => text).join(' '),
    cases.map(({ line }) => line),
  );
}

/** Rules out the links that would make a flawed run: first those into the start of each chain, then those out of each end. */
const flawedLinks = (flawOf: FlawTest): Finder => ({
  sites: (k) => 2 * k.cages.length,
  scope: ARROWS,
  at(k, site) {
    const id = site % k.cages.length;
    const { next, previous, successors } = k.notes[id];
    const links =
      site < k.cages.length
        ? next !== undefined && previous === undefined
          ? allowedPointers(k, k.cages[id]).map((from) => ({ from, to: id }))
          : []
        : next === undefined
          ? successors.map((to) => ({ from: id, to }))
          : [];
    const conclusions = links
      .filter((link) => mayBeFlawed(k, link) && joining(k, link, flawOf).flaw)
      .map(noLink);
    return conclusions.length ? { conclusions, tell: (kept) => tellFlawed(k, id, kept, flawOf) } : undefined;
  },
});

export const separateLoops: Deduction = {
  technique: 'loop-labels',
  name: 'One pair of labels to a loop',
  level: 'medium',
  idea: 'A loop has exactly two labelled cages. They carry the same label, and are next to each other.',
  ...flawedLinks(labelFlaw),
};

export const noEarlyClosing: Deduction = {
  technique: 'loop-length',
  name: 'No early closing',
  level: 'medium',
  idea: 'A loop closes only when it has all of its cages, and a chain can never be longer than its loop.',
  ...flawedLinks(lengthFlaw),
};

export const brokenChain: Finder = {
  sites: (k) => k.cages.length,
  scope: ARROWS,
  at(k, id) {
    if (k.notes[id].next === undefined) return undefined;
    const run = chainOf(k, id);
    const closed = k.notes[run[run.length - 1].id].next === run[0].id;
    const flaw =
      run[0].id === id &&
      (labelFlaw(run, closed) ?? lengthFlaw(run, closed, [run[0], ...k.rivalsOf(run[0])]));
    if (!flaw) return undefined;
    const tell = (): Wording => {
      const shown = closed ? [...run, run[0]] : run;
      const text = `the arrows ${runText(shown)} ${flaw()}`;
      const cages = run.map((cage) => cage.id);
      return aboutCage(k, id, `${text}.`, [
        impossible(byLoop(id), text, { cages, why: citeChain(k, shown) }),
      ]);
    };
    return { conclusions: [], tell };
  },
};
