import type { Draft } from '../../../src/draft/draft';
import {
  cellCount,
  cellsOf,
  rowsAndColumns,
  sudokuBoard,
  type Board,
  type Cell,
} from '../../../src/grid/board';
import { entryOf, type Digit } from '../../../src/grid/digits';
import { withPartners } from '../../../src/draft/symmetry';
import { ascending, sameList } from '../../../src/util/lists';
import { withGivens } from '../../../src/puzzle/givens';

export const NO_DETAILS = { title: '', setter: '', prose: '', source: '' };

/** No question about a draft's clues depends on these. */
export const BESIDE_CLUES = {
  ...NO_DETAILS,
  ownWording: undefined,
  finish: undefined,
  drawings: undefined,
  colours: undefined,
  ownFog: undefined,
  ownAnswer: undefined,
  ownRules: undefined,
};

export const blankOn = (board: Board): Draft => ({
  ...NO_DETAILS,
  board,
  givens: cellsOf(board).map(() => 0),
  rules: [],
});

export const blankPuzzle = (side = 9): Draft => blankOn(sudokuBoard(side));

/** Their partners under the symmetry go too. */
export const removeGivens = (draft: Draft, cells: readonly Cell[]): Draft =>
  withGivens(
    draft,
    withPartners(
      draft,
      cells.filter((cell) => draft.givens[cell]),
    ).map((cell) => ({ cell, digit: 0 })),
  );

/** Gives the digit in every cell, or takes it out of all of them if all have it. So does a 0, on a board with none. */
export function toggleGiven(draft: Draft, cells: readonly Cell[], digit: Digit): Draft {
  if (!draft.board.digits.includes(digit)) return digit ? draft : removeGivens(draft, cells);
  return cells.every((cell) => draft.givens[cell] === entryOf(digit))
    ? removeGivens(draft, cells)
    : withGivens(
        draft,
        cells.map((cell) => ({ cell, digit: entryOf(digit) })),
      );
}

/**
 * Takes cells out of the grid, or brings them back if all are out. One that comes back joins the rest of its row, its
 * column and its box, where those are houses with room for it.
 */
export function toggleHoles(draft: Draft, cells: readonly Cell[]): Draft {
  const { holes: before = [], ...board } = draft.board;
  const comeBack = cells.every((cell) => before.includes(cell));
  const holes = comeBack ? before.filter((cell) => !cells.includes(cell)) : ascending([...before, ...cells]);
  if (holes.length === cellCount(board)) return draft;
  const without = (out: readonly Cell[], set: readonly Cell[]) => set.filter((cell) => !out.includes(cell));
  const boxes = board.rows === board.cols ? sudokuBoard(board.rows).regions : [];
  function refitted(sets: Cell[][], usual: Cell[][]): Cell[][] {
    const fitting = usual.filter((set) => without(holes, set).length <= board.digits.length);
    const whole = (set: Cell[]) => fitting.find((own) => sameList(without(before, own), set)) ?? set;
    const emptied = fitting.filter((own) => !without(before, own).length);
    return [...sets.map(whole), ...emptied].map((set) => without(holes, set)).filter(({ length }) => length);
  }
  const regions = refitted(board.regions, boxes);
  const houses = refitted(board.houses, [...rowsAndColumns(board), ...boxes]);
  return {
    ...draft,
    board: { ...board, regions, houses, ...(holes.length > 0 && { holes }) },
    givens: draft.givens.map((entry, cell) => (holes.includes(cell) ? 0 : entry)),
  };
}

/** The new regions are houses in place of the old. A row that has the cells of an old region stays a house. */
export function withRegions(draft: Draft, regions: Board['regions']): Draft {
  const kept = draft.board.regions.reduce((houses, region) => {
    const place = houses.findLastIndex((house) => sameList(ascending(house), ascending(region)));
    return houses.filter((_, n) => n !== place);
  }, draft.board.houses);
  return { ...draft, board: { ...draft.board, regions, houses: [...kept, ...regions] } };
}

/** Moves cells into a region, which may be a new one after the last. A region goes with its last cell. */
export function intoRegion(draft: Draft, index: number, cells: readonly Cell[]): Draft {
  const rest = draft.board.regions.map((region) => region.filter((cell) => !cells.includes(cell)));
  const regions = rest.toSpliced(index, 1, ascending([...(rest.at(index) ?? []), ...cells]));
  return withRegions(
    draft,
    regions.filter((region) => region.length),
  );
}
