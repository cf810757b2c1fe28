import { describe, expect, it } from 'vitest';
import { cagesOf } from '../puzzle/cages';
import { digitsOf, setOf } from '../grid/digits';
import { range } from '../util/lists';
import { afterMoves } from '../puzzle/position';
import { randomPosition } from '../testing/random-moves';
import { randomPuzzle } from '../testing/random-puzzle';
import { after, at, cells, enter, note, pigeons, puzzleOf } from '../testing/shorthand';
import { faultIn } from '../testing/proofs/check';
import { cageOptions, whyNotSet } from './cage-options';
import { fillMarks, tidyMarks } from './marks';

const CAGES = ['r1c4 r1c5 r1c6 r1c7', 'r3c4 r3c5 r3c6 r3c7', 'r5c1 r5c2 r5c3 r5c4'];

describe('cageOptions', () => {
  it('lists the sets that fit the cells, and keeps struck ones listed', () => {
    const puzzle = puzzleOf({ kind: 'killer', cells: cells('r1c1 r1c2'), sum: 10 });
    const struck = note({ type: 'struck-set', cage: 0, digits: setOf([2, 8]) });
    expect(cageOptions(puzzle, after(puzzle, enter('r1c9=3'), struck), 0).sets).toEqual([
      { value: setOf([1, 9]), struck: false },
      { value: setOf([2, 8]), struck: true },
      { value: setOf([4, 6]), struck: false },
    ]);
  });

  it('reads a full pigeon cage', () => {
    const puzzle = puzzleOf(pigeons(CAGES));
    expect(cageOptions(puzzle, after(puzzle, enter('r1c4=1 r1c5=3 r1c6=4 r1c7=8')), 0).readings).toEqual([
      { value: { digits: setOf([1, 3, 4, 8]), target: at('r3c4'), sum: 18 }, struck: false },
    ]);
  });

  it('counts all the shapes of a large cage, and lists a few', () => {
    const cages = [{ clue: at('r1c5'), known: [at('r1c5')], sum: 15 }];
    const puzzle = puzzleOf({ kind: 'shapes', size: 5, cages, free: [] });
    const { shapes, shapeCount } = cageOptions(puzzle, after(puzzle), 0);
    expect([shapes.length, shapeCount]).toEqual([48, 63]);
  });

  it('proves why each set that it does not list is gone', () => {
    const verdicts = range(12).flatMap((seed) => {
      const sample = randomPuzzle(seed, { full: seed % 2 === 0, blanks: 50 });
      const position = randomPosition(seed, sample, { moves: 12 });
      const { puzzle } = sample;
      return cagesOf(puzzle)
        .slice(0, 2)
        .flatMap(({ id: cage }) => {
          const { sets, ruledOut } = cageOptions(puzzle, position, cage);
          for (const { value } of sets.filter(({ struck }) => !struck))
            expect(whyNotSet(puzzle, position, cage, value)).toEqual({ result: 'possible' });
          return ruledOut
            .filter((_, i) => i % 7 === 0)
            .map((set) => {
              const goal = { type: 'not', of: { type: 'set', cage, among: [set] } };
              return faultIn(puzzle, position, whyNotSet(puzzle, position, cage, set), goal);
            });
        });
    });
    expect(verdicts.length).toBeGreaterThan(20);
    expect(verdicts.filter(Boolean)).toEqual([]);
  });

  it('leaves out the sets that lack a digit written in the cage', () => {
    const puzzle = puzzleOf({ kind: 'killer', cells: cells('r1c1 r1c2 r1c3'), sum: 10 });
    expect(cageOptions(puzzle, after(puzzle, enter('r1c1=5 r1c9=4')), 0).ruledOut).toEqual([
      setOf([1, 4, 5]),
    ]);
  });

  it('says why not in a sentence', () => {
    const puzzle = puzzleOf({ kind: 'killer', cells: cells('r1c1 r1c2'), sum: 10 });
    const position = after(puzzle, enter('r1c9=3'));
    expect(cageOptions(puzzle, position, 0).ruledOut).toEqual([setOf([3, 7])]);
    expect(whyNotSet(puzzle, position, 0, setOf([3, 7]))).toMatchObject({
      text: 'If cage A is 37, it needs a 3, and has no place for one.',
      why: [{ why: [{ text: 'The 3 in r1c9 sees r1c1 and r1c2.' }] }],
      cases: 1,
    });
  });

  it("never drops the solution's set, reading or shape", () => {
    for (const seed of range(40)) {
      const sample = randomPuzzle(seed, { blanks: 15 });
      const { puzzle, solution } = sample;
      const position = randomPosition(seed, sample, { moves: 30 });
      for (const { id, repeats } of cagesOf(puzzle)) {
        const { sets, readings, shapes } = cageOptions(puzzle, position, id);
        const digits = setOf(solution.shapes[id].map((cell) => solution.digits[cell]));
        expect(shapes).toContainEqual({ value: solution.shapes[id], struck: false });
        if (!repeats) expect(sets).toContainEqual({ value: digits, struck: false });
        for (const { target, sum } of solution.loops.flat().filter(({ from }) => from === id))
          expect(readings).toContainEqual({ value: { digits, target, sum }, struck: false });
      }
    }
  });
});

describe('centre marks', () => {
  const puzzle = puzzleOf({ kind: 'killer', cells: cells('r1c1 r4c4') });
  const mark = (...digits) => [{ layer: 'centre', cell: 0, value: setOf(digits) }];
  const marksAfter = (tool, ...moves) => {
    const position = after(puzzle, ...moves);
    return digitsOf(afterMoves(position, [tool(puzzle, position, [0])]).centre[0]).join('');
  };

  it("are filled with what the houses and cages allow, keeping the player's own eliminations", () => {
    expect(marksAfter(fillMarks, enter('r1c9=1 r9c1=2 r2c2=3 r4c4=4'))).toBe('56789');
    expect(marksAfter(fillMarks, enter('r1c9=1'), mark(1, 2, 3))).toBe('23');
  });

  it('are tidied without adding any', () => {
    expect(marksAfter(tidyMarks, enter('r1c9=1'), mark(1, 2, 3))).toBe('23');
    expect(marksAfter(tidyMarks, enter('r1c9=1'))).toBe('');
  });

  it('are not wiped by a conflicting digit, nor emptied', () => {
    expect(marksAfter(tidyMarks, enter('r1c9=1 r5c9=1 r1c8=2'), mark(1, 2, 3))).toBe('13');
    expect(marksAfter(tidyMarks, enter('r1c9=1'), mark(1))).toBe('1');
  });
});
