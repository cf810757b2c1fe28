import { LADDER } from '../hints/deductions';
import { explain } from '../hints/explain';
import { atMost } from '../hints/ladder';
import type { Step } from '../hints/proof/step';
import { WHAT_IF } from '../hints/what-if';
import type { Fact } from '../puzzle/facts';
import { afterMoves, factsOf, startPosition, type Change, type Position } from '../puzzle/position';
import type { Level, Puzzle } from '../puzzle/puzzle';
import type { Job } from '../util/job';
import { seededRandom } from '../util/random';

/** A moment of a solve, with the step that comes next and what a player can put on the board for it. */
export interface Practice {
  position: Position;
  step: Step;
  /** All of one sort, and of one cage. */
  wanted: Change[];
  /** One of them is enough. */
  any: boolean;
}

/** The notes that one gesture makes, the most telling first. */
const ASKED: ((fact: Fact, position: Position) => boolean)[] = [
  (fact) => fact.type === 'member' && fact.inside,
  (fact) => fact.type === 'arrow' && fact.state === 'certain' && 'cage' in fact.to,
  (fact) => fact.type === 'arrow' && fact.state === 'certain',
  // Narrowing a list takes erasing, which an exercise does not ask for.
  (fact, position) => fact.type === 'sum' && factsOf(position, 'sum').every(({ cage }) => cage !== fact.cage),
  (fact) => fact.type === 'digit' && fact.held,
  (fact) => fact.type === 'member',
  (fact) => fact.type === 'edge' && !fact.joined,
  (fact) => fact.type === 'takes-one',
  (fact) => fact.type === 'arrow' && fact.state === 'ruled-out' && 'cage' in fact.to,
  (fact) => fact.type === 'struck-digit',
];

const cageOf = (fact: Fact) => ('cage' in fact ? fact.cage : undefined);

function practiceOf(position: Position, step: Step): Practice | undefined {
  if (step.place.length) {
    const wanted = step.place.map(({ cell, digit }): Change => ({ layer: 'digits', cell, value: digit }));
    return { position, step, wanted, any: true };
  }
  const facts = [
    ...step.move.flatMap((change) => ('note' in change ? change.note : [])),
    ...step.eliminate.map(({ cell, digit }): Fact => ({ type: 'struck-digit', cell, digit })),
  ];
  const asked = ASKED.map((suits) => facts.filter((fact) => suits(fact, position))).find(
    ({ length }) => length,
  );
  if (!asked) return undefined;
  const wanted = asked.filter((fact) => cageOf(fact) === cageOf(asked[0])).map((note) => ({ note }));
  return { position, step, wanted, any: asked[0].type !== 'sum' };
}

/** One of the moments where the hints' way through a puzzle of this level takes one of the techniques. */
export function* practiceIn(
  puzzle: Puzzle,
  level: Level,
  techniques: readonly string[],
  seed: number,
): Job<Practice | undefined> {
  const mayOccur = [...LADDER, WHAT_IF].some(
    (own) => techniques.includes(own.technique) && atMost(own.level, level),
  );
  if (!mayOccur) return undefined;
  const found: Practice[] = [];
  let position = startPosition(puzzle);
  for (const step of (yield* explain(puzzle)).steps) {
    const practice = techniques.includes(step.technique) && practiceOf(position, step);
    if (practice) found.push(practice);
    position = afterMoves(position, [step.move]);
  }
  return seededRandom(seed).shuffled(found).at(0);
}
