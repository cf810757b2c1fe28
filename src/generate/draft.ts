import type { Cell } from '../grid/board';
import { SET_SUM } from '../grid/digits';
import { ascending, total } from '../util/lists';
import type { CageClue, Kind, Puzzle, Rule } from '../puzzle/puzzle';
import { BOARD, CELLS, setIn, type Layout, type Shape } from './layout';

/** A puzzle in the making: a solution, and which parts of it are printed. */
export interface Draft extends Layout {
  kind: Kind;
  givens: Cell[];
  /** Where cages are hidden: these cells are printed as known to their cage, or as free. */
  shown: Cell[];
}

/** The two sorts of clue that can be added and taken away. */
export type Clue = 'givens' | 'shown';

function ruleOf({ kind, grid, groups, shown }: Draft): Rule {
  const sumOf = (shape: Shape) => SET_SUM[setIn(grid, shape)];
  const printed = (shape: Shape): CageClue => ({
    clue: shape[0],
    known: shape.filter((cell, i) => kind === 'pigeon' || i === 0 || shown.includes(cell)),
  });
  // Cages are listed in reading order, since their order in the layout gives the loop away.
  const byClue = (a: CageClue, b: CageClue) => a.clue - b.clue;
  const shapes = groups.flat();
  const free = ascending(shown.filter((cell) => !shapes.some((shape) => shape.includes(cell))));
  if (kind === 'shapes') {
    const cages = shapes.map((shape) => ({ ...printed(shape), sum: sumOf(shape) }));
    return { kind, size: shapes[0].length, cages: cages.sort(byClue), free };
  }
  const cages = groups.flatMap((loop) => {
    const label = { cages: loop.length, total: total(loop.map(sumOf)) };
    return loop.map((shape, i) => ({ ...printed(shape), ...(i < 2 && { label }) }));
  });
  return { kind: 'pigeon', cages: cages.sort(byClue), free };
}

export const puzzleOf = (draft: Draft): Puzzle => ({
  title: '',
  setter: '',
  prose: '',
  source: '',
  board: BOARD,
  givens: CELLS.map((cell) => (draft.givens.includes(cell) ? draft.grid[cell] : 0)),
  rules: [ruleOf(draft)],
});
