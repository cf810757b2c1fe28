// Proofs that go forward from the board. Where a cage has little choice, they read better than supposing the opposite.
import { SET_SIZE, SET_SUM } from '../../grid/digits';
import { total } from '../../util/lists';
import { allOf, plural } from '../../util/words';
import type { Statement } from '../knowledge/statement';
import { follows } from '../proof/lines';
import { valueText } from '../proof/statements';
import type { ProofLine } from '../proof/step';
import {
  after,
  argumentOf,
  caseLine,
  clauseOf,
  groupsOf,
  ifText,
  lineOf,
  listedBy,
  ungroupedOf,
  type Argument,
  type Context,
} from './argument';
import { digitsOffered, isFull, type Case } from './case';
import { citeOffer } from './cell-splits';
import { citeHeld } from './cite';
import { citeTargets } from './cite-targets';
import { faultsText } from './faults';
import { caseAfter, refute, splitsOf, type Refutation } from './search';
import { lengthOf, shortened } from './shorten';
import { LISTED, type Split, type SplitWording } from './split';

/** Looks at a cage, each of which leaves only options that have the goal or are refuted; or else one, for the next. */
export interface Derivation {
  looks: { c: Case; split: Split; refuted: Map<number, Refutation> }[];
  /** The cases in which the goal is plain. */
  ends: Case[];
  cases: number;
}

/** Whether a reader who has got to this case sees the goal at a glance. */
export function isPlain(c: Case, goal: Statement): boolean {
  const { known, candidates } = c.layout;
  const lacks = (cell: number, digits: number) =>
    known.includes(cell) &&
    !(digits & (SET_SIZE[candidates[cell]] === 1 ? candidates[cell] : digitsOffered(c, cell)));
  const denied = goal.type === 'not' ? goal.of : undefined;
  if (denied?.type === 'sum') return isFull(c) && !denied.among.includes(SET_SUM[c.held]);
  if (denied?.type === 'spells') return !!c.spelt && !denied.among.includes(c.spelt);
  switch (goal.type) {
    case 'digit':
      return lacks(goal.cell, ~goal.among);
    case 'nowhere':
      return goal.cells.every((cell) => lacks(cell, goal.digits));
    case 'holds':
      return !(goal.digits & ~c.held);
    case 'sum':
      return isFull(c) && goal.among.includes(SET_SUM[c.held]);
    case 'spells':
      return !!c.spelt && goal.among.includes(c.spelt);
    case 'names':
      return c.target === goal.among[0];
    case 'points':
      return c.targets.length > 0 && c.targets.every(({ next }) => goal.among.includes(next));
    case 'takes':
      return goal.cells.every((cell) => known.includes(cell));
    case 'avoids':
      return goal.cells.every(
        (cell) => !known.includes(cell) && (known.length === c.cage.size || !digitsOffered(c, cell)),
      );
    default:
      return false;
  }
}

/** What the last line of a derivation needs to cite, beyond what has been said. */
export function citeGoal(ends: readonly Case[], goal: Statement): ProofLine[] {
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

/** How many lines a reader has to follow. */
export const derivationLength = ({ looks, ends }: Derivation): number =>
  total(
    looks.map(
      ({ split, refuted }) =>
        (split.noted ? 0 : 1) + split.groups + total([...refuted.values()].map(lengthOf)),
    ),
  ) +
  (ends.length - 1) / 2;

function deriveBy(
  c: Case,
  split: Split,
  goals: readonly Statement[],
  most: number,
  looks: number,
): Derivation | undefined {
  const refuted = new Map<number, Refutation>();
  const ends: Case[] = [];
  const open: Case[] = [];
  let cases = split.groups;
  for (const option of split.options.keys()) {
    const next = caseAfter(c, split, option);
    if (goals.every((goal) => isPlain(next, goal))) ends.push(next);
    else {
      const refutation = split.options.length > 1 && cases < most && refute(next, Math.min(2, most - cases));
      if (refutation) refuted.set(option, shortened(refutation));
      else open.push(next);
      cases += refutation ? refutation.cases : 0;
    }
    if (open.length + Math.min(ends.length, 1) > 1 || ends.length > LISTED) return undefined;
  }
  const look = { c, split, refuted };
  if (!open.length) return ends.length ? { looks: [look], ends, cases } : undefined;
  const rest = derive(open[0], goals, most - cases, split.noted ? looks : looks - 1);
  return rest && { ...rest, looks: [look, ...rest.looks], cases: cases + rest.cases };
}

/** The shortest way to the goals with at most `most` cases and `looks` looks. */
export function derive(
  c: Case,
  goals: readonly Statement[],
  most: number,
  looks: number,
): Derivation | undefined {
  if (looks < 1) return undefined;
  let best: Derivation | undefined;
  for (const split of splitsOf(c)) {
    if (split.goesOnIn || split.groups > most || split.options.length > most + LISTED) continue;
    const found = deriveBy(
      c,
      split,
      goals,
      most,
      best ? Math.min(looks, Math.floor(derivationLength(best))) : looks,
    );
    if (found && isBrief(found) && (!best || derivationLength(found) < derivationLength(best))) best = found;
  }
  return best;
}

type Look = Derivation['looks'][number];

const hasCases = ({ split, refuted }: Look): boolean => split.groups + refuted.size > 0;

/** Whether a sentence can hold it: it has cases in at most one of two looks, or none in three. */
const isBrief = ({ looks }: Derivation): boolean =>
  looks.filter(hasCases).length <= (looks.filter(({ split }) => !split.noted).length > 2 ? 0 : 1);

function lookArgument({ c, split, refuted }: Look, told: SplitWording, isLast: boolean): Argument {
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
  const caseLines = cases.map(({ says, argument }) => caseLine(k, says, argument));
  return { lines: [lineOf(c, split, told, 'follows'), ...caseLines, ...survivor], gist };
}

export function derivedArgument({ looks }: Derivation): Argument {
  const told = looks.map(({ split }) => split.tell());
  const parts = looks.map((look, i) => lookArgument(look, told[i], i === looks.length - 1));
  function gist(start: Context = {}): string {
    let context = start;
    const clauses = parts.map((part, i) => {
      const clause = part.gist(context);
      context = after(looks[i].c, told[i], context);
      return clause;
    });
    return clauses.join(looks.slice(0, -1).some(hasCases) || clauses.length > 2 ? '; then ' : ', and then ');
  }
  return { lines: parts.flatMap(({ lines }) => lines), gist };
}
