import type { Digit } from '../../src/grid/digits';
import { cagesOf, type Cage } from '../../src/puzzle/cages';
import { compile } from '../../src/problem/compile';
import type { Puzzle } from '../../src/puzzle/puzzle';

export const cagesInView = (puzzle: Puzzle, digits: readonly Digit[]): Cage[] =>
  cagesOf(compile(puzzle, digits)).filter((cage) => cage.kind !== 'inactive');
