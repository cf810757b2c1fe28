import type { Conflict } from '../core/conflict';
import type { Position } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import { houseConflicts } from './houses/conflicts';

const FINDERS = [houseConflicts];

/** The rules that the board breaks as it stands. A position that can be completed has none. */
export const conflicts = (puzzle: Puzzle, position: Position): Conflict[] =>
  FINDERS.flatMap((find) => find(puzzle, position));
