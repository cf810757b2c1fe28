// What fog leaves of a puzzle. The board's mask hides the rest from the eye; this keeps it out of the page's text too.
import type { Cell, Size } from '../../src/grid/board';
import { range } from '../../src/util/lists';
import type { DrawnCage } from './drawing';
import { lettersOf, type Figure } from './figures';
import { CELL, cellUnder, type Box } from './geometry';

/** So thin a sliver in a clear cell gives nothing away. */
const STRAY = 2.5;

function isHidden(size: Size, fogged: readonly (Cell | undefined)[], box: Box): boolean {
  const steps = (from: number, to: number) => {
    const [first, last] = [from + STRAY, to - STRAY].map((edge) => Math.floor(edge / CELL));
    return range(Math.min(11, Math.abs(last - first) + 1)).map((n) => (Math.min(first, last) + n) * CELL);
  };
  return steps(box.left, box.right).every((x) =>
    steps(box.top, box.bottom).every((y) => fogged.includes(cellUnder(size, { x, y }))),
  );
}

/** As wide as a digit. */
const BLANK = '\u2007';

export function figuresInSight(
  size: Size,
  figures: readonly Figure[],
  fogged: readonly Cell[],
): readonly Figure[] {
  if (!fogged.length) return figures;
  return figures
    .filter(({ box }) => !isHidden(size, fogged, box))
    .map((figure) => {
      if ('d' in figure) return figure;
      const lines = lettersOf(figure).map((letters) =>
        letters.map(({ letter, box }) => (isHidden(size, fogged, box) ? BLANK : letter)).join(''),
      );
      return { ...figure, lines };
    });
}

/** Each cage as if it had only its clear cells, and no clue where that is in fog. Ids stay as they were. */
export function cagesInSight(cages: readonly DrawnCage[], fogged: readonly Cell[]): readonly DrawnCage[] {
  if (!fogged.length) return cages;
  const clear = (cells: Cell[]) => cells.filter((cell) => !fogged.includes(cell));
  return cages.map((cage) => ({
    ...cage,
    cells: clear(cage.cells),
    known: clear(cage.known),
    free: clear(cage.free),
    size: cage.size - (cage.cells.length - clear(cage.cells).length),
    ...(fogged.includes(cage.clue) && { clue: -1, sum: undefined, label: undefined }),
  }));
}
