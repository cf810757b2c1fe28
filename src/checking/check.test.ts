import { describe, expect, it } from 'vitest';
import { finish } from '../util/job';
import { range } from '../util/lists';
import { startPosition } from '../puzzle/position';
import { drawingOf } from '../puzzle/solution';
import { completes } from '../puzzle/truth';
import { everySolution } from '../testing/brute-force';
import { casePuzzle } from '../testing/case-puzzle';
import { CASES } from '../testing/cases';
import { randomPosition } from '../testing/random-moves';
import { randomPuzzle, spoilt } from '../testing/random-puzzle';
import { after, enter, note, puzzleOf } from '../testing/shorthand';
import { check } from './check';

const checkCase = (file) => {
  const puzzle = casePuzzle(file);
  return finish(check(puzzle, startPosition(puzzle)));
};

describe('check', () => {
  it('never looks ahead on an unfinished grid', () => {
    const puzzle = puzzleOf();
    const doomed = enter('r1c1=1 r1c2=2 r1c3=3 r1c4=4 r1c5=5 r1c6=6 r1c7=7 r1c8=8 r5c9=9');
    expect(finish(check(puzzle, after(puzzle, doomed)))).toEqual({ result: 'unbroken' });
    expect(finish(check(puzzle, after(puzzle, doomed, enter('r1c9=9')))).result).toBe('broken');
  });

  it.each(CASES.filter(({ family }) => family === 'edge'))(
    'judges a full grid with $note',
    ({ file, solutions }) => {
      expect(checkCase(file).result).toBe(solutions ? 'solved' : 'broken');
    },
  );

  it.each([
    ['edge-03.rules.md', 'Pigeon Cage', /do not close into one loop/],
    ['edge-05.rules.md', 'Pigeon Cage', /digits total \d+, but the labels call for/],
    ['edge-06.rules.md', 'Pigeon Cage', /one labelled cage pointing at the other/],
    ['edge-17.rules.md', 'Cage Shapes', /Cages A and B cannot make their sums without overlapping/],
  ])('names the rule that %s breaks', (file, rule, text) => {
    expect(checkCase(file).conflicts).toMatchObject([{ rule, text: expect.stringMatching(text) }]);
  });

  it("accepts every valid drawing, and answers with the player's own", () => {
    const puzzle = casePuzzle('edge-11.rules.md');
    const drawings = everySolution(puzzle);
    expect(drawings.length).toBeGreaterThan(1);
    for (const solution of drawings) {
      const position = after(puzzle, note(...drawingOf(puzzle, solution)));
      expect(finish(check(puzzle, position))).toEqual({ result: 'solved', basis: 'rules', solution });
    }
  });

  it('judges a full grid by its digits, and its notes apart, as brute force does', () => {
    const results = new Set();
    for (const seed of range(50)) {
      const sample = randomPuzzle(seed, { blanks: 0 });
      const altered = seed % 3 ? sample.puzzle : spoilt(seed, sample.puzzle);
      const position = {
        ...randomPosition(seed, sample, { moves: 12, slips: seed % 2 }),
        digits: altered.givens,
      };
      const drawings = everySolution(altered);
      const answer = finish(check({ ...altered, givens: altered.givens.map(() => 0) }, position));
      expect(answer.result, `seed ${seed}`).toBe(drawings.length ? 'solved' : 'broken');
      const notesHold = drawings.some((drawing) => completes(altered, position, drawing));
      if (drawings.length) expect(!answer.wrongNotes, `seed ${seed}`).toBe(notesHold);
      results.add(`${answer.result} ${notesHold}`);
    }
    expect(results.size).toBe(3);
  });
});
