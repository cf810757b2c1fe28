// A cage's refutation as the lines of a proof, and as a gist.
import { unique } from '../../util/lists';
import { remembered } from '../../util/remember';
import { oneOf } from '../../util/words';
import type { CageRefutation } from '../cases/cage';
import type { CageSplit, Case } from '../cases/case';
import type { Knowledge } from '../knowledge/knowledge';
import type { Statement } from '../knowledge/statement';
import { follows, impossible, split as splitLine, suppose, supposeInVain } from '../proof/lines';
import { stated, subjectOf, together, verbText } from '../proof/phrases';
import { SIGHT, type ProofLine } from '../proof/step';
import { isForced, sizeOf } from '../prover/argument';
import { CELL_WORDS } from './cells';
import {
  after,
  clauseOf,
  whoText,
  type Context,
  type Fault,
  type IdeaWords,
  type Inference,
  type SplitWording,
} from './cite';
import { READING_WORDS } from './readings';
import { SET_WORDS } from './sets';

const IDEA_WORDS: IdeaWords = { ...CELL_WORDS, ...SET_WORDS, ...READING_WORDS };

const wordsFor = <Name extends CageSplit['idea']>(c: Case, split: CageSplit & { idea: Name }) =>
  IDEA_WORDS[split.idea as Name](c, split);

/** A gist comes back to a split several times, and each split is of one case. */
const toldOf = remembered<CageSplit, { told?: SplitWording }>(() => ({}));

export const tellSplit = (c: Case, split: CageSplit): SplitWording =>
  (toldOf(split).told ??= wordsFor(c, split));

/** Lines, with their gist as a clause. */
export interface Argument {
  lines: ProofLine[];
  gist: (context?: Context) => string;
}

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
  return `if ${supposedText(k, says, context)}, ${gist({ ...(it === context.it ? context : { it }), underWay: true })}`;
}

/** One case: the supposition, with what ends it. */
export function caseLine(k: Knowledge, says: Statement, argument: Argument): ProofLine {
  const [first, ...rest] = argument.lines;
  const text = ifText(k, says, argument);
  if (rest.length || first.claim.kind !== 'impossible') return suppose(k, says, argument.lines, { text });
  return supposeInVain(says, first.claim.by, text, { ...first.lit, why: first.why });
}

export interface RefutedCase {
  says: Statement;
  argument: Argument;
}

export const caseLines = (k: Knowledge, cases: readonly RefutedCase[]): ProofLine[] =>
  cases.map(({ says, argument }) => caseLine(k, says, argument));

/** The first of some cases in full, and the others by name, without the last full stop. */
export function casesText(k: Knowledge, [first, ...rest]: readonly RefutedCase[], context?: Context): string {
  const opening = ifText(k, first.says, first.argument, context);
  if (!rest.length) return opening;
  if (rest.length === 1 && [first, ...rest].every(({ argument }) => argument.lines.length === 1))
    return `${opening}; and ${ifText(k, rest[0].says, rest[0].argument)}`;
  return `${opening}; and it fails too if ${rest.map(({ says }) => stated(k, says)).join(', or if ')}`;
}

function ending(c: Case, inference: Inference): Argument {
  const { text, ...extras } = extrasOf(c, inference);
  return {
    lines: [impossible(inference.by, text, extras)],
    gist: (context) => clauseOf(c, inference, context),
  };
}

/** The line for a look at a case that leaves something. */
export function lineOf(c: Case, split: CageSplit, told: SplitWording, kind: 'follows' | 'split'): ProofLine {
  if (split.noted && told.why?.length === 1) return told.why[0];
  return (kind === 'split' ? splitLine : follows)(
    c.k,
    told.says ?? split.options[0],
    told.by,
    extrasOf(c, told),
  );
}

/** The cases of a split that end at once, in groups. */
export const groupsOf = (c: Case, told: SplitWording): RefutedCase[] =>
  (told.groups ?? []).map((group) => ({ says: group.says, argument: ending(c, group) }));

/** How many values a split's statement lists. */
export function listedBy({ says }: SplitWording, split: CageSplit): number {
  return says && 'among' in says && Array.isArray(says.among) ? says.among.length : sizeOf(split);
}

/** The most values of a split that a gist spells out. */
const SPELT_OUT = 6;

/** The most steps of a chain that a gist goes through, and the most characters that they may take. */
const TOLD_STEPS = 3;
const TOLD_LENGTH = 180;

/** The most characters of a reason that a gist gives for several cases at once. */
const SHARED_LENGTH = 80;

export const ungroupedOf = (c: Case, told: SplitWording, context?: Context): string =>
  clauseOf(c, { ...told, clause: told.ungrouped ?? told.clause }, context);

const goesStraightOn = (split: CageSplit): boolean => isForced(split) || !!split.movesOn;

