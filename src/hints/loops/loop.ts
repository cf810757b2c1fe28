// What the labels say of the order of the cages.
import type { Cage, CageId } from '../../puzzle/cages';
import { labelFlaw, lengthFlaw, type Flaw } from '../../puzzle/loop-flaws';
import { unique } from '../../util/lists';
import { allOf, capital, oneOf } from '../../util/words';
import { eachCage } from '../cages/survey';
import { caseLines, casesTexts, twoSentences } from '../case-wording/argument';
import { citeArrows } from '../case-wording/premises';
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
import { cagesText, cageText, fitting, stated } from '../proof/phrases';
import type { ProofLine } from '../proof/step';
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

/** A cage has one of its `partners` before or after it, by its label or by a note. */
interface Tie {
  cage: Cage;
  partners: CageId[];
  /** The note that says so, if it is not the label; and that as a clause. */
  cited: () => ProofLine[];
  reason: () => string;
}

/** Since none of the `failing` links between a cage and its partners can be, the conclusions follow. */
function withoutLinks(
  k: Knowledge,
  tie: Tie,
  difficulty: Difficulty,
  failing: Pair[],
  conclusions: Conclusion[],
): Finding | undefined {
  const { id } = tie.cage;
  const open = failing.filter(({ from, to }) => k.notes[from].successors.includes(to));
  const questions = open.map(({ from, to }) => linkQuestion(from, to));
  if (!conclusions.length || !canRefuteAll(k, questions, difficulty.mostCases)) return undefined;
  function tell(kept: readonly Conclusion[]): Wording {
    const cases = open.map(({ from, to }) => linkCase(k, from, to));
    const shown = failing.filter((link) => !open.includes(link)).map(noLink);
    const result = conclusionsText(k, kept);
    const reasoned = cases.length === 1 && !shown.length ? casesTexts(k, cases) : [];
    const bare = allOf(
      failing.map(({ from, to }) => `${cageText(k, from)} cannot point at ${cageText(k, to)}`),
    );
    const briefly = `${cagesText(k, [id, ...tie.partners])} are neighbours on a loop`;
    const texts = [
      ...reasoned.map((failure) => twoSentences(tie.reason(), failure)),
      ...(tie.partners.length === 1 ? reasoned.map((failure) => twoSentences(briefly, failure)) : []),
      bare ? twoSentences(tie.reason(), bare) : tie.reason(),
    ].map((reason) => `${reason}. So ${result}.`);
    return aboutCage(k, id, fitting(texts), [
      ...tie.cited(),
      ...shown.map((own) => onBoard(k, own, `the arrows show that ${stated(k, own)}`)),
      ...caseLines(k, cases),
      follows(k, all(merged(kept)), byLoop(id), {
        text: `${tie.reason()}, so ${result}`,
        cages: tie.partners,
      }),
    ]);
  }
  return { conclusions, tell };
}

function followTie(k: Knowledge, tie: Tie, difficulty: Difficulty): Finding | undefined {
  const { cage, partners } = tie;
  const { id } = cage;
  const { next, previous, successors } = k.notes[id];
  const isPartner = (other: CageId) => partners.includes(other);
  const outward = ableNexts(k, cage).some(isPartner);
  const inward = ablePointers(k, cage).some(isPartner);
  const isBothWays = cage.label?.cages === 2 && partners.length > 1;
  if (next === undefined && outward && (isBothWays || !inward)) {
    const conclusions =
      partners.length === 1
        ? [pointing(id, partners[0])]
        : successors.filter((to) => !isPartner(to)).map((to) => noLink({ from: id, to }));
    return withoutLinks(
      k,
      tie,
      difficulty,
      isBothWays ? [] : partners.map((from) => ({ from, to: id })),
      conclusions,
    );
  }
  if (previous !== undefined || !inward || outward || partners.length === 1) return undefined;
  const conclusions = allowedPointers(k, cage).flatMap((from) =>
    isPartner(from) ? [] : noLink({ from, to: id }),
  );
  return withoutLinks(
    k,
    tie,
    difficulty,
    partners.map((to) => ({ from: id, to })),
    conclusions,
  );
}

export const labelledPair = (difficulty: Difficulty): Deduction => ({
  technique: 'labelled-pair',
  name: 'The labelled pair',
  idea: 'The two labelled cages of a loop are neighbours on it: one of them points at the other.',
  ...difficulty,
  ...eachCage(
    (k, cage) => {
      const partners = partnersOf(k, cage).map(({ id }) => id);
      const reason = () =>
        partners.length > 1
          ? `the label puts ${cageText(k, cage.id)} next to ${cagesText(k, partners, oneOf)}`
          : `the label makes ${cagesText(k, [cage.id, ...partners])} neighbours`;
      return followTie(k, { cage, partners, cited: () => [], reason }, difficulty);
    },
    (_, cage) => cage.label !== undefined,
  ),
});

