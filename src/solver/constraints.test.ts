import { describe, expect, it } from 'vitest';
import { different, pair, table, weightedSum } from '../constraints/constraint';
import { isPossible } from '../constraints/possible';
import { cellsOf, sudokuBoard } from '../grid/board';
import { bit, digitsOf, setOf, subsetsOf } from '../grid/digits';
import { everySolution } from '../testing/brute-force';
import { fillGrid } from '../testing/planting';
import { range, total, unique } from '../util/lists';
import { seededRandom } from '../util/random';
import { addConstraints } from './constraints';
import { Explored } from './explored';
import { Network } from './network/network';
import { combinations } from './sums/combined';
import { leftovers } from './sums/implied';
import { Tree } from './tree';

/** Set SEEDS for a longer run. */
const SEEDS = Number(process.env.SEEDS ?? 10);

const reason = () => '';

const keeps = (grid, constraint) =>
  isPossible(
    constraint,
    constraint.cells.map((cell) => bit(grid[cell])),
  );

/** The candidates that propagation alone leaves, and every grid that the search then finds. */
function solved(board, candidates, constraints, atOnce = false) {
  const network = new Network(board);
  candidates.forEach((set, cell) => network.restrict(cell, [set]));
  const rules = addConstraints(network, constraints);
  if (network.impossible) return { left: [], grids: [] };
  // What only a long search would otherwise get to.
  if (atOnce) for (const { make } of network.postponed.splice(0)) make().forEach((each) => network.add(each));
  const tree = new Tree(network, rules, () => false);
  const left = candidates.map((_, cell) => tree.store.words[cell]);
  const grids = [];
  while (tree.advance(Infinity) === 'solution')
    grids.push(candidates.map((_, cell) => tree.store.value(cell) + 1));
  return { left, grids };
}

/** Holds the solver to those of `grids` that keep the constraints, and gives what both leave of each cell. */
function compare(board, candidates, grids, constraints, name) {
  const expected = grids.filter((grid) => constraints.every((constraint) => keeps(grid, constraint)));
  const { left, grids: found } = solved(board, candidates, constraints);
  expect(found.map(String).sort(), name).toEqual(expected.map(String).sort());
  expect(solved(board, candidates, constraints, true).grids.map(String).sort(), name).toEqual(
    expected.map(String).sort(),
  );
  return { left, used: candidates.map((_, cell) => setOf(expected.map((grid) => grid[cell]))), expected };
}

const sumOn = (grid, terms, off = 0) =>
  weightedSum(terms, total(terms.map(([cell, weight]) => grid[cell] * weight)) + off, reason);

const some = (random, items, least, most) =>
  random.shuffled(items).slice(0, least + random.below(most - least + 1));

/** Constraints that hold on the grid, but for a sum that is one out now and then. */
const MAKERS = {
  'a cage': (random, grid, group) => [
    sumOn(
      grid,
      some(random, group, 2, 6).map((cell) => [cell, 1]),
      Number(!random.below(8)),
    ),
  ],
  'a sum with weights': (random, grid) => [
    sumOn(
      grid,
      some(random, range(grid.length), 1, 7).map((cell) => [
        cell,
        random.pick([1, 1, 1, 1, -1, -1, -1, 2, -10, 1e10]),
      ]),
      Number(!random.below(8)),
    ),
  ],
  'sets of digits': (random, grid, group) => {
    const cells = some(random, group, 2, 6);
    const sets = unique([
      setOf(cells.map((cell) => grid[cell])),
      ...some(random, subsetsOf(511, cells.length), 0, 40),
    ]);
    return [
      table(
        cells,
        sets.map((set) => ({ sets: cells.map(() => set), name: reason })),
        reason,
      ),
    ];
  },
  relations: (random, grid) =>
    range(8).map(() => {
      const [a, b] = random.shuffled(range(Math.min(grid.length, 12)));
      const partners = range(10).map(() => random.below(512) | random.below(512));
      return pair(a, b, (x, y) => (x === grid[a] && y === grid[b]) || (partners[x] & bit(y)) > 0, reason);
    }),
  'an automaton': (random, grid, group) => {
    const cells = some(random, random.below(2) ? group : range(grid.length), 3, 6);
    const moves = range(50).map(() => random.below(4));
    const next = (state, digit) => moves[10 * state + digit];
    const last = cells.reduce((state, cell) => next(state, grid[cell]), 0);
    return [{ type: 'automaton', cells, next, accepts: (state) => state === last, reason }];
  },
  'a count': (random, grid) => {
    const cells = some(random, range(Math.min(grid.length, 12)), 2, 5);
    const digit = grid[cells[0]];
    const count = cells.filter((cell) => grid[cell] === digit).length;
    return [{ type: 'count', cells, digit, counts: [count, count + 1 + random.below(2)], reason }];
  },
};

