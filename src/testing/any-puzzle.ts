import fc from 'fast-check';
import { cellsOf, sudokuBoard, type Board, type Cell } from '../grid/board';
import { range } from '../util/lists';
import type { CageClue, Puzzle, Rule } from '../puzzle/puzzle';

/* Well-formed puzzles of every shape, for the formats. Few of them have a solution. */

const AWKWARD = [
  '\n',
  '\r\n',
  '\t',
  '    ',
  '---',
  '\n---\n',
  '...',
  '\n```rules\ncage r1c1 total 1\n```\n',
  '\n~~~rules\n',
  '```',
  'title: other',
  '\nsolution: 123',
  'pigeoncage: {}',
  '<script>alert(1)</script>',
  '<!--',
  '&amp;',
  '**bold**',
  '# ',
  '[a]: b',
  '\\',
  '"',
  "'",
  '2024',
  'null',
  'FOW',
  '3-51',
  '#/p/',
  'Décade 🕊',
  '\u2028',
  '\uFEFF',
  '\u001b[2J',
];

export const anyText = fc
  .array(
    fc.oneof(
      { arbitrary: fc.constantFrom(...AWKWARD), weight: 3 },
      fc.string({ unit: 'binary', maxLength: 4 }),
    ),
    {
      maxLength: 6,
    },
  )
  .map((parts) => parts.join(''));

const someOf = (cells: Cell[], minLength: number, most: number) =>
  fc.shuffledSubarray(cells, { minLength, maxLength: Math.min(most, cells.length) });

/** Rows, columns and regions of any shape, with the digits from 1: what f-puzzles can hold. */
export const anySquareBoard = fc.oneof(
  fc.constant(sudokuBoard()),
  fc.integer({ min: 3, max: 9 }).map(sudokuBoard),
  fc.integer({ min: 3, max: 9 }).chain((side) => {
    const board = sudokuBoard(side);
    return someOf(cellsOf(board), side * side, side * side).map((cells) => {
      const regions = range(side).map((n) => cells.slice(n * side, (n + 1) * side));
      return { ...board, regions, houses: [...board.houses.slice(0, 2 * side), ...regions] };
    });
  }),
);

const side = fc.integer({ min: 1, max: 9 });

const anyOddBoard = fc.record({ rows: side, cols: side }).chain((size) => {
  const groups = fc.array(someOf(cellsOf(size), 1, 9), { maxLength: 4 });
  return fc
    .record({
      digits: fc.subarray([1, 2, 3, 4, 5, 6, 7, 8, 9], { minLength: 1 }),
      regions: groups,
      houses: groups,
    })
    .map((parts): Board => ({ ...size, ...parts }));
});

const withExtraHouse = anySquareBoard.chain((board) =>
  someOf(cellsOf(board), 1, 9).map((house) => ({ ...board, houses: [...board.houses, house] })),
);

export const anyBoard = fc.oneof(anySquareBoard, anyOddBoard, withExtraHouse);

function anyRule(board: Board): fc.Arbitrary<Rule> {
  const cells = cellsOf(board);
  const sum = fc.integer({ min: 0, max: 45 });
  const free = someOf(cells, 0, 3);
  const clue = (least: number, most: number) =>
    someOf(cells, Math.min(least, cells.length), most).map((known): CageClue => ({
      clue: Math.min(...known),
      known,
    }));
  const killer = fc.record(
    { kind: fc.constant('killer'), cells: someOf(cells, 1, 9), sum, repeats: fc.boolean() },
    { requiredKeys: ['kind', 'cells'] },
  );
  const shapes = side.chain((size) => {
    const cage = fc.tuple(clue(1, size), sum).map(([shown, total]) => ({ ...shown, sum: total }));
    return fc.record({
      kind: fc.constant('shapes'),
      size: fc.constant(size),
      cages: fc.array(cage, { maxLength: 4 }),
      free,
    });
  });
  const pigeon = fc.tuple(fc.constantFrom(1, 4), fc.boolean()).chain(([least, labelled]) =>
    fc
      .tuple(fc.array(clue(least, 4), { minLength: 2, maxLength: 5 }), free)
      .map(([cages, cellsFree]): Rule => {
        const label = { cages: cages.length, total: 51 };
        return {
          kind: 'pigeon',
          cages: cages.map((cage, i) => (labelled && i < 2 ? { ...cage, label } : cage)),
          free: cellsFree,
        };
      }),
  );
  return fc.oneof(killer, shapes, pigeon);
}

export const anyPuzzle = (boards: fc.Arbitrary<Board> = anyBoard): fc.Arbitrary<Puzzle> =>
  boards.chain((board) =>
    fc.record(
      {
        title: anyText,
        setter: anyText,
        prose: anyText,
        source: anyText,
        board: fc.constant(board),
        givens: fc.tuple(...cellsOf(board).map(() => fc.constantFrom(0, 0, 0, ...board.digits))),
        rules: fc.array(anyRule(board), { maxLength: 4 }),
      },
      { noNullPrototype: true },
    ),
  );
