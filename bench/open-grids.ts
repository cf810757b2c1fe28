import { asStated } from '../src/puzzle/problem';
import { seededRandom, type Random } from '../src/util/random';
import { shapesOf } from '../src/grid/shapes';
import { cellCount, sudokuBoard, type Cell } from '../src/grid/board';
import { range } from '../src/util/lists';
import { PIGEON_SIZE, type CageClue, type Puzzle, type Rule } from '../src/puzzle/puzzle';
import { isSolution } from '../src/checking/literal/is-solution';
import { searchDraft } from '../src/setting/searches';
import type { Options } from './cases';
import { measured, report, rounded, spread, timed } from './measure';

const board = sudokuBoard();
/** Each number of cages comes up in turn. */
const COUNTS = 5;
const MOST_NODES = 50_000;
const QUICK_MS = 2000;

/** Cages scattered at random without overlap. */
function scatter(random: Random, count: number, size: number): CageClue[] {
  for (;;) {
    const shapes: Cell[][] = [];
    for (const clue of random.shuffled(range(cellCount(board)))) {
      const room = shapesOf(board, { clue, known: [clue], size, free: shapes.flat() });
      if (room.length && shapes.push(random.pick(room)) === count)
        return shapes.map((known) => ({ clue: known[0], known }));
    }
  }
}

const hide = (cages: CageClue[]): CageClue[] => cages.map(({ clue }) => ({ clue, known: [clue] }));

const GRIDS: Record<string, (random: Random, layout: number) => Rule> = {
  '12-16 drawn pigeon cages': (random, layout) => ({
    kind: 'pigeon',
    free: [],
    cages: scatter(random, 12 + (layout % COUNTS), PIGEON_SIZE),
  }),
  '12-16 hidden pigeon cages': (random, layout) => ({
    kind: 'pigeon',
    free: [],
    cages: hide(scatter(random, 12 + (layout % COUNTS), PIGEON_SIZE)),
  }),
  // A setter who draws from the top down passes through these.
  'The first 6-10 of 13 hidden ones': (random, layout) => ({
    kind: 'pigeon',
    free: [],
    cages: hide(scatter(random, 13, PIGEON_SIZE))
      .sort((a, b) => a.clue - b.clue)
      .slice(0, 6 + (layout % COUNTS)),
  }),
  '2-6 hidden cages of nine': (random, layout) => ({
    kind: 'shapes',
    size: 9,
    free: [],
    cages: hide(scatter(random, 2 + (layout % COUNTS), 9)).map((cage) => ({ ...cage, sum: 45 })),
  }),
};

export function run({ seeds }: Options): boolean {
  let right = true;
  const rows = Object.entries(GRIDS).map(([name, ruleOf]) => {
    const runs = range(COUNTS * seeds).map((layout) => {
      const rules = [ruleOf(seededRandom(layout), layout)];
      const puzzle: Puzzle = {
        title: '',
        setter: '',
        prose: '',
        source: '',
        board,
        givens: range(81).fill(0),
        rules,
      };
      const each = measured(() => timed(searchDraft(puzzle, { limit: 2, maxNodes: MOST_NODES })));
      right &&= each.result.result.solutions.every((solution) => isSolution(asStated(puzzle), solution));
      return { ...each.result, ms: each.ms };
    });
    const row = {
      layouts: runs.length,
      'with a solution': runs.filter(({ result }) => result.solutions.length).length,
      answered: runs.filter(({ result }) => !result.gaveUp).length,
      'within 2 s': runs.filter(({ result, ms }) => !result.gaveUp && ms <= QUICK_MS).length,
      ...spread(runs.map(({ ms }) => ms)),
      'longest slice ms': rounded(Math.max(...runs.map(({ longestSlice }) => longestSlice))),
    };
    return [name, row] as const;
  });
  report(
    `The editor's search of a grid with no givens, stopped at ${MOST_NODES} nodes.`,
    Object.fromEntries(rows),
  );
  return right;
}
