import type { Conflict } from './conflict';
import { cellName, cellsOf, type Cell } from '../../grid/board';
import type { Cage } from '../../puzzle/cages';
import { ascending } from '../../util/lists';
import { factsOf } from '../../puzzle/position';
import { allOf, oneOf } from '../../util/words';
import { unseenDigits } from './unseen';
import { YOUR_NOTES } from './blame';
import { listedCages } from './outlines';
import type { Sketch } from './sketch';

const conflict = (text: string, cells: Cell[]): Conflict => ({ rule: YOUR_NOTES, text, cells, cages: [] });

/** A single stale mark is no conflict, since marks only list what a cell can be. */
export function markConflicts({ puzzle: { board }, position }: Sketch): Conflict[] {
  const { digits, centre } = position;
  return cellsOf(board)
    .filter((cell) => !digits[cell] && centre[cell] && !(centre[cell] & unseenDigits(board, digits, cell)))
    .map((cell) =>
      conflict(`Every centre mark in ${cellName(board, cell)} is ruled out by a digit.`, [cell]),
    );
}

/** Notes that put cells in a cage which cannot reach them. */
export function reachConflicts({ puzzle, position, cages }: Sketch): Conflict[] {
  // A cage with no shape is reported already, and would make these notes look wrong too.
  if (cages.some(({ shapes }) => !shapes.length)) return [];
  const name = (cell: Cell) => cellName(puzzle.board, cell);
  const reached = (cells: Cell[], by: (cage: Cage) => boolean) =>
    cages.some(
      ({ cage, shapes }) => by(cage) && shapes.some((shape) => cells.every((c) => shape.includes(c))),
    );
  const found: Conflict[] = [];

  for (const { cell, caged } of factsOf(position, 'caged'))
    if (caged && !reached([cell], (cage) => cage.hidden))
      found.push(conflict(`${name(cell)} is noted as in a cage, but none can take it.`, [cell]));

  for (const [cell, listed] of listedCages(puzzle, position).entries())
    if (listed.length && !reached([cell], (cage) => listed.includes(cage))) {
      const names = oneOf(listed.map((cage) => cage.name).sort());
      found.push(conflict(`${name(cell)} cannot be in cage ${names}.`, [cell]));
    }

  for (const { cells, joined } of factsOf(position, 'edge')) {
    if (!joined) continue;
    const [a, b] = cells.map((cell) => position.digits[cell]);
    const pair = `${allOf(cells.map(name))} are joined`;
    if (a && a === b) found.push(conflict(`${pair}, but a cage cannot hold the digit ${a} twice.`, cells));
    else if (!reached(cells, (cage) => cage.hidden))
      found.push(conflict(`${pair}, but no cage can take both.`, cells));
  }

  for (const cell of ascending(factsOf(position, 'role').map((fact) => fact.cell)))
    if (!reached([cell], (cage) => cage.kind === 'pigeon'))
      found.push(conflict(`${name(cell)} has a role, but no pigeon cage can take it.`, [cell]));
  return found;
}
