import { describe, expect, it } from 'vitest';
import { startPosition } from '../puzzle/position';
import { clue } from '../testing/every-kind';
import { at, cells, puzzleOf } from '../testing/shorthand';
import { finish } from '../util/job';
import { basis, check, conflicts, misreadRules, solve } from '.';

const ANSWER = Array.from(
  '534678912672195348198342567859761423426853791713924856961537284287419635345286179',
  Number,
);

/** These hold 1 and 3, which can change places. */
const OPEN = cells('r4c6 r4c9 r5c6 r5c9');
const OTHER = ANSWER.map((digit, cell) => (OPEN.includes(cell) ? 4 - digit : digit));

const twoGrids = (more, ...rules) => ({
  ...puzzleOf(...rules),
  givens: ANSWER.map((digit, cell) => (OPEN.includes(cell) ? 0 : digit)),
  ...more,
});

const keepsAnswer = clue('thermometer', 'r4c6 r4c8');
const breaksAnswer = clue('thermometer', 'r4c8 r4c6');
const filled = (digits) => startPosition({ givens: digits });

describe('what a verdict rests on', () => {
  it.each([
    ['nothing but rules', twoGrids({}), 'rules'],
    ['prose, and rules with one grid', twoGrids({ prose: 'More.' }, keepsAnswer), 'rules'],
    ['an answer that the rules give', twoGrids({ answer: ANSWER }, keepsAnswer), 'rules'],
    ['an answer that the rules do not settle', twoGrids({ answer: ANSWER }), 'answer'],
    ['prose, and rules with two grids', twoGrids({ prose: 'More.' }), 'none'],
    ['something unread, and rules with two grids', twoGrids({ unread: ['a line'] }), 'none'],
    ['prose, and rules with no grid', twoGrids({ prose: 'More.' }, keepsAnswer, breaksAnswer), 'none'],
    ['a setter’s own prose', twoGrids({ prose: 'More.', setHere: true }), 'rules'],
  ])('%s', (_, puzzle, expected) => {
    expect(finish(basis(puzzle))).toBe(expected);
  });

  it('calls only the setter’s answer solved, where that is all there is to go by', () => {
    const puzzle = twoGrids({ answer: ANSWER });
    expect(finish(check(puzzle, filled(ANSWER))).result).toBe('solved');
    expect(finish(check(puzzle, filled(OTHER))).result).not.toBe('solved');
    expect(finish(solve(puzzle))).toMatchObject({ basis: 'answer', solution: { digits: ANSWER } });
  });

  it('calls no grid solved while a rule is unknown', () => {
    for (const digits of [ANSWER, OTHER]) {
      expect(finish(check(twoGrids({}), filled(digits))).result).toBe('solved');
      expect(finish(check(twoGrids({ prose: 'More.' }), filled(digits))).result).not.toBe('solved');
    }
  });

  it('ignores a rule that the stored answer breaks', () => {
    const odd = { kind: 'odd', cells: [at('r1c1')] };
    const puzzle = twoGrids({ answer: ANSWER }, odd, breaksAnswer);
    expect(misreadRules(puzzle)).toEqual([1]);
    expect(conflicts(puzzle, filled(ANSWER))).toEqual([]);
    expect(conflicts({ ...puzzle, answer: undefined }, filled(ANSWER))).not.toEqual([]);
    expect(finish(check(puzzle, filled(ANSWER))).result).toBe('solved');
  });
});
