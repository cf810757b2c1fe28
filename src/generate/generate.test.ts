import { describe, expect, test } from 'vitest';
import { finish } from '../util/job';
import { explain } from '../engine';
import { validPuzzle } from '../formats/common/validate';
import { cagesOf } from '../puzzle/cages';
import { KINDS } from '../puzzle/puzzle';
import { withPartners } from '../draft/symmetry';
import { cellsOf } from '../grid/board';
import { cluesOf } from '../puzzle/clues';
import { announcedLoops } from '../kinds/cages/loop-labels';
import { choicesFor, EXTRA_RULES } from '../puzzle/wishes';
import { unique } from '../util/lists';
import { seededRandom } from '../util/random';
import { attempt } from './attempt';
import { breakIn } from './break-in';
import { generate, titled } from './generate';
import { prove } from './proof';
import { cagesFor, recipeFor } from './recipes';

const SMALL = { size: 6 };

describe('generate', () => {
  // The library's tests cover the other levels, whose puzzles are made the same way.
  test.each([
    ['pigeon', 'medium'],
    ['hidden-pigeon', 'easy'],
    ['shapes', 'hard'],
  ])('makes a sound %s puzzle at %s', { timeout: 90_000 }, (kind, level) => {
    const puzzle = finish(generate(kind, level, 1));
    expect(finish(prove(puzzle, kind, level))).toMatchObject({ level });
    expect(finish(explain(puzzle))).toMatchObject({ level, end: 'finished' });
    expect(validPuzzle(puzzle)).toEqual(puzzle);
  });

  test('gives the same puzzle for a seed, even while another job takes turns with it', () => {
    const alone = finish(generate('hidden-pigeon', 'easy', 7, SMALL));
    const [job, other] = [generate('hidden-pigeon', 'easy', 7, SMALL), generate('shapes', 'easy', 7, SMALL)];
    let step = job.next();
    for (; !step.done; step = job.next()) other.next();
    expect(step.value).toEqual(alone);
  });

  test('gives another puzzle for another seed, up to the largest', () => {
    const givens = [0, 1, 2 ** 31, 2 ** 32 - 1].map((seed) =>
      finish(generate('shapes', 'easy', seed, SMALL)).givens.join(''),
    );
    expect(new Set(givens).size).toBe(4);
  });

  test('says which stage it has reached, and how far it is through it', () => {
    const progress = [...generate('pigeon', 'easy', 3, SMALL)];
    expect(unique(progress.map(({ doing, done, of }) => `${Math.floor(done)}/${of} ${doing}`))).toEqual(
      expect.arrayContaining([
        '0/5 Laying out the cages',
        '2/5 Choosing the clues',
        '4/5 Proving the puzzle',
      ]),
    );
    expect(unique(progress.map(({ done }) => done)).length).toBeGreaterThan(20);
  });
});

/** Less work makes a duller puzzle, but one that keeps the same promises. */
function hurried(kind, level, wishes) {
  const random = seededRandom(1);
  for (;;) {
    const recipe = recipeFor(kind, level, random.pick(cagesFor(kind, level, wishes)), wishes);
    const made = finish(attempt({ ...recipe, budget: { draft: 40, refine: 10 } }, random));
    if (made) return titled(made.problem, 'Hurried');
  }
}

test('the order of its cages does not give the loop away', () => {
  const clues = cagesOf(hurried('pigeon', 'easy', { loop: 6 })).map(({ clue }) => clue);
  expect(clues).toEqual(clues.toSorted((a, b) => a - b));
});

