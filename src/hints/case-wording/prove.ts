// Proves things about one cage: forwards if that is as short, and otherwise by refuting their opposites.
import { digitsOf } from '../../grid/digits';
import type { CageId } from '../../puzzle/cages';
import { unique } from '../../util/lists';
import { allOf, plural } from '../../util/words';
import { CAGE, isPlain } from '../cases/cage';
import { isFull, type CageSplit, type Case } from '../cases/case';
import { caseFor, refutationOf, type Question } from '../cases/questions';
import type { Knowledge } from '../knowledge/knowledge';
import { all, type Conclusion, type Statement } from '../knowledge/statement';
import { MOST_CASES } from '../proof/deduction';
import { follows, withoutRepeats } from '../proof/lines';
import { setsText, setText, valueText } from '../proof/phrases';
import type { Ground, ProofLine } from '../proof/step';
import { cheaperFirst, costOfAll, linesOf, LISTED, sizeOf, type Derivation } from '../prover/argument';
import { derive, hasCases } from '../prover/derive';
import { Prover } from '../prover/prover';
import {
  argumentOf,
  caseLines,
  casesText,
  faultsText,
  groupsOf,
  ifText,
  lineOf,
  listedBy,
  tellSplit,
  ungroupedOf,
  type Argument,
} from './argument';
import { citeOffer } from './cells';
import { after, byCage, citeHeld, clauseOf, whoText, type Context, type SplitWording } from './cite';
import { citeTargets } from './cite-targets';

/** What the last line of a derivation needs to cite, beyond what has been said. */
function citeGoal(ends: readonly Case[], goal: Statement): ProofLine[] {
  const cells =
    goal.type === 'digit' ? [goal.cell] : goal.type === 'nowhere' || goal.type === 'avoids' ? goal.cells : [];
  return ends.flatMap((c) => [
    ...cells.flatMap((cell) =>
      goal.type === 'nowhere' && isFull(c) && !(goal.digits & c.held)
        ? citeHeld(c, c.held)
        : citeOffer(c, cell),
    ),
    ...(goal.type === 'holds' ? citeHeld(c, goal.digits) : []),
    ...(goal.type === 'sum' || (goal.type === 'not' && goal.of.type === 'sum') ? citeHeld(c, c.held) : []),
    ...(goal.type === 'points' ? citeTargets(c, ({ next }) => (goal.among.includes(next) ? 0 : -1)) : []),
  ]);
}

type CageDerivation = Derivation<Case, CageSplit>;
type DerivedStep = CageDerivation['steps'][number];

function stepArgument({ c, split, refuted }: DerivedStep, told: SplitWording, isLast: boolean): Argument {
  const { k } = c;
  const cases = [
    ...groupsOf(c, told),
    ...[...refuted].map(([option, refutation]) => ({
      says: split.options[option],
      argument: argumentOf(refutation),
    })),
  ];
  const left = split.options.filter((_, option) => !refuted.has(option));
  function gist(context?: Context): string {
    const grouped = split.groups > 0 && !!told.ungrouped;
    const opening = grouped ? ungroupedOf(c, told, context) : clauseOf(c, told, context);
    if (cases.length === (grouped ? split.groups : 0)) return opening;
    // Whatever came after an "if" would read as part of it.
    if (
      isLast &&
      cases.length === 1 &&
      cases[0].argument.lines.length === 1 &&
      listedBy(told, split) <= LISTED
    )
      return `${opening}, but ${ifText(k, cases[0].says, cases[0].argument, after(c, told, context))}`;
    const leaves = allOf(left.map((option) => valueText(k, option)));
    const otherwise = isLast && !grouped ? ` (otherwise it ${faultsText(told, [...refuted.values()])})` : '';
    return `${opening}, of which only ${leaves} ${plural(left.length, 'works', 'work')}${otherwise}`;
  }
  const survivor = left.length === 1 && cases.length ? [follows(k, left[0], told.by)] : [];
  return { lines: [lineOf(c, split, told, 'follows'), ...caseLines(k, cases), ...survivor], gist };
}

function derivedArgument({ steps }: CageDerivation): Argument {
  const told = steps.map(({ c, split }) => tellSplit(c, split));
  const parts = steps.map((step, i) => stepArgument(step, told[i], i === steps.length - 1));
  function gist(start: Context = {}): string {
    let context = start;
    const clauses = parts.map((part, i) => {
      const clause = part.gist(context);
      context = after(steps[i].c, told[i], context);
      return clause;
    });
    return clauses.join(steps.slice(0, -1).some(hasCases) || clauses.length > 2 ? '; then ' : ', and then ');
  }
  return { lines: parts.flatMap(({ lines }) => lines), gist };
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

function forward(c: Case, goals: readonly Statement[], derivation: CageDerivation): CageProof {
  const { ends, steps } = derivation;
  const { lines, gist } = derivedArgument(derivation);
  const sets = setsOf(ends);
  const bySets = steps.at(-1)?.split.idea === 'sets';
  if (isFull(c) || !ends.every(isFull) || (sets.length > 1 && (bySets || isPointing(goals))))
    return { lines: [...lines, concluding(c, goals, ends)], reason: gist, ...PLAINLY };
  const whole = setLine(ends);
  const isSaid =
    steps.some(({ split }) => split.idea === 'sets' && sizeOf(split) === sets.length) ||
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
    so: (context) => (isSaid ? 'So ' : `So${had} ${whoText(c, context)} is ${setsText(sets)}, and `),
  };
}

/** The most steps that a forward proof takes. */
const MOST_STEPS = 3;

export function prove(k: Knowledge, { goals, denials, supposed = [], ...rest }: Goals): CageProof {
  const c = caseFor(k, { ...rest, supposed });
  const reached = (end: Case) => goals.every((goal) => isPlain(end, goal));
  const plain = reached(c);
  if (plain && isFull(c)) return fromKnownSet(c, goals);
  const ways = denials.map((statements) => {
    const refutations = statements.map((says) => refutationOf(k, { ...rest, supposed: [...supposed, says] }));
    return { statements, refutations, ...costOfAll(refutations) };
  });
  const [best] = ways.sort(cheaperFirst);
  const derivation =
    !plain &&
    derive(
      new Prover(CAGE),
      c,
      reached,
      Math.min(best.cases + 1, MOST_CASES.easy),
      Math.min(MOST_STEPS, best.lines),
    );
  if (derivation && linesOf(derivation) <= best.lines) return forward(c, goals, derivation);
  const cases = best.statements.map((says, i) => ({ says, argument: argumentOf(best.refutations[i]) }));
  return {
    lines: [...caseLines(k, cases), concluding(c, goals)],
    reason: (context) => casesText(k, cases, context),
    ...PLAINLY,
  };
}
