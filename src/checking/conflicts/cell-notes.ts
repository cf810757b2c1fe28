import { cellName, cellsOf, type Cell } from '../../grid/board';
import { likenessText, matching } from '../../grid/classes';
import { colouringsOf } from '../../puzzle/colouring';
import { allPairs } from '../../util/lists';
import { bit, digitIn, has, setOf } from '../../grid/digits';
import type { Containment } from '../../puzzle/notes';
import { seenDigits, sightOf, sightWithCages } from '../../puzzle/sight';
import { allOf, oneOf } from '../../util/words';
import { YOUR_NOTES, type Conflict } from './conflict';
import type { Snapshot } from './snapshot';

const conflict = (text: string, cells: Cell[]): Conflict => ({ rule: YOUR_NOTES, text, cells, cages: [] });

/** A single stale mark is no conflict, since marks only list what a cell can be. */
export function markConflicts({ problem, position: { digits, centre }, notes }: Snapshot): Conflict[] {
  const { board } = problem;
  const sight = sightWithCages(problem, notes.cages);
  function faultAt(cell: Cell): string | undefined {
    const name = cellName(board, cell);
    const struck = notes.struckDigits[cell];
    if (digits[cell])
      return has(struck, digits[cell])
        ? `${name} holds ${digitIn(digits[cell])}, which is struck out there.`
        : undefined;
    const left = (centre[cell] || setOf(board.digits)) & ~struck & ~seenDigits(sight, digits, cell);
    if (left || !(struck || centre[cell])) return undefined;
    return struck
      ? `Every digit left for ${name} is struck out.`
      : `Every centre mark in ${name} is ruled out by a digit.`;
  }
  return cellsOf(board).flatMap((cell) => {
    const fault = faultAt(cell);
    return fault ? conflict(fault, [cell]) : [];
  });
}

/** Colours that the digits, or the plain rules, do not suit. */
export function colourConflicts({ problem, position: { digits }, notes }: Snapshot): Conflict[] {
  const { board } = problem;
  return colouringsOf(notes.alike).flatMap(({ by, sides }) => {
    const coloured = sides.flatMap((cells, side) => cells.map((cell) => ({ cell, side })));
    const faults = allPairs(coloured).flatMap(([a, b]) => {
      const [cells, same] = [[a.cell, b.cell], a.side === b.side];
      const [first, second] = cells.map((cell) => digits[cell]);
      const names = allOf(cells.map((cell) => cellName(board, cell)));
      if (a.cell === b.cell)
        return conflict(`${cellName(board, a.cell)} has both of two opposite colours.`, [a.cell]);
      if (by === 'digit' && sightOf(problem).isPeer[a.cell][b.cell])
        return conflict(`${names} see each other, but are coloured as equal.`, cells);
      const suits = !first || !second || matching(board, by, same, bit(first)) & bit(second);
      return suits ? [] : conflict(`The colours say that ${names} ${likenessText(by, same)}.`, cells);
    });
    return faults.slice(0, 1);
  });
}

function containmentFault(
  { problem, position, cages }: Snapshot,
  containment: Containment,
): string | undefined {
  const { note, cells } = containment;
  const names = allOf(cells.map((cell) => cellName(problem.board, cell)));
  const [a, b] = cells.map((cell) => position.digits[cell]);
  if (a && a === b) return `${names} are joined, but a cage cannot hold the digit ${a} twice.`;
  const listed = containment.cages.map((id) => cages[id]);
  if (listed.some(({ shapes }) => shapes.some((shape) => cells.every((cell) => shape.includes(cell)))))
    return undefined;
  return {
    caged: `${names} is noted as in a cage, but none can take it.`,
    among: `${names} cannot be in cage ${oneOf(listed.map(({ cage }) => cage.name).sort())}.`,
    edge: `${names} are joined, but no cage can take both.`,
    role: `${names} has a role, but no pigeon cage can take it.`,
  }[note];
}

/** Notes that put cells in a cage which cannot reach them. */
export function reachConflicts(snapshot: Snapshot): Conflict[] {
  // A cage with no shape is reported already, and would make these notes look wrong too.
  if (snapshot.cages.some(({ shapes }) => !shapes.length)) return [];
  return snapshot.notes.containments.flatMap((containment) => {
    const fault = containmentFault(snapshot, containment);
    return fault ? conflict(fault, containment.cells) : [];
  });
}
