import type { Conclusion, Finding, Technique, Telling } from './proof/deduction';
import type { Knowledge } from './knowledge/knowledge';
import { learn } from './knowledge/learn';
import type { Step, TrailStep } from './proof/step';
import { digitsOf } from '../grid/digits';
import { afterMoves, makeMove, type Position } from '../puzzle/position';
import type { Level } from '../puzzle/puzzle';
import { moveFor } from './notation';

/** By what a step shows rather than how, so that a skipped step does not come back under another name. */
export const keyOf = (conclusions: readonly Conclusion[]): string =>
  JSON.stringify(conclusions).replaceAll('"', '');

function trailOf(k: Knowledge, position: Position, trail: NonNullable<Telling['trail']>): TrailStep[] {
  const world = k.copy();
  const written = afterMoves(position, []);
  return trail.map(({ text, because, conclusions }) => {
    const move = moveFor(world, written, conclusions);
    learn(world, conclusions);
    makeMove(written, move);
    return { text, because, move };
  });
}

/** A finding as plain data. `k` is what the position shows. */
export function present(
  k: Knowledge,
  position: Position,
  kind: Technique & { level: Level },
  finding: Finding,
): Step {
  const { technique, name, level, idea } = kind;
  const { conclusions } = finding;
  const { trail, premise, ...words } = finding.tell();
  return {
    key: keyOf(conclusions),
    technique,
    name,
    level,
    idea: premise ? `${idea} ${premise}` : idea,
    ...words,
    move: moveFor(k, position, conclusions),
    place: conclusions.flatMap((own) => (own.type === 'place' ? [{ cell: own.cell, digit: own.digit }] : [])),
    eliminate: conclusions.flatMap((own) =>
      own.type === 'candidates'
        ? digitsOf(k.candidates[own.cell] & ~own.keep).map((digit) => ({ cell: own.cell, digit }))
        : [],
    ),
    ...(trail && { trail: trailOf(k, position, trail) }),
  };
}
