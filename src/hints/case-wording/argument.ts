// An argument about a cage as the lines of a proof and as a gist; and a refutation by cases as such an argument.
import { cellName } from '../../grid/board';
import { capital, oneOfSums } from '../../util/words';
import type { CageRefutation } from '../cases/cage';
import type { CageSplit, Case } from '../cases/case';
import { endAlike } from '../cases/listing';
import type { Knowledge } from '../knowledge/knowledge';
import type { Statement } from '../knowledge/statement';
import { follows, impossible, split as splitLine, suppose, supposeInVain } from '../proof/lines';
import { cageText, decadeText, stated, subjectOf, together, valueText, verbText } from '../proof/phrases';
import type { ProofLine } from '../proof/step';
import { isForced, sizeOf } from '../prover/argument';
import { CELL_WORDS } from './cells';
import {
  after,
  clauseOf,
  whoText,
  type Context,
  type IdeaWords,
  type Inference,
  type SplitWording,
} from './cite';
import { SET_WORDS } from './sets';

export interface Argument {
  /** Facts of the board, which hold whatever is supposed. They come before the lines, and outside any supposition. */
  cited: ProofLine[];
  lines: ProofLine[];
  /** Ways to say it, the fullest first, each without its capital and last full stop. */
  gists: (context?: Context) => string[];
}

const IDEA_WORDS: IdeaWords = { ...CELL_WORDS, ...SET_WORDS };

export const tellSplit = <Name extends CageSplit['idea']>(
  c: Case,
  split: CageSplit & { idea: Name },
): SplitWording => IDEA_WORDS[split.idea as Name](c, split);

const PURPOSES: Partial<Record<Statement['type'], string>> = {
  sum: 'make',
  spells: 'spell',
  names: 'name',
  points: 'point at',
};

/** The words that make a context's supposition, such as "if r1c1 is 5, " or "to make 16, ", and the context after them. */
export function leadOf(k: Knowledge, { supposed, ...context }: Context, cage: number): [string, Context] {
  if (!supposed) return ['', context];
  const subject = subjectOf(supposed);
  const purpose = subject === cage && PURPOSES[supposed.type];
  const verb = supposed.type === 'sum' && decadeText(k, supposed.among) ? 'be in' : purpose;
  if (purpose) return [`to ${verb} ${valueText(k, supposed)}, `, { ...context, underWay: true }];
  const clause =
    subject !== undefined && subject === context.it ? `it ${verbText(k, supposed)}` : stated(k, supposed);
  return [`if ${clause}, `, { ...context, it: subject === cage ? cage : undefined, underWay: true }];
}

export interface RefutedCase {
  says: Statement;
  argument: Argument;
}

/** The supposition, with what ends it: in one line, if that is one inference. */
export function caseLine(k: Knowledge, { says, argument }: RefutedCase): ProofLine {
  const { lines, gists } = argument;
  const last = lines[lines.length - 1];
  if (lines.length > 1 || last.claim.kind !== 'impossible') return suppose(k, says, lines);
  const [text] = gists({ supposed: says, isCited: true });
  return supposeInVain(says, last.claim.by, text, { ...last.lit, why: last.why });
}

export const caseLines = (k: Knowledge, cases: readonly RefutedCase[]): ProofLine[] =>
  cases.flatMap((own) => [...own.argument.cited, caseLine(k, own)]);

/** The first of some cases, and the others by name. */
export function casesTexts(k: Knowledge, [first, ...rest]: readonly RefutedCase[]): string[] {
  const others = rest.map(({ says }) => stated(k, says)).join(', or if ');
  return first.argument
    .gists({ supposed: first.says })
    .map((gist) => (others ? `${gist}. It fails too if ${others}` : gist));
}

/** The result in a few words, for a gist that has said the supposition and has no room for more. */
function denialOf(k: Knowledge, says: Statement): string {
  if (says.type === 'digit') return `${cellName(k.board, says.cell)} is not`;
  if (says.type === 'sum') return says.among.length > 1 ? 'those sums go' : 'that sum goes';
  if (says.type === 'avoids' || (says.type === 'not' && says.of.type === 'points')) return 'it does';
  return says.type === 'not' || says.type === 'nowhere' || says.type === 'lacks'
    ? 'that cannot be'
    : 'it cannot';
}

/** Ways to say that the cases fail, and the result. */
export const refutedTexts = (k: Knowledge, cases: readonly RefutedCase[], result: string): string[] =>
  casesTexts(k, cases).flatMap((reason) =>
    [result, ...(cases.length > 1 ? [] : [denialOf(k, cases[0].says)])].map((own) => `${reason}. So ${own}.`),
  );

