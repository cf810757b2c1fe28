import { cellCount, type Cell } from '../grid/board';
import { has, type Digit } from '../grid/digits';
import { samePosition, startPosition, type Position } from '../puzzle/position';
import { shared, type Job } from '../util/job';
import type { Problem } from '../puzzle/problem';
import { keepsAnswer, type Solution } from '../puzzle/solution';
import { completes } from '../puzzle/truth';
import { search, type SearchResult } from '../solver/search';
import { remembered } from '../util/remember';

/** Far more than a published puzzle needs, yet a search that cannot end does. */
const PAGE_NODES = 2_000_000;

/** In nodes times cells: a few seconds, on any board. Once that was not enough, a hint waits for far less. */
const QUICK_WORK = { first: 8_000_000, later: 400_000 };

const MOST_WITNESSES = 8;

/** What earlier searches found out about a puzzle, so that a hint or a check rarely needs a new one. */
interface Findings {
  /** Up to two grids, from a search that ran to its end. */
  census?: SearchResult;
  /** The longest one that did not. */
  cutShort?: SearchResult;
  /** The one last begun, which all who ask with its budget carry on. */
  latest?: { maxNodes: number; job: () => Job<SearchResult> };
  /** A quick search for a completion has given up. */
  isHard?: boolean;
  /** The grid that a search from the givens comes to first. */
  first?: Digit[];
  /** Solutions met lately, newest first. */
  witnesses: Solution[];
}

const findingsOf = remembered<Problem, Findings>(() => ({ witnesses: [] }));

function remember(findings: Findings, solutions: Solution[]) {
  findings.witnesses = [...solutions, ...findings.witnesses].slice(0, MOST_WITNESSES);
}

/** Up to two of the puzzle's grids. */
export function* census(problem: Problem, maxNodes = PAGE_NODES): Job<SearchResult> {
  const findings = findingsOf(problem);
  if (findings.census) return findings.census;
  if (findings.cutShort && findings.cutShort.nodes >= maxNodes) return findings.cutShort;
  if (findings.latest?.maxNodes !== maxNodes)
    findings.latest = { maxNodes, job: shared(search(problem, { maxNodes })) };
  const result = yield* findings.latest.job();
  findings[result.gaveUp ? 'cutShort' : 'census'] = result;
  remember(
    findings,
    result.solutions.filter(({ digits }) => keepsAnswer(problem, digits)),
  );
  return result;
}

/** The grid that is proved to be the only one, if it keeps the stored answer. */
export function* onlyGrid(problem: Problem, maxNodes?: number): Job<Digit[] | undefined> {
  const { solutions, gaveUp } = yield* census(problem, maxNodes);
  const grid = !gaveUp && solutions.length === 1 ? solutions[0].digits : undefined;
  return grid && keepsAnswer(problem, grid) ? grid : undefined;
}

/** The position with these digits written in, unless its own digits or marks rule one out. */
function withDigits(position: Position, known: readonly Digit[]): Position | undefined {
  const { digits, centre } = position;
  const allows = (digit: Digit, cell: Cell) =>
    digits[cell] ? digits[cell] === digit : !centre[cell] || has(centre[cell], digit);
  if (known.some((digit, cell) => digit && !allows(digit, cell))) return undefined;
  return { ...position, digits: digits.map((digit, cell) => known[cell] || digit) };
}

export type Completion = Solution | 'none' | 'unknown';

/** A solution that keeps the stored answer, and every digit, centre mark and fact of the position. */
export function* completion(problem: Problem, position: Position, maxNodes = PAGE_NODES): Job<Completion> {
  const findings = findingsOf(problem);
  const witness = findings.witnesses.find((solution) => completes(problem, position, solution));
  if (witness) return witness;
  const grids = findings.census?.solutions;
  if (grids?.length === 0) return 'none';
  // With only one grid, the digits are right or wrong at sight, and only its drawing is left to search.
  const known = problem.answer ?? (grids?.length === 1 ? grids[0].digits : []);
  const narrowed = withDigits(position, known);
  if (!narrowed) return 'none';
  const { solutions, gaveUp } = yield* search(problem, { position: narrowed, limit: 1, maxNodes });
  remember(findings, solutions);
  if (samePosition(position, startPosition(problem))) findings.first ??= solutions[0]?.digits;
  return solutions[0] ?? (gaveUp ? 'unknown' : 'none');
}

/** As `completion`, for no longer than a player would wait for a hint. */
export function* quickCompletion(problem: Problem, position: Position): Job<Completion> {
  const findings = findingsOf(problem);
  const work = findings.isHard ? QUICK_WORK.later : QUICK_WORK.first;
  const found = yield* completion(problem, position, Math.ceil(work / cellCount(problem.board)));
  findings.isHard ||= found === 'unknown';
  return found;
}

/** The same grid whatever has been asked before, without the proof that it is the only one. */
export function* firstGrid(problem: Problem): Job<Digit[] | undefined> {
  const findings = findingsOf(problem);
  if (findings.census?.solutions.length === 1) return findings.census.solutions[0].digits;
  if (findings.first) return findings.first;
  const found = yield* completion({ ...problem }, startPosition(problem));
  return (findings.first = typeof found === 'string' ? undefined : found.digits);
}

/** The position without its marks and notes. */
export const digitsOnly = ({ digits }: Position): Position => startPosition({ givens: digits });
