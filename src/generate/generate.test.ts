import { describe, expect, test } from 'vitest';
import { finish } from '../util/job';
import { explain } from '../engine';
import { validPuzzle } from '../formats/common/validate';
import { cagesOf } from '../puzzle/cages';
import { KINDS } from '../puzzle/puzzle';
import { generate } from './generate';
import { flawOf } from './proof';

describe('generate', () => {
  // The library's tests cover the slow levels of every kind, whose puzzles are made the same way.
  test.each([
    ...KINDS.flatMap((kind) => [
      [kind, 'easy'],
      [kind, 'medium'],
    ]),
    ['pigeon', 'hard'],
    ['shapes', 'expert'],
  ])('makes a sound %s puzzle at %s', (kind, level) => {
    const puzzle = finish(generate(kind, level, 1));
    expect(finish(flawOf(puzzle, kind, level))).toBeUndefined();
    expect(finish(explain(puzzle))).toMatchObject({ level, end: 'finished' });
    expect(validPuzzle(puzzle)).toEqual(puzzle);
  });

  test('gives the same puzzle for a seed, even while another job takes turns with it', () => {
    const alone = finish(generate('hidden-pigeon', 'easy', 7));
    const [job, other] = [generate('hidden-pigeon', 'easy', 7), generate('shapes', 'easy', 7)];
    let step = job.next();
    for (; !step.done; step = job.next()) other.next();
    expect(step.value).toEqual(alone);
  });

  test('gives another puzzle for another seed, up to the largest', () => {
    const givens = [0, 1, 2 ** 31, 2 ** 32 - 1].map((seed) =>
      finish(generate('pigeon', 'easy', seed)).givens.join(''),
    );
    expect(new Set(givens).size).toBe(4);
  });

  test('does not give the loop away by the order of its cages', () => {
    const clues = cagesOf(finish(generate('pigeon', 'medium', 2))).map(({ clue }) => clue);
    expect(clues).toEqual(clues.toSorted((a, b) => a - b));
  });

  test('says which stage it has reached', () => {
    const stages = new Set(
      [...generate('pigeon', 'easy', 3)].map(({ doing, done, of }) => `${done}/${of} ${doing}`),
    );
    expect([...stages]).toEqual([
      '0/4 Laying out the cages',
      '1/4 Choosing the clues',
      '2/4 Removing spare clues',
      '3/4 Proving the puzzle',
    ]);
  });
});
