import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { GameStore } from './game';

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
