// Whether a cage's refutation fits a level. Grading asks the same questions again and again, so the answers are kept.
import type { Cell } from '../../grid/board';
import type { CageId } from '../../puzzle/cages';
import type { Problem } from '../../puzzle/problem';
import { remembered } from '../../util/remember';
import type { Knowledge } from '../knowledge/knowledge';
import type { Statement } from '../knowledge/statement';
import { BUDGETS } from '../knowledge/work';
import { MOST_CASES } from '../proof/deduction';
import { Prover } from '../prover/prover';
import { shorten } from '../prover/shorten';
import { cellsWithRoles, targetCells } from '../tables/targets';
import { CAGE, type CageProver, type CageRefutation } from './cage';
import { Lister, type Listing } from './listing';
import { boardCase, supposing, type Case } from './case';

/** What to refute: that the cage meets all of `supposed`. */
export interface Question {
  cage: CageId;
  supposed: readonly Statement[];
  /** A cage that wants the same cells. */
  rival?: CageId;
  watched?: readonly Cell[];
}

/** The case in which the question's suppositions hold. */
export function caseFor(k: Knowledge, { cage, supposed, rival, watched = [] }: Question): Case {
  const base = (viewOf(k, cage).base ??= boardCase(k, cage));
  if (rival === undefined && !watched.length) return supposed.reduce(supposing, base);
  const other = rival === undefined ? undefined : caseFor(k, { cage: rival, supposed: [] });
  return supposed.reduce(supposing, { ...base, rival: other, watched });
}

/** What is known of how many cases a refutation takes. */
interface Attempt {
  atLeast: number;
  atMost: number;
}

/** By the fingerprint of a cage, and then of a question. */
const attemptsOn = remembered<Problem, Map<number, Map<number, Attempt>>>(() => new Map());

/** Bounds the memory of a long game. */
const MOST_REMEMBERED = 20_000;

