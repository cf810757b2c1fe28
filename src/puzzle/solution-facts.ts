import { cagesOf } from './cages';
import type { Fact } from './facts';
import type { Problem } from './problem';
import type { Solution } from './solution';

/** The notes that draw a solution's cages and loops. */
export function drawingOf(problem: Problem, solution: Solution): Fact[] {
  const members = cagesOf(problem).flatMap(({ id, known }) =>
    solution.shapes[id]
      .filter((cell) => !known.includes(cell))
      .map((cell): Fact => ({ type: 'member', cage: id, cell, inside: true })),
  );
  const arrows = solution.loops
    .flat()
    .map(({ from, target }): Fact => ({ type: 'arrow', from, to: { cell: target }, state: 'certain' }));
  return [...members, ...arrows];
}
