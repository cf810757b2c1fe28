import { activeCells, neighboursOf, type Board, type Cell } from '../grid/board';
import { cagesOf, type Cage } from '../puzzle/cages';
import { entryOf, type Digit } from '../grid/digits';
import { ascending, range, total } from '../util/lists';
import type { Problem } from '../puzzle/problem';
import type { Flight, Solution } from '../puzzle/solution';
import { digitsSuit, flightSuits, isSolution, shapeSuits } from '../checking/literal/is-solution';

/** Every way to pick one item from each list, such that each goes with all those picked before it. */
function picks<T>(lists: T[][], goTogether: (a: T, b: T) => boolean): T[][] {
  return lists.reduce<T[][]>(
    (starts, list) =>
      starts.flatMap((start) =>
        list
          .filter((item) => start.every((other) => goTogether(other, item)))
          .map((item) => [...start, item]),
      ),
    [[]],
  );
}

const ROLE_ORDERS = picks(Array<number[]>(4).fill(range(4)), (a, b) => a !== b);

function everyGrid({ board, givens }: Problem): Digit[][] {
  const entries = board.digits.map(entryOf);
  let grids = [givens];
  for (const cell of activeCells(board).filter((each) => !givens[each])) {
    const seen = board.houses.filter((house) => house.includes(cell)).flat();
    const longer: Digit[][] = [];
    for (const grid of grids) {
      const taken = seen.map((other) => grid[other]);
      for (const digit of entries) if (!taken.includes(digit)) longer.push(grid.with(cell, digit));
    }
    grids = longer;
  }
  return grids;
}

function everyShape(board: Board, cage: Cage): Cell[][] {
  if (cage.kind === 'killer') return [cage.known];
  let shapes = [[cage.clue]];
  for (let size = 1; size < cage.size; size++) {
    const grown = shapes.flatMap((shape) =>
      shape.flatMap((cell) => neighboursOf(board, cell)).map((near) => ascending([...shape, near])),
    );
    shapes = [...new Map(grown.map((shape) => [shape.join(), shape])).values()];
  }
  return shapes.filter((shape) => shapeSuits(board, cage, shape));
}

function everyFlight({ board }: Problem, from: Cage, others: Cage[], drawing: Solution): Flight[] {
  const { digits, shapes } = drawing;
  return ROLE_ORDERS.flatMap((order) => {
    const [row, column, tens, ones] = order.map((i) => shapes[from.id][i]);
    const target = (digits[row] - 1) * board.cols + digits[column] - 1;
    return others
      .filter((to) => shapes[to.id].includes(target))
      .map((to) => {
        const sum = total(shapes[to.id].map((cell) => digits[cell]));
        return { from: from.id, to: to.id, target, sum, roles: { row, column, tens, ones } };
      })
      .filter((flight) => flightSuits(board, flight, drawing));
  });
}

/** Strings together flights that leave and reach every cage once. */
function loopsOf(flights: Flight[]): Flight[][] {
  const left = new Map(flights.map((flight) => [flight.from, flight]));
  const loops: Flight[][] = [];
  for (const first of left.values()) {
    const loop: Flight[] = [];
    for (let flight: Flight | undefined = first; flight; flight = left.get(flight.to)) {
      loop.push(flight);
      left.delete(flight.from);
    }
    loops.push(loop);
  }
  return loops;
}

/** Every grid of a small puzzle, with every drawing of it down to the roles, judged by the literal checks alone. */
export function everySolution(problem: Problem): Solution[] {
  const cages = cagesOf(problem);
  const pigeons = cages.filter((cage) => cage.kind === 'pigeon');
  const placings = cages.map((cage) => everyShape(problem.board, cage).map((shape) => ({ cage, shape })));
  return everyGrid(problem).flatMap((digits) =>
    picks(
      placings.map((list) => list.filter(({ cage, shape }) => digitsSuit(cage, shape, digits))),
      (a, b) => a.cage.rule !== b.cage.rule || !a.shape.some((cell) => b.shape.includes(cell)),
    ).flatMap((placed) => {
      const drawing = { digits, shapes: placed.map(({ shape }) => shape), loops: [] };
      const flights: Flight[][] = [];
      for (const from of pigeons) {
        const alike = pigeons.filter((to) => to.rule === from.rule);
        const own = everyFlight(problem, from, alike, drawing);
        if (!own.length) return [];
        flights.push(own);
      }
      return picks(flights, (a, b) => a.to !== b.to)
        .map((chosen) => ({ ...drawing, loops: loopsOf(chosen) }))
        .filter((solution) => isSolution(problem, solution));
    }),
  );
}