/** Seven cells with a few candidates each, of which some see each other, and every way to fill them. */
function looseCells(random) {
  const board = { rows: 1, cols: 7, digits: digitsOf(511), regions: [], houses: [] };
  const grid = random.shuffled(board.digits).slice(0, 7);
  const groups = [some(random, range(7), 3, 7), some(random, range(7), 2, 3)];
  const candidates = grid.map((digit) => bit(digit) | setOf(some(random, board.digits, 0, 4)));
  const grids = candidates.reduce(
    (starts, set, cell) =>
      starts.flatMap((start) =>
        digitsOf(set)
          .filter(
            (digit) =>
              !groups.some((group) => group.includes(cell) && group.some((other) => start[other] === digit)),
          )
          .map((digit) => [...start, digit]),
      ),
    [[]],
  );
  return { board, grid, groups, candidates, grids };
}

/** A sudoku with few enough givens to have a hundred solutions or so, and all of those. */
function openSudoku(random, side, blanks) {
  const board = sudokuBoard(side);
  let grid;
  do grid = cellsOf(board).fill(0);
  while (!fillGrid({ random, board, grid }));
  const givens = grid.map((digit, cell) => (cell < blanks ? 0 : digit));
  const grids = everySolution({ board, givens, rules: [] }).map(({ digits }) => digits);
  return { board, grid, grids, candidates: givens.map((digit) => (digit ? bit(digit) : 511)) };
}

const sudokus = range(4).map((seed) =>
  seed % 2 ? openSudoku(seededRandom(seed), 4, 16) : openSudoku(seededRandom(seed), 6, 22),
);

describe.each(Object.keys(MAKERS))('%s', (name) => {
  it('is solved as brute force solves it, on cells that are in no full house', () => {
    let pruned = 0;
    for (const seed of range(SEEDS * 4)) {
      const random = seededRandom(seed);
      const { board, grid, groups, candidates, grids } = looseCells(random);
      const apart = groups.map((cells) => different(cells, reason));
      const constraints = [...apart, ...MAKERS[name](random, grid, groups[0])];
      const { left } = compare(board, candidates, grids, constraints, `seed ${seed}`);
      if (String(left) !== String(solved(board, candidates, apart).left)) pruned++;
    }
    expect(pruned).toBeGreaterThan(SEEDS / 2);
  });

  it('is solved as brute force solves it, among others on a sudoku', () => {
    for (const seed of range(SEEDS * 2)) {
      const random = seededRandom(seed);
      const { board, grid, grids, candidates } = sudokus[seed % sudokus.length];
      const makers = [name, name, random.pick(Object.keys(MAKERS))].map((each) => MAKERS[each]);
      const constraints = makers.flatMap((make) => make(random, grid, random.pick(board.houses)));
      compare(board, candidates, grids, constraints, `seed ${seed}`);
    }
  });
});

