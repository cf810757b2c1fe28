import { useEffect } from 'react';
import { useStore } from 'zustand';
import { withUncoveredGivens } from '../../src/puzzle/fog';
import { samePuzzle } from '../../src/puzzle/schema';
import { useAnswer } from '../engine/use-answer';
import type { GameStore } from '../game/game';

/** Without a stored answer, which digits clear fog follows from the rules, and so from the player's switches. */
export function useFogSolution(game: GameStore): void {
  const puzzle = useStore(game, (state) => state.puzzle);
  const { answer: current } = useAnswer('withFogSolution', puzzle.fog && [puzzle]);
  useEffect(() => {
    if (!current || samePuzzle(current, puzzle)) return;
    const { setPuzzle, play, position } = game.getState();
    setPuzzle(current);
    play(withUncoveredGivens(current, position, []));
  }, [game, puzzle, current]);
}
