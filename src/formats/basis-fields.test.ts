import { describe, expect, test } from 'vitest';
import { casePuzzle } from '../testing/case-puzzle';
import { CASES, caseText } from '../testing/cases';
import { dataIn, emptyGrid, fpuzzlesLink } from '../testing/links';
import { KILLER_LINK, MIXED_LINK } from '../testing/released-links';
import { readPuzzle } from './read';
import { writePuzzle } from './write';

const FILE = 'pigeon-01.rules.md';
const puzzle = casePuzzle(FILE);
const answer = Array.from(CASES.find(({ file }) => file === FILE).grid, Number);
const again = (written, format) => readPuzzle(writePuzzle(written, format)).puzzle;

describe.each(['open-rules', 'fpuzzles', 'sudokupad', 'share'])('%s keeps', (format) => {
  test.each([
    ['an answer', { answer }],
    ['part of an answer', { answer: answer.map((digit) => (digit > 5 ? digit : 0)) }],
    ['doubts', { doubts: ['a rule is missing', 'r1c1: blurred'] }],
  ])('%s', (_, fields) => {
    expect(again({ ...puzzle, ...fields }, format)).toEqual({ ...puzzle, ...fields });
  });
});

test('our link keeps what is unread and where it was set, in its second version', () => {
  for (const fields of [{ unread: ['fairy dust'] }, { prose: 'Enjoy!', setHere: true }]) {
    expect(again({ ...puzzle, ...fields }, 'share')).toEqual({ ...puzzle, ...fields });
    expect(writePuzzle({ ...puzzle, ...fields }, 'share')).toMatch(/^pc2/);
  }
});

test.each(['open-rules', 'fpuzzles', 'sudokupad'])(
  '%s is refused rather than lose an unread rule',
  (format) => {
    expect(() => writePuzzle({ ...puzzle, unread: ['fairy dust'] }, format)).toThrow('fairy dust');
  },
);

describe('a stored answer', () => {
  const first = { value: answer[0], given: true };
  const read = (solution, grid = emptyGrid().with(0, emptyGrid()[0].with(0, first))) =>
    readPuzzle(fpuzzlesLink({ size: 9, grid, solution }));

  test.each([
    ['all zeros', Array(81).fill(0), []],
    ['all ones', '1'.repeat(81), []],
    ['only the givens', String(answer[0]).padEnd(81, '.'), []],
    ['too short', answer.slice(0, 80), ['80 cells, not 81']],
    ['against a given', answer.map((digit) => (digit % 9) + 1), ['contradicts the givens']],
  ])('that is %s is dropped', (_, solution, notices) => {
    const opened = read(solution);
    expect(opened.puzzle.answer).toBeUndefined();
    expect(opened.notices).toEqual(notices.map((words) => expect.stringContaining(words)));
  });

  test('may be a grid left filled in, but not one that is only begun', () => {
    const grid = emptyGrid().map((row, r) => row.map((_, c) => ({ value: answer[r * 9 + c] })));
    expect(read(undefined, grid).puzzle).toMatchObject({ answer, givens: Array(81).fill(0) });
    expect(read(undefined, grid.with(8, emptyGrid()[8])).puzzle.answer).toBeUndefined();
  });
});

describe('our own wording', () => {
  const proseOf = (link, edit) => {
    const data = dataIn(link);
    if (data.ruleset) data.ruleset = edit(data.ruleset);
    else data.metadata.rules = edit(data.metadata.rules);
    return readPuzzle(JSON.stringify(data)).puzzle.prose;
  };

  describe.each([
    ['version 0.1, with rule lines', MIXED_LINK],
    ['version 0.1, without them', KILLER_LINK],
    ['this version', writePuzzle(puzzle, 'fpuzzles')],
  ])('from %s', (_, link) => {
    test('is no prose', () => {
      expect(proseOf(link, (rules) => rules)).toBe('');
      expect(proseOf(link, (rules) => `Mine.\n\n${rules}`)).toBe('Mine.');
    });

    test('hides no rule that was added to it', () => {
      expect(proseOf(link, (rules) => `${rules} Knights differ.`)).toContain('Knights differ.');
      expect(proseOf(link, (rules) => rules.replace('No digit', 'One digit'))).toContain('One digit');
    });
  });

  test('is prose where it speaks of a rule that was not read', () => {
    const ruleset = dataIn(MIXED_LINK).metadata.rules;
    expect(readPuzzle(fpuzzlesLink({ size: 9, grid: emptyGrid(), ruleset })).puzzle.prose).toBe(ruleset);
  });
});

test('a mark of direction is taken out of every text, and of messages', () => {
  const marked = '\u202Eab\u2067c\u200F';
  const { puzzle: read, notices } = readPuzzle(
    fpuzzlesLink({
      size: 9,
      grid: emptyGrid(),
      title: marked,
      author: marked,
      ruleset: marked,
      [marked]: true,
    }),
  );
  expect([read, notices]).toMatchObject([
    { title: 'abc', setter: 'abc', prose: 'abc', unread: ['a rule called "abc"'] },
    [],
  ]);
  expect(() => readPuzzle(caseText(FILE).replace('r1c4=5', `${marked}=5`))).toThrow('"abc" is not a cell');
});