it('leaves a cage of up to four cells only the digits that some filling uses', () => {
  for (const seed of range(SEEDS * 3)) {
    const random = seededRandom(seed);
    const { board, grid, groups, candidates } = looseCells(random);
    const cells = groups[0].slice(0, 4);
    const only = candidates.map((set, cell) => (cells.includes(cell) ? set : bit(grid[cell])));
    const grids = only.reduce(
      (starts, set) => starts.flatMap((start) => digitsOf(set).map((digit) => [...start, digit])),
      [[]],
    );
    const constraints = [
      different(cells, reason),
      sumOn(
        grid,
        cells.map((cell) => [cell, 1]),
      ),
    ];
    const { left, used } = compare(board, only, grids, constraints, `seed ${seed}`);
    expect(left, `seed ${seed}`).toEqual(used);
  }
});

it.each([9, 10, 16])('leaves the cells of a table just what its rows allow, with %i digits', (top) => {
  for (const seed of range(SEEDS * 3)) {
    const random = seededRandom(seed);
    const cells = range(1 + random.below(8));
    const digits = range(top).map((i) => i + 1);
    const sets = (most) => cells.map(() => setOf(some(random, digits, 1, most)));
    const rows = range(1 + random.below(70)).map(() => ({ sets: sets(5), name: reason }));
    const candidates = sets(6).map((set, cell) => set | rows[0].sets[cell]);
    const network = new Network({ rows: 1, cols: cells.length, digits, regions: [], houses: [] });
    candidates.forEach((set, cell) => network.restrict(cell, [set]));
    const store = network.build(addConstraints(network, [table(cells, rows, reason)]));
    const fitting = rows.filter((row) => row.sets.every((set, cell) => set & candidates[cell]));
    expect(store.propagate()).toBe(true);
    expect(
      cells.map((cell) => store.words[cell]),
      `seed ${seed}`,
    ).toEqual(cells.map((cell) => candidates[cell] & fitting.reduce((all, row) => all | row.sets[cell], 0)));
  }
});

it('takes from a cell what every place of a digit in a house rules out', () => {
  const board = sudokuBoard();
  // The 5 of the first row is in one of its first two cells, which may not be consecutive.
  const candidates = cellsOf(board).map((cell) => (cell >= 2 && cell < 9 ? 511 ^ bit(5) : 511));
  const network = new Network(board);
  candidates.forEach((set, cell) => network.restrict(cell, [set]));
  const store = network.build(addConstraints(network, [pair(0, 1, (a, b) => Math.abs(a - b) !== 1, reason)]));
  expect(store.propagate()).toBe(true);
  expect(digitsOf(store.words[0])).toEqual([1, 2, 3, 5, 7, 8, 9]);
  expect(digitsOf(store.words[20])).toEqual([1, 2, 3, 4, 6, 7, 8, 9]);
});

it('keeps two places of a house for the two digits that have no others', () => {
  const network = new Network(sudokuBoard());
  for (const cell of [1, 2, 3, 4, 5, 6, 7]) network.restrict(cell, [~setOf([3, 8])]);
  const store = network.build(addConstraints(network, []));
  expect(store.propagate()).toBe(true);
  expect([0, 8].map((cell) => digitsOf(store.words[cell]).join())).toEqual(['3,8', '3,8']);
});

it('solves long sums, and from cages that overlap implies only sums that hold in every solution', () => {
  let count = 0;
  for (const seed of range(SEEDS * 2)) {
    const random = seededRandom(seed);
    const { board, grid, grids, candidates } = sudokus[seed % sudokus.length];
    const cages = range(board.rows).map(() => {
      const first = random.below(20 - 6);
      return sumOn(
        grid,
        range(2 + random.below(2)).map((i) => [first + i, 1]),
      );
    });
    const long = sumOn(
      grid,
      range(2 * board.cols).map((cell) => [cell, cell === seed % 5 ? -10 : 1]),
    );
    compare(board, candidates, grids, [long], `seed ${seed}`);
    const { expected } = compare(board, candidates, grids, cages, `seed ${seed}`);
    const implied = leftovers(new Network(board), cages).map((sum) => ({ ...sum, type: 'sum' }));
    expect(
      implied.filter((sum) => !expected.every((each) => keeps(each, sum))),
      `seed ${seed}`,
    ).toEqual([]);
    count += implied.length;
  }
  expect(count).toBeGreaterThan(SEEDS * 10);
});

