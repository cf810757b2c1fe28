// The arrows between pigeon cages, and proofs that go through the cages which might point at a given one.
import type { Cell } from '../../grid/board';
import { SET_SUM } from '../../grid/digits';
import type { Cage, CageId } from '../../puzzle/cages';
import { sameLabel } from '../../kinds/cages/loop-labels';
import { adjacentPairs } from '../../util/lists';
import { oneOf, oneOfSums, plural } from '../../util/words';
import { caseLine, supposedText, type Argument } from '../case-wording/argument';
import { citeReach, citeSums, whoText, type Context } from '../case-wording/cite';
import { citeArrows } from '../case-wording/cite-targets';
import { argumentAgainst } from '../case-wording/prove';
import { addressOf, reachIn, type Case } from '../cases/case';
import { canRefuteAll, caseFor, type Question } from '../cases/questions';
import type { Knowledge } from '../knowledge/knowledge';
import { isNameable, SPELLING } from '../knowledge/loop-sums';
import { all, pointing, type Statement } from '../knowledge/statement';
import type { Difficulty } from '../proof/deduction';
import { follows, impossible, onBoard, split } from '../proof/lines';
import { anyCell, cagesText, cageText, stated } from '../proof/phrases';
import { citeUnnamed } from '../proof/standing-facts';
import type { Ground, ProofLine } from '../proof/step';
import { allSets, fillingsOf } from '../tables/fillings';

/** The cages that certain arrows join to this one, in flying order. */
export function chainOf(k: Knowledge, id: CageId): Cage[] {
  const chain = [id];
  const extend = (end: () => CageId | undefined, add: (next: CageId) => void) => {
    for (let next = end(); next !== undefined && !chain.includes(next); next = end()) add(next);
  };
  extend(
    () => k.notes[chain[chain.length - 1]].next,
    (next) => chain.push(next),
  );
  extend(
    () => k.notes[chain[0]].previous,
    (previous) => chain.unshift(previous),
  );
  return chain.map((own) => k.cages[own]);
}

/** The other cages that carry this one's label. */
export const partnersOf = (k: Knowledge, cage: Cage): Cage[] =>
  k.rivalsOf(cage).filter(({ label }) => sameLabel(label, cage.label));

/** The certain arrows along the cages. */
export function citeChain(k: Knowledge, chain: readonly Cage[]): ProofLine[] {
  const links = adjacentPairs(chain).map(([from, to]) => pointing(from.id, to.id));
  return links.length ? [onBoard(k, all(links), `the arrows run ${runText(chain)}`)] : [];
}

/** "A → B → C". */
export const runText = (run: readonly Cage[]): string => run.map(({ name }) => name).join(' → ');

export const byLoop = (cage: CageId): Ground => ({ rule: 'loop', cage });

/** The cages that the arrows let point at this one. */
export function allowedPointers(k: Knowledge, cage: Cage): CageId[] {
  const pointers: CageId[] = [];
  for (const { id } of k.rivalsOf(cage)) if (k.notes[id].successors.includes(cage.id)) pointers.push(id);
  return pointers;
}

/** Those of them with some reading that does. */
export const ablePointers = (k: Knowledge, cage: Cage): CageId[] =>
  allowedPointers(k, cage).filter((from) => fillingsOf(k, k.cages[from]).spelt[cage.id]);

/** The cages that some reading of this one points into. */
export function ableNexts(k: Knowledge, cage: Cage): CageId[] {
  const { spelt } = fillingsOf(k, cage);
  return k.notes[cage.id].successors.filter((next) => spelt[next]);
}

export const linkQuestion = (from: CageId, to: CageId): Question => ({
  cage: from,
  supposed: [pointing(from, to)],
});

/** The case that one cage points at another, refuted. */
export const linkCase = (k: Knowledge, from: CageId, to: CageId): ProofLine =>
  caseLine(k, pointing(from, to), argumentAgainst(k, linkQuestion(from, to)));

/** "Cage A, B or C points at cage D." */
export function pointersLine(k: Knowledge, cage: Cage, make: typeof split): ProofLine {
  const { previous } = k.notes[cage.id];
  if (previous !== undefined) return onBoard(k, pointing(previous, cage.id));
  const among = allowedPointers(k, cage);
  const others = k.rivalsOf(cage).flatMap(({ id }) => (among.includes(id) ? [] : id));
  const says: Statement =
    among.length === 1 ? pointing(among[0], cage.id) : { type: 'pointed', cage: cage.id, among };
  return make(k, says, byLoop(cage.id), {
    text: `${cagesText(k, among, oneOf)} has to point at ${cageText(k, cage.id)}`,
    why: citeArrows(k, 'pointed', cage.id, others),
  });
}