/** Two clauses as two sentences. */
export const twoSentences = (first: string, second: string): string => `${first}. ${capital(second)}`;

export const extrasOf = (c: Case, inference: Inference, text = clauseOf(c, inference)) => ({
  text,
  why: inference.why,
  ...together([{ cages: [c.cage.id] }, inference]),
});

/** The line for a look at a case that leaves something. */
export const lineOf = (c: Case, split: CageSplit, told: SplitWording, make = follows): ProofLine =>
  make(c.k, told.says ?? split.options[0], told.by, extrasOf(c, told));

/** `clauses` may leave the context's supposition to this. */
const argued = (c: Case, lines: ProofLine[], clauses: (context: Context) => string[]): Argument => ({
  cited: [],
  lines,
  gists(context = {}) {
    const [lead, rest] = leadOf(c.k, context, c.cage.id);
    return clauses(rest).map((clause) => `${lead}${clause}`);
  },
});

const ending = (c: Case, inference: Inference): Argument => {
  const { text, ...extras } = extrasOf(c, inference);
  return argued(c, [impossible(inference.by, text, extras)], (context) => [clauseOf(c, inference, context)]);
};

const ideasIn = ({ split, branches }: CageRefutation): CageSplit['idea'][] => [
  split.idea,
  ...branches.flatMap(ideasIn),
];

const OF_SHAPE: CageSplit['idea'][] = ['no-room', 'bridge', 'growth', 'shapes'];

/** What a whole refutation comes to, for a gist that has no room for its steps. */
function outcomeOf(refutation: CageRefutation, context: Context): string {
  const { c } = refutation;
  const ideas = ideasIn(refutation);
  const who = whoText(c, context);
  if (ideas.includes('rival-cage'))
    return `${who} leaves ${cageText(c.k, c.rival!.cage.id)} no shape that it can fill`;
  if (ideas.includes('emptied-neighbour')) return `${who} takes digits that are needed beside it`;
  if (ideas.every((idea) => OF_SHAPE.includes(idea))) return `${who} runs out of room`;
  const aim = c.sums?.length === 1 ? `make ${oneOfSums(c.sums)}` : 'hold one of its sets';
  return c.layout.open.length
    ? `${who} has no shape left that can ${aim}`
    : `${who} has no way left to ${aim}`;
}

const goesStraightOn = (split: CageSplit): boolean => isForced(split) || !!split.movesOn;

/** The gists that go through a refutation's steps. */
function stepsOf(refutation: CageRefutation, context: Context): string[] {
  const { c, split, branches } = refutation;
  const told = tellSplit(c, split);
  const opening = clauseOf(c, told, context);
  if (!sizeOf(split)) return [opening];
  const next = split.movesOn ? { it: c.rival!.cage.id, underWay: true } : after(c, told, context);
  if (goesStraightOn(split)) {
    const joint = goesStraightOn(branches[0].split) ? '; then' : ', but then';
    return stepsOf(branches[0], next).map((rest) => `${opening}${joint} ${rest}`);
  }
  const each = sizeOf(split) === 2 ? 'either way' : 'in each case';
  const [group, ...groups] = told.groups ?? [];
  if (group && !groups.length && !branches.length) return [`${opening}, but ${clauseOf(c, group, next)}`];
  const isShared = !group && branches.every((branch) => endAlike(branch, branches[0]));
  const failure = `${opening}, and ${sizeOf(split) === 2 ? 'neither' : 'none'} works`;
  return isShared ? [`${opening}, and ${each} ${stepsOf(branches[0], next)[0]}`, failure] : [failure];
}

function linesOf({ c, split, branches }: CageRefutation): ProofLine[] {
  const told = tellSplit(c, split);
  if (!sizeOf(split)) return ending(c, told).lines;
  if (goesStraightOn(split)) return [lineOf(c, split, told), ...linesOf(branches[0])];
  const cases = [
    ...(told.groups ?? []).map((group) => ({ says: group.says, argument: ending(c, group) })),
    ...branches.map((branch, option) => ({ says: split.options[option], argument: argumentOf(branch) })),
  ];
  return [lineOf(c, split, told, splitLine), ...caseLines(c.k, cases)];
}

export const argumentOf = (refutation: CageRefutation): Argument =>
  argued(refutation.c, linesOf(refutation), (context) => [
    ...stepsOf(refutation, context),
    outcomeOf(refutation, context),
  ]);
