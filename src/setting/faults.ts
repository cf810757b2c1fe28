import { blame, type Conflict } from '../checking/conflicts/conflict';
import { SET_SUM } from '../grid/digits';
import { startPosition } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import { loopReadings, type SpeltReading } from '../puzzle/readings';
import { clueConflicts, houseConflicts } from '../checking/conflicts/clues';
import { cageDigitConflicts } from '../checking/conflicts/cage-digits';
import { sketchOf, type CageSketch, type Sketch } from '../checking/conflicts/sketch';
import { shapeConflicts } from '../checking/conflicts/shapes';

function faultOf(
  { cage, shapes, fillings }: CageSketch,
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
const misplacedCages = ({ problem, cages }: Sketch): Conflict[] =>
  cages.flatMap((sketch) => {
    const lawful = sketch.cage.kind === 'pigeon' && sketch.fillings.length > 0;
    const fault = lawful && faultOf(sketch, loopReadings(problem.board));
    return fault ? blame(sketch, fault) : [];
  });

/** What is plainly wrong with a draft, and will stay so whatever cages are added. */
export function lastingFaults(problem: Problem): Conflict[] {
  const sketch = sketchOf(problem, startPosition(problem));
  return [houseConflicts, clueConflicts, shapeConflicts, cageDigitConflicts, misplacedCages].flatMap((find) =>
    find(sketch),
  );
}
