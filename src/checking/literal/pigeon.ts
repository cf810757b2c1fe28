import { cellAt, type Board } from '../../grid/board';
import { cagesOf, cagesOfRule, type Cage } from '../../puzzle/cages';
import { ascending, sameList, total, unique } from '../../util/lists';
import type { Problem } from '../../puzzle/problem';
import type { Flight, Solution } from '../../puzzle/solution';
import { isWellDrawn } from './cages';

/** The cage's four cells play the four roles, and their digits name a cell of the next cage and its sum. */
export function flightSuits(board: Board, flight: Flight, { digits, shapes }: Solution): boolean {
  const { row, column, tens, ones } = flight.roles;
  return (
    sameList(ascending([row, column, tens, ones]), shapes[flight.from]) &&
    flight.target === cellAt(board, digits[row], digits[column]) &&
    shapes[flight.to].includes(flight.target) &&
    flight.sum === digits[tens] * 10 + digits[ones] &&
    flight.sum === total(shapes[flight.to].map((cell) => digits[cell]))
  );
}

const isClosed = (loop: Flight[]): boolean =>
  loop.length >= 2 && loop.every((flight, i) => flight.to === loop[(i + 1) % loop.length].from);

/** Exactly two cages are labelled, both with the loop's length and total, and one points at the other. */
function keepsLabels(loop: Flight[], cages: readonly Cage[]): boolean {
  const labels = loop.flatMap((flight) => cages[flight.from].label ?? []);
  const sum = total(loop.map((flight) => flight.sum));
  return (
    labels.length === 2 &&
    labels.every((label) => label.cages === loop.length && label.total === sum) &&
    loop.some((flight) => cages[flight.from].label && cages[flight.to].label)
  );
}

function keepsDeclaration(problem: Problem, rule: number, solution: Solution): boolean {
  const own = cagesOfRule(problem, rule);
  const ids = own.map((cage) => cage.id);
  const loops = solution.loops.filter((loop) => loop.some((flight) => ids.includes(flight.from)));
  const senders = loops.flat().map((flight) => flight.from);
  return (
    isWellDrawn(problem, rule, solution) &&
    unique(senders).length === senders.length &&
    sameList(ascending(senders), ids) &&
    (own.some((cage) => cage.label)
      ? loops.every((loop) => keepsLabels(loop, cagesOf(problem)))
      : loops.length <= 1)
  );
}

export function keepsPigeons(problem: Problem, solution: Solution): boolean {
  const flies = (flight: Flight) =>
    cagesOf(problem)[flight.from].kind === 'pigeon' && flightSuits(problem.board, flight, solution);
  return (
    solution.loops.every((loop) => isClosed(loop) && loop.every(flies)) &&
    problem.rules.every((rule, index) => rule.kind !== 'pigeon' || keepsDeclaration(problem, index, solution))
  );
}
