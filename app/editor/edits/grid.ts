import type { Draft } from '../../../src/draft/draft';
import { sudokuBoard, type Board, type Cell } from '../../../src/grid/board';
import type { Digit } from '../../../src/grid/digits';
import { withPartners } from '../../../src/draft/symmetry';
import { ascending, sameList } from '../../../src/util/lists';
import { withGivens } from '../../../src/puzzle/givens';

export const NO_DETAILS = { title: '', setter: '', prose: '', source: '' };

export const blankPuzzle = (side = 9): Draft => ({
  ...NO_DETAILS,
  board: sudokuBoard(side),
  givens: Array<Digit>(side * side).fill(0),
  rules: [],
});

/** Their partners under the symmetry go too. */
export const removeGivens = (draft: Draft, cells: readonly Cell[]): Draft =>
  withGivens(
    draft,
    withPartners(
      draft,
      cells.filter((cell) => draft.givens[cell]),
    ).map((cell) => ({ cell, digit: 0 })),
  );

/** Gives the digit in every cell, or takes it out of all of them if all have it. */
export function toggleGiven(draft: Draft, cells: readonly Cell[], digit: Digit): Draft {
  if (!digit || cells.every((cell) => draft.givens[cell] === digit)) return removeGivens(draft, cells);
  return draft.board.digits.includes(digit)
    ? withGivens(
        draft,
        cells.map((cell) => ({ cell, digit })),
      )
    : draft;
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
