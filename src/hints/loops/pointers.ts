// The arrows between pigeon cages: those that are drawn, and those that could be.
import { sameLabel } from '../../kinds/cages/loop-labels';
import type { Cage, CageId } from '../../puzzle/cages';
import { adjacentPairs } from '../../util/lists';
import type { RefutedCase } from '../case-wording/argument';
import { argumentAgainst } from '../case-wording/prove';
import type { Question } from '../cases/questions';
import type { Knowledge } from '../knowledge/knowledge';
import { all, pointing } from '../knowledge/statement';
import { onBoard } from '../proof/lines';
import type { Ground, ProofLine } from '../proof/step';
import { fillingsOf } from '../tables/fillings';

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
export const linkCase = (k: Knowledge, from: CageId, to: CageId): RefutedCase => ({
  says: pointing(from, to),
  argument: argumentAgainst(k, linkQuestion(from, to)),
});
