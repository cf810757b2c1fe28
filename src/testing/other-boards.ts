// Boards beyond 9×9 with the digits 1 to 9, and small puzzles on them.
import { activeCells, neighboursOf, sudokuBoard, type Board } from '../grid/board';
import { digitIn, type Entry } from '../grid/digits';
import { overlappingBoard, samuraiBoard } from '../grid/overlapping';
import type { AnyKind } from '../kinds/registry';
import { asStated } from '../puzzle/problem';
import type { Puzzle, Rule } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';
import { search } from '../solver/search';
import { finish } from '../util/job';
import { ascending, range, total, unique } from '../util/lists';
import { seededRandom, type Random } from '../util/random';
import { cluePuzzle, randomClue } from './random-clues';

const withDigits = (side: number, first: number, count = side): Board => ({
  ...sudokuBoard(side),
  digits: range(count).map((n) => first + n),
});

export const OTHER_BOARDS: Record<string, Board> = {
  '4×4 from 0': withDigits(4, 0),
  '9×9 from 0': withDigits(9, 0),
  '12×12': withDigits(12, 1),
  '16×16': withDigits(16, 1),
  '16×16 from 0': withDigits(16, 0),
  '4×4 with 0 to 10': withDigits(4, 0, 11),
  '4×4 with 11 to 16': withDigits(4, 11, 6),
  'two 4×4 grids': overlappingBoard(4, [
    [0, 0],
    [2, 2],
  ]),
  samurai: samuraiBoard(),
};

/** Cages that the grid keeps, some with no sum and some whose digits may repeat. */
function randomCages(random: Random, board: Board, grid: readonly Entry[]): Rule[] {
  const cells = [random.pick(activeCells(board))];
  return range(4).map(() => {
    const cage = [random.pick(neighboursOf(board, random.pick(cells)))];
    for (const _ of range(1 + random.below(8)))
      cage.push(random.pick(neighboursOf(board, random.pick(cage))));
    cells.push(...cage);
    const digits = unique(cage).map((cell) => digitIn(grid[cell]));
    const repeats = unique(digits).length < digits.length;
    return {
      kind: 'killer',
      cells: ascending(cage),
      ...((repeats || random.below(5) > 0) && { sum: total(digits) }),
      ...(repeats && { repeats }),
    };
  });
}

/** A full grid with rules of the kind that it keeps, or else killer cages. Nothing, if none turns up. */
export function filledSample(
  seed: number,
  board: Board,
  kind?: AnyKind,
): { puzzle: Puzzle; solution: Solution } | undefined {
  const random = seededRandom(seed);
  const toggles = kind?.form.gesture === 'toggle' ? [randomClue(random, board, kind) ?? []].flat() : [];
  const [found] = finish(
    search(asStated(cluePuzzle(board, toggles)), { seed, limit: 1, maxNodes: 600 }),
  ).solutions;
  if (!found) return undefined;
  const { digits } = found;
  const rules = kind
    ? range(toggles.length ? 1 : 3).flatMap(() => randomClue(random, board, kind, digits) ?? [])
    : randomCages(random, board, digits);
  const shapes = rules.flatMap((rule) => (rule.kind === 'killer' ? [rule.cells] : []));
  const puzzle = { ...cluePuzzle(board, [], digits), rules };
  return rules.length ? { puzzle, solution: { digits, shapes, loops: [] } } : undefined;
}
