import { describe, expect, it } from 'vitest';
import { reviewOf } from '../problem/review';
import { startPosition } from '../puzzle/position';
import { rulesText } from '../puzzle/rules-text';
import { clue } from '../testing/every-kind';
import { at, cells, puzzleOf } from '../testing/shorthand';
import { finish } from '../util/job';
import { basis, check, conflicts, solve } from '.';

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
const RISING = 'Digits increase along a thermometer.';
const PART = ANSWER.with(OPEN[0], 0);
const filled = (digits) => startPosition({ givens: digits });

describe('what a verdict rests on', () => {
  it.each([
    ['nothing but rules', twoGrids({}), 'rules'],
    ['prose that says the rules, which have one grid', twoGrids({ prose: RISING }, keepsAnswer), 'rules'],
    ['prose that says more', twoGrids({ prose: `${RISING} More.` }, keepsAnswer), 'reading'],
    ['that prose, confirmed', twoGrids({ prose: 'More.', confirmed: true }, keepsAnswer), 'rules'],
    ['that prose, and the answer', twoGrids({ prose: 'More.', answer: ANSWER }, keepsAnswer), 'rules'],
    [
      'that prose, and part of the answer',
      twoGrids({ prose: 'More.', answer: PART }, keepsAnswer),
      'reading',
    ],
    ['something unread, and rules with one grid', twoGrids({ unread: ['a rule'] }, keepsAnswer), 'reading'],
    ['confirmed rules with two grids', twoGrids({ prose: 'More.', confirmed: true }), 'none'],
    ['an answer that leaves a cell open', twoGrids({ answer: PART }), 'none'],
    ['no prose but ours', twoGrids({ prose: rulesText(puzzleOf())[0].text }), 'rules'],
    ['an answer that the rules give', twoGrids({ answer: ANSWER }, keepsAnswer), 'rules'],
    ['an answer that the rules do not settle', twoGrids({ answer: ANSWER }), 'answer'],
    ['prose, and rules with two grids', twoGrids({ prose: 'More.' }), 'none'],
    ['something unread, and rules with two grids', twoGrids({ unread: ['a line'] }), 'none'],
    ['prose, and rules with no grid', twoGrids({ prose: 'More.' }, keepsAnswer, breaksAnswer), 'none'],
    ['a greeting from the editor', twoGrids({ prose: 'Have fun!', setHere: true }), 'rules'],
    ['a rule in words from the editor', twoGrids({ prose: 'More.', setHere: true }), 'none'],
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
    expect([...reviewOf(puzzle).ignored.keys()]).toEqual([breaksAnswer]);
    expect(conflicts(puzzle, filled(ANSWER))).toEqual([]);
    expect(conflicts({ ...puzzle, answer: undefined }, filled(ANSWER))).not.toEqual([]);
    expect(finish(check(puzzle, filled(ANSWER))).result).toBe('solved');
  });
});
