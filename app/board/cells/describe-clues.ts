import { colourNames } from '../../../src/drawings/colour-names';
import { cellName, cellNames, cellsOf, type Board, type Cell } from '../../../src/grid/board';
import { cellUnder, type Glyph } from '../../../src/grid/glyph';
import { stepInwards } from '../../../src/kinds/parts/forms';
import type { UnderFog } from '../../../src/kinds/parts/kind';
import { standsOutside } from '../../../src/kinds/parts/outside';
import { INK } from '../../../src/kinds/parts/pictures';
import { isClue, kindOf, type Clue } from '../../../src/kinds/registry';
import { cellsOfClue, kindNoun } from '../../../src/puzzle/clues';
import { colourOf, rulePictures } from '../../../src/puzzle/pictures';
import type { Problem } from '../../../src/puzzle/problem';
import type { Puzzle } from '../../../src/puzzle/puzzle';
import { ascending, unique } from '../../../src/util/lists';
import { allOf } from '../../../src/util/words';
import { CELL, centreOf, distance, inUnits } from '../geometry';

/** Where an outside clue stands, by its step inwards. */
const SIDES = [
  ['below right', 'below', 'below left'],
  ['the right', '', 'the left'],
  ['above right', 'above', 'above left'],
];

/** What is printed with it: "12", or "1 2 5" for a list of digits. */
function numberOf(clue: Clue, board: Board): string {
  if ('digits' in clue) return clue.digits.join(' ');
  if ('circle' in clue) return '';
  const { typing } = kindOf(clue).form;
  const typed = typing?.of(clue) || ('label' in clue && clue.label) || '';
  return typing?.usual(board) && typed ? `(${typing.label.toLowerCase()} ${typed})` : typed;
}

function placeOnLine(board: Board, cells: readonly Cell[], cell: Cell): string {
  const places = cells.flatMap((each, n) => (each === cell ? [n] : []));
  const next = unique(places.flatMap((n) => cells.slice(n + 1, n + 2)));
  const onward = next.length ? `, on to ${allOf(cellNames(board, next))}` : '';
  return `cell ${allOf(places.map((n) => n + 1))} of ${cells.length}${onward}`;
}

function placeIn(board: Board, clue: Clue, cell: Cell): string {
  const cells = cellsOfClue(board, clue);
  const others = (among: readonly Cell[]) =>
    allOf(
      cellNames(
        board,
        among.filter((each) => each !== cell),
      ),
    );
  if ('circle' in clue)
    return clue.circle.includes(cell)
      ? `circle${clue.cells.length ? `, on to ${cellName(board, clue.cells[0])}` : ''}`
      : `from ${cellName(board, clue.circle[0])}, ${placeOnLine(board, clue.cells, cell)}`;
  if ('groups' in clue) {
    const rest = clue.groups.filter((group) => !group.includes(cell)).map((group) => group[0]);
    return rest.length ? `matching the group at ${others(rest)}` : '';
  }
  switch (kindOf(clue).form.gesture) {
    case 'path':
      return `from ${cellName(board, cells[0])}, ${placeOnLine(board, cells, cell)}`;
    case 'edge':
    case 'corner':
      return cells.length > 1 ? `with ${others(cells)}` : '';
    case 'outside': {
      if (!standsOutside(kindOf(clue).form, clue, board))
        return `from ${cellName(board, cells[0])}, ${placeOnLine(board, cells, cell)}`;
      const [down, right] = stepInwards(board, cells);
      return `from ${SIDES[down + 1][right + 1]}, cell ${cells.indexOf(cell) + 1} of ${cells.length}`;
    }
    case 'cells':
      return 'digits' in clue ? '' : `at ${cellName(board, cells[0])}`;
    case 'marks':
    case 'toggle':
      return '';
  }
}

/** No more than the eye can tell. Until the fog shows enough of a clue for it to count, that is only how it looks. */
function partInFog(view: UnderFog, clue: Clue, picture: readonly Glyph[], cell: Cell): string {
  const { board } = view;
  const kind = kindOf(clue);
  const isLine = picture[0]?.type === 'line';
  const counts = kind.inView?.(clue, view).some((part) => kind.form.cellsOf(part, board).includes(cell));
  const colour = picture.map(colourOf).find(Boolean) ?? INK;
  const noun = counts ? kindNoun(kind) : `${colourNames(colour)[0]} ${isLine ? 'line' : 'mark'}`;
  if (kind.form.gesture !== 'path') return `${noun} partly in fog`;
  const cells = cellsOfClue(board, clue);
  const near = ascending(cells.filter((_, n) => cells[n - 1] === cell || cells[n + 1] === cell));
  const shape = picture.find((glyph) => glyph.type === 'shape' && cellUnder(board, glyph.at) === cell);
  const end = shape ? `, with a ${'round' in shape && shape.round ? 'circle' : 'diamond'} here` : '';
  return `${noun} partly in fog${end}, joined to ${allOf(cellNames(board, near))}`;
}

/** A rule with no cells of its own, such as a diagonal, is in those whose middles its lines cross. */
const cellsCrossedBy = (board: Board, glyphs: readonly Glyph[]): Cell[] =>
  cellsOf(board).filter((cell) =>
    glyphs.some((glyph) => {
      if (glyph.type !== 'line') return false;
      const [from, to] = glyph.points.map(inUnits);
      const middle = centreOf(board, cell);
      return distance(from, middle) + distance(middle, to) - distance(from, to) < CELL / 1000;
    }),
  );

/** For each cell, what a screen reader hears of the clues on it and of those that point at it from outside. */
export function describeClues(
  puzzle: Pick<Problem, 'board' | 'rules'> & Pick<Puzzle, 'colours'>,
  fogged: readonly Cell[] = [],
): string[] {
  const { board, rules } = puzzle;
  const pictures = rulePictures(puzzle);
  const view = { board, rules, isLit: (cell: Cell) => !fogged.includes(cell) };
  const spoken = cellsOf(board).map((): string[] => []);
  rules.forEach((clue, rule) => {
    if (!isClue(clue)) return;
    const kind = kindOf(clue);
    const cells =
      kind.form.gesture === 'toggle' ? cellsCrossedBy(board, pictures[rule]) : cellsOfClue(board, clue);
    const partly =
      ['path', 'cells', 'corner', 'outside'].includes(kind.form.gesture) &&
      !standsOutside(kind.form, clue, board) &&
      cells.some((cell) => fogged.includes(cell));
    for (const cell of cells.filter((each) => !fogged.includes(each))) {
      const whole = () => [
        kindNoun(kind),
        numberOf(clue, board),
        kind.spoken?.(clue, cell, board) ?? placeIn(board, clue, cell),
      ];
      spoken[cell].push(
        partly ? partInFog(view, clue, pictures[rule], cell) : whole().filter(Boolean).join(' '),
      );
    }
  });
  return spoken.map((phrases) => unique(phrases).join('; '));
}
