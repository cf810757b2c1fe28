import { produce } from 'immer';
import { createStore, useStore, type StoreApi } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { withChoices } from '../../src/puzzle/choices';
import { withUncoveredGivens } from '../../src/puzzle/fog';
import { jotsOf, type Edit } from '../../src/puzzle/jottings';
import type { Move } from '../../src/puzzle/position';
import type { Choices, Puzzle } from '../../src/puzzle/puzzle';
import { sameList } from '../../src/util/lists';
import type { Action, Entry } from '../storage/entry-schema';
import { apply, isNewHint, replay, type History } from './history';
import { puzzleInPlay } from './trials';

export interface Game extends History {
  /** What the puzzle's file had to say that the player should know. */
  notices: string[];
  /** For a position that came in a link, the number of moves that made it. They cannot be undone. */
  shared?: number;
  /** Everything that has happened in it, if it is a stored game. */
  journal?: () => Entry[];
  /** The game is on screen in a visible tab. */
  watched: boolean;
  /** When `elapsed` was read, by `performance.now()`, while the clock runs. */
  runningSince?: number;
  /** The scratchpad's text, while it has changes that are not yet a move. Any action makes them one first. */
  typing?: string;
  saveTyping: () => void;
  play: (move: Move) => void;
  /** Plays the solution, as Solve does. */
  reveal: (move: Move) => void;
  /** Changes the jottings, and perhaps the position with them, as one undo step. */
  edit: (edit: Edit) => void;
  undo: () => void;
  redo: () => void;
  /** Takes the board back to where `keep` moves left it. The rest can be redone, and the scratchpad stays. */
  rewind: (keep: number) => void;
  /** Clears the board, as one undo step. A game that has been solved gets a fresh clock too. */
  restart: () => void;
  /** A hint with the same key counts once in an attempt. */
  countHint: (key: string, technique?: string) => void;
  markSolved: () => void;
  setPaused: (paused: boolean) => void;
  setWatched: (watched: boolean) => void;
  /** Replaces the player's choices among the rules. */
  choose: (choices: Choices & Pick<Puzzle, 'fog'>) => void;
}

export type GameStore = StoreApi<Game>;

export const elapsedNow = ({ elapsed, runningSince }: Pick<Game, 'elapsed' | 'runningSince'>): number =>
  runningSince === undefined ? elapsed : Math.round(elapsed + performance.now() - runningSince);

export const scratchpadOf = ({ typing, jottings }: Game): string =>
  typing ?? jotsOf(jottings, 'scratchpad').at(0)?.text ?? '';

const hasNewText = (game: Game) => scratchpadOf(game) !== scratchpadOf({ ...game, typing: undefined });

export const canUndo = (game: Game): boolean => game.cursor > (game.shared ?? 0) || hasNewText(game);

export const canRedo = (game: Game): boolean => game.cursor < game.moves.length && !hasNewText(game);

/** Restarts the clock from `elapsed`, if it should be running. */
export const clockOf = (game: Pick<Game, 'watched' | 'paused' | 'solved'>): Pick<Game, 'runningSince'> => ({
  runningSince: game.watched && !game.paused && !game.solved ? performance.now() : undefined,
});

/** A game at its start. Nothing is saved unless `record` does it, which is given the state that each entry leads to. */
export function createGame(puzzle: Puzzle, record?: (entry: Entry, after: History) => void): GameStore {
  return createStore<Game>((set, get) => {
    function after(before: Game, action: Action): Game {
      const entry = { ...action, elapsed: elapsedNow(before) };
      const next = produce(before, (game) => {
        apply(game, entry);
        Object.assign(game, clockOf(game));
      });
      record?.(entry, next);
      const spoilt = next.solved && !sameList(next.position.digits, before.position.digits);
      return spoilt ? after(next, { type: 'unsolved' }) : next;
    }
    function withTypingSaved(game: Game): Game {
      const saved = { ...game, typing: undefined };
      const jot = { type: 'scratchpad', text: scratchpadOf(game) } as const;
      return hasNewText(game) ? after(saved, { type: 'play', move: [{ jot }] }) : saved;
    }
    const act = (action: Action, game = get()) => set(after(withTypingSaved(game), action));
    return {
      ...replay(puzzle, []),
      notices: [],
      watched: false,
      saveTyping: () => set(withTypingSaved(get())),
      play: (move) =>
        move.length &&
        act({ type: 'play', move: withUncoveredGivens(puzzleInPlay(get()), get().position, move) }),
      reveal: (move) => act({ type: 'reveal', move }),
      undo: () => canUndo(get()) && act({ type: 'undo' }),
      edit: (move) => move.length && act({ type: 'play', move }),
      redo: () => canRedo(get()) && act({ type: 'redo' }),
      rewind: (keep) => act({ type: 'rewind', keep: Math.max(keep, get().shared ?? 0), boardOnly: true }),
      restart: () => act({ type: 'restart' }),
      countHint: (key, technique) => isNewHint(get(), key) && act({ type: 'hint', key, technique }),
      markSolved: () => get().solved || act({ type: 'solved', utcOffset: -new Date().getTimezoneOffset() }),
      setPaused: (paused) => paused === get().paused || act({ type: paused ? 'pause' : 'resume' }),
      choose: (choices) =>
        act(
          { type: get().puzzle.confirmed && !choices.confirmed ? 'retract' : 'choose' },
          { ...get(), puzzle: withChoices(get().puzzle, choices) },
        ),
      setWatched(watched) {
        // The first look is noted too, since a daily is begun when it is opened.
        if (get().runningSince !== undefined || (watched && !get().elapsed)) act({ type: 'clock' });
        set((game) => ({ watched, ...clockOf({ ...game, watched }) }));
      },
    };
  });
}

/** The board and the moves that made it, without the clock, so that only a move draws again. */
export const useMoves = (game: GameStore) =>
  useStore(
    game,
    useShallow(({ puzzle, position, jottings, moves, cursor }) => ({
      puzzle,
      position,
      jottings,
      moves,
      cursor,
    })),
  );