it('combines sums only into ones that hold in every solution, in groups whose cells see each other', () => {
  let count = 0;
  for (const seed of range(SEEDS * 2)) {
    const random = seededRandom(seed);
    const { board, grid, grids, candidates } = sudokus[seed % sudokus.length];
    // High digits are added and low ones taken away, so that the sums are tight.
    const signed = range(16).map((cell) => [cell, grid[cell] > board.rows / 2 ? 1 : -1]);
    const stated = range(4).map(() => sumOn(grid, some(random, signed, 3, 6)));
    const { expected } = compare(board, candidates, grids, stated, `seed ${seed}`);
    const network = new Network(board);
    for (const sum of [false, true].flatMap((wide) => combinations(network, stated, wide))) {
      const terms = sum.groups.flatMap(({ cells, weight }) => cells.map((cell) => [cell, weight]));
      expect(unique(expected.map((each) => sumOn(each, terms).total)), `seed ${seed}`).toEqual([sum.total]);
      expect(sum.groups.filter(({ cells }) => !network.peers.allDiffer(cells))).toEqual([]);
      count++;
    }
  }
  expect(count).toBeGreaterThan(SEEDS * 10);
});

it('soon refutes long sums that each have room, but have none together', () => {
  const board = sudokuBoard();
  // These four have six cells in each of three boxes and three in each of four, which make 213 at most.
  const diagonal = (offset, sum) =>
    weightedSum(
      range(9 - Math.abs(offset)).map((i) => [10 * i + (offset > 0 ? offset : -9 * offset), 1]),
      sum,
      reason,
    );
  const network = new Network(board);
  const sums = [diagonal(-2, 51), diagonal(-1, 56), diagonal(1, 56), diagonal(2, 51)];
  expect(new Tree(network, addConstraints(network, sums), () => false).advance(300)).toBe('exhausted');
});

it('soon refutes a long sum that is less than its columns can make', () => {
  const board = sudokuBoard();
  for (const seed of range(6)) {
    const random = seededRandom(seed);
    // Six different digits add up to 21 at the least.
    const cells = range(6).flatMap((col) =>
      random.shuffled(range(9).map((row) => 9 * row + col)).slice(0, 6),
    );
    const sum = weightedSum(
      cells.map((cell) => [cell, 1]),
      6 * 21 - 1,
      reason,
    );
    const network = new Network(board);
    const tree = new Tree(network, addConstraints(network, [sum]), () => false);
    expect(tree.advance(300), `seed ${seed}`).toBe('exhausted');
  }
});

it('keeps only the sets of a cage that have a digit which its house has nowhere else', () => {
  const network = new Network(sudokuBoard());
  for (const cell of range(9).slice(4)) network.restrict(cell, [~bit(9)]);
  const cage = weightedSum(
    range(4).map((cell) => [cell, 1]),
    16,
    reason,
  );
  const store = network.build(addConstraints(network, [cage]));
  expect(store.propagate()).toBe(true);
  expect(digitsOf(store.words[0])).toEqual([1, 2, 4, 9]);
});

it('keeps off old ground, even after turning away from the end of the path to it', () => {
  const network = new Network(sudokuBoard());
  const rules = addConstraints(network, []);
  const explored = new Explored(network);
  network.add(explored);
  const store = network.build(rules);
  explored.paths.push([0, 40, 80].map((variable) => ({ variable, value: 0, exhausted: variable === 40 })));
  store.refuse(80, 0);
  store.propagate();
  expect(store.allows(40, 0)).toBe(true);
  store.choose(0, 0);
  store.propagate();
  expect(store.allows(40, 0)).toBe(false);
});
