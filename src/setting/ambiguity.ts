import type { Job } from '../util/job';
import { cagesOf, type Cage } from '../puzzle/cages';
import { sameList } from '../util/lists';
import type { Problem } from '../puzzle/problem';
import type { Solution } from '../puzzle/solution';
import { allOf } from '../util/words';
import { search } from '../solver/search';
import type { Ambiguity } from './answers';
import { ANSWER_NODES } from './searches';

const nextOf = (solution: Solution, cage: Cage) =>
  solution.loops.flat().find(({ from }) => from === cage.id)?.to;

function sentence(cages: Cage[], ending: string): string[] {
  const names = cages.map((cage) => cage.name).sort();
  return names.length ? [`${names.length > 1 ? 'Cages' : 'Cage'} ${allOf(names)} ${ending}.`] : [];
}

/** Whether the solution's grid has a second drawing: other shapes, or another loop order. */
export function* ambiguity(problem: Problem, solution: Solution): Job<Ambiguity> {
  const filled = { ...problem, givens: solution.digits };
  const { solutions, gaveUp } = yield* search(filled, { distinct: 'drawings', maxNodes: ANSWER_NODES });
  for (const other of solutions) {
    const reshaped = cagesOf(problem).filter(({ id }) => !sameList(solution.shapes[id], other.shapes[id]));
    const reordered = cagesOf(problem).filter((cage) => nextOf(solution, cage) !== nextOf(other, cage));
    const text = [
      ...sentence(reshaped, 'can be drawn in more than one way'),
      ...sentence(reordered, 'can point at more than one cage, so the loop order is not fixed'),
    ].join(' ');
    const ids = (cages: Cage[]) => cages.map((cage) => cage.id);
    if (text) return { result: 'ambiguous', other, reshaped: ids(reshaped), reordered: ids(reordered), text };
  }
  return { result: gaveUp ? 'unknown' : 'none' };
}
