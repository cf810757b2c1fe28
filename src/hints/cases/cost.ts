// How many cases a refutation takes. Grading asks the same questions again and again, so the answers are kept.
import type { Cell } from '../../grid/board';
import type { CageId } from '../../puzzle/cages';
import type { Problem } from '../../puzzle/problem';
import type { Knowledge } from '../knowledge/knowledge';
import type { Statement } from '../knowledge/statement';
import { MOST_CASES } from '../proof/deduction';
import { boardCase, supposing, type Case, type Clash } from './case';
import { cageFingerprint, Fingerprint } from './fingerprint';
import { refute, refuteAtLength, withinBudget, type Refutation } from './search';

/** What to refute: that the cage meets all of `supposed`. */
export interface Question {
  cage: CageId;
  supposed: readonly Statement[];
  /** A second cage that the proof may use, and what is supposed of it. */
  second?: { link: 'points' | 'crowds'; cage: CageId; supposed: readonly Statement[] };
  watched?: readonly Cell[];
  /** Only for proofs of any length, whose cost is never asked. */
  clashes?: readonly Clash[];
}

/** The case in which the question's suppositions hold. */
export function caseFor(
  k: Knowledge,
  { cage, supposed, second, watched = [], clashes = [] }: Question,
): Case {
  return supposed.reduce(supposing, {
    ...(viewOf(k, cage).base ??= boardCase(k, cage)),
    second: second && { link: second.link, to: caseFor(k, second) },
    watched,
    clashes,
  });
}

/** What is known of how many cases a refutation takes. */
interface Attempt {
  atLeast: number;
  atMost: number;
}

/** By the fingerprint of a cage, and then of a question. */
const attempts = new WeakMap<Problem, Map<number, Map<number, Attempt>>>();

/** Bounds the memory of a long game. */
const MOST_REMEMBERED = 20_000;

function attemptsFor({ problem }: Knowledge, fingerprint: number): Map<number, Attempt> {
  if ((attempts.get(problem)?.size ?? Infinity) > MOST_REMEMBERED) attempts.set(problem, new Map());
  const known = attempts.get(problem)!;
  if (!known.has(fingerprint)) known.set(fingerprint, new Map());
  return known.get(fingerprint)!;
}

/** A cage on one board. */
interface View {
  fingerprint: number;
  attempts: Map<number, Attempt>;
  base?: Case;
}

/** Only the latest board's, since questions come in runs. */
let latest: { k?: Knowledge; version?: number; views: View[] } = { views: [] };

function viewOf(k: Knowledge, id: CageId): View {
  if (latest.k !== k || latest.version !== k.versions.board)
    latest = { k, version: k.versions.board, views: [] };
  if (!latest.views[id]) {
    const fingerprint = cageFingerprint(k, id);
    latest.views[id] = { fingerprint, attempts: attemptsFor(k, fingerprint) };
  }
  return latest.views[id];
}

function attemptAt(k: Knowledge, { cage, supposed, second, watched = [] }: Question): Attempt {
  const print = new Fingerprint();
  print.addData(supposed);
  if (second) print.addData([second.link, second.supposed, String(viewOf(k, second.cage).fingerprint)]);
  for (const cell of watched) print.addAll([cell, k.candidates[cell]]);
  const known = viewOf(k, cage).attempts;
  let found = known.get(print.value);
  if (!found) known.set(print.value, (found = { atLeast: 1, atMost: Infinity }));
  return found;
}

const within = (c: Case, most: number, enough: number) =>
  withinBudget(() => {
    const short = refute(c, Math.min(most, MOST_CASES.hard), undefined, enough);
    return short ?? (most > MOST_CASES.hard ? refuteAtLength(c, most) : undefined);
  });

/** The work that a question takes on average, besides that for each of the cage's shapes. */
const ASKING = 500;

function attempt(k: Knowledge, question: Question, most: number, enough: number): number {
  // The same whether or not the answer was kept, so that no budget depends on what was asked before.
  k.work.spent += ASKING + 5 * k.notes[question.cage].shapes.length;
  const known = attemptAt(k, question);
  if (known.atMost > Math.max(enough, known.atLeast) && known.atLeast <= most) {
    const { found, gaveUp, work } = within(caseFor(k, question), most, enough);
    if (gaveUp) {
      k.work.spent += work;
      return found?.cases ?? Infinity;
    }
    known.atMost = Math.min(known.atMost, found?.cases ?? Infinity);
    // A search that stopped early has not shown that there is nothing shorter.
    if (!found || found.cases > enough) known.atLeast = Math.min(known.atMost, most + 1);
  }
  return known.atMost;
}

/** A cage with no more shapes than this has so few fillings that going through them all is quick. */
const FEW_SHAPES = 100;

/** Whether a refutation has at most `most` cases. With no limit, the tables must allow one. */
export function canRefute(k: Knowledge, question: Question, most: number): boolean {
  if (most < Infinity) return attempt(k, question, most, most) <= most;
  if (k.notes[question.cage].shapes.length <= FEW_SHAPES) return true;
  const { found, work } = within(caseFor(k, question), Infinity, 1);
  k.work.spent += work;
  return !!found;
}

/** Whether the refutations of all of the questions have at most `most` cases between them. */
export function canRefuteAll(k: Knowledge, questions: readonly Question[], most: number): boolean {
  if (most === Infinity) return questions.every((question) => canRefute(k, question, most));
  let spare = most - questions.length;
  for (const question of questions) if (spare >= 0) spare -= attempt(k, question, spare + 1, 1) - 1;
  return spare >= 0;
}

/** The shortest refutation that the budget finds, of a question that `canRefute` has vouched for. */
export function bestRefutation(k: Knowledge, question: Question): Refutation | undefined {
  const c = caseFor(k, question);
  const { found, gaveUp } = within(c, Infinity, 1);
  if (found || !gaveUp) return found;
  // The search that vouched for it took the first that was short enough.
  for (let most = MOST_CASES.easy; most <= 2 * MOST_CASES.hard; most *= 2) {
    const enough = within(c, most, most).found;
    if (enough) return enough;
  }
  return refuteAtLength(c);
}
