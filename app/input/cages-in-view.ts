import type { Digit } from '../../src/grid/digits';
import { cagesOf, type Cage } from '../../src/puzzle/cages';
import { inView } from '../../src/problem/in-view';
import type { Puzzle } from '../../src/puzzle/puzzle';

/** Of a cage that runs into the fog, `inView` leaves only a stand-in that asks nothing. */
export const isInView = ({ fog }: Puzzle, { repeats, sum }: Cage): boolean =>
  !fog || !repeats || sum !== undefined;

export const cagesInView = (puzzle: Puzzle, digits: readonly Digit[]): Cage[] =>
  cagesOf(inView(puzzle, digits)).filter((cage) => isInView(puzzle, cage));
