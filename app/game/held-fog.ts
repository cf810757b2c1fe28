// A digit that is only supposed lifts no fog, since that would tell whether it is right.
import { cellsOf } from '../../src/grid/board';
import type { Digit } from '../../src/grid/digits';
import { foggedCells, isShownGiven } from '../../src/puzzle/fog';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { sameList } from '../../src/util/lists';
import { openTrials } from './trials';

const latest = new WeakMap<Puzzle, { digits: readonly Digit[]; held: Puzzle }>();

/** The puzzle with its fog as these digits leave it, whatever is written next. */
export function withFogHeld(puzzle: Puzzle, digits: readonly Digit[]): Puzzle {
  const known = latest.get(puzzle);
  if (known && sameList(known.digits, digits)) return known.held;
  const fogged = foggedCells(puzzle, digits);
  if (!fogged.length) return puzzle;
  const lit = cellsOf(puzzle.board).filter((cell) => !fogged.includes(cell));
  const held = {
    ...puzzle,
    // A digit that matched a hidden given would be drawn as one.
    givens: puzzle.givens.map((digit, cell) => (isShownGiven(puzzle, digits, cell) ? digit : 0)),
    fog: { ...puzzle.fog, lit, triggers: [] },
  };
  latest.set(puzzle, { digits, held });
  return held;
}

/** The game's puzzle, with its fog held for as long as a trial is open. */
export function puzzleInPlay(game: Parameters<typeof openTrials>[0]): Puzzle {
  const outermost = game.puzzle.fog && openTrials(game).at(0);
  return outermost ? withFogHeld(game.puzzle, outermost.before.position.digits) : game.puzzle;
}