export const linkedPair = (difficulty: Difficulty): Deduction => ({
  technique: 'linked-pair',
  name: 'Linked cages',
  idea: 'Of two cages that you have linked, one points at the other. If one way fails, it is the other.',
  ...difficulty,
  ...eachCage((k, cage) => {
    for (const other of k.notes[cage.id].linked) {
      const reason = () => `your notes link ${cagesText(k, [cage.id, other])}`;
      const either = not(all([noLink({ from: cage.id, to: other }), noLink({ from: other, to: cage.id })]));
      const finding = followTie(
        k,
        { cage, partners: [other], cited: () => [onBoard(k, either, reason())], reason },
        difficulty,
      );
      if (finding) return finding;
    }
    return undefined;
  }),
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

/** The links, in groups that have one flaw. They all start at the cage, or all end there. */
function flawedCases(k: Knowledge, id: CageId, pairs: readonly Pair[], flawOf: FlawTest) {
  const links = pairs.map((link) => ({ ...link, ...joining(k, link, flawOf) }));
  return unique(links.map(({ flaw }) => flaw!.key)).map((key) => {
    const alike = links.filter(({ flaw }) => flaw!.key === key);
    const reason = alike[0].flaw!.text();
    const outward = alike[0].from === id;
    const among = alike.map(({ from, to }) => (outward ? to : from));
    const says: Statement = { type: outward ? 'points' : 'pointed', cage: id, among };
    const [from, to] = outward
      ? [cageText(k, id), cagesText(k, among, oneOf)]
      : [cagesText(k, among, oneOf), cageText(k, id)];
    const run = alike.length === 1 && alike[0].run.length > 2 ? `, as ${runText(alike[0].run)}` : '';
    const chains = new Map(alike.flatMap((link) => link.chains).map((chain) => [chain[0].id, chain]));
    const cages = alike.flatMap((link) => link.run.map((cage) => cage.id));
    return {
      text: `${capital(from)} cannot point at ${to}: that would ${reason}.`,
      lines: [
        ...[...chains.values()].flatMap((chain) => citeChain(k, chain)),
        supposeInVain(says, byLoop(id), `an arrow from ${from} to ${to} would ${reason}${run}`, { cages }),
      ],
    };
  });
}

function tellFlawed(
  k: Knowledge,
  id: CageId,
  flawed: readonly Pair[],
  kept: readonly Conclusion[],
  flawOf: FlawTest,
): Wording {
  const last = kept.filter(({ type }) => type === 'points');
  const links = last.length
    ? flawed
    : deniedIn(kept, 'points').map(({ cage, value }) => ({ from: cage, to: value }));
  const cases = flawedCases(k, id, links, flawOf);
  const taken = k
    .rivalsOf(k.cages[id])
    .flatMap((rival) => (k.notes[id].successors.includes(rival.id) ? [] : rival.id));
  const text = [...cases.map((own) => own.text), ...last.map((own) => `So ${stated(k, own)}.`)].join(' ');
  const lines = [
    ...cases.flatMap((own) => own.lines),
    ...last.flatMap((own) => [...citeArrows(k, 'points', id, taken), follows(k, own, byLoop(id))]),
  ];
  return { ...aboutCage(k, id, text, lines), supposes: cases.length };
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
    const flawed = links.filter((link) => mayBeFlawed(k, link) && joining(k, link, flawOf).flaw);
    const left = links.filter((link) => !flawed.includes(link));
    // One flawed way out of two settles the arrow.
    const isSettled = site >= k.cages.length && left.length === 1 && flawed.length === 1;
    const conclusions = isSettled ? [pointing(id, left[0].to)] : flawed.map(noLink);
    return flawed.length
      ? { conclusions, tell: (kept) => tellFlawed(k, id, flawed, kept, flawOf) }
      : undefined;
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
  level: 'easy',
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
      const text = `the arrows ${runText(shown)} ${flaw.text()}`;
      const cages = run.map((cage) => cage.id);
      return aboutCage(k, id, `${text}.`, [
        impossible(byLoop(id), text, { cages, why: citeChain(k, shown) }),
      ]);
    };
    return { conclusions: [], tell };
  },
};
