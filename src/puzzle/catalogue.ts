import { sudokuBoard } from '../grid/board';
import { LEVELS, type HumanLevel, type Kind, type Level, type Puzzle } from './puzzle';

export const KIND_NAMES: Record<Kind, string> = {
  pigeon: 'Pigeon Cage',
  shapes: 'Cage Shapes',
  'hidden-pigeon': 'Hidden Pigeon',
};

/** The levels that we generate, easiest first. */
export const HUMAN_LEVELS: readonly HumanLevel[] = LEVELS.filter((level) => level !== 'search');

export const levelBelow = (level: HumanLevel): HumanLevel | undefined =>
  HUMAN_LEVELS[HUMAN_LEVELS.indexOf(level) - 1];

/** How much there is to read in a puzzle's proofs, and the easiest level that may have so much. */
export interface Effort {
  words: number;
  level: HumanLevel;
}

/** What to say after the level of its hardest step, where there is more to it than that level has. */
export const effortText = ({ level, effort }: { level: Level; effort?: Effort }): string =>
  effort && LEVELS.indexOf(effort.level) > LEVELS.indexOf(level)
    ? ` By effort it is ${effort.level}: its proofs take ${effort.words.toLocaleString('en-GB')} words.`
    : '';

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
