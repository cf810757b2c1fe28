import { expect, test } from 'vitest';
import { readPuzzle } from '../formats/read';
import { sudokuBoard } from '../grid/board';
import { madeText } from '../testing/cases';
import { cluePuzzle } from '../testing/random-clues';
import { finish } from '../util/job';
import { certainAnswer, keySteps, walkthrough } from './publishing';

const ANSWER = Array.from('1234341221434321', Number);
const small = (givens, fields = {}) => ({
  ...cluePuzzle(sudokuBoard(4), []),
  givens: Array.from(givens, Number),
  ...fields,
});
const [UNIQUE, OPEN] = ['0234341021430321', '1234000000000000'];
const prose = 'Digits on the moon must be twice their twins in the sea.';

test.each([
  ['one solution', small(UNIQUE), { result: 'certain', digits: ANSWER }],
  ['several', small(OPEN), { result: 'several' }],
  ['none', small('1100000000000000'), { result: 'none' }],
  ['one solution, beside a rule that was not understood', small(UNIQUE, { prose }), { result: 'unread' }],
  [
    'a rule in words and its answer',
    small(OPEN, { prose, answer: ANSWER }),
    { result: 'certain', digits: ANSWER },
  ],
  ['part of an answer', small(OPEN, { prose, answer: ANSWER.with(15, 0) }), { result: 'unread' }],
])('what may be written out of a puzzle with %s', (_, puzzle, expected) => {
  expect(finish(certainAnswer(puzzle))).toEqual(expected);
});

test('the key steps are the way in, and then hard and varied ones', () => {
  const step = (technique, level = 'easy', place = []) => ({ technique, level, place });
  const single = step('hidden-single', 'easy', [{ cell: 0, digit: 1 }]);
  const chain = step('chain', 'expert');
  const steps = [single, step('edge'), step('postcode', 'medium'), single, chain, chain, chain, chain, chain];
  const chosen = keySteps([...steps, single, step('x-wing', 'hard'), step('envelope', 'medium')]);
  expect(chosen.map((n) => steps[n]?.technique ?? n)).toEqual(['postcode', 'chain', 'chain', 10, 11]);
  expect([keySteps([single, single]), keySteps([])]).toEqual([[0, 1], []]);
});

test('a walk-through has key steps, and ends with the loop drawn', () => {
  const { puzzle } = readPuzzle(madeText('hatchling'));
  const { digits } = finish(certainAnswer(puzzle));
  const { keys, finished, solved } = finish(walkthrough(puzzle, digits));
  expect([keys.length > 0, finished, solved.digits]).toEqual([true, true, digits]);
  expect(Object.values(solved.facts).some(({ type }) => type === 'arrow')).toBe(true);
});

test('a walk-through does not claim to finish what only the setter’s answer settles', () => {
  const { finished, solved } = finish(walkthrough(small(OPEN, { prose, answer: ANSWER }), ANSWER));
  expect([finished, solved.digits]).toEqual([false, ANSWER]);
});
