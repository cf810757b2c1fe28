import { cellName, cellNames, cellsOf, type Board, type Cell } from '../../../src/grid/board';
import type { Glyph } from '../../../src/grid/glyph';
import { stepInwards } from '../../../src/kinds/parts/forms';
import { standsOutside } from '../../../src/kinds/parts/outside';
import { isClue, kindOf, type Clue } from '../../../src/kinds/registry';
import { cellsOfClue, cluePictures, kindNoun } from '../../../src/puzzle/clues';
import type { Problem } from '../../../src/puzzle/problem';
import { unique } from '../../../src/util/lists';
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

/** It is another rule when read from its other end, as a thermometer is. */
function isDirected(board: Board, clue: Clue): boolean {
  const { form } = kindOf(clue);
  const cells = cellsOfClue(board, clue);
  const from = (order: readonly Cell[]) => JSON.stringify(form.normal(form.make(order, '', board)));
  return from(cells) !== from(cells.toReversed());
}

/** No more than the eye can tell: a line's length and its far end stay unknown. */
function placeInFog(board: Board, clue: Clue, cell: Cell): string {
  const cells = cellsOfClue(board, clue);
  if (kindOf(clue).form.gesture !== 'path') return 'partly in fog';
  const near = unique(cells.filter((_, n) => cells[n - 1] === cell || cells[n + 1] === cell));
  const start = cells[0] === cell && isDirected(board, clue);
  return `partly in fog${start ? ', starting here' : ''}, joined to ${allOf(
    cellNames(
      board,
      near.sort((a, b) => a - b),
    ),
  )}`;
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
  puzzle: Pick<Problem, 'board' | 'rules'>,
  fogged: readonly Cell[] = [],
): string[] {
  const { board, rules } = puzzle;
  const pictures = cluePictures(puzzle);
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
      const details = partly
        ? [placeInFog(board, clue, cell)]
        : [numberOf(clue, board), kind.spoken?.(clue, cell, board) ?? placeIn(board, clue, cell)];
      spoken[cell].push([kindNoun(kind), ...details].filter(Boolean).join(' '));
    }
  });
  return spoken.map((phrases) => unique(phrases).join('; '));
}
