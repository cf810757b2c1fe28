import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { casePuzzle } from '../../src/testing/case-puzzle';
import { datesBetween, daysAfter, monthStart, weekdayOf } from '../library/calendar';
import { standingOf, streaksOf } from './days';
import { outcomeOf } from './outcome';
import { resultLine } from './result-line';
import { hintedTechniques, kindOf, tallyOf } from './tally';

const puzzle = casePuzzle('pigeon-01.rules.md');
const move = [{ layer: 'colours', cell: 0, value: 2 }];
const PLAY = { type: 'play', move };
const SOLVED = { type: 'solved', utcOffset: 0 };

/** Each entry comes a minute after the last, unless it has a moment of its own. */
function outcomeAfter(...entries) {
  let stamp = Date.parse('2027-03-10T12:00Z');
  const lines = entries.map(({ at, ...entry }, n) => ({
    stamp: (stamp = at ? Date.parse(at) : stamp + 60_000),
    entry: { elapsed: 1000 * (n + 1), ...entry },
  }));
  return outcomeOf(puzzle, lines);
}

beforeEach(() => void vi.stubEnv('TZ', 'UTC'));
afterEach(() => vi.unstubAllEnvs());

describe('a finish', () => {
  const hint = (key, technique) => ({ type: 'hint', key, technique });

  test('has its time, and each hint once', () => {
    const hints = [hint('a', 'bridge'), hint('a', 'bridge'), hint('b', 'bridge'), hint('mistake')];
    expect(outcomeAfter(PLAY, ...hints, SOLVED)).toMatchObject({
      begun: '2027-03-10',
      finish: { date: '2027-03-10', time: 6000, hints: 3, techniques: ['bridge', 'bridge'] },
    });
  });

  test('is not had by filling a grid that is never called solved', () => {
    expect(outcomeAfter(PLAY, PLAY)).toEqual({ begun: '2027-03-10', shown: false });
  });

  test.each([
    ['Solve', [{ type: 'reveal', move }, SOLVED]],
    ['Solve and Undo', [{ type: 'reveal', move }, { type: 'undo' }, PLAY, SOLVED]],
    ['Solve and Restart', [{ type: 'reveal', move }, SOLVED, { type: 'restart' }, PLAY, SOLVED]],
    ['watching it solved', [{ type: 'reveal', move: [] }, PLAY, SOLVED, { type: 'restart' }, PLAY, SOLVED]],
  ])('is not had after %s', (_, entries) => {
    expect(outcomeAfter(...entries)).toEqual({ begun: '2027-03-10', shown: true });
  });

  test('is the first, whatever comes after', () => {
    const again = [{ type: 'unsolved' }, hint('b', 'role'), SOLVED];
    const next = [{ type: 'restart' }, { type: 'reveal', move, at: '2027-03-12T09:00Z' }, SOLVED];
    expect(outcomeAfter(PLAY, hint('a', 'bridge'), SOLVED, ...again, ...next).finish).toMatchObject({
      date: '2027-03-10',
      techniques: ['bridge'],
    });
  });

  test('was begun when its clock started, though the first move came after midnight', () => {
    const first = { ...PLAY, at: '2027-03-11T00:02Z', elapsed: 7 * 60_000 };
    expect(outcomeAfter(first, SOLVED)).toMatchObject({
      begun: '2027-03-10',
      finish: { date: '2027-03-11' },
    });
  });

  test('keeps the date that the player saw, wherever the device goes', () => {
    const solved = (utcOffset) =>
      outcomeAfter(PLAY, { type: 'solved', utcOffset, at: '2027-03-10T23:30Z' }).finish.date;
    vi.stubEnv('TZ', 'America/Los_Angeles');
    expect([solved(-480), solved(60), solved(undefined)]).toEqual(['2027-03-10', '2027-03-11', '2027-03-10']);
    vi.stubEnv('TZ', 'Asia/Tokyo');
    expect([solved(-480), solved(60), solved(undefined)]).toEqual(['2027-03-10', '2027-03-11', '2027-03-11']);
  });
});

const march = (day) => day && `2027-03-${String(day).padStart(2, '0')}`;

