// What a pigeon cage can sum to: from its own digits, and from those of the cage before.
import { SET_SUM } from '../../grid/digits';
import type { Cage, CageId } from '../../puzzle/cages';
import { isSingle, lowest } from '../../util/bits';
import {
  denialsOf,
  eachCage,
  firstOfLists,
  fromTables,
  isPigeon,
  tellRefuted,
  type CageTest,
} from '../cages/survey';
import { prove } from '../case-wording/prove';
import type { Knowledge } from '../knowledge/knowledge';
import { notedSums, sumSetOf, sumsIn, type SumSet } from '../knowledge/loop-sums';
import {
  all,
  merged,
  not,
  opposite,
  pointing,
  summing,
  type Conclusion,
  type Statement,
} from '../knowledge/statement';
import type { Deduction, Difficulty, Wording } from '../proof/deduction';
import { aboutCage, conclusionsText, follows } from '../proof/lines';
import { cageText } from '../proof/phrases';
import { LOGIC } from '../proof/step';
import { fillingsOf } from '../tables/fillings';
import {
  allowedPointers,
  canRefutePointers,
  isUnnameable,
  pointersArgument,
  pointersLine,
  type PointerQuestion,
} from './pointers';

const sumIsOpen: CageTest = (k, cage) => isPigeon(k, cage) && notedSums(k, cage.id).length > 1;

/** What follows when only the `possible` sums are left. An easy step notes one sum or nothing. */
function sumLists(k: Knowledge, cage: CageId, possible: SumSet, { level }: Difficulty): Conclusion[][] {
  const lost = level === 'easy' ? 0 : sumSetOf(notedSums(k, cage)) & ~possible;
  return [
    isSingle(possible) ? [summing(cage, lowest(possible))] : [],
    sumsIn(lost).map((sum) => not(summing(cage, sum))),
  ];
}

export const sumsBack = fromTables(
  {
    technique: 'sums-back',
    name: 'Possible sums',
    idea: 'A cage’s own digits limit its sum. Whichever cage points at it has to spell a sum that is left.',
  },
  sumIsOpen,
  (k, { id }, { sets }, difficulty) =>
    sumLists(
      k,
      id,
      sets.reduce((sums, set) => sums | (1 << SET_SUM[set]), 0),
      difficulty,
    ),
);

/** A statement about a cage's sum, as one about what the cage before spells. */
function asSpelt(statement: Statement, from: CageId): Statement {
  if (statement.type === 'not') return not(asSpelt(statement.of, from));
  return statement.type === 'sum' ? { type: 'spells', cage: from, among: statement.among } : statement;
}

const pointerQuestion = (cage: Cage, denial: Statement): PointerQuestion => ({
  cage,
  supposed: [denial],
  asks: (from) => asSpelt(denial, from),
});

function tellFromOne(k: Knowledge, cage: Cage, from: CageId, conclusions: readonly Conclusion[]): Wording {
  const spelt = conclusions.map((own) => asSpelt(own, from));
  const { lines, reason, so, also } = prove(k, {
    cage: from,
    supposed: [pointing(from, cage.id)],
    goals: merged(spelt),
    denials: denialsOf(spelt),
  });
  const text = `${cageText(k, from)} spells the sum of ${cageText(k, cage.id)}: ${reason({ it: from })}. ${so()}${conclusionsText(k, conclusions)}.`;
  const last = follows(k, all(merged(conclusions)), { rule: 'reading', cage: from });
  return { ...aboutCage(k, cage.id, text, [pointersLine(k, cage, follows), ...lines, last]), also };
}

function tellFromAny(k: Knowledge, cage: Cage, conclusions: readonly Conclusion[]): Wording {
  const goal = all(merged(conclusions));
  const says = opposite(goal);
  const cases = [{ says, argument: pointersArgument(k, pointerQuestion(cage, says)) }];
  return tellRefuted(k, cage.id, cases, conclusionsText(k, conclusions), follows(k, goal, LOGIC));
}

/** At `easy`, only along a certain arrow. */
export const sumsForward = (difficulty: Difficulty): Deduction => ({
  technique: 'sums-forward',
  name: 'Sums passed forward',
  idea: 'A cage’s sum is spelt by the cage that points at it, so it must be one that such a cage can spell.',
  ...difficulty,
  ...eachCage(
    (k, cage, _, wanted) => {
      const pointers = allowedPointers(k, cage);
      const spelt = pointers.reduce((sums, from) => sums | fillingsOf(k, k.cages[from]).spelt[cage.id], 0);
      const { previous } = k.notes[cage.id];
      const tell = (kept: readonly Conclusion[]) =>
        previous === undefined || isUnnameable(k, pointerQuestion(cage, opposite(all(merged(kept)))))
          ? tellFromAny(k, cage, kept)
          : tellFromOne(k, cage, previous, kept);
      const holds = (own: Conclusion) =>
        wanted(own) && canRefutePointers(k, pointerQuestion(cage, opposite(own)), difficulty);
      return firstOfLists(spelt ? sumLists(k, cage.id, spelt, difficulty) : [], holds, tell);
    },
    (k, cage) =>
      sumIsOpen(k, cage) && (difficulty.level !== 'easy' || k.notes[cage.id].previous !== undefined),
  ),
});
