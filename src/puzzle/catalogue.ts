import { LEVELS, type HumanLevel, type Kind, type Puzzle } from './puzzle';

export const KIND_NAMES: Record<Kind, string> = {
  pigeon: 'Pigeon Cage',
  shapes: 'Cage Shapes',
  'hidden-pigeon': 'Hidden Pigeon',
};

/** The levels that we generate, easiest first. */
export const HUMAN_LEVELS: readonly HumanLevel[] = LEVELS.filter((level) => level !== 'search');

/** A puzzle as the library's index and the daily lists store it. Its board is the ordinary 9×9 one. */
export interface Listed {
  kind: Kind;
  level: HumanLevel;
  puzzle: Omit<Puzzle, 'board'>;
}
