import { sudokuBoard } from '../grid/board';
import { LEVELS, type HumanLevel, type Kind, type Puzzle } from './puzzle';

export const KIND_NAMES: Record<Kind, string> = {
  pigeon: 'Pigeon Cage',
  shapes: 'Cage Shapes',
  'hidden-pigeon': 'Hidden Pigeon',
};

/** The levels that we generate, easiest first. */
export const HUMAN_LEVELS: readonly HumanLevel[] = LEVELS.filter((level) => level !== 'search');

export const levelBelow = (level: HumanLevel): HumanLevel | undefined =>
  HUMAN_LEVELS[HUMAN_LEVELS.indexOf(level) - 1];

/** A puzzle as the library's index and the daily lists store it. */
export interface Listed {
  kind: Kind;
  level: HumanLevel;
  /** Its board is the ordinary one for its number of cells. */
  puzzle: Omit<Puzzle, 'board'>;
}

export const unlisted = ({ puzzle }: Listed): Puzzle => ({
  ...puzzle,
  board: sudokuBoard(Math.sqrt(puzzle.givens.length)),
});
