import { describe, expect, test } from 'vitest';
import { cellsOf, sudokuBoard } from '../grid/board';
import { CLUE_KINDS, kindOf } from '../kinds/registry';
import { inForce } from '../checking/in-force';
import { cagesOf } from '../puzzle/cages';
import { cluesOf } from '../puzzle/clues';
import { foggedCells, withUncoveredGivens } from '../puzzle/fog';
import { compile } from '../problem/compile';
import { afterMoves, startPosition } from '../puzzle/position';
import { isTrue } from '../puzzle/truth';
import { DIGITS, sudokuPadText } from '../testing/published';
import { cluePuzzle, clueSample } from '../testing/random-clues';
import { finish } from '../util/job';
import { range } from '../util/lists';
import { seededRandom } from '../util/random';
import {
  cageOptions,
  check,
  completability,
  conflicts,
  fillMarks,
  hint,
  openAndInterpret,
  solve,
  solvingPath,
} from './index';

const blank = cluePuzzle(sudokuBoard(), []);
const foggy = (fields) => ({ ...blank, answer: DIGITS, fog: { lit: [0] }, ...fields });
const write = (cell, value) => [{ layer: 'digits', cell, value }];
const played = (puzzle, ...moves) =>
  moves.reduce(
    (position, move) => afterMoves(position, [withUncoveredGivens(puzzle, position, move)]),
    startPosition(puzzle),
  );
const litAfter = (puzzle, ...moves) =>
  cellsOf(puzzle.board).filter(
    (cell) => !foggedCells(puzzle, played(puzzle, ...moves).digits).includes(cell),
  );

test('a right digit clears the square round it, and a wrong one nothing', () => {
  expect(litAfter(foggy(), write(0, 3))).toEqual([0, 1, 9, 10]);
  expect(litAfter(foggy(), write(0, 4))).toEqual([0]);
  expect(litAfter(foggy(), write(0, 3), write(0, 0))).toEqual([0]);
});

test('a trigger needs all its digits, and replaces the usual rule', () => {
  const puzzle = foggy({ fog: { lit: [0], triggers: [{ cells: [0, 1], clears: [80] }] } });
  expect(litAfter(puzzle, write(0, 3))).toEqual([0]);
  expect(litAfter(puzzle, write(0, 3), write(1, 4))).toEqual([0, 80]);
});

test('a given comes with the move that uncovers it, and clears nothing more', () => {
  const puzzle = foggy({ givens: blank.givens.with(10, 6) });
  expect(startPosition(puzzle).digits[10]).toBe(0);
  expect(played(puzzle, write(10, 1), write(0, 3)).digits[10]).toBe(6);
  expect(litAfter(puzzle, write(0, 3))).toEqual([0, 1, 9, 10]);
});

test("without a stored answer, the rules' one solution tells what is right", () => {
  const opened = (cells) => finish(openAndInterpret(sudokuPadText({ foglight: [[0, 0]] }, cells)));
  expect(opened([0]).puzzle.fog.solution).toEqual(DIGITS);
  expect(opened().puzzle.fog.solution).toBeUndefined();
});

test('no answer to a question depends on what the fog hides', () => {
  const lit = [0, 1, 2, 9, 10, 11];
  const shown = { kind: 'killer', cells: [0, 1], sum: 7 };
  const [one, other] = [
    {
      givens: blank.givens.with(4, 1),
      rules: [shown, { kind: 'killer', cells: [2, 3], sum: 7 }, { kind: 'ratio', cells: [30, 31], value: 2 }],
    },
    {
      givens: blank.givens.with(72, 5),
      rules: [shown, { kind: 'killer', cells: [2, 3, 4], sum: 8 }, { kind: 'renban', cells: [11, 12, 13] }],
    },
  ].map((hidden) => {
    const puzzle = foggy({ ...hidden, fog: { lit } });
    const slips = played(puzzle, write(2, 9), write(3, 1), write(30, 7), write(31, 9));
    const start = startPosition(puzzle);
    return [
      conflicts(puzzle, slips),
      finish(check(puzzle, slips)),
      fillMarks(puzzle, start, range(81)),
      cageOptions(puzzle, start, 1),
      finish(hint(puzzle, [])),
    ];
  });
  expect(one).toEqual(other);
  expect(one[0]).toEqual([]);
});

test('what is in view is checked, a line as far as it shows', () => {
  const puzzle = foggy({ rules: [{ kind: 'whispers', cells: [5, 4, 13], value: 2 }], fog: { lit: [4, 5] } });
  expect(conflicts(puzzle, played(puzzle, write(4, 7), write(5, 8)))).toHaveLength(1);
  expect(conflicts(puzzle, played(puzzle, write(4, 7), write(13, 8)))).toEqual([]);
});

