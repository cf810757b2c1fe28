import { describe, expect, it } from 'vitest';
import { finish } from '../util/job';
import { range } from '../util/lists';
import { completes } from '../puzzle/truth';
import { everySolution } from '../testing/brute-force';
import { casePuzzle } from '../testing/case-puzzle';
import { randomMoves } from '../testing/random-moves';
import { randomPuzzle } from '../testing/random-puzzle';
import { after, at, cells, enter, note, puzzleOf } from '../testing/shorthand';
import { completability } from './completability';

describe('completability', () => {
  // r1c1 and r1c2 are 1 and 2, either way round.
  const puzzle = puzzleOf({ kind: 'killer', cells: cells('r1c1 r1c2'), sum: 3 });
  const resultAfter = (...moves) => finish(completability(puzzle, moves));

  it('accepts any of several solutions', () => {
    for (const digits of ['r1c1=1', 'r1c1=2'])
      expect(resultAfter(enter(digits))).toEqual({ result: 'completable' });
  });

  it('blames only the wrong entry, and rewinds to just before it', () => {
    expect(resultAfter(enter('r5c5=7'), enter('r1c9=2'), enter('r9c9=4'))).toEqual({
      result: 'mistake',
      mistake: { text: 'r1c9 is not 2.', cells: [at('r1c9')], facts: [], cages: [] },
      keep: 1,
    });
  });

  it('blames the later of two entries that are each possible', () => {
    const { mistake } = resultAfter(enter('r9c2=2'), enter('r5c1=2'));
    expect(mistake).toMatchObject({
      text: 'Given your earlier entries, r5c1 is not 2.',
      cells: [at('r5c1')],
    });
  });

  it('does not rewind past a slip that was mended, but does past one that was replaced by another', () => {
    expect(resultAfter(enter('r1c9=2'), enter('r1c9=0'), enter('r5c5=5'), enter('r1c8=1')).keep).toBe(3);
    expect(resultAfter(enter('r5c5=5'), enter('r1c9=2'), enter('r1c8=1'), enter('r1c9=0')).keep).toBe(1);
  });

  it('names a wrong note, and counts the other mistakes', () => {
    const sums = [4, 5].map((sum) => ({ type: 'sum', cage: 0, sum }));
    expect(resultAfter(note(...sums), enter('r1c1=9')).mistake).toEqual({
      text: 'Cage A does not add up to 4 or 5. One more entry is wrong too.',
      cells: [0],
      facts: sums,
      cages: [0],
    });
  });

  it('does not blame the player for a puzzle with no solution', () => {
    expect(finish(completability(casePuzzle('edge-05.rules.md'), []))).toEqual({ result: 'unsolvable' });
  });

  it('agrees with brute force on whether, where and when a game went wrong', () => {
    let mistakes = 0;
    for (const seed of range(32)) {
      const sample = randomPuzzle(seed);
      const all = everySolution(sample.puzzle);
      const isOpen = (moves) =>
        all.some((each) => completes(sample.puzzle, after(sample.puzzle, ...moves), each));
      const moves = randomMoves(seed, sample, { moves: 25, slips: seed % 4 });
      const { result, mistake, keep } = finish(completability(sample.puzzle, moves));
      expect(result, `seed ${seed}`).toBe(isOpen(moves) ? 'completable' : 'mistake');
      if (!mistake) continue;
      mistakes++;
      expect(keep, `seed ${seed}`).toBe(range(moves.length).findLast((n) => isOpen(moves.slice(0, n))));
      const undone = [
        ...mistake.cells.flatMap((cell) => ['digits', 'centre'].map((layer) => ({ layer, cell, value: 0 }))),
        ...mistake.facts.map((erase) => ({ erase })),
      ];
      expect(isOpen([...moves, undone]), `seed ${seed}`).toBe(true);
    }
    expect(mistakes).toBeGreaterThan(10);
  });
});
