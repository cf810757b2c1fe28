import { expect, test, vi } from 'vitest';
import { casePuzzle } from '../../../src/testing/case-puzzle';
import { enter, puzzleOf } from '../../../src/testing/shorthand';
import { createGame } from '../../game/game';
import { check } from './check';
import { createCoach } from './coach';
import { hint } from './hint';
import { solve } from './solve';

/** The calls made of the worker, for the test to settle when it chooses. */
const calls = vi.hoisted(() => []);
vi.mock('../../engine/client', () => ({
  ask: async (question, _, { signal }) =>
    question === 'basis'
      ? 'rules'
      : new Promise((resolve, reject) => calls.push({ signal, resolve, reject })),
}));
vi.mock('../../ui/confirm', () => ({ confirm: async () => true }));
vi.mock('../../ui/CopyButton', () => ({ copyText: async () => true }));

const settled = () => new Promise((resolve) => setTimeout(resolve));

async function raising(topic) {
  const game = createGame(puzzleOf());
  const coach = createCoach(game);
  coach.getState().follow();
  coach.getState().raise(topic);
  await settled();
  const call = calls.at(-1);
  const answer = (value) => (value instanceof Error ? call.reject(value) : call.resolve(value)) ?? settled();
  return { game: game.getState, coach: coach.getState, signal: call.signal, answer };
}

test('an answer for an earlier board is cancelled and never shown', async () => {
  const { game, coach, signal, answer } = await raising(check);
  game().play(enter('r1c1=1'));
  await answer({ result: 'unbroken' });
  expect(signal.aborted).toBe(true);
  expect(coach().message).toBeUndefined();
});

test.each([check, hint, solve])('a search that gives up could not tell', async (topic) => {
  const { coach, answer } = await raising(topic);
  await answer({ result: 'unknown', count: 'unknown' });
  expect(coach().message.title).toBe('Could not tell.');
});

test('a failed worker is reported', async () => {
  const { coach, answer } = await raising(hint);
  await answer(new Error('The solver stopped.'));
  expect(coach().message).toMatchObject({ tone: 'danger', lines: ['The solver stopped.'] });
});

test('a solve overrules what was typed while it ran, as one undo step', async () => {
  const { game, answer } = await raising(solve);
  game().play([...enter('r1c1=9'), { note: { type: 'unpointed', cell: 4 } }]);
  const typed = game().position;
  await answer({ basis: 'rules', count: 'one', solution: {}, move: enter('r1c1=1 r1c2=2') });
  expect(game().position.digits.slice(0, 2)).toEqual([1, 2]);
  expect(game().position.facts).toEqual({});
  game().undo();
  expect(game().position).toEqual(typed);
});

test('a hint’s reasoning shades the cells that lose a digit', async () => {
  const { coach, answer } = await raising(hint);
  const eliminate = [4, 4, 7].map((cell) => ({ cell }));
  await answer({ result: 'step', step: { because: {}, move: [], eliminate } });
  const shaded = [1, 2].map(() => {
    coach().raise(hint);
    return coach().message.changed;
  });
  expect(shaded).toEqual([undefined, [4, 7]]);
});

test('a what-if is shown line by line, and only its conclusion is applied', async () => {
  const { game, coach, answer } = await raising(hint);
  const trail = [enter('r1c1=1'), enter('r1c2=2')].map((move) => ({ text: '', move }));
  await answer({
    result: 'step',
    step: { key: 'what-if', trail, move: enter('r1c1=3'), because: {}, eliminate: [] },
  });
  const shown = [1, 2, 3, 4, 5].map(() => {
    coach().raise(hint);
    return coach().message.preview?.digits.slice(0, 2).join('');
  });
  expect(shown).toEqual([undefined, '10', '12', undefined, undefined]);
  expect(game().moves).toEqual([]);
  coach().message.main.run();
  expect(game().moves).toEqual([enter('r1c1=3')]);
  expect(game().hintsUsed).toBe(1);
});

test('the idea that opens a solved puzzle does not take the place of a copied result', async () => {
  const game = createGame(casePuzzle('pigeon-01.rules.md'));
  game.setState({ journal: () => [] });
  const coach = createCoach(game).getState;
  coach().raise(check);
  calls.at(-1).resolve({ result: 'solved', basis: 'rules', solution: {} });
  await settled();
  coach().message.other.run();
  await settled();
  calls.at(-1).resolve({ step: { name: 'The postcode' } });
  await settled();
  expect(coach().message.lines).toEqual([
    expect.stringMatching(/^Copied: /),
    'The idea that opens it: The postcode.',
  ]);
});
