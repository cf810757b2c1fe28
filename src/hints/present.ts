import { cellsIn, type Conclusion, type Finding, type Technique, type Telling } from './proof/deduction';
import { cageText, cellsText } from './proof/phrases';
import { together } from './proof/statements';
import type { Knowledge } from './knowledge/knowledge';
import { learn } from './knowledge/learn';
import type { Focus, Reason, Step, TrailStep } from './proof/step';
import { digitsOf } from '../grid/digits';
import { afterMoves, makeMove, type Position } from '../puzzle/position';
import type { Level } from '../puzzle/puzzle';
import { casesIn } from './proof/lines';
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
    return { text, why: [], because, move };
  });
}

/** What the steps before this one lead to, without giving it away. */
export function promiseOf(k: Knowledge, conclusions: readonly Conclusion[]): Reason | undefined {
  const will = (text: string, lit: Partial<Focus>) => ({ text: `This will ${text}.`, lit: together([lit]) });
  const cells = cellsIn(conclusions.filter(({ type }) => type === 'place'));
  if (cells.length) return will(`place ${cellsText(k, cells)}`, { cells });
  for (const own of conclusions) {
    if (own.type === 'link') return will(`show where ${cageText(k, own.from)} points`, { cages: [own.from] });
    if (own.type === 'member' && own.inside)
      return will(`add a cell to ${cageText(k, own.cage)}`, { cages: [own.cage] });
  }
  return undefined;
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
  const { trail, premise, why = [], ...words } = finding.tell(conclusions);
  return {
    key: keyOf(conclusions),
    technique,
    name,
    level,
    idea: premise ? `${idea} ${premise}` : idea,
    ...words,
    why,
    cases: Math.max(1, casesIn(why)),
    move: moveFor(k, position, conclusions),
    place: conclusions.flatMap((own) => (own.type === 'place' ? [{ cell: own.cell, digit: own.digit }] : [])),
    eliminate: conclusions.flatMap((own) =>
      own.type === 'candidates'
        ? digitsOf(k.candidates[own.cell] & ~own.keep).map((digit) => ({ cell: own.cell, digit }))
        : own.type === 'struck-digit'
          ? [{ cell: own.cell, digit: own.digit }]
          : [],
    ),
    ...(trail && { trail: trailOf(k, position, trail) }),
  };
}
