// What the deductions about one cage share: the tables say what can go, and a step is offered if its proof is short enough.
import type { Cage, CageId } from '../../puzzle/cages';
import { unique } from '../../util/lists';
import { caseLines, refutedTexts, type Argument, type RefutedCase } from '../case-wording/argument';
import { argumentAgainst, prove } from '../case-wording/prove';
import { canRefute, type Question } from '../cases/questions';
import type { Fillings, Knowledge } from '../knowledge/knowledge';
import { perCage } from '../knowledge/scopes';
import { holding, merged, opposite, type Conclusion, type Statement } from '../knowledge/statement';
import type { Deduction, Difficulty, Finder, Finding, Technique, Wanted, Wording } from '../proof/deduction';
import { aboutCage, conclusionsText } from '../proof/lines';
import { anyDigit, fitting } from '../proof/phrases';
import type { ProofLine } from '../proof/step';
import { fillingsOf } from '../tables/fillings';

export type CageTest = (k: Knowledge, cage: Cage) => boolean;

/** The work of a look, for each cell of each shape. */
const SURVEYING = 5;

/** Looks at each cage that can still be filled, leaving out those whose digits may repeat. */
export const eachCage = (
  at: (k: Knowledge, cage: Cage, fillings: Fillings, wanted: Wanted) => Finding | undefined,
  applies: CageTest = () => true,
): Finder => ({
  sites: (k) => k.cages.length,
  at(k, id, wanted) {
    const cage = k.cages[id];
    if (cage.repeats || !applies(k, cage)) return undefined;
    const fillings = fillingsOf(k, cage);
    k.work.spent += SURVEYING * fillings.fits.length * cage.size;
    return fillings.sets.length ? at(k, cage, fillings, wanted) : undefined;
  },
});

/** As `eachCage`, for a look at nothing but the cage and the notes of those that it may point at. */
export const eachCageAlone: typeof eachCage = (at, applies) => ({
  ...eachCage(at, applies),
  scope: perCage(),
});

export const unfinished: CageTest = (k, { id, size }) => k.notes[id].known.length < size;

export const unfilled: CageTest = (k, cage) =>
  unfinished(k, cage) || k.notes[cage.id].known.some((cell) => !k.digits[cell]);

export const isPigeon: CageTest = (_, cage) => cage.kind === 'pigeon';

/** Each statement denied by itself, and, where that differs, all those about one cell or list denied together. */
export function denialsOf(statements: readonly Statement[]): Statement[][] {
  const listed = statements.filter(({ type }) => type === 'nowhere' || type === 'not');
  const joint = [...merged(listed), ...statements.filter((own) => !listed.includes(own))];
  return (joint.length < statements.length ? [joint, statements] : [statements]).map((way) =>
    way.map(opposite),
  );
}

/** What else, beyond its own cage, a proof may use. */
export type Help = Pick<Question, 'rival' | 'watched'>;

/** A digit that the cage cannot hold at all is denied once, rather than in each of its cells. */
function denialsByDigit(k: Knowledge, cage: Cage, statements: readonly Statement[]): Statement[][] {
  const struck = statements.flatMap((own) => (own.type === 'nowhere' ? own.digits : []));
  const repeated = unique(
    struck.filter((digit, i) => struck.indexOf(digit) < i && !(digit & fillingsOf(k, cage).ever)),
  );
  const rest = statements.filter((own) => own.type !== 'nowhere' || !repeated.includes(own.digits));
  const held = repeated.map((digits) => holding(cage.id, digits));
  return repeated.length ? [[...held, ...denialsOf(rest)[0]]] : [];
}

/** A forward proof that a cage has no use for a cell has not yet said what the cell can be. */
function misfitText(
  k: Knowledge,
  [first, ...rest]: readonly Conclusion[],
  lines: readonly ProofLine[],
): string {
  if (
    first.type !== 'avoids' ||
    rest.length ||
    lines.some(({ claim }) => claim.kind === 'suppose' && claim.says.type === 'takes')
  )
    return '';
  const [cell] = first.cells;
  return `, which ${k.digits[cell] ? 'is' : 'can only be'} ${anyDigit(k.candidates[cell])}`;
}

export function tellAbout(
  k: Knowledge,
  cage: Cage,
  conclusions: readonly Conclusion[],
  { mostCases }: Difficulty,
  help: Help = {},
): Wording {
  const denials = [...denialsByDigit(k, cage, conclusions), ...denialsOf(conclusions)];
  const {
    lines,
    texts,
    also,
    supposes = 0,
  } = prove(k, {
    cage: cage.id,
    goals: merged(conclusions),
    denials,
    mostCases,
    ...help,
  });
  const result = `${conclusionsText(k, conclusions)}${misfitText(k, conclusions, lines)}`;
  return { ...aboutCage(k, cage.id, fitting(texts(result)), lines), also, supposes };
}

export const isProvable = (
  k: Knowledge,
  { id }: Cage,
  own: Conclusion,
  { mostCases }: Difficulty,
  help?: Help,
) => canRefute(k, { cage: id, supposed: [opposite(own)], ...help }, mostCases);

/** The conclusions that pass the test, from the first of the lists that has any. */
export function firstOfLists(
  lists: readonly (readonly Conclusion[])[],
  test: Wanted,
  tell: Finding['tell'],
): Finding | undefined {
  for (const list of lists) {
    const conclusions = list.filter(test);
    if (conclusions.length) return { conclusions, tell };
  }
  return undefined;
}

/** Those that the cage's own rule proves at the difficulty. */
export const provable = (
  k: Knowledge,
  cage: Cage,
  difficulty: Difficulty,
  wanted: Wanted,
  lists: readonly (readonly Conclusion[])[],
  help?: Help,
): Finding | undefined =>
  firstOfLists(
    lists,
    (own) => wanted(own) && isProvable(k, cage, own, difficulty, help),
    (kept) => tellAbout(k, cage, kept, difficulty, help),
  );

/** Refuted cases, and the line that follows from them. */
export const tellRefuted = (
  k: Knowledge,
  id: CageId,
  cases: RefutedCase[],
  result: string,
  last: ProofLine,
): Wording => ({
  ...aboutCage(k, id, fitting(refutedTexts(k, cases, result)), [...caseLines(k, cases), last]),
  supposes: cases.length,
});

/** A technique that proves, from one cage's rule alone, what `listsOf` reads off the tables: the strongest list first. */
export const fromTables =
  (
    technique: Technique,
    applies: CageTest,
    listsOf: (k: Knowledge, cage: Cage, fillings: Fillings, difficulty: Difficulty) => Conclusion[][],
  ) =>
  (difficulty: Difficulty): Deduction => ({
    ...technique,
    ...difficulty,
    ...eachCageAlone(
      (k, cage, fillings, wanted) =>
        provable(k, cage, difficulty, wanted, listsOf(k, cage, fillings, difficulty)),
      applies,
    ),
  });

export const tellImpossible = (k: Knowledge, id: CageId, { cited, lines, gists }: Argument): Wording =>
  aboutCage(k, id, `${fitting(gists())}.`, [...cited, ...lines]);

export const unfillable: Finder = {
  sites: (k) => k.cages.length,
  scope: perCage(),
  at(k, id) {
    const cage = k.cages[id];
    if (cage.repeats || fillingsOf(k, cage).sets.length) return undefined;
    const question = { cage: id, supposed: [] };
    if (!canRefute(k, question, Infinity)) return undefined;
    return { conclusions: [], tell: () => tellImpossible(k, id, argumentAgainst(k, question)) };
  },
};
