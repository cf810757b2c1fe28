import { cellAt, cellsOf, colOf, isHole, rowOf, type Cell, type Size } from '../grid/board';
import { ascending, sameList, uniqueBy } from '../util/lists';

export const SYMMETRIES = [
  'half-turn',
  'quarter-turn',
  'left-right',
  'top-bottom',
  'falling-diagonal',
  'rising-diagonal',
] as const;

export type Symmetry = (typeof SYMMETRIES)[number];

/** Where each symmetry sends a cell, from how far it lies below and to the right of the board's middle. */
const IMAGES: Record<Symmetry, (down: number, right: number) => [down: number, right: number][]> = {
  'half-turn': (down, right) => [[-down, -right]],
  'quarter-turn': (down, right) => [
    [right, -down],
    [-down, -right],
    [-right, down],
  ],
  'left-right': (down, right) => [[down, -right]],
  'top-bottom': (down, right) => [[-down, right]],
  'falling-diagonal': (down, right) => [[right, down]],
  'rising-diagonal': (down, right) => [[-right, -down]],
};

/** Those that swap rows with columns need a square. */
export const symmetriesOf = ({ rows, cols }: Size): readonly Symmetry[] =>
  rows === cols ? SYMMETRIES : ['half-turn', 'left-right', 'top-bottom'];

interface Symmetric {
  board: Size;
  symmetry?: Symmetry;
}

/** The cell, then where each motion of the symmetry sends it. */
function imagesOf({ board, symmetry }: Symmetric, cell: Cell): Cell[] {
  if (!symmetry || !symmetriesOf(board).includes(symmetry)) return [cell];
  const [row, col] = [(board.rows + 1) / 2, (board.cols + 1) / 2];
  const images = IMAGES[symmetry](rowOf(board, cell) - row, colOf(board, cell) - col);
  return [cell, ...images.map(([down, right]) => cellAt(board, row + down, col + right)!)];
}

/** Each motion of the symmetry, other than staying put. */
export const motionsOf = (draft: Symmetric): ((cell: Cell) => Cell)[] =>
  imagesOf(draft, 0)
    .slice(1)
    .map((_, n) => (cell) => imagesOf(draft, cell)[n + 1]);

/** The cells and their partners, ascending. */
export const withPartners = (draft: Symmetric, cells: readonly Cell[]): Cell[] =>
  ascending(cells.flatMap((cell) => imagesOf(draft, cell)).filter((cell) => !isHole(draft.board, cell)));

/** The symmetries that a puzzle's givens have. */
export function symmetriesOfGivens({
  board,
  givens,
}: {
  board: Size;
  givens: readonly number[];
}): Symmetry[] {
  const given = cellsOf(board).filter((cell) => givens[cell]);
  return symmetriesOf(board).filter((symmetry) => sameList(withPartners({ board, symmetry }, given), given));
}

/** The cells, as sets of partners. */
export function partnerSets(draft: Symmetric, cells: readonly Cell[]): Cell[][] {
  const sets = cells.map((cell) => withPartners(draft, [cell]).filter((each) => cells.includes(each)));
  return sets.filter((set, n) => set[0] === cells[n]);
}

/** A shape, then each different shape that the symmetry makes of it. Each is ascending. */
export function copiesOf(draft: Symmetric, shape: readonly Cell[]): Cell[][] {
  const images = shape.map((cell) => imagesOf(draft, cell));
  const copies = images[0].map((_, motion) => ascending(images.map((each) => each[motion])));
  return uniqueBy(copies, String);
}

export const overlap = (shapes: readonly Cell[][]): boolean =>
  new Set(shapes.flat()).size < shapes.flat().length;
