// Proves things about one cage: forward if that is as short, and otherwise by refuting their opposites.
import { digitsOf } from '../../grid/digits';
import type { CageId } from '../../puzzle/cages';
import { total, unique } from '../../util/lists';
import { allOf, oneOf } from '../../util/words';
import type { Knowledge } from '../knowledge/knowledge';
import { all, type Conclusion, type Statement } from '../knowledge/statement';
import type { Ground } from '../proof/claim';
import { MOST_CASES } from '../proof/deduction';
import { follows, withoutRepeats } from '../proof/lines';
import { setText } from '../proof/phrases';
import type { ProofLine } from '../proof/step';
import { argumentOf, caseLine, casesText, whoText, type Argument, type Context } from './argument';
import { isFull, type Case } from './case';
import { byCage, citeHeld } from './cite';
import { bestRefutation, caseFor, type Question } from './cost';
import { citeGoal, derivationLength, derive, derivedArgument, isPlain, type Derivation } from './derive';
import type { Refutation } from './search';
import { lengthOf, shortened } from './shorten';
import { sizeOf } from './split';

/** The best refutation of a question that the tables or `canRefute` have vouched for. */
export function refutationOf(k: Knowledge, question: Question): Refutation {
  const refutation = bestRefutation(k, question);
  if (!refutation) throw new Error(`No proof was found against ${JSON.stringify(question)}.`);
  return shortened(refutation);
}

export const argumentAgainst = (k: Knowledge, question: Question): Argument =>
  argumentOf(refutationOf(k, question));

export interface Goals extends Partial<Question> {
  cage: CageId;
  goals: readonly Statement[];
  /** Ways to deny the goals. Refuting all the statements of any one way proves them. */
  denials: readonly (readonly Statement[])[];
}

export interface CageProof {
  /** Ends with a line that says the goals. */
  lines: ProofLine[];
  /** The reason for the goals, as whole sentences without the last full stop. */
  reason: (context?: Context) => string;
  /** The cage's one set of digits, as a note, if the proof finds that out on its way. */
  also: Conclusion[];
  /** Starts the sentence that concludes: "So ", or with that set, "So, with its 9, it is 1589, and ". */
  so: (context?: Context) => string;
}

const POINTING: Statement['type'][] = ['points', 'names', 'spells'];

const isPointing = (goals: readonly Statement[]): boolean =>
  goals.some((goal) => POINTING.includes(goal.type === 'not' ? goal.of.type : goal.type));

/** `ends` are the cases in which the goals are plain, and `said` is the line before, whose reasons need no repeating. */
function concluding(
  { k, cage }: Case,
  goals: readonly Statement[],
  ends: readonly Case[] = [],
  said?: ProofLine,
): ProofLine {
  const by: Ground = { rule: isPointing(goals) ? 'reading' : 'cage', cage: cage.id };
  const cited = said?.why ?? [];
  const why = withoutRepeats([...cited, ...goals.flatMap((goal) => citeGoal(ends, goal))]).slice(
    cited.length,
  );
  return follows(k, all(goals), by, { why });
}

const setsOf = (ends: readonly Case[]) => unique(ends.map(({ held }) => held));

const setLine = (ends: readonly Case[], text?: string): ProofLine =>
  follows(ends[0].k, { type: 'set', cage: ends[0].cage.id, among: setsOf(ends) }, byCage(ends[0]), {
    text,
    why: ends.flatMap((c) => citeHeld(c, c.held)),
  });

const PLAINLY = { also: [], so: () => 'So ' };

function fromKnownSet(c: Case, goals: readonly Statement[]): CageProof {
  const reason = (context?: Context) => `${whoText(c, context)} is ${setText(c.held)}`;
  const whole = setLine([c], reason());
  return { lines: [whole, concluding(c, goals, [c], whole)], reason, ...PLAINLY };
}

function forward(c: Case, goals: readonly Statement[], derivation: Derivation): CageProof {
  const { ends, looks } = derivation;
  const { lines, gist } = derivedArgument(derivation);
  const sets = setsOf(ends);
  const bySets = looks.at(-1)?.split.id === 'set';
  if (isFull(c) || !ends.every(isFull) || (sets.length > 1 && (bySets || isPointing(goals))))
    return { lines: [...lines, concluding(c, goals, ends)], reason: gist, ...PLAINLY };
  const whole = setLine(ends);
  const isSaid =
    looks.some(({ split }) => split.id === 'set' && sizeOf(split) === sets.length) ||
    goals.some((goal) => goal.type === 'holds' && goal.digits === sets[0]);
  // A line that says the sets again would be left out, and the last line could not lean on what it cites.
  const isListed = bySets || !withoutRepeats([...lines, whole]).includes(whole);
  const had = c.held && !bySets ? `, with its ${allOf(digitsOf(c.held))},` : '';
  return {
    lines: isListed
      ? [...lines, concluding(c, goals, ends)]
      : [...lines, whole, concluding(c, goals, ends, whole)],
    reason: gist,
    also: sets.length === 1 ? [{ type: 'holds', cage: c.cage.id, digits: sets[0] }] : [],
    so: (context) =>
      isSaid ? 'So ' : `So${had} ${whoText(c, context)} is ${oneOf(sets.map(setText).sort())}, and `,
  };
}

/** The most looks that a forward proof takes. */
const LOOKS = 3;

export function prove(k: Knowledge, { goals, denials, supposed = [], ...rest }: Goals): CageProof {
  const c = caseFor(k, { ...rest, supposed });
  const plain = goals.every((goal) => isPlain(c, goal));
  if (plain && isFull(c)) return fromKnownSet(c, goals);
  const ways = denials.map((statements) => {
    const refutations = statements.map((says) => refutationOf(k, { ...rest, supposed: [...supposed, says] }));
    const cases = total(refutations.map((own) => own.cases));
    return { statements, refutations, cases, length: total(refutations.map(lengthOf)) + statements.length };
  });
  const [best] = ways.sort((a, b) => a.cases - b.cases || a.length - b.length);
  const derivation =
    !plain && derive(c, goals, Math.min(best.cases + 1, MOST_CASES.easy), Math.min(LOOKS, best.length));
  if (derivation && derivationLength(derivation) <= best.length) return forward(c, goals, derivation);
  const cases = best.statements.map((says, i) => ({ says, argument: argumentOf(best.refutations[i]) }));
  return {
    lines: [...cases.map(({ says, argument }) => caseLine(k, says, argument)), concluding(c, goals)],
    reason: (context) => casesText(k, cases, context),
    ...PLAINLY,
  };
}