const chainLength = ({ split, branches }: CageRefutation): number =>
  goesStraightOn(split) ? 1 + chainLength(branches[0]) : 1;

const lastOf = (refutation: CageRefutation): CageRefutation =>
  goesStraightOn(refutation.split) ? lastOf(refutation.branches[0]) : refutation;

function chainArgument(refutation: CageRefutation, told: SplitWording): Argument {
  const { c, split, branches } = refutation;
  const rest = argumentOf(branches[0]);
  const length = chainLength(refutation);
  function gist(context?: Context): string {
    const opening = clauseOf(c, told, context);
    const next = split.movesOn ? { it: c.second!.to.cage.id, underWay: true } : after(c, told, context);
    const last = lastOf(refutation);
    const whole =
      length <= TOLD_STEPS && `${opening}${length > 2 ? '; then' : ', but then'} ${rest.gist(next)}`;
    const hasNothingToOmit = length === 2 && !sizeOf(last.split);
    if (whole && (whole.length <= TOLD_LENGTH || hasNothingToOmit)) return whole;
    const end = sizeOf(last.split)
      ? `${whoText(last.c, next)} ${faultsText(tellSplit(last.c, last.split), last.branches)}`
      : argumentOf(last).gist(next);
    return `${opening}, and a few steps later ${end}`;
  }
  return { lines: [lineOf(c, split, told, 'follows'), ...rest.lines], gist };
}

export function argumentOf(refutation: CageRefutation): Argument {
  const { c, split, branches } = refutation;
  const told = tellSplit(c, split);
  if (!sizeOf(split)) return ending(c, told);
  if (goesStraightOn(split)) return chainArgument(refutation, told);
  const cases = [
    ...groupsOf(c, told),
    ...branches.map((branch, option) => ({ says: split.options[option], argument: argumentOf(branch) })),
  ];
  const listed = listedBy(told, split);
  /** Why all of the cases fail, or all but the groups: their one reason, or else the kinds of end that they come to. */
  function allFail(count: number, context?: Context, withGroups = true): string {
    const next = after(c, told, context);
    const failing = withGroups ? cases : cases.slice(split.groups);
    const isShort = failing.every(({ argument }) => argument.lines.length === 1);
    const [shared, another] = isShort ? unique(failing.map(({ argument }) => argument.gist(next))) : [];
    const reason =
      shared && !another && shared.length <= SHARED_LENGTH
        ? shared
        : `${told.says?.type === 'digit' ? whoText(c) : 'it'} ${faultsText(withGroups ? told : { ...told, groups: [] }, branches)}`;
    return `${count === 2 ? 'either way' : 'in each case'} ${reason}`;
  }
  function gist(context?: Context): string {
    if (split.groups && told.ungrouped && branches.length <= SPELT_OUT) {
      const left = ungroupedOf(c, told, context);
      if (!branches.length) return left;
      return branches.length === 1
        ? `${left}, but then ${cases[1].argument.gist(after(c, told, context))}`
        : `${left}, and ${allFail(branches.length, context, false)}`;
    }
    const opening = clauseOf(c, told, context);
    if (cases.length === 1) return `${opening}, but ${cases[0].argument.gist(after(c, told, context))}`;
    if (told.restates) return allFail(listed, context);
    if (listed > SPELT_OUT && told.summary)
      return `${told.summary(whoText(c, context))}: it ${faultsText(told, branches)}`;
    return `${opening}, and ${allFail(listed, context)}`;
  }
  return {
    lines: [lineOf(c, split, told, 'split'), ...caseLines(c.k, cases)],
    gist,
  };
}

const FAULT_WORDS: Record<Fault, string> = {
  address: 'has no cell to name',
  spelling: 'cannot spell the next sum',
  reading: 'has no reading left',
  sum: 'makes a wrong sum',
  digits: 'cannot be filled in',
  sight: 'takes digits that are needed elsewhere',
  shape: 'runs out of room',
  other: 'leaves another cage stuck',
};

const faultOf = ({ fault, by }: Inference): Fault =>
  fault ?? (by.rule === 'reading' ? 'reading' : by === SIGHT ? 'sight' : 'digits');

function faultsIn({ c, split, branches }: CageRefutation): Fault[] {
  if (split.movesOn) return ['other'];
  if (!sizeOf(split)) return [faultOf(tellSplit(c, split))];
  const groups = split.groups ? (tellSplit(c, split).groups ?? []) : [];
  return [...groups.map(faultOf), ...branches.flatMap(faultsIn)];
}

/** "has no cell to name or makes a wrong sum": every end that a split's groups and these of its cases come to. */
export const faultsText = ({ groups = [] }: SplitWording, refuted: readonly CageRefutation[]): string =>
  oneOf(unique([...groups.map(faultOf), ...refuted.flatMap(faultsIn)]).map((fault) => FAULT_WORDS[fault]));