test.each([
  [10, 10, 'on-time'],
  [10, 11, 'on-time'],
  [9, 9, 'on-time'],
  [10, 12, 'late'],
  [11, 11, 'late'],
])('the daily of 10 March, begun on day %i and solved on day %i, is %s', (begun, ended, state) => {
  const outcome = { begun: march(begun), finish: { date: march(ended) } };
  expect(standingOf(march(10), march(12), outcome)).toEqual({ state, pending: false });
});

test.each([
  [10, undefined, {}, 'untouched', true],
  [10, 10, { started: true }, 'begun', true],
  [10, 10, { shown: true }, 'seen', true],
  [11, undefined, {}, 'untouched', false],
  [11, 10, {}, 'begun', true],
  [11, 10, { shown: true }, 'seen', false],
  [11, 11, { started: true }, 'begun', false],
  [12, 10, { started: true }, 'begun', false],
])(
  'on day %i the unsolved daily of 10 March, opened on %s, %j, is %s',
  (today, begun, game, state, pending) => {
    const outcome = { begun: march(begun), shown: game.shown };
    expect(standingOf(march(10), march(today), outcome, game)).toEqual({ state, pending });
  },
);

test.each([
  ['', 0, 0],
  ['oo?', 2, 2],
  ['ooo', 3, 3],
  ['oo-?', 0, 2],
  ['oo??', 2, 2],
  ['oo?o', 2, 2],
  ['oo-?o', 1, 2],
  ['ooolo', 1, 3],
  ['osoo?', 2, 2],
])('days %j, where ? is pending, make a streak of %i, and a longest of %i', (days, current, longest) => {
  const states = { o: 'on-time', l: 'late', s: 'seen', '-': 'untouched', '?': 'begun' };
  const each = days.split('').map((day) => ({ state: states[day], pending: day === '?' }));
  expect(streaksOf(each)).toEqual({ current, longest });
});

test.each(['Europe/London', 'America/Santiago', 'Pacific/Kiritimati'])(
  'in %s every date comes once',
  (zone) => {
    vi.stubEnv('TZ', zone);
    const year = datesBetween('2028-01-01', '2028-12-31');
    expect(new Set(year).size).toBe(366);
    expect(year.map(weekdayOf)).toEqual(year.map((_, n) => (n + 5) % 7));
    expect(daysAfter(monthStart('2028-01-31', 2), -1)).toBe('2028-02-29');
    expect(monthStart('2028-01-31', -1)).toBe('2027-12-01');
  },
);

test('solves are tallied by their first finish, and the best time by any', () => {
  const solve = (time, bestTime, techniques) => ({
    bestTime,
    finish: { time, hints: techniques.length, techniques },
  });
  const solves = [solve(90, 20, []), solve(30, 30, ['role', 'bridge']), solve(50, 50, ['bridge'])];
  expect(tallyOf(solves)).toEqual({ solved: 3, unaided: 1, bestTime: 20, medianTime: 50 });
  expect(tallyOf(solves.slice(1)).medianTime).toBe(40);
  expect(hintedTechniques(solves)).toEqual([
    ['bridge', 2],
    ['role', 1],
  ]);
});

test('a puzzle’s kind is read from its rules', () => {
  const kinds = ['pigeon-01', 'shapes-01', 'hidden-01'].map((name) => kindOf(casePuzzle(`${name}.rules.md`)));
  expect([...kinds, kindOf({ ...puzzle, rules: [] })]).toEqual([
    'pigeon',
    'shapes',
    'hidden-pigeon',
    undefined,
  ]);
});

test('a result is one line, and owns up to a second go', () => {
  const result = { puzzle: { ...puzzle, title: 'Night\nMail' }, elapsed: 247_000, hintsUsed: 0, attempt: 0 };
  expect(resultLine(result)).toBe('🕊️ Solved “Night Mail” (Pigeon Cage) in 4:07, with no hints.');
  expect(
    resultLine({ puzzle: { ...result.puzzle, rules: [] }, elapsed: 61_000, hintsUsed: 1, attempt: 1 }),
  ).toBe('🕊️ Solved “Night Mail” again in 1:01, with 1 hint.');
});