function attemptsFor({ problem }: Knowledge, fingerprint: number): Map<number, Attempt> {
  const known = attemptsOn(problem);
  if (known.size > MOST_REMEMBERED) known.clear();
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

function attemptAt(
  k: Knowledge,
  { cage, supposed, rival, watched = [] }: Question,
  goal?: Statement,
): Attempt {
  const print = new Fingerprint();
  print.addData([supposed, goal ?? 0]);
  if (rival !== undefined) print.addData(String(viewOf(k, rival).fingerprint));
  for (const cell of watched) print.addAll([cell, k.candidates[cell]]);
  const known = viewOf(k, cage).attempts;
  let found = known.get(print.value);
  if (!found) known.set(print.value, (found = { atLeast: 1, atMost: Infinity }));
  return found;
}

/** The cheapest refutation by cases that the prover's budget finds. */
function byCases(prover: CageProver, c: Case, most: number, enough: number): CageRefutation | undefined {
  const short = prover.refute(c, Math.min(most, MOST_CASES.hard), enough);
  // A pigeon cage may fail only by its readings, which no number of cases would show.
  return (
    short ?? (most > MOST_CASES.hard && c.cage.kind !== 'pigeon' ? prover.refuteAtLength(c, most) : undefined)
  );
}

/** The work that a question takes on average, besides that for each of the cage's shapes. */
const ASKING = 500;

/** The fewest cases in which a listing reaches the goal, or with none, in which the question is refuted. */
function attempt(k: Knowledge, question: Question, most: number, enough: number, goal?: Statement): number {
  // The same whether or not the answer was kept, so that no budget depends on what was asked before.
  k.work.spent += ASKING + 5 * k.notes[question.cage].shapes.length;
  const known = attemptAt(k, question, goal);
  if (known.atMost > Math.max(enough, known.atLeast) && known.atLeast <= most) {
    const c = caseFor(k, question);
    const prover = new Prover(CAGE, BUDGETS.cage);
    let cases = new Lister(c, prover, most).fewestCases(goal);
    if (cases > enough && !goal)
      cases = byCases(prover, c, Math.min(most, cases - 1), enough)?.cases ?? cases;
    if (prover.gaveUp) {
      k.work.spent += prover.work;
      return cases;
    }
    known.atMost = Math.min(known.atMost, cases);
    // A search that stopped early has not shown that there is nothing shorter.
    if (cases > enough) known.atLeast = Math.min(known.atMost, most + 1);
  }
  return known.atMost;
}

/** More cases than a cage has readings. */
const ANY_LENGTH = 10_000;

/** Whether a refutation has at most `most` cases. */
export function canRefute(k: Knowledge, question: Question, most: number): boolean {
  const limit = Math.min(most, ANY_LENGTH);
  return attempt(k, question, limit, limit) <= limit;
}

/** Whether a listing of at most `most` cases reaches the goal, with nothing supposed. */
export function canList(k: Knowledge, cage: CageId, goal: Statement, most: number): boolean {
  const limit = Math.min(most, ANY_LENGTH);
  return attempt(k, { cage, supposed: [] }, limit, limit, goal) <= limit;
}

/** Whether the refutations of all of the questions have at most `most` cases between them. */
export function canRefuteAll(k: Knowledge, questions: readonly Question[], most: number): boolean {
  if (most === Infinity) return questions.every((question) => canRefute(k, question, most));
  let spare = most - questions.length;
  for (const question of questions) if (spare >= 0) spare -= attempt(k, question, spare + 1, 1) - 1;
  return spare >= 0;
}

/** The limits on cases at which a step changes level, or stops being offered. */
export const CASE_LIMITS = [
  MOST_CASES.easy,
  MOST_CASES.medium,
  MOST_CASES.hard,
  2 * MOST_CASES.hard,
  ANY_LENGTH,
];

export const cheapestListing = (c: Case, most: number, goal?: Statement): Listing | undefined =>
  new Lister(c, new Prover(CAGE, BUDGETS.cage), most).cheapest(goal);

/** The refutation with the fewest cases that the budget finds, within `most`. */
export function cheapestRefutation(c: Case, most: number): CageRefutation | undefined {
  const prover = new Prover(CAGE, BUDGETS.cage);
  // The search that vouched for it took the first that was short enough.
  const found =
    byCases(prover, c, most, 1) ?? (prover.gaveUp && byCases(new Prover(CAGE, BUDGETS.cage), c, most, most));
  return found ? shorten(new Prover(CAGE), found) : undefined;
}

/** Two 26-bit hashes side by side. A clash could only misjudge a length, never a conclusion. */
class Fingerprint {
  private low = 0x811c9dc5;
  private high = 0x1b873593;

  add(value: number): void {
    this.low = Math.imul(this.low ^ value, 0x01000193) ^ (this.low >>> 15);
    this.high = Math.imul(this.high + value, 0x5bd1e995) ^ (this.high >>> 13);
  }

  addAll(values: readonly number[] = []): void {
    for (const value of values) this.add(value);
    this.add(~values.length);
  }

  /** Numbers, words, and lists and objects of them. */
  addData(data: unknown): void {
    if (typeof data === 'number') return this.add(data);
    if (typeof data === 'string') for (let i = 0; i < data.length; i++) this.add(data.charCodeAt(i));
    else if (Array.isArray(data)) for (const item of data) this.addData(item);
    else for (const name in data as object) this.addData((data as Record<string, unknown>)[name]);
    this.add(-1);
  }

  get value(): number {
    return (this.high >>> 6) * 2 ** 26 + (this.low >>> 6);
  }
}

/** The same whenever all that the cage's proofs can cite is the same. */
function cageFingerprint(k: Knowledge, id: CageId): number {
  const { known, reach, shapes, sums, held, barred, struckSets, struckReadings, successors } = k.notes[id];
  const print = new Fingerprint();
  print.addAll([id, shapes.length, held, barred, k.notes[id].target ?? -1]);
  for (const list of [known, reach, sums, struckSets, k.notes[id].sets]) print.addAll(list);
  print.addData(struckReadings);
  for (const cell of reach) print.add(k.candidates[cell]);
  for (const next of successors) {
    print.add(next);
    print.addAll(targetCells(k, id, next));
    print.addAll(k.notes[next].sums);
  }
  for (const cell of cellsWithRoles(k, k.cages[id])) print.addData([cell, k.roles.get(cell)]);
  return print.value;
}
