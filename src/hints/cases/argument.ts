// A refutation as the lines of a proof, and as a gist.
import type { DigitSet } from '../../grid/digits';
import type { CageId } from '../../puzzle/cages';
import type { Knowledge } from '../knowledge/knowledge';
import type { Statement } from '../proof/claim';
import { follows, impossible, split as splitLine, suppose, supposeInVain } from '../proof/lines';
import { anyDigit, cageText } from '../proof/phrases';
import { stated, subjectOf, together, verbText } from '../proof/statements';
import type { Line } from '../proof/step';
import type { Case } from './case';
import type { Refutation } from './search';
import { isForced, sizeOf, type Inference, type Split, type SplitTelling } from './split';

/** What a reader has just been told: the cage that "it" would be taken to mean, and digits that it does not have. */
export interface Context {
  it?: CageId;
  absent?: DigitSet;
}

/** Lines, with their gist as a clause. */
export interface Argument {
  lines: Line[];
  gist: (context?: Context) => string;
}

export const whoText = ({ k, cage }: Case, { it }: Context = {}): string =>
  it === cage.id ? 'it' : cageText(k, cage.id);

export function clauseOf(c: Case, { clause, absent = 0 }: Inference, context: Context = {}): string {
  const supposed = c.barred & ~c.k.notes[c.cage.id].barred;
  const news = absent & ~supposed & ~(context.it === c.cage.id ? (context.absent ?? 0) : 0);
  const who = whoText(c, context);
  return news
    ? `${who} has no ${news & c.barred ? '' : 'place for '}${anyDigit(news)}, so ${clause('it')}`
    : clause(who);
}

/** The context once an inference about the cage has been told. */
export const after = (c: Case, { absent = 0 }: Inference, context: Context = {}): Context => ({
  it: c.cage.id,
  absent: absent | (context.it === c.cage.id ? (context.absent ?? 0) : 0),
});

const extrasOf = (c: Case, inference: Inference) => ({
  text: clauseOf(c, inference),
  why: inference.why,
  ...together([{ cages: [c.cage.id] }, inference]),
});

/** "cage A names r5c3", or "it names r5c3". */
export const supposedText = (k: Knowledge, says: Statement, { it }: Context = {}): string =>
  it !== undefined && subjectOf(says) === it ? `it ${verbText(k, says)}` : stated(k, says);

/** "if it names r5c3, it has no place for a 5". */
export function ifText(k: Knowledge, says: Statement, { gist }: Argument, context: Context = {}): string {
  const it = subjectOf(says);
  return `if ${supposedText(k, says, context)}, ${gist(it === context.it ? context : { it })}`;
}

/** One case: the supposition, with what ends it. */
export function caseLine(k: Knowledge, says: Statement, argument: Argument): Line {
  const [first, ...rest] = argument.lines;
  const text = ifText(k, says, argument);
  if (rest.length || first.claim.kind !== 'impossible') return suppose(k, says, argument.lines, { text });
  return supposeInVain(says, first.claim.by, text, { ...first.lit, why: first.why });
}

/** The first of some cases in full, and the others by name, without the last full stop. */
export function casesText(
  k: Knowledge,
  [first, ...rest]: readonly { says: Statement; argument: Argument }[],
  context?: Context,
): string {
  const opening = ifText(k, first.says, first.argument, context);
  if (!rest.length) return opening;
  if (rest.length === 1 && [first, ...rest].every(({ argument }) => argument.lines.length === 1))
    return `${opening}; and ${ifText(k, rest[0].says, rest[0].argument)}`;
  return `${opening}. It also fails if ${rest.map(({ says }) => stated(k, says)).join(', or if ')}`;
}

function ending(c: Case, inference: Inference): Argument {
  const { text, ...extras } = extrasOf(c, inference);
  return {
    lines: [impossible(inference.by, text, extras)],
    gist: (context) => clauseOf(c, inference, context),
  };
}

/** The line for a look at a case that leaves something. */
export function lineOf(c: Case, split: Split, told: SplitTelling, kind: 'follows' | 'split'): Line {
  if (split.noted && told.why?.length === 1) return told.why[0];
  return (kind === 'split' ? splitLine : follows)(c.k, told.says!, told.by, extrasOf(c, told));
}

/** The cases of a split that end at once, in groups. */
export const groupsOf = (c: Case, told: SplitTelling): { says: Statement; argument: Argument }[] =>
  (told.groups ?? []).map((group) => ({ says: group.says, argument: ending(c, group) }));

/** How many values a split's statement lists. */
export function listedBy({ says }: SplitTelling, split: Split): number {
  return says && 'among' in says && Array.isArray(says.among) ? says.among.length : sizeOf(split);
}

/** The most values of a split that a gist spells out. */
const SPELT_OUT = 6;

/** The most steps of a chain that a gist goes through. */
const TOLD_STEPS = 3;

const allFail = (count: number): string => (count === 2 ? 'both fail' : 'each of those fails');

export const ungroupedOf = (c: Case, told: SplitTelling, context?: Context): string =>
  clauseOf(c, { ...told, clause: told.ungrouped ?? told.clause }, context);

const goesStraightOn = (split: Split): boolean => isForced(split) || !!split.goesOnIn;

const chainLength = ({ split, branches }: Refutation): number =>
  goesStraightOn(split) ? 1 + chainLength(branches[0]) : 1;

const lastOf = (refutation: Refutation): Refutation =>
  goesStraightOn(refutation.split) ? lastOf(refutation.branches[0]) : refutation;

function chainArgument(refutation: Refutation, told: SplitTelling): Argument {
  const { c, split, branches } = refutation;
  const rest = argumentOf(branches[0]);
  const length = chainLength(refutation);
  function gist(context?: Context): string {
    const opening = clauseOf(c, told, context);
    const next = split.goesOnIn ? { it: split.goesOnIn.cage.id } : after(c, told, context);
    if (length > TOLD_STEPS)
      return `${opening}, and a few steps later ${argumentOf(lastOf(refutation)).gist(next)}`;
    return `${opening}${length > 2 ? '; then' : ', but then'} ${rest.gist(next)}`;
  }
  return { lines: [lineOf(c, split, told, 'follows'), ...rest.lines], gist };
}

export function argumentOf(refutation: Refutation): Argument {
  const { c, split, branches } = refutation;
  const told = split.tell();
  if (!sizeOf(split)) return ending(c, told);
  if (goesStraightOn(split)) return chainArgument(refutation, told);
  const cases = [
    ...groupsOf(c, told),
    ...branches.map((branch, option) => ({ says: split.options[option], argument: argumentOf(branch) })),
  ];
  const listed = listedBy(told, split);
  function gist(context?: Context): string {
    if (split.groups && told.ungrouped && branches.length <= SPELT_OUT) {
      const rest =
        branches.length === 1
          ? `, but then ${cases[1].argument.gist(after(c, told, context))}`
          : `, and ${allFail(branches.length)}`;
      return ungroupedOf(c, told, context) + (branches.length ? rest : '');
    }
    const opening = clauseOf(c, told, context);
    if (cases.length === 1) return `${opening}, but ${cases[0].argument.gist(after(c, told, context))}`;
    if (told.restates) return allFail(listed);
    if (listed > SPELT_OUT && told.summary) return told.summary(whoText(c, context));
    return `${opening}, and ${allFail(listed)}`;
  }
  return {
    lines: [
      lineOf(c, split, told, 'split'),
      ...cases.map(({ says, argument }) => caseLine(c.k, says, argument)),
    ],
    gist,
  };
}
