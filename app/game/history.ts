import {
  editBetween,
  makeEdit,
  moveIn,
  OFF_BOARD,
  type Edit,
  type Workings,
} from '../../src/puzzle/jottings';
import { startPosition, type Move } from '../../src/puzzle/position';
import type { Puzzle } from '../../src/puzzle/puzzle';
import type { Entry } from '../storage/entry-schema';
import type { GameRecord } from '../storage/format';

export interface History extends Workings {
  puzzle: Puzzle;
  /** Those before `cursor` are on the board; the rest can be redone. */
  moves: Edit[];
  cursor: number;
  /** What takes back each move that is on the board. */
  undos: Edit[];
  /** Milliseconds on the clock when it was last read. */
  elapsed: number;
  paused: boolean;
  hintsUsed: number;
  /** The keys of the hints that have been counted. */
  hintKeys: string[];
  /** The board is finished, and the clock has stopped. */
  solved: boolean;
  /** This attempt has been finished at some time, so a restart begins another. */
  wasSolved: boolean;
  /** The solution has been shown, so this attempt earns no best time. */
  revealed: boolean;
  /** Counts the restarts that began a new attempt. */
  attempt: number;
  /** Where in `moves` this attempt began. */
  attemptStart: number;
  /** The number of moves that were made in earlier attempts, those that can be redone included. */
  earlierMoves: number;
  bestTime?: number;
}

const newAttempt = () => ({
  elapsed: 0,
  hintsUsed: 0,
  hintKeys: [],
  solved: false,
  wasSolved: false,
});

export const blankWorkings = (puzzle: Puzzle): Workings => ({
  position: startPosition(puzzle),
  jottings: {},
});

function seek(history: History, target: number): void {
  const { moves, undos } = history;
  history.cursor = Math.max(0, Math.min(target, moves.length));
  for (const undo of undos.splice(history.cursor).reverse()) makeEdit(history, undo);
  while (undos.length < history.cursor) undos.push(makeEdit(history, moves[undos.length]));
  // Undoing or redoing the moves of an earlier attempt brings its solution back into view.
  const { cursor, attemptStart, earlierMoves } = history;
  if (cursor < attemptStart || Math.min(cursor, earlierMoves) > attemptStart) history.revealed = true;
}

function push(history: History, move: Edit): void {
  if (!move.length) return;
  history.earlierMoves = Math.min(history.earlierMoves, history.cursor);
  history.moves.splice(history.cursor, Infinity, move);
  seek(history, history.cursor + 1);
}

/** What was written off the board goes ahead of the moves that are taken back, so it stays and they can be redone. */
function rewindBoard(history: History, keep: number): void {
  const later = history.moves.slice(keep, history.cursor);
  if (!later.length) return;
  const parts = (offBoard: boolean) =>
    later
      .map((edit) =>
        edit.filter((change) => ('jot' in change && OFF_BOARD.includes(change.jot.type)) === offBoard),
      )
      .filter((edit) => edit.length);
  const staying = parts(true);
  seek(history, keep);
  history.moves.splice(keep, later.length, ...staying, ...parts(false));
  seek(history, keep + staying.length);
}

export const isNewHint = ({ solved, hintKeys }: History, key?: string): boolean =>
  !solved && (key === undefined || !hintKeys.includes(key));

/** Changes `history` in place. */
export function apply(history: History, entry: Entry): void {
  if (!history.solved) history.elapsed = Math.max(history.elapsed, entry.elapsed);
  switch (entry.type) {
    case 'play':
      return push(history, entry.move);
    case 'reveal':
      history.revealed = true;
      return push(history, entry.move);
    case 'undo':
      return seek(history, history.cursor - 1);
    case 'redo':
      return seek(history, history.cursor + 1);
    case 'rewind':
      return (entry.boardOnly ? rewindBoard : seek)(history, entry.keep);
    case 'restart':
      push(history, editBetween(history, blankWorkings(history.puzzle), history.wasSolved ? [] : ['clock']));
      if (history.wasSolved)
        Object.assign(history, newAttempt(), {
          attempt: history.attempt + 1,
          // Whoever was shown the solution before they found it has only to type it in again.
          revealed: history.bestTime === undefined,
          attemptStart: history.cursor,
          earlierMoves: history.moves.length,
        });
      return;
    case 'hint':
      if (!isNewHint(history, entry.key)) return;
      history.hintsUsed++;
      if (entry.key !== undefined) history.hintKeys.push(entry.key);
      return;
    case 'solved':
      if (!history.revealed) history.bestTime = Math.min(history.elapsed, history.bestTime ?? Infinity);
      history.solved = history.wasSolved = true;
      return;
    case 'unsolved':
      history.solved = false;
      return;
    case 'pause':
    case 'resume':
      history.paused = entry.type === 'pause';
      return;
    case 'retract':
      // Every solve so far rested on the confirmation that this takes back.
      Object.assign(history, { solved: false, wasSolved: false, bestTime: undefined });
      return;
    case 'choose':
    case 'clock':
      return;
  }
}

export function replay(puzzle: Puzzle, entries: readonly Entry[], bestTime?: number): History {
  const history: History = {
    puzzle,
    ...blankWorkings(puzzle),
    moves: [],
    cursor: 0,
    undos: [],
    paused: false,
    attempt: 0,
    attemptStart: 0,
    earlierMoves: 0,
    revealed: false,
    bestTime,
    ...newAttempt(),
  };
  for (const entry of entries) apply(history, entry);
  return history;
}

/** The moves that lead from the start to the position. */
export const playedMoves = ({ moves, cursor }: Pick<History, 'moves' | 'cursor'>): Move[] =>
  moves.slice(0, cursor).map(moveIn);

export function summaryOf({ puzzle, position, moves, solved, bestTime }: History): GameRecord['summary'] {
  const filled = position.digits.filter((digit, cell) => digit && !puzzle.givens[cell]).length;
  return { started: moves.length > 0, filled, solved, bestTime };
}
