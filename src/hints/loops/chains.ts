import type { Cage, CageId } from '../../puzzle/cages';
import { sameLabel } from '../../puzzle/loops';
import type { Knowledge } from '../knowledge/knowledge';
import { all, type Statement } from '../knowledge/statement';
import { onBoard } from '../proof/lines';
import type { ProofLine } from '../proof/step';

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
  const links = chain
    .slice(1)
    .map((to, i): Statement => ({ type: 'points', cage: chain[i].id, among: [to.id] }));
  return links.length ? [onBoard(k, all(links), { text: `the arrows run ${runText(chain)}` })] : [];
}

/** "A → B → C". */
export const runText = (run: readonly Cage[]): string => run.map(({ name }) => name).join(' → ');