describe('a wish is granted', { timeout: 60_000 }, () => {
  test.each([
    ['pigeon', 'easy', 'postcode'],
    ['pigeon', 'medium', 'edge'],
    ['hidden-pigeon', 'medium', 'loop-of-two'],
    ['shapes', 'easy', 'every-shape'],
    ['hidden-pigeon', 'easy', 'labelled-pair', ['arrow', 'ratio']],
  ])('for a %s puzzle at %s that opens with %s', (kind, level, technique, rules = []) => {
    const puzzle = hurried(kind, level, { breakIn: technique, rules });
    expect(finish(breakIn(puzzle)).step.technique).toBe(technique);
  });

  function made(kind, wishes) {
    const puzzle = hurried(kind, 'easy', wishes);
    expect(validPuzzle(puzzle)).toEqual(puzzle);
    expect(finish(explain(puzzle))).toMatchObject({ level: 'easy', end: 'finished' });
    return puzzle;
  }
  const small = (kind) => choicesFor(kind, 'easy', { size: 6 });

  test.each(['pigeon', 'hidden-pigeon'].flatMap((kind) => small(kind).loops.map((loop) => [kind, loop])))(
    'for a 6×6 %s with a loop of %i',
    (kind, loop) => {
      const puzzle = made(kind, { size: 6, loop });
      expect(puzzle.givens).toHaveLength(36);
      expect(announcedLoops(cagesOf(puzzle))).toMatchObject([{ cages: loop }]);
    },
  );

  test.each(small('shapes').cageSizes)('for cages of %i cells', (cageSize) => {
    expect(made('shapes', { size: 6, cageSize }).rules).toMatchObject([{ size: cageSize }]);
  });

  test.each(KINDS.flatMap((kind) => ['half-turn', 'left-right'].map((symmetry) => [kind, symmetry])))(
    'for %s with %s symmetry',
    (kind, symmetry) => {
      const puzzle = made(kind, { symmetry });
      const given = cellsOf(puzzle.board).filter((cell) => puzzle.givens[cell]);
      expect(withPartners({ ...puzzle, symmetry }, given)).toEqual(given);
    },
  );

  test.each([...EXTRA_RULES.map((rule) => [[rule]]), [['ratio', 'thermometer']]])(
    'for the rules %j',
    (rules) => {
      const puzzle = made('pigeon', { size: small('pigeon').rules.includes(rules[0]) ? 6 : 9, rules });
      expect(new Set(cluesOf(puzzle).map(({ kind }) => kind))).toEqual(new Set(rules));
    },
  );
});

test.each([
  ['shapes', 'easy', { loop: 4 }, 'Cage Shapes has no loop.'],
  ['pigeon', 'easy', { cageSize: 4 }, 'always have four cells'],
  ['pigeon', 'hard', { loop: 3 }, 'a loop can have 7, 8, 9 or 10 cages'],
  ['pigeon', 'hard', { loop: 9, symmetry: 'half-turn' }, 'a loop can have 8 or 10 cages'],
  ['shapes', 'hard', { cageSize: 0 }, 'a cage can have 3, 4 or 5 cells'],
  ['pigeon', 'expert', { size: 6 }, 'can be easy or medium'],
  ['pigeon', 'easy', { size: 6, symmetry: 'half-turn' }, 'can only have left-right symmetry'],
  ['pigeon', 'easy', { size: 6, rules: ['anti-knight'] }, 'cannot have the rule anti-knight'],
  ['pigeon', 'easy', { symmetry: 'half-turn', rules: ['anti-knight'] }, 'A symmetric Pigeon Cage cannot'],
  ['pigeon', 'easy', { rules: ['xv', 'arrow', 'ratio'] }, 'up to 2 extra rules'],
  ['shapes', 'easy', { breakIn: 'postcode' }, 'of Cage Shapes can be every-shape or way-to-digit'],
  ['pigeon', 'hard', { breakIn: 'loop-of-two', loop: 8 }, 'with one loop, the break-in'],
  ['pigeon', 'hard', { breakIn: 'loop-total', loop: 10 }, 'with one loop, the break-in'],
  ['shapes', 'easy', { breakIn: 'every-shape', cageSize: 2 }, 'with cages of 2 cells, no break-in'],
  ['pigeon', 'easy', { breakIn: 'postcode', size: 6 }, 'no break-in can be asked for'],
])('%s at %s with %j is refused at once', (kind, level, wishes, message) => {
  expect(() => generate(kind, level, 1, wishes).next()).toThrow(message);
});
