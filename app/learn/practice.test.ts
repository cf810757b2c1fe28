import { expect, test } from 'vitest';
import { objectionTo, open, practiceIn } from '../../src/engine';
import { finish } from '../../src/util/job';
import { total } from '../../src/util/lists';
import { afterMoves } from '../../src/puzzle/position';
import { completion } from '../../src/checking/completion';
import { madeText } from '../../src/testing/cases';
import { LESSON_IDS, OUTLINE } from '../course/outline';
import { goalOf, notesShownBy } from './find-practice';
import { isMet, noteOf, unwanted } from './goal';
import { STEPS } from './lessons';
import { A, B, C, erasing, noting, shorthand, sums, TEENS, TWENTIES } from './lessons/shorthand';

const { loop, shapes, rows } = shorthand(9);

const PIGEON = loop(['r1c9 r2c8 r2c9 r3c9', 'r7c1 r8c1 r9c1 r9c2', 'r8c7 r9c6 r9c7 r9c8'], {
  label: { cages: 3, total: 55 },
  givens: rows('.......5. ..9..6... ..4.1.... ..64..9.. .7.5..... .......32 1.....4.9 .....3... ......1..'),
});

const SHAPES = shapes(
  4,
  [
    [12, 'r1c5'],
    [28, 'r2c2 r3c4'],
    [27, 'r3c5'],
    [30, 'r4c5'],
    [26, 'r5c3'],
    [27, 'r5c9'],
    [15, 'r7c2'],
    [29, 'r7c5 r7c6'],
    [15, 'r8c6'],
  ],
  { free: 'r1c6 r2c3 r4c6 r8c7', givens: rows('........2 ...2 .8 ......736 .....8 . .5 ........4 1..9') },
);

const EVERY_NOTE = LESSON_IDS.flatMap(notesShownBy);

test.each([
  ['only-successor', PIGEON],
  ['only-place-in-cage', PIGEON],
  ['hidden-single', PIGEON],
  ['bridge', SHAPES],
  ['digit-sets', SHAPES],
  ['every-shape', SHAPES],
])('practice of %s asks for something new that is true', (technique, puzzle) => {
  for (const seed of [1, 2]) {
    const { position, step, wanted, any, spare } = finish(practiceIn(puzzle, [technique], EVERY_NOTE, seed));
    const goal = { wanted, any };
    const answered = afterMoves(position, [wanted, spare]);
    expect(step.technique).toBe(technique);
    expect([isMet(goal, position), isMet(goal, answered)]).toEqual([false, true]);
    expect(unwanted(puzzle, goal, wanted)).toEqual([]);
    expect(finish(completion(puzzle, answered))).toHaveProperty('digits');
  }
});

test('practice takes every true answer, and no false one', () => {
  const found = finish(practiceIn(PIGEON, ['hidden-single'], [], 1));
  const [{ digits }] = found.solutions;
  const tries = digits.flatMap((_, cell) =>
    PIGEON.board.digits.map((value) => ({ layer: 'digits', cell, value })),
  );
  expect(unwanted(PIGEON, goalOf(PIGEON, found), tries)).toEqual(
    tries.filter(({ cell, value }) => digits[cell] !== value),
  );
});

const PAIR = open(madeText('wing-to-wing')).puzzle;
const CAROUSEL = open(madeText('carousel')).puzzle;

test.each([
  ['postcode', CAROUSEL],
  ['loop-of-two', PAIR],
  ['big-cages', PIGEON],
  ['envelope', PIGEON],
  ['rule-of-nine', PIGEON],
  ['name-a-cell', PIGEON],
])('%s is practised with the notes shown so far, and its answer is true', (lesson, puzzle) => {
  const { techniques } = OUTLINE[lesson];
  const found = finish(practiceIn(puzzle, techniques, notesShownBy(lesson), 1));
  const answered = afterMoves(found.position, [found.wanted]);
  expect(found.step.technique).toBe(techniques[0]);
  expect([isMet(found, found.position), isMet(found, answered)]).toEqual([false, true]);
  expect(finish(completion(puzzle, answered))).toHaveProperty('digits');
});

test('a list may lose any sum but the true one', () => {
  const found = finish(practiceIn(PIGEON, ['big-cage'], notesShownBy('big-cages'), 1));
  const { cage } = noteOf(found);
  const [{ shapes: cells, digits }] = found.solutions;
  const tries = erasing(...sums(cage, ...TEENS, ...TWENTIES));
  expect(unwanted(PIGEON, goalOf(PIGEON, found), tries)).toEqual(
    erasing(...sums(cage, total(cells[cage].map((cell) => digits[cell])))),
  );
});

test('practice asks only for the notes that its chapter has shown so far', () => {
  const asked = (shown) =>
    [1, 2, 3, 4].map((seed) => noteOf(finish(practiceIn(SHAPES, ['digit-sets'], shown, seed)))?.type);
  expect(asked(EVERY_NOTE.filter(({ type }) => type !== 'set'))).toContain('struck-digit');
  expect(asked(notesShownBy('digit-sets'))).not.toContain('struck-digit');
  expect(notesShownBy('one-or-two').map(({ type }) => type)).not.toContain('sum');
});

test('a technique that the hints do without is practised where it applies', () => {
  expect(finish(practiceIn(SHAPES, ['misfit'], notesShownBy('misfits'), 1)).step.technique).toBe('misfit');
});

test('a puzzle that has no use for a technique gives no practice of it', () => {
  expect(finish(practiceIn(PIGEON, ['bridge', 'swordfish'], EVERY_NOTE, 1))).toBeUndefined();
});

test('a try is called wrong only if no solution has it, and is given the plainest reason', () => {
  const { arrow } = shorthand(6);
  const { digit } = shorthand(9);
  const to = ({ puzzle, position }, move) => finish(objectionTo(puzzle, position, move));
  const follow = STEPS.start[2];
  expect(
    ['r5c5', 'r3c2', 'r1c3', 'r6c1', 'r4c3'].map((name) => to(follow, noting(arrow(B, name))).reason),
  ).toEqual([
    'To name r5c5, cage B would need two 5s.',
    'To name r3c2, cage B would need the 2, and has no room.',
    'r1c3 is in no cage.',
    'Naming r6c1 leaves the 4 and 3 to spell the sum of cage C, which is 13.',
    'It would close the loop after 2 cages, not 3.',
  ]);
  expect(to(follow, noting(arrow(C, 'r4c2')))).toEqual({ verdict: 'open', conflicts: [] });
  const [spelling] = STEPS['sums-forward'];
  expect(to(spelling, noting(...sums(A, 22))).reason).toBe('No cage on a loop can sum to 22.');
  expect(to(spelling, digit('r3c4', 9)).reason).toBe('The centre marks in r3c4 leave only 3 or 4.');
});
