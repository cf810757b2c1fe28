import { expect, test } from 'vitest';
import { casePuzzle } from '../../src/testing/case-puzzle';
import { suggestion } from './suggestion';

const full = casePuzzle('pigeon-01.rules.md');
const small = { board: { rows: 6 } };
const library = [
  ['small1', 'pigeon', 'easy', small],
  ['small2', 'pigeon', 'easy', small],
  ['shapes1', 'shapes', 'easy', small],
  ['easy', 'pigeon', 'easy', full],
  ['shapes2', 'shapes', 'easy', full],
  ['medium', 'pigeon', 'medium', full],
  ['hard', 'pigeon', 'hard', full],
].map(([id, kind, level, puzzle]) => ({ id, kind, level, puzzle }));

const won = (id, more = {}) => ({ id, puzzle: full, summary: { solved: true, bestTime: 1 }, ...more });
const shown = (id) => won(id, { summary: { solved: true } });
const after = (...games) => suggestion(library, games)?.id;

test('the next puzzle follows the furthest solved of the latest kind', () => {
  expect(after()).toBe('small1');
  expect(after(won('small1'))).toBe('small2');
  expect(after(won('small1'), won('easy'))).toBe('medium');
  expect(after(won('shapes1'), won('easy'))).toBe('shapes2');
});

test('a solution that was only shown moves nobody on, and is not offered again', () => {
  expect(after(shown('medium'))).toBe('small1');
  expect(after(shown('small1'))).toBe('small2');
});

test('a puzzle from elsewhere leads to one of its size, and a daily to one of its level', () => {
  expect(after(won('file'))).toBe('easy');
  expect(after(won('daily', { daily: '2027-01-06' }))).toBe('medium');
});

test('after the hardest come those passed over, then other kinds, then none', () => {
  expect(after(won('hard'))).toBe('medium');
  expect(after(...library.filter(({ kind }) => kind === 'pigeon').map(({ id }) => won(id)))).toBe('shapes1');
  expect(after(...library.map(({ id }) => won(id)))).toBeUndefined();
});
