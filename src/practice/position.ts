import { bit, digitsOf } from '../grid/digits';
import { explain } from '../hints/explain';
import { grade } from '../hints/grade';
import type { Knowledge } from '../hints/knowledge/knowledge';
import { knowledgeOf } from '../hints/knowledge/learn';
import { ladderUpTo } from '../hints/ladder';
import { ANY, type Conclusion } from '../hints/proof/deduction';
import type { Step } from '../hints/proof/step';
import { WHAT_IF } from '../hints/what-if';
import { factKey, type Fact } from '../puzzle/facts';
import { afterMoves, factsOf, startPosition, type Change, type Position } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import type { Job } from '../util/job';
import { range } from '../util/lists';
import { seededRandom } from '../util/random';

/** A moment of a solve, with the step that comes next and what a player can put on the board for it. */
export interface Practice {
  position: Position;
  step: Step;
  /** All of one sort, and of one cage. */
  wanted: Change[];
  /** One of them is enough. */
  any: boolean;
  /** Other answers that the same reasoning gives. A hint leaves them out, since its next digit needs none. */
  spare: Fact[];
}

/** The notes that one gesture makes, the most telling first. */
const ASKED: ((fact: Fact, position: Position) => boolean)[] = [
  (fact) => fact.type === 'member' && fact.inside,
  (fact) => fact.type === 'arrow' && fact.state === 'certain' && 'cage' in fact.to,
  (fact) => fact.type === 'arrow' && fact.state === 'certain',
  // Narrowing a list takes erasing, which an exercise does not ask for.
  (fact, position) => fact.type === 'sum' && factsOf(position, 'sum').every(({ cage }) => cage !== fact.cage),
  (fact) => fact.type === 'member',
  (fact) => fact.type === 'edge' && !fact.joined,
  (fact) => fact.type === 'takes-one',
  (fact) => fact.type === 'arrow' && fact.state === 'ruled-out' && 'cage' in fact.to,
  (fact) => fact.type === 'struck-digit',
  (fact) => fact.type === 'digit' && fact.held,
];

const cageOf = (fact: Fact) => ('cage' in fact ? fact.cage : undefined);

function practiceOf(position: Position, step: Step): Practice | undefined {
  if (step.place.length) {
    const wanted = step.place.map(({ cell, digit }): Change => ({ layer: 'digits', cell, value: digit }));
    return { position, step, wanted, any: true, spare: [] };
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
  return { position, step, wanted, any: asked[0].type !== 'sum', spare: [] };
}

/** The notes that a conclusion amounts to, where a step often has more of them than it shows. */
function notesFor({ candidates }: Knowledge, conclusion: Conclusion): Fact[] {
  switch (conclusion.type) {
    case 'place':
      return digitsOf(candidates[conclusion.cell] & ~bit(conclusion.digit)).map((digit) => ({
        type: 'struck-digit',
        cell: conclusion.cell,
        digit,
      }));
    case 'holds':
      return digitsOf(conclusion.digits).map((digit) => ({
        type: 'digit',
        cage: conclusion.cage,
        digit,
        held: true,
      }));
    case 'no-link':
      return [{ type: 'arrow', from: conclusion.from, to: { cage: conclusion.to }, state: 'ruled-out' }];
    case 'member':
    case 'struck-digit':
      return [conclusion];
    default:
      return [];
  }
}

/** All that the step's technique finds in the same place, of the sort that is asked for. */
function spareAnswers(puzzle: Puzzle, { position, step, wanted }: Practice): Fact[] {
  const asked = wanted.flatMap((change) => ('note' in change ? change.note : []));
  const suits = ASKED.find((sort) => asked.some((fact) => sort(fact, position)));
  if (!suits) return [];
  const isAsked = (fact: Fact) => asked.some((own) => factKey(own) === factKey(fact));
  const k = knowledgeOf(puzzle, position);
  const findings = ladderUpTo('hard')
    .filter(({ technique }) => technique === step.technique)
    .flatMap((rung) => range(rung.sites(k)).map((site) => rung.at(k, site, ANY)?.conclusions ?? []))
    .map((conclusions) => conclusions.flatMap((conclusion) => notesFor(k, conclusion)));
  return (findings.find((facts) => facts.some(isAsked)) ?? []).filter(
    (fact) =>
      suits(fact, position) &&
      cageOf(fact) === cageOf(asked[0]) &&
      !isAsked(fact) &&
      !position.facts[factKey(fact)],
  );
}

/** One of the moments where the hints' way through a puzzle takes one of the techniques, with few notes on the board. */
export function* practiceIn(
  puzzle: Puzzle,
  techniques: readonly string[],
  seed: number,
): Job<Practice | undefined> {
  // Explaining a hard puzzle takes long, and most have no use for a rare technique. Grading tells that quickly.
  const { level, techniques: used } = yield* grade(
    puzzle,
    techniques.includes(WHAT_IF.technique) ? 'expert' : 'hard',
  );
  if (level !== 'easy' && !techniques.some((technique) => used[technique])) return undefined;
  const found: Practice[] = [];
  let position = startPosition(puzzle);
  for (const step of (yield* explain(puzzle)).steps) {
    const practice = techniques.includes(step.technique) && practiceOf(position, step);
    if (practice) found.push(practice);
    position = afterMoves(position, [step.move]);
  }
  const notes = ({ position: { facts } }: Practice) => Object.keys(facts).length;
  const plainer = found.sort((a, b) => notes(a) - notes(b)).slice(0, Math.ceil(found.length / 3));
  const chosen = seededRandom(seed).shuffled(plainer).at(0);
  return chosen && { ...chosen, spare: spareAnswers(puzzle, chosen) };
}
