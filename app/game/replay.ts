import { cellsOf, type Cell } from '../../src/grid/board';
import { has, type Digit } from '../../src/grid/digits';
import { afterEdits, jotsOf, type Edit, type Workings } from '../../src/puzzle/jottings';
import type { Puzzle } from '../../src/puzzle/puzzle';
import type { Ink } from '../board/layers/Notation';
import type { Entry } from '../storage/entry-schema';
import { apply, replay } from './history';
import { inkOfTrials, openTrials } from './trials';

export const MOMENTS = ['stall', 'slip', 'hint'] as const;
export type Moment = (typeof MOMENTS)[number];

/** The board just after one thing that the player did. */
export interface ReplayFrame extends Workings {
  elapsed: number;
  /** The time since the frame before. */
  took: number;
  /** Left out of the first. */
  by?: Entry['type'];
  moments: Moment[];
  /** The cells that lost their right digit here. */
  slips: Cell[];
  /** The moves on the board, kept only while a trial is open. */
  moves?: Edit[];
}

export function inkAt(puzzle: Puzzle, frame: ReplayFrame): Ink | undefined {
  const { jottings, moves } = frame;
  return moves && inkOfTrials(frame, openTrials({ puzzle, jottings, moves, cursor: moves.length }));
}

const SHOWN: Entry['type'][] = ['play', 'reveal', 'undo', 'redo', 'rewind', 'restart', 'hint'];

const LEAST_STALL_MS = 30_000;
const MOST_STALLS = 5;

/** The longest waits, of those that are long for this player on this puzzle. */
function stallsIn(frames: readonly ReplayFrame[]): ReplayFrame[] {
  const slowestFirst = frames.slice(1).sort((a, b) => b.took - a.took);
  const usual = slowestFirst[slowestFirst.length >> 1].took;
  return slowestFirst.slice(0, MOST_STALLS).filter(({ took }) => took >= Math.max(LEAST_STALL_MS, 4 * usual));
}

/** A wrong digit, or the right one taken out of the marks. In a trial it is no slip, unless it is kept. */
function markSlips(frames: readonly ReplayFrame[], answer: readonly Digit[], cells: Cell[]): void {
  let before = frames[0].position;
  for (const frame of frames.filter(({ jottings }) => !jotsOf(jottings, 'trial').length)) {
    const { digits, centre } = frame.position;
    frame.slips = cells.filter((cell) =>
      digits[cell]
        ? digits[cell] !== answer[cell] && digits[cell] !== before.digits[cell]
        : centre[cell] && has(before.centre[cell] & ~centre[cell], answer[cell]) && frame.by === 'play',
    );
    if (frame.slips.length) frame.moments.push('slip');
    before = frame.position;
  }
}

export interface Attempt {
  frames: ReplayFrame[];
  /** The grid that it was solved with. Until there is one, to mark a slip would give the answer away. */
  answer?: Digit[];
}

/** The latest attempt in which anything was done. */
export function lastAttempt(puzzle: Puzzle, entries: readonly Entry[]): Attempt | undefined {
  const history = replay(puzzle, []);
  const frameNow = (last?: ReplayFrame, by?: Entry['type']): ReplayFrame => ({
    ...afterEdits(history, []),
    elapsed: history.elapsed,
    took: history.elapsed - (last?.elapsed ?? 0),
    by,
    moments: by === 'hint' ? ['hint'] : [],
    slips: [],
    moves: jotsOf(history.jottings, 'trial').length ? history.moves.slice(0, history.cursor) : undefined,
  });
  const attempts: Attempt[] = [{ frames: [frameNow()] }];
  for (const entry of entries) {
    apply(history, entry);
    const attempt = attempts.at(history.attempt);
    if (!attempt) attempts.push({ frames: [frameNow()] });
    else if (entry.type === 'solved') attempt.answer = [...history.position.digits];
    else if (SHOWN.includes(entry.type)) attempt.frames.push(frameNow(attempt.frames.at(-1), entry.type));
  }
  const last = attempts.findLast(({ frames }) => frames.length > 1);
  if (!last) return undefined;
  for (const frame of stallsIn(last.frames)) frame.moments.push('stall');
  if (last.answer) markSlips(last.frames, last.answer, cellsOf(puzzle.board));
  return last;
}
