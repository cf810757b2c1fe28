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
import { CAGE, type CageRefutation } from './cage';
import { boardCase, supposing, type Case, type Clash } from './case';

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

function within(c: Case, most: number, enough: number) {
  const prover = new Prover(CAGE, BUDGETS.cage);
  const short = prover.refute(c, Math.min(most, MOST_CASES.hard), enough);
  const found = short ?? (most > MOST_CASES.hard ? prover.refuteAtLength(c, most) : undefined);
  return { found, gaveUp: prover.gaveUp, work: prover.work };
}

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

/** The cheapest refutation that the budget finds, of a question that the tables or `canRefute` have vouched for. */
export function refutationOf(k: Knowledge, question: Question): CageRefutation {
  const c = caseFor(k, question);
  const prover = new Prover(CAGE);
  const best = within(c, Infinity, 1);
  let { found } = best;
  // The search that vouched for it took the first that was short enough.
  for (let most = MOST_CASES.easy; !found && best.gaveUp && most <= 2 * MOST_CASES.hard; most *= 2)
    found = within(c, most, most).found;
  found ??= prover.refuteAtLength(c);
  if (!found) throw new Error(`No proof was found against ${JSON.stringify(question)}.`);
  return shorten(prover, found);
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
