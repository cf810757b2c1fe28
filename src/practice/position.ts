import { LADDER } from '../hints/deductions';
import { explain } from '../hints/explain';
import { grade } from '../hints/grade';
import { knowledgeOf } from '../hints/knowledge/learn';
import { notedSums } from '../hints/knowledge/loop-sums';
import { find, ladderUpTo, sweepFirst } from '../hints/ladder';
import { present } from '../hints/present';
import type { Deduction } from '../hints/proof/deduction';
import type { Step } from '../hints/proof/step';
import { WHAT_IF } from '../hints/what-if';
import type { Fact } from '../puzzle/facts';
import { afterMoves, factsOf, startPosition, type Change, type Position } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import type { Solution } from '../puzzle/solution';
import { search } from '../solver/search';
import type { Job } from '../util/job';
import { range } from '../util/lists';
import { seededRandom } from '../util/random';

/** A moment of a solve, with the step that comes next and what a player can put on the board for it. */
interface Moment {
  position: Position;
  step: Step;
  /** All of one sort, and of one cage. */
  wanted: Change[];
  /** One of them is enough. */
  any: boolean;
}

export interface Practice extends Moment {
  /** Sums that may be listed and need not be: the step leaves them, and its technique can rule them out. */
  spare: Change[];
  /** Every drawing of the solution. Whatever holds in them all is a true answer. */
  solutions: Solution[];
}

/** The sorts of note that one gesture makes, the most telling first. */
const SORTS: ((fact: Fact) => boolean)[] = [
  (fact) => fact.type === 'member' && fact.inside,
  (fact) => fact.type === 'arrow' && fact.state === 'certain' && 'cage' in fact.to,
  (fact) => fact.type === 'arrow' && fact.state === 'certain' && 'cell' in fact.to,
  (fact) => fact.type === 'sum',
  (fact) => fact.type === 'member' && !fact.inside,
  (fact) => fact.type === 'edge' && !fact.joined,
  (fact) => fact.type === 'takes-one',
  (fact) => fact.type === 'arrow' && fact.state === 'ruled-out' && 'cage' in fact.to,
  (fact) => fact.type === 'struck-digit',
  (fact) => fact.type === 'digit' && fact.held,
];

/** Far more than a puzzle that is set for people has. */
const MOST_DRAWINGS = 100;

const cageOf = (fact: Fact) => ('cage' in fact ? fact.cage : undefined);

function momentOf(position: Position, step: Step, sorts: typeof SORTS): Moment | undefined {
  if (step.place.length) {
    const wanted = step.place.map(({ cell, digit }): Change => ({ layer: 'digits', cell, value: digit }));
    return { position, step, wanted, any: true };
  }
  // Narrowing a list takes erasing, which an exercise does not ask for.
  const listed = factsOf(position, 'sum').map(({ cage }) => cage);
  const facts = [
    ...step.move.flatMap((change) => ('note' in change ? change.note : [])),
    ...step.eliminate.map(({ cell, digit }): Fact => ({ type: 'struck-digit', cell, digit })),
  ].filter((fact) => fact.type !== 'sum' || !listed.includes(fact.cage));
  const asked = sorts.map((isOfSort) => facts.filter(isOfSort)).find(({ length }) => length);
  if (!asked) return undefined;
  const wanted = asked.filter((fact) => cageOf(fact) === cageOf(asked[0])).map((note) => ({ note }));
  return { position, step, wanted, any: asked[0].type !== 'sum' };
}

/** A step for the first thing that the deduction finds at each site. */
function stepsBy(problem: Problem, position: Position, finder: Deduction): Step[] {
  const k = knowledgeOf(problem, position);
  return range(finder.sites(k))
    .flatMap((site) => find(k, { finder, site }) ?? [])
    .map(({ conclusions, tell }) =>
      present(k, position, finder, { conclusions: conclusions.slice(0, 1), tell }),
    );
}

/** A hint rules out only the sums that its next digit needs, and a player may well see more. */
function spareSums(problem: Problem, { position, step, wanted, any }: Moment): Change[] {
  if (any) return [];
  const k = knowledgeOf(problem, position);
  const deductions = ladderUpTo('hard').filter(({ technique }) => technique === step.technique);
  while (sweepFirst(k, deductions));
  return wanted.filter(
    (change) =>
      'note' in change &&
      change.note.type === 'sum' &&
      !notedSums(k, change.note.cage).includes(change.note.sum),
  );
}

/**
 * One of the moments where the hints' way through a puzzle takes one of the techniques, with few notes on the board.
 * It asks for a digit, or for a note of the same sort as one that the player has been `shown`.
 */
export function* practiceIn(
  problem: Problem,
  techniques: readonly string[],
  shown: readonly Fact[],
  seed: number,
): Job<Practice | undefined> {
  // Explaining a hard puzzle takes long, and most have no use for a rare technique. Grading tells that quickly.
  const { level, techniques: used } = yield* grade(
    problem,
    techniques.includes(WHAT_IF.technique) ? 'expert' : 'hard',
  );
  if (level !== 'easy' && !techniques.some((technique) => used[technique])) return undefined;
  const sorts = SORTS.filter((isOfSort) => shown.some(isOfSort));
  const taken: Pick<Moment, 'position' | 'step'>[] = [];
  let next = startPosition(problem);
  for (const step of (yield* explain(problem)).steps) {
    taken.push({ position: next, step });
    next = afterMoves(next, [step.move]);
  }
  const found = taken
    .filter(({ step }) => techniques.includes(step.technique))
    .flatMap(({ position, step }) => momentOf(position, step, sorts) ?? []);
  // The hints may never need a technique that does apply on their way.
  const applying = LADDER.find(({ technique }) => techniques.includes(technique) && used[technique]);
  for (const [done, { position }] of taken.entries()) {
    if (found.length || !applying) break;
    found.push(
      ...stepsBy(problem, position, applying).flatMap((step) => momentOf(position, step, sorts) ?? []),
    );
    yield { doing: 'Looking for a position', done, of: taken.length };
  }
  const notes = ({ position: { facts } }: Moment) => Object.keys(facts).length;
  const plainer = found.sort((a, b) => notes(a) - notes(b)).slice(0, Math.ceil(found.length / 3));
  const chosen = seededRandom(seed).shuffled(plainer).at(0);
  if (!chosen) return undefined;
  const { solutions } = yield* search(problem, { distinct: 'drawings', limit: MOST_DRAWINGS });
  const spare = spareSums(problem, chosen);
  return { ...chosen, wanted: chosen.wanted.filter((change) => !spare.includes(change)), spare, solutions };
}
