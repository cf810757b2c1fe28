import { blame, type Conflict } from '../checking/conflicts/conflict';
import { SET_SUM } from '../grid/digits';
import { startPosition } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import { loopReadings, type SpeltReading } from '../puzzle/readings';
import { clueConflicts, houseConflicts } from '../checking/conflicts/clues';
import { cageDigitConflicts } from '../checking/conflicts/cage-digits';
import { snapshotOf, type CageSnapshot, type Snapshot } from '../checking/conflicts/snapshot';
import { shapeConflicts } from '../checking/conflicts/shapes';

function faultOf(
  { cage, shapes, fillings }: CageSnapshot,
  readings: readonly SpeltReading[],
): string | undefined {
  const landing = readings.filter(({ target }) => shapes.some((shape) => shape.includes(target)));
  if (!landing.length) return `No cage on a loop can point at any cell of cage ${cage.name}. Move it.`;
  const sets = new Set(readings.map(({ digits }) => digits));
  const readable = fillings.filter(({ digits }) => sets.has(digits));
  if (!readable.length)
    return `With its givens, cage ${cage.name} cannot give a cell and a sum that a loop can use.`;
  const reached = readable.some(({ shape, digits }) =>
    landing.some(({ target, sum }) => sum === SET_SUM[digits] && shape.includes(target)),
  );
  return reached
    ? undefined
    : `No cage on a loop can give both a cell of cage ${cage.name} and a sum that it can have.`;
}

/** Pigeon cages that can be on no loop. */
const misplacedCages = ({ problem, cages }: Snapshot): Conflict[] =>
  cages.flatMap((snapshot) => {
    const lawful = snapshot.cage.kind === 'pigeon' && snapshot.fillings.length > 0;
    const fault = lawful && faultOf(snapshot, loopReadings(problem.board));
    return fault ? blame(snapshot, fault) : [];
  });

/** What is plainly wrong with a draft, and will stay so whatever cages are added. */
export function lastingFaults(problem: Problem): Conflict[] {
  const snapshot = snapshotOf(problem, startPosition(problem));
  return [houseConflicts, clueConflicts, shapeConflicts, cageDigitConflicts, misplacedCages].flatMap((find) =>
    find(snapshot),
  );
}
