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
import { arrowLine } from '../case-wording/premises';
import { prove } from '../case-wording/prove';
import { canRefute } from '../cases/questions';
import type { Knowledge } from '../knowledge/knowledge';
import { notedSums, sumSetOf, sumsIn, type SumSet } from '../knowledge/loop-sums';
import { all, merged, not, opposite, summing, type Conclusion, type Statement } from '../knowledge/statement';
import type { Deduction, Difficulty, Wanted, Wording } from '../proof/deduction';
import { aboutCage, conclusionsText, follows } from '../proof/lines';
import { fitting } from '../proof/phrases';
import { LOGIC } from '../proof/step';
import { fillingsOf } from '../tables/fillings';
import { allowedPointers } from './pointers';
import { canRefuteSenders, hasFewEnvelopes, sendersArgument, type Request } from './senders';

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

function tellSpelt(
  k: Knowledge,
  cage: Cage,
  from: CageId,
  conclusions: readonly Conclusion[],
  { mostCases }: Difficulty,
): Wording {
  const spelt = conclusions.map((own) => asSpelt(own, from));
  const {
    lines,
    texts,
    also,
    supposes = 0,
  } = prove(k, {
    cage: from,
    goals: merged(spelt),
    denials: denialsOf(spelt),
    mostCases,
  });
  const result = conclusionsText(k, conclusions);
  const why = [arrowLine(k, from, cage.id)];
  const last = follows(
    k,
    all(merged(conclusions)),
    { rule: 'reading', cage: from },
    { text: `so ${result}`, why },
  );
  return { ...aboutCage(k, from, fitting(texts(result)), [...lines, last]), also, supposes };
}

function tellUnsent(
  k: Knowledge,
  cage: Cage,
  conclusions: readonly Conclusion[],
  isTried: (request: Request) => boolean,
): Wording {
  const goal = all(merged(conclusions));
  const says = opposite(goal);
  const cases = [{ says, argument: sendersArgument(k, { cage, supposed: says }) }];
  const told = tellRefuted(k, cage.id, cases, conclusionsText(k, conclusions), follows(k, goal, LOGIC));
  return { ...told, supposes: isTried({ cage, supposed: says }) ? 1 : conclusions.length };
}

const speltFor = (k: Knowledge, cage: Cage): SumSet =>
  allowedPointers(k, cage).reduce((sums, from) => sums | fillingsOf(k, k.cages[from]).spelt[cage.id], 0);

/** The sums that no cage can spell for this one, of those that are tried. */
function unsent(
  k: Knowledge,
  cage: Cage,
  difficulty: Difficulty,
  wanted: Wanted,
  isTried: (request: Request) => boolean,
) {
  const spelt = speltFor(k, cage);
  const lost = spelt ? sumsIn(sumSetOf(notedSums(k, cage.id)) & ~spelt) : [];
  function holds(own: Conclusion): boolean {
    const request = { cage, supposed: opposite(own) };
    return wanted(own) && isTried(request) && canRefuteSenders(k, request, difficulty);
  }
  return firstOfLists([lost.map((sum) => not(summing(cage.id, sum)))], holds, (kept) =>
    tellUnsent(k, cage, kept, isTried),
  );
}

export const envelope = (difficulty: Difficulty): Deduction => ({
  technique: 'envelope',
  name: 'The envelope',
  idea: 'A cell and a sum fix all four digits of the cage that sends them, whichever that is. If no cage can be those digits, the sum is wrong.',
  ...difficulty,
  ...eachCage(
    (k, cage, _, wanted) => unsent(k, cage, difficulty, wanted, (request) => hasFewEnvelopes(k, request)),
    (k, cage) => sumIsOpen(k, cage) && k.notes[cage.id].previous === undefined,
  ),
});

/** At `easy`, only along a certain arrow. */
export const sumsForward = (difficulty: Difficulty): Deduction => ({
  technique: 'sums-forward',
  name: 'Sums passed forward',
  idea: 'A cage’s sum is spelt by the cage that points at it, so it must be one that such a cage can spell.',
  ...difficulty,
  ...eachCage((k, cage, _, wanted) => {
    const { previous } = k.notes[cage.id];
    if (previous === undefined)
      return difficulty.level === 'easy'
        ? undefined
        : unsent(k, cage, difficulty, wanted, (request) => !hasFewEnvelopes(k, request));
    const spelt = speltFor(k, cage);
    const holds = (own: Conclusion) =>
      wanted(own) &&
      canRefute(k, { cage: previous, supposed: [opposite(asSpelt(own, previous))] }, difficulty.mostCases);
    const lists = spelt ? sumLists(k, cage.id, spelt, difficulty) : [];
    return firstOfLists(lists, holds, (kept) => tellSpelt(k, cage, previous, kept, difficulty));
  }, sumIsOpen),
});