describe.each(CLUE_KINDS)('$name', (kind) => {
  test('in part asks no more than the whole', () => {
    for (const seed of range(4)) {
      const sample = clueSample(seed, kind);
      if (!sample) continue;
      const { board, rules, grid } = sample;
      const random = seededRandom(seed);
      const puzzle = {
        ...cluePuzzle(board, rules),
        fog: { lit: cellsOf(board).filter(() => random.below(3)) },
      };
      const seen = compile(puzzle, puzzle.givens);
      for (const clue of cluesOf(seen))
        expect(kindOf(clue).holds(clue, grid, board), `seed ${seed}`).toBe(true);
    }
  });
});

test('a letter does not count the cages in the fog, and stays as the fog lifts', () => {
  const killers = range(8).map((row) => ({ kind: 'killer', cells: [9 * row, 9 * row + 1] }));
  const hidden = { kind: 'shapes', size: 2, cages: [{ clue: 79, sum: 9, known: [79] }], free: [] };
  const puzzle = foggy({ answer: undefined, rules: [...killers, hidden], fog: { lit: [63, 64] } });
  const names = (own) => cagesOf(own).map(({ name }) => name);
  expect(new Set(names(puzzle)).size).toBe(9);
  expect(names(puzzle).slice(0, 8)).not.toEqual(names(puzzle).slice(0, 8).sort());
  expect(names(compile(puzzle, blank.givens))).toEqual(names(puzzle));
  expect(names(inForce(puzzle))).toEqual(names(puzzle));
});

describe('on a small board', () => {
  const small = {
    ...cluePuzzle(sudokuBoard(4), []),
    givens: Array.from('0234341221434300', Number).with(14, 2),
  };
  const path = (puzzle) => finish(solvingPath(puzzle));
  const cages = (...clues) => ({
    kind: 'shapes',
    size: 2,
    cages: clues.map(([clue, sum]) => ({ clue, known: [clue], sum })),
    free: [],
  });

  test('the path uses only what shows, and stops where that settles nothing', () => {
    const { steps, end } = path({ ...small, fog: { lit: [0, 1, 2, 3] } });
    expect([steps.flatMap(({ place }) => place), end]).toEqual([[{ cell: 0, digit: 1 }], 'undetermined']);
    expect(path({ ...small, fog: { lit: range(12) } }).end).toBe('finished');
  });

  test('a hidden cage counts once its clue shows, whatever the fog still hides of its set', () => {
    const puzzle = { ...small, rules: [cages([14, 3], [0, 3])], fog: { lit: [0, 1] } };
    const view = inForce(puzzle, startPosition(puzzle).digits);
    expect(cagesOf(view).map(({ kind }) => kind)).toEqual(['inactive', 'shapes']);
    const wrong = afterMoves(startPosition(puzzle), [write(0, 4)]);
    expect(finish(completability(puzzle, [write(0, 4)])).result).toBe('mistake');
    expect(conflicts(puzzle, wrong).flatMap(({ cells }) => cells)).not.toContain(14);
    // Only the cage in the fog can hold this cell.
    const note = [{ note: { type: 'caged', cell: 15, caged: true } }];
    expect(conflicts(puzzle, afterMoves(startPosition(puzzle), [note]))).toEqual([]);
    expect(finish(completability(puzzle, [note])).result).toBe('completable');
  });
});

test.each([1, 2, 3, 4])('every step through fog on Cage Shapes is true of the solution (%i)', (seed) => {
  const sums = { 0: 10, 5: 10, 7: 3, 13: 4, 15: 10, 18: 3, 25: 10, 29: 4 };
  const cages = Object.entries(sums).map(([clue, sum]) => ({ clue: +clue, known: [+clue], sum }));
  const puzzle = {
    ...cluePuzzle(sudokuBoard(6), []),
    rules: [{ kind: 'shapes', size: 2, cages, free: [21] }],
    givens: Array.from('000000000006000400000010060000002000', Number),
  };
  const { solution } = finish(solve(puzzle));
  const lit = seededRandom(seed).shuffled(cellsOf(puzzle.board)).slice(0, 24);
  const { steps } = finish(solvingPath({ ...puzzle, fog: { lit } }));
  const changes = steps.flatMap(({ move }) => move);
  const notes = changes.flatMap(({ note }) => note ?? []).filter(({ type }) => type === 'member');
  expect(notes.length).toBeGreaterThan(0);
  expect(notes.filter((note) => !isTrue(compile(puzzle), solution, note))).toEqual([]);
  expect(
    changes.filter(({ layer, cell, value }) => layer === 'digits' && value !== solution.digits[cell]),
  ).toEqual([]);
});
