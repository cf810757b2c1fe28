import { LADDER } from '../hints/deductions';
import { explain } from '../hints/explain';
import { grade } from '../hints/grade';
import { knowledgeOf } from '../hints/knowledge/learn';
import { notedSums } from '../hints/knowledge/loop-sums';
import { atMost, find, ladderUpTo, sweepFirst } from '../hints/ladder';
import { present } from '../hints/present';
import type { Deduction } from '../hints/proof/deduction';
import type { Step } from '../hints/proof/step';
import { WHAT_IF } from '../hints/what-if';
import { cagesOf, type CageId } from '../puzzle/cages';
import type { Fact } from '../puzzle/facts';
import { afterMoves, factsOf, startPosition, type Change, type Position } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import { drawingOf, type Solution } from '../puzzle/solution';
import { search } from '../solver/search';
import type { Job } from '../util/job';
import { range, total } from '../util/lists';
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
  (fact) => fact.type === 'set',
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

/** The sums of one cage that the step rules out, to be taken off its list. Nothing, if it is quicker to mark the rest. */
function narrowing(problem: Problem, position: Position, step: Step, cage: CageId): Moment | undefined {
  const listOn = (own: Position) => factsOf(own, 'sum').filter((fact) => fact.cage === cage);
  const kept = listOn(afterMoves(position, [step.move])).map(({ sum }) => sum);
  const before = notedSums(knowledgeOf(problem, position), cage).map(
    (sum) => ({ type: 'sum', cage, sum }) as const,
  );
  const lost = before.filter(({ sum }) => !kept.includes(sum));
  const isListed = listOn(position).length > 0;
  if (!lost.length || (!isListed && kept.length <= lost.length)) return undefined;
  const listed = isListed ? position : afterMoves(position, [before.map((note) => ({ note }))]);
  return { position: listed, step, wanted: lost.map((erase) => ({ erase })), any: false };
}

function momentOf(problem: Problem, position: Position, step: Step, sorts: typeof SORTS): Moment | undefined {
  if (step.place.length) {
    const wanted = step.place.map(({ cell, digit }): Change => ({ layer: 'digits', cell, value: digit }));
    return { position, step, wanted, any: true };
  }
  // On a loop of two, the label gives the next cage away.
  const isGiven = (fact: Fact) =>
    fact.type === 'arrow' && 'cage' in fact.to && cagesOf(problem)[fact.from].label?.cages === 2;
  const noted = step.move.flatMap((change) => ('note' in change && !isGiven(change.note) ? change.note : []));
  const facts = [
    ...noted,
    ...step.move.flatMap((change) => ('erase' in change && change.erase.type === 'sum' ? change.erase : [])),
    ...step.eliminate.map(({ cell, digit }): Fact => ({ type: 'struck-digit', cell, digit })),
  ];
  const asked = sorts.map((isOfSort) => facts.filter(isOfSort)).find(({ length }) => length);
  if (!asked) return undefined;
  const [first] = asked;
  const shorter = first.type === 'sum' && narrowing(problem, position, step, first.cage);
  if (shorter) return shorter;
  const isList = first.type === 'sum' || first.type === 'set';
  // A list is typed from its start.
  if (isList && factsOf(position, first.type).some(({ cage }) => cage === first.cage)) return undefined;
  const wanted = asked.filter((fact) => cageOf(fact) === cageOf(first)).map((note) => ({ note }));
  return { position, step, wanted, any: !isList };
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

/**
 * The start, with every arrow drawn to its very cell but one. The hints seldom note so many addresses, and the rule
 * of nine needs them.
 */
function withOneAddressLeft(problem: Problem, solutions: readonly Solution[]): Position[] {
  if (solutions.length !== 1) return [];
  const drawing = drawingOf(problem, solutions[0]);
  return solutions[0].loops.flat().map((open) => {
    const rest = drawing.filter((fact) => fact.type !== 'arrow' || fact.from !== open.from);
    const last: Fact = { type: 'arrow', from: open.from, to: { cage: open.to }, state: 'certain' };
    return afterMoves(startPosition(problem), [[...rest, last].map((note) => ({ note }))]);
  });
}

/** One or two sums to find among a dozen would be a slog, so their list is cut down to the true sum and its nearest. */
function withShortList({ position, wanted }: Moment, solutions: readonly Solution[]): Position {
  const lost = wanted.flatMap((change) =>
    'erase' in change && change.erase.type === 'sum' ? change.erase : [],
  );
  if (!lost.length || lost.length > 2) return position;
  const [{ cage }] = lost;
  const truths = solutions.map(({ shapes, digits }) => total(shapes[cage].map((cell) => digits[cell])));
  const others = factsOf(position, 'sum')
    .filter(
      ({ cage: own, sum }) => own === cage && !truths.includes(sum) && !lost.some((fact) => fact.sum === sum),
    )
    .sort((a, b) => Math.abs(a.sum - lost[0].sum) - Math.abs(b.sum - lost[0].sum));
  return afterMoves(position, [others.slice(2).map((erase) => ({ erase }))]);
}

/** A hint rules out only the sums that its next digit needs, and a player may well see more. */
function spareSums(problem: Problem, { position, step, wanted, any }: Moment): Change[] {
  if (any || 'erase' in wanted[0]) return [];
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
 * A moment of the hints' way through a puzzle where one of the techniques gives a step, the first of them if it does,
 * with few notes on the board. It asks for a digit, or for a note of the same sort as one that the player has been `shown`.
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
  const rungsOf = (technique: string) =>
    LADDER.filter(
      (own) => own.technique === technique && atMost(own.level, used[technique] ? 'hard' : 'medium'),
    );
  const mayApply = (technique: string) => used[technique] || (level === 'easy' && rungsOf(technique).length);
  if (!techniques.some(mayApply)) return undefined;
  const sorts = SORTS.filter((isOfSort) => shown.some(isOfSort));
  const taken: Pick<Moment, 'position' | 'step'>[] = [];
  let next = startPosition(problem);
  for (const step of (yield* explain(problem)).steps) {
    taken.push({ position: next, step });
    next = afterMoves(next, [step.move]);
  }
  const { solutions } = yield* search(problem, { distinct: 'drawings', limit: MOST_DRAWINGS });
  const positions = [...taken.map(({ position }) => position), ...withOneAddressLeft(problem, solutions)];
  const found: Moment[] = [];
  const keep = (position: Position, steps: Step[]) =>
    found.push(...steps.flatMap((step) => momentOf(problem, position, step, sorts) ?? []));
  for (const technique of techniques) {
    for (const { position, step } of taken) if (step.technique === technique) keep(position, [step]);
    // The hints may never need a technique that does apply on their way.
    for (const applying of rungsOf(technique))
      for (const [done, position] of positions.entries()) {
        if (found.length) break;
        keep(position, stepsBy(problem, position, applying));
        yield { doing: 'Looking for a position', done, of: positions.length };
      }
    if (found.length) break;
  }
  const notes = ({ position: { facts } }: Moment) => Object.keys(facts).length;
  const pictured = found.filter(({ step }) => step.because.readings?.length);
  const best = pictured.length ? pictured : found;
  const plainer = best.sort((a, b) => notes(a) - notes(b)).slice(0, Math.ceil(best.length / 3));
  const chosen = seededRandom(seed).shuffled(plainer).at(0);
  if (!chosen) return undefined;
  const spare = spareSums(problem, chosen);
  return {
    ...chosen,
    position: withShortList(chosen, solutions),
    wanted: chosen.wanted.filter((change) => !spare.includes(change)),
    spare,
    solutions,
  };
}