/** A supposition about a cage, and what it asks of whichever cage points at it. */
export interface PointerQuestion {
  cage: Cage;
  supposed: Statement[];
  asks?: (from: CageId) => Statement;
  /** Whether the proof may come back to the cage, to see if it can make the sum with the cell named. */
  returns?: boolean;
}

function questionFor({ cage, supposed, asks, returns }: PointerQuestion, from: CageId): Question {
  return {
    cage: from,
    supposed: [pointing(from, cage.id), ...(asks ? [asks(from)] : [])],
    ...(returns && { second: { link: 'points', cage: cage.id, supposed } }),
  };
}

const supposedCase = (k: Knowledge, { cage, supposed }: PointerQuestion): Case =>
  caseFor(k, { cage: cage.id, supposed });

const nameableCells = (c: Case): Cell[] => reachIn(c).filter((cell) => isNameable(c.k.board, cell));

/** No four different digits can name a cell of the cage and spell its sum. */
export function isUnnameable(k: Knowledge, question: PointerQuestion): boolean {
  const c = supposedCase(k, question);
  return nameableCells(c).every((cell) => c.sums?.every((sum) => SPELLING[sum] & addressOf(k, cell)));
}

export const canRefutePointers = (
  k: Knowledge,
  question: PointerQuestion,
  { mostCases }: Difficulty,
): boolean =>
  canRefuteAll(
    k,
    allowedPointers(k, question.cage).map((from) => questionFor(question, from)),
    mostCases,
  ) || isUnnameable(k, question);

function unnameableArgument(c: Case): Argument {
  const { k, cage, sums = [] } = c;
  const unnamed = reachIn(c).filter((cell) => !isNameable(k.board, cell));
  const cells = nameableCells(c);
  const gist = (context?: Context) =>
    !sums.length
      ? `${whoText(c, context)} has no possible sum left`
      : cells.length
        ? `no cage can point at ${whoText(c, context)}: to name ${anyCell(k, cells)} and spell ${oneOfSums(sums)} takes one digit twice`
        : `${whoText(c, context)} has no cell that can be named`;
  const excluded = allSets(k, cage)
    .map((set) => SET_SUM[set])
    .filter((sum) => !sums.includes(sum));
  const why = [
    ...citeReach(c),
    ...citeUnnamed(k, 'named', cage.id, unnamed),
    ...(cells.length ? citeSums(c, excluded) : []),
  ];
  return {
    lines: [impossible({ rule: 'named', cage: cage.id }, gist(), { cages: [cage.id], cells, why })],
    gist,
  };
}

function pointerArgument(k: Knowledge, question: PointerQuestion, from: CageId): Argument {
  const { lines, gist } = argumentAgainst(k, questionFor(question, from));
  const asked = question.asks?.(from);
  if (!asked) return { lines, gist };
  const ask = follows(k, asked, { rule: 'reading', cage: from }, { text: `then ${stated(k, asked)}` });
  if (asked.type === 'names') return { lines: [ask, ...lines], gist };
  return {
    lines: [ask, ...lines],
    gist: (context) => `${supposedText(k, asked, context)}; then ${gist({ it: from, underWay: true })}`,
  };
}

/** No cage can point at the question's cage. */
export function pointersArgument(k: Knowledge, question: PointerQuestion): Argument {
  const { cage } = question;
  const c = supposedCase(k, question);
  if (isUnnameable(k, question)) return unnameableArgument(c);
  const pointers = allowedPointers(k, cage);
  const reach = question.returns ? citeReach(c) : [];
  if (!pointers.length) {
    const gist = (context?: Context) => `no cage is left to point at ${whoText(c, context)}`;
    const rivals = k.rivalsOf(cage).map(({ id }) => id);
    const why = citeArrows(k, 'pointed', cage.id, rivals);
    return { lines: [impossible(byLoop(cage.id), gist(), { cages: [cage.id], why })], gist };
  }
  const failures = pointers.map((from) => pointerArgument(k, question, from));
  if (pointers.length === 1)
    return {
      lines: [...reach, pointersLine(k, cage, follows), ...failures[0].lines],
      gist: (context) =>
        `${cageText(k, pointers[0])} has to point at ${whoText(c, context)}, but ${failures[0].gist({ underWay: true })}`,
    };
  const cases = pointers.map((from, i) => caseLine(k, pointing(from, cage.id), failures[i]));
  const task = `name a cell of ${cageText(k, cage.id)} and spell ${c.sums && c.sums.length <= 4 ? oneOfSums(c.sums) : 'its sum'}`;
  return {
    lines: [...reach, pointersLine(k, cage, split), ...cases],
    gist: () =>
      `${cagesText(k, pointers, oneOf)} has to ${task}, and ${plural(pointers.length - 1, 'neither', 'none of them')} can`,
  };
}
