import { LAYERS, makeMove, startPosition, type Move, type Position } from '../../src/puzzle/position';
import type { Puzzle } from '../../src/puzzle/puzzle';

/** Something that the player did. A game is its puzzle and a list of these. */
export type Action =
  /** `reveal` is the move that Solve makes. */
  | { type: 'play' | 'reveal'; move: Move }
  | { type: 'rewind'; keep: number }
  /** `clock` only notes the time. */
  | { type: 'undo' | 'redo' | 'restart' | 'hint' | 'solved' | 'clock' };

/** An action, with what the clock showed, in milliseconds. */
export type Entry = Action & { elapsed: number };

export interface History {
  puzzle: Puzzle;
  position: Position;
  /** Those before `cursor` are on the board; the rest can be redone. */
  moves: Move[];
  cursor: number;
  /** What takes back each move that is on the board. */
  undos: Move[];
  /** Milliseconds on the clock when it was last read. */
  elapsed: number;
  hintsUsed: number;
  /** Stays true, with the clock stopped, until a restart. */
  solved: boolean;
  /** The solution has been shown, so this attempt earns no best time. */
  revealed: boolean;
  /** The number of moves that belong to earlier, solved attempts. */
  attemptStart: number;
  bestTime?: number;
}

const NEW_ATTEMPT = { elapsed: 0, hintsUsed: 0, solved: false, revealed: false };

function moveToStart({ puzzle, position }: History): Move {
  const start = startPosition(puzzle);
  const cleared = LAYERS.flatMap((layer) =>
    start[layer].flatMap((value, cell) => (position[layer][cell] === value ? [] : [{ layer, cell, value }])),
  );
  return [...cleared, ...Object.values(position.facts).map((erase) => ({ erase }))];
}

function seek(history: History, target: number): void {
  const { position, moves, undos } = history;
  history.cursor = Math.max(0, Math.min(target, moves.length));
  for (const undo of undos.splice(history.cursor).reverse()) makeMove(position, undo);
  while (undos.length < history.cursor) undos.push(makeMove(position, moves[undos.length]));
  // Undoing a restart brings the earlier solution back into view.
  if (history.cursor < history.attemptStart) history.revealed = true;
}

function push(history: History, move: Move): void {
  if (!move.length) return;
  history.moves.splice(history.cursor, Infinity, move);
  seek(history, history.cursor + 1);
}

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
      return seek(history, entry.keep);
    case 'restart':
      push(history, moveToStart(history));
      if (history.solved) Object.assign(history, NEW_ATTEMPT, { attemptStart: history.cursor });
      return;
    case 'hint':
      if (!history.solved) history.hintsUsed++;
      return;
    case 'solved':
      if (!history.revealed) history.bestTime = Math.min(history.elapsed, history.bestTime ?? Infinity);
      history.solved = true;
      return;
    case 'clock':
      return;
  }
}

export function replay(puzzle: Puzzle, entries: readonly Entry[], bestTime?: number): History {
  const history: History = {
    puzzle,
    position: startPosition(puzzle),
    moves: [],
    cursor: 0,
    undos: [],
    attemptStart: 0,
    bestTime,
    ...NEW_ATTEMPT,
  };
  for (const entry of entries) apply(history, entry);
  return history;
}

/** The moves that lead from the start to the position. */
export const playedMoves = ({ moves, cursor }: Pick<History, 'moves' | 'cursor'>): Move[] =>
  moves.slice(0, cursor);
