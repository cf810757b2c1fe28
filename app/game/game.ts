import { createStore, type StoreApi } from 'zustand';
import { immer } from 'zustand/middleware/immer';
import type { Move } from '../../src/puzzle/position';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { apply, replay, type Action, type Entry, type History } from './history';

export interface Game extends History {
  /** What the puzzle's file had to say that the player should know. */
  notices: string[];
  paused: boolean;
  /** The game is on screen in a visible tab. */
  watched: boolean;
  /** When `elapsed` was read, by `performance.now()`, while the clock runs. */
  runningSince?: number;
  play: (move: Move) => void;
  /** Plays the solution, as Solve does. */
  reveal: (move: Move) => void;
  undo: () => void;
  redo: () => void;
  /** Undoes all but the first `keep` moves. They can be redone. */
  rewind: (keep: number) => void;
  /** Clears the board, as one undo step. A solved game gets a fresh clock too. */
  restart: () => void;
  countHint: () => void;
  markSolved: () => void;
  setPaused: (paused: boolean) => void;
  setWatched: (watched: boolean) => void;
}

export type GameStore = StoreApi<Game>;

export const elapsedNow = ({ elapsed, runningSince }: Pick<Game, 'elapsed' | 'runningSince'>): number =>
  runningSince === undefined ? elapsed : Math.round(elapsed + performance.now() - runningSince);

/** Restarts the clock from `elapsed`, if it should be running. */
export const clockOf = (game: Pick<Game, 'watched' | 'paused' | 'solved'>): Pick<Game, 'runningSince'> => ({
  runningSince: game.watched && !game.paused && !game.solved ? performance.now() : undefined,
});

/** A game at its start. Nothing is saved unless `record` does it. */
export function createGame(puzzle: Puzzle, record?: (entry: Entry) => void): GameStore {
  return createStore<Game>()(
    immer((set, get) => {
      function act(action: Action, change?: Partial<Game>) {
        const entry = { ...action, elapsed: elapsedNow(get()) };
        const idle = action.type === 'clock' && get().runningSince === undefined;
        // Recorded first: a listener may answer this action with another.
        if (!idle) record?.(entry);
        set((game) => {
          apply(game, entry);
          Object.assign(game, change);
          Object.assign(game, clockOf(game));
        });
      }
      return {
        ...replay(puzzle, []),
        notices: [],
        paused: false,
        watched: false,
        play: (move) => move.length && act({ type: 'play', move }),
        reveal: (move) => act({ type: 'reveal', move }),
        undo: () => get().cursor > 0 && act({ type: 'undo' }),
        redo: () => get().cursor < get().moves.length && act({ type: 'redo' }),
        rewind: (keep) => act({ type: 'rewind', keep }),
        restart: () => act({ type: 'restart' }),
        countHint: () => act({ type: 'hint' }),
        markSolved: () => get().solved || act({ type: 'solved' }),
        setPaused: (paused) => act({ type: 'clock' }, { paused }),
        setWatched: (watched) => act({ type: 'clock' }, { watched }),
      };
    }),
  );
}
