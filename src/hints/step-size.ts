// How much one step says: no more than one thought, and not so little that the same thought has to come again.
import { HUMAN_LEVELS } from '../puzzle/catalogue';
import type { Position } from '../puzzle/position';
import type { HumanLevel } from '../puzzle/puzzle';
import { uniqueBy } from '../util/lists';
import type { Knowledge } from './knowledge/knowledge';
import { cellOf, cellsIn, conclusionKey, covers, deniedIn, type Conclusion } from './knowledge/statement';
import { atMost, find, hardest, type PlanStep } from './ladder';
import { keyOf, present } from './present';
import { MOST_CASES, type Deduction, type Finding, type Wanted, type Wording } from './proof/deduction';
import { changesText, withoutRepeats, wordsIn } from './proof/lines';
import { together } from './proof/phrases';
import type { Step } from './proof/step';
import { findAgain } from './trim';

/** It does not suppose several things in turn, each with a story of its own. */
function isOneThought({ why, supposes }: Wording): boolean {
  if (supposes !== undefined) return supposes < 2;
  const opening = why.slice(
    0,
    why.findIndex(({ claim }) => claim.kind !== 'suppose'),
  );
  return opening.length < 2 || (opening.length === 2 && opening.every(({ claim }) => 'endsBy' in claim));
}

const shortensSums = (conclusions: readonly Conclusion[]): boolean => deniedIn(conclusions, 'sum').length > 0;

/** The first half of the conclusions, or of the cells that they are about, so that one cell's digits go together. */
function firstHalf(conclusions: readonly Conclusion[]): Conclusion[] {
  const cells = cellsIn(conclusions);
  if (cells.length < 2) return conclusions.slice(0, conclusions.length >> 1);
  const kept = cells.slice(0, cells.length >> 1);
  return conclusions.filter((own) => kept.some((cell) => cell === cellOf(own)));
}

/**
 * As many of the finding's conclusions as one step of its deduction can hold. A list of sums is better rewritten once than
 * twice, so that step may be as hard as the plan is anyway.
 */
function stepOf(
  k: Knowledge,
  position: Position,
  finder: Deduction,
  finding: Finding,
  planLevel: HumanLevel,
): Step {
  const { conclusions } = finding;
  const told = finding.tell(conclusions);
  const step = present(k, position, finder, { conclusions, tell: () => told });
  if (conclusions.length === 1 || finder.isOneOff) return step;
  const most = Math.min(
    shortensSums(conclusions) ? MOST_CASES[planLevel] : (finder.mostCases ?? MOST_CASES[finder.level]),
    MOST_CASES.hard,
  );
  if (step.cases > most || !isOneThought(told))
    return stepOf(k, position, finder, { ...finding, conclusions: firstHalf(conclusions) }, planLevel);
  const level = HUMAN_LEVELS.find((own) => atMost(finder.level, own) && step.cases <= MOST_CASES[own])!;
  return { ...step, level };
}

const onlyStrikes = (conclusions: readonly Conclusion[]): boolean =>
  conclusions.every(({ type }) => type === 'nowhere');

/** All that a step could say besides: of a list of sums, or of the cells whose digits it strikes out, or as a whole. */
function fullest(k: Knowledge, use: PlanStep, finding: Finding, wanted: Wanted): Finding {
  const { conclusions } = finding;
  const { isOneOff, isPattern } = use.finder;
  if (shortensSums(use.conclusions) || isOneOff || isPattern) return find(k, use, wanted) ?? finding;
  if (!onlyStrikes(conclusions)) return finding;
  const cells = cellsIn(conclusions);
  const more = find(k, use, (own) => own.type === 'nowhere' && cells.includes(own.cells[0]) && wanted(own));
  const isKept = (own: Conclusion) => more?.conclusions.some((other) => covers(other, own));
  return more && conclusions.every(isKept) ? more : finding;
}

/** In words. */
const LITTLE_MORE = 25;

/** The step, or the fuller one where that is little more to read. */
function filledOut(k: Knowledge, position: Position, finder: Deduction, step: Step, more: Finding): Step {
  if (keyOf(more.conclusions) === step.key) return step;
  const told = more.tell(more.conclusions);
  if (!isOneThought(told) || wordsIn(told.why) > wordsIn(step.why) + LITTLE_MORE) return step;
  const longer = present(k, position, finder, { ...more, tell: () => told });
  return longer.cases <= Math.max(step.cases, MOST_CASES.easy) ? { ...longer, level: step.level } : step;
}

const MOST_ALIKE = 4;

/** What else the plan finds that has the first finding's `thought`, and waits for no other step. */
function alikeAmong(k: Knowledge, first: Finding, plan: readonly PlanStep[], wanted: Wanted): Finding[] {
  if (!first.thought || !onlyStrikes(first.conclusions)) return [];
  const alike: Finding[] = [];
  const seen = new Set(first.conclusions.map(conclusionKey));
  for (const use of plan.filter(({ finder }) => finder === plan[0].finder)) {
    // One step of a plan may join several looks at its place.
    const unseen = () => ({
      ...use,
      conclusions: use.conclusions.filter((own) => !seen.has(conclusionKey(own))),
    });
    for (let finding; (finding = findAgain(k, unseen()));) {
      for (const own of finding.conclusions) seen.add(conclusionKey(own));
      if (finding.thought === first.thought && onlyStrikes(finding.conclusions))
        alike.push(fullest(k, use, finding, wanted));
    }
  }
  return alike.slice(0, MOST_ALIKE - 1);
}

/** The first finding in its own words, and then "likewise". */
function toldOnce(k: Knowledge, findings: readonly Finding[]): Finding {
  const told = findings.map(({ conclusions, tell }) => tell(conclusions));
  const conclusions = uniqueBy(
    findings.flatMap((own) => own.conclusions),
    conclusionKey,
  );
  const others = conclusions.slice(findings[0].conclusions.length);
  return {
    conclusions,
    tell: () => ({
      look: told[0].look,
      where: together(told.map(({ where }) => where)),
      text: others.length ? `${told[0].text} Likewise, ${changesText(k, others)}.` : told[0].text,
      because: together(told.map(({ because }) => because)),
      why: withoutRepeats(told.flatMap(({ why }) => why)),
    }),
  };
}

/** The step for what the first of a plan's steps finds. */
export function stepFor(
  k: Knowledge,
  position: Position,
  finding: Finding,
  plan: readonly PlanStep[],
  wanted: Wanted,
): Step {
  const [{ finder }] = plan;
  const more = fullest(k, plan[0], finding, wanted);
  const alike = alikeAmong(k, finding, plan, wanted);
  if (alike.length) return present(k, position, finder, toldOnce(k, [more, ...alike]));
  const level = hardest(plan.map((use) => use.finder.level));
  return filledOut(k, position, finder, stepOf(k, position, finder, finding, level), more);
}
