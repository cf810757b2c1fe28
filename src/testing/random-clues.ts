// Rules of any kind in the registry, made by the kind's own gesture, so that a new kind needs nothing here.
import '../formula/language';
import {
  activeCells,
  cellsOf,
  isHole,
  neighboursOf,
  stepFrom,
  sudokuBoard,
  type Board,
  type Cell,
} from '../grid/board';
import { digitIn, symbolOf, type Digit } from '../grid/digits';
import type { Gesture } from '../kinds/parts/kind';
import { CLUE_KINDS, clueOf, type AnyKind, type Clue } from '../kinds/registry';
import { asStated } from '../puzzle/problem';
import type { Puzzle, Rule } from '../puzzle/puzzle';
import { search } from '../solver/search';
import { finish } from '../util/job';
import { ascending, range, total, unique } from '../util/lists';
import { seededRandom, type Random } from '../util/random';
import { fillGrid } from './planting';

const STEPS = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((right) => [down, right]))
  .filter(([down, right]) => down || right);

const around = (board: Board, cell: Cell): Cell[] =>
  STEPS.flatMap(([down, right]) => stepFrom(board, cell, down, right) ?? []);

/** Now and then it crosses itself, or closes. */
function walk(random: Random, board: Board, start: Cell): Cell[] {
  const cells = [start];
  for (const _ of range(1 + random.below(5))) {
    const near = around(board, cells[cells.length - 1]).filter(
      (cell) => !cells.includes(cell) || random.below(8) === 0,
    );
    if (near.length) cells.push(random.pick(near));
  }
  return cells.length > 2 && cells.at(-1) !== start && random.below(6) === 0 ? [...cells, start] : cells;
}

function gestureCells(random: Random, board: Board, gesture: Gesture): Cell[] {
  const start = random.pick(activeCells(board));
  const some = () => random.shuffled(activeCells(board)).slice(0, 1 + random.below(5));
  const makers: Record<Gesture, () => Cell[]> = {
    path: () => walk(random, board, start),
    cells: some,
    marks: some,
    edge: () => [start, random.pick(neighboursOf(board, start))],
    corner: () =>
      [
        [0, 0],
        [0, 1],
        [1, 0],
        [1, 1],
      ].flatMap(([down, right]) => stepFrom(board, start, down, right) ?? []),
    outside: () => [start, random.pick(around(board, start))].slice(0, random.below(8) ? 2 : 1),
    toggle: () => [],
  };
  return makers[gesture]();
}

function typedFor(random: Random, board: Board, { form: { typing } }: AnyKind): string {
  if (!typing) return '';
  if (typing.usual(board) && random.below(2)) return typing.usual(board);
  if (!typing.isList) return String(random.below(random.pick([4, 10, 10 * typing.length(board) ** 2])));
  return random
    .shuffled([...board.digits, ...board.digits.slice(0, 2)])
    .slice(0, 1 + random.below(4))
    .map(symbolOf)
    .join('');
}

/** A well-formed rule, which `grid` keeps if one is given. Nothing, if none turns up. */
export function randomClue(
  random: Random,
  board: Board,
  kind: AnyKind,
  grid?: readonly Digit[],
): Clue | undefined {
  for (let tries = kind.form.gesture === 'toggle' ? 1 : 2000; tries > 0; tries--) {
    const fields = kind.form.make(
      gestureCells(random, board, kind.form.gesture),
      typedFor(random, board, kind),
      board,
    );
    const isOnGrid = kind.form.cellsOf(fields, board).every((cell) => !isHole(board, cell));
    if (
      isOnGrid &&
      !kind.form.fault(fields, board) &&
      (!grid || kind.holds(fields, grid.map(digitIn), board))
    )
      return clueOf(kind, fields);
  }
  return undefined;
}

/** Boards on which digits may repeat come too, since rules must not lean on houses that are not there. */
function boardFor(seed: number): Board {
  const loose = { ...sudokuBoard(4), digits: [1, 2, 3, 4, 5, 6] };
  return [sudokuBoard(9), sudokuBoard(6), sudokuBoard(4), { ...loose, houses: loose.regions }][seed % 4];
}

export const cluePuzzle = (board: Board, rules: Clue[], givens = cellsOf(board).map(() => 0)): Puzzle => ({
  title: '',
  setter: '',
  prose: '',
  source: '',
  board,
  givens,
  rules,
});

/** A full grid, with up to three rules of the kind that it keeps. Nothing, if the board has no grid for them. */
export function clueSample(
  seed: number,
  kind: AnyKind,
  board = boardFor(seed),
): { rules: Clue[]; board: Board; grid: Digit[] } | undefined {
  const random = seededRandom(seed);
  if (kind.form.gesture === 'toggle') {
    const rules = [clueOf(kind, kind.form.make([], '', board))];
    const [solution] = finish(
      search(asStated(cluePuzzle(board, rules)), { seed, limit: 1, maxNodes: 20_000 }),
    ).solutions;
    return solution && { rules, board, grid: solution.digits };
  }
  const grid = cellsOf(board).map(() => 0);
  while (!fillGrid({ random, board, grid }));
  const rules = range(1 + random.below(3)).flatMap(() => randomClue(random, board, kind, grid) ?? []);
  return rules.length ? { rules, board, grid } : undefined;
}

/** A grid with a dozen clues of a few kinds, some cages and a few givens, as a setter might leave it. */
export function mixedSample(seed: number): { puzzle: Puzzle; grid: Digit[] } {
  const random = seededRandom(seed);
  const board = sudokuBoard(seed % 4 ? 6 : 9);
  const toggles = CLUE_KINDS.filter(({ form }) => form.gesture === 'toggle');
  const whole = seed % 3 ? undefined : clueSample(seed, random.pick(toggles), board);
  const grid = whole?.grid ?? cellsOf(board).map(() => 0);
  while (!whole && !fillGrid({ random, board, grid }));
  const kinds = random.shuffled(CLUE_KINDS.filter((kind) => !toggles.includes(kind))).slice(0, 3);
  const clues = range(board.rows).flatMap(() => randomClue(random, board, random.pick(kinds), grid) ?? []);
  const cages = range(board.rows - 2).map((): Rule => {
    const cells = ascending(walk(random, board, random.pick(cellsOf(board))));
    const digits = cells.map((cell) => grid[cell]);
    return { kind: 'killer', cells, sum: total(digits), repeats: unique(digits).length < cells.length };
  });
  const givens = grid.map((digit) => (random.below(12) ? 0 : digit));
  return {
    puzzle: { ...cluePuzzle(board, [], givens), rules: [...(whole?.rules ?? []), ...clues, ...cages] },
    grid,
  };
}
