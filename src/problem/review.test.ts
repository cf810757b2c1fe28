import { describe, expect, test } from 'vitest';
import { sudokuBoard } from '../grid/board';
import { CLUE_KINDS, clueOf, kindOf } from '../kinds/registry';
import { rulesText } from '../puzzle/rules-text';
import { puzzleOf } from '../testing/shorthand';
import { reviewOf } from './review';

const board = sudokuBoard();

function usual(kind, typed) {
  if (kind === 'killer') return { kind, cells: [0, 1, 2], sum: 9 };
  const { form } = kindOf({ kind });
  const cells = { edge: [0, 1], corner: [0, 1, 9, 10], outside: [0, 1], toggle: [] }[form.gesture] ?? [
    0, 1, 2, 3,
  ];
  return clueOf(kindOf({ kind }), form.make(cells, typed ?? (form.typing?.usual(board) || '5'), board));
}

/** What becomes of the rules, given as `kind` or `kind=number`. */
function outcome(kinds, prose) {
  const rules = kinds
    .split(' ')
    .filter(Boolean)
    .map((each) => usual(...each.split('=')));
  const { doubted, ignored } = reviewOf({ ...puzzleOf(...rules), prose });
  return ignored.size
    ? `ignores ${[...ignored.keys()].map(({ kind }) => kind).join()}`
    : doubted.length
      ? 'doubted'
      : 'borne out';
}

describe('a sentence that says what the rule says bears it out', () => {
  test.each([
    ['', 'Standard sudoku rules apply.'],
    ['', 'Put 1-9 once each in every row, column and 3×3 box.'],
    ['', 'Thanks to my testers! Have fun :)\nSet by a friend, 2024'],
    [
      'killer',
      'Killer: the digits of a cage can’t repeat, and add up to the number in its corner (if given).',
    ],
    ['thermometer', 'Digits get bigger from the bulb of a thermometer to its tip. For example, r1c1 < r1c2.'],
    ['thermometer', 'Digits on a thermo decrease towards the bulb.'],
    ['arrow', 'A circled digit is the sum of those on its arrow, which may repeat if other rules allow.'],
    ['whispers=4', 'Neighbours on an orange line differ by four or more.'],
    ['renban', 'Each purple line (renban) holds a run of consecutive digits, in any order, with no repeats.'],
    [
      'difference ratio',
      'A white dot joins consecutive digits; a black dot joins digits in a 2:1 ratio. Not all dots are given.',
    ],
    ['difference', 'White dots: consecutive digits. Digits with no dot may also be consecutive.'],
    [
      'difference non-consecutive',
      'Digits joined by a white dot are consecutive. All possible dots are given.',
    ],
    ['xv=10 xv=5', 'Digits joined by an X or a V add up to 10 or 5 respectively.'],
    ['odd even', 'Grey circles hold odd digits, and grey squares hold even digits.'],
    ['anti-knight', 'Equal digits are never a knight’s move apart.'],
    ['renban', 'The digits on a purple line can be rearranged into a consecutive run.'],
    ['xv=10 xv=5', 'X = 10, V = 5.'],
    ['whispers', 'Neighbours on a green line differ by more than 4 (so 1 can be next to 6, 7, 8 or 9).'],
    ['sandwich', 'Outside clues sum the cells lying between the smallest and largest digits.'],
    ['killer', 'No digit appears twice in a cage.\nSolution code: row 1, then row 9.'],
    ['anti-king', 'Equal digits do not touch diagonally.'],
    ['rising-diagonal falling-diagonal', 'No digit repeats on either main diagonal.'],
    [
      'little-killer killer',
      'Digits in a cage do not repeat. An arrow outside the grid gives the sum of its diagonal. Digits may repeat.',
    ],
    ['sandwich', 'A clue outside the grid adds up the digits between the 1 and the 9 of its row or column.'],
  ])('%s: %s', (kinds, prose) => expect(outcome(kinds, prose)).toBe('borne out'));

  test.each(CLUE_KINDS.map(({ kind }) => kind))('our own wording of %s', (kind) => {
    const prose = rulesText({ board, rules: [usual(kind)] }).map(({ text }) => text);
    expect(outcome(kind, prose.join('\n'))).toBe('borne out');
  });
});

describe('a sentence that may say more leaves it in doubt', () => {
  test.each([
    ['', 'The top left digit is even.'],
    ['', 'Have fun, and mind that the corners are prime!'],
    ['', 'Normal sudoku rules apply, except in box 5.'],
    ['', 'Anti-queen'],
    ['', 'Good luck finding the hidden thermometer!'],
    ['', 'For example, r1c1 is even.'],
    ['killer', 'Digits in a cage sum to its clue (for example, 9s count as zero).'],
    ['difference', 'All consecutive digits are separated by a white dot.'],
    ['quadruple', 'Digits in a circle appear exactly once in the four cells round it.'],
    ['', 'One clue may be wrong.'],
    ['', 'Straight lines are renbans.'],
    ['', 'Gleiche Ziffern dürfen sich nicht berühren.'],
    ['', '同じ数字は隣り合わない'],
    ['', 'Cells a knight’s move apart differ.'],
    ['', 'Digits on a green line differ by at least 5.'],
    ['', 'Place 1-9 in each row and column.'],
    ['', `Normal sudoku rules apply${' and apply'.repeat(100)}.`],
    ['', `${'Have fun!\n'.repeat(700)}The corners are odd.`],
    ['rising-diagonal', 'No digit repeats on either main diagonal.'],
    ['difference', 'Digits joined by a white dot are consecutive. All dots are given.'],
    ['killer', 'Digits in a cage sum to its total. No two cages have the same total.'],
    ['thermometer', 'Digits increase along a thermometer, e.g. 1234, and its tip is even.'],
    ['thermometer', 'Digits increase by exactly 2 along a thermometer.'],
    ['arrow', 'The digit in a circle is also on its arrow.'],
    ['arrow', 'Digits on an arrow sum to its circle, and do not repeat.'],
    ['anti-knight', 'Except in box 5: equal digits are never a knight’s move apart.'],
  ])('%s: %s', (kinds, prose) => expect(outcome(kinds, prose)).toBe('doubted'));
});

describe('a sentence that says otherwise has the rule ignored', () => {
  test.each([
    ['difference', 'Digits separated by a white dot are NOT consecutive.'],
    ['difference', 'Digits separated by a white dot differ by 2.'],
    ['difference', 'A white dot joins digits that add up to 7.'],
    ['ratio', 'Digits on a black dot are in a ratio of 1:3.'],
    ['ratio', 'On a black dot, neither digit is double the other.'],
    ['xv=10', 'Digits joined by an X sum to 11.'],
    ['thermometer', 'Digits decrease along the thermometer, starting from the bulb.'],
    ['thermometer', 'Digits increase towards the bulb of a thermometer.'],
    ['thermometer', 'Along a thermometer, digits increase or stay the same.'],
    ['thermometer', 'Digits increase along thermometers. One thermometer is lying.'],
    ['thermometer', 'A thermometer may be wrong.'],
    ['thermometer', 'The thermometers are only decoration.'],
    ['arrow', 'Digits on an arrow multiply to the digit in its circle.'],
    ['killer', 'The number in a cage is the product of its digits.'],
    ['killer', 'Digits in a cage do not add up to its clue.'],
    ['whispers', 'Neighbours on a green line differ by at most 5.'],
    ['whispers', 'Neighbours on a green line differ by at least 4.'],
    ['renban', 'No two digits on a purple line are consecutive.'],
    ['palindrome', 'Neighbours on a grey line differ by at least 5.'],
    ['odd', 'Grey circles hold even digits.'],
    ['thermometer', 'Digits decrease from the bulb.'],
    ['thermometer', 'Digits on a thermometer increase from tip to bulb.'],
    ['between', 'Digits on a line lie between or equal to those in its circles.'],
    ['thermometer', 'The bulb of a thermometer holds its largest digit.'],
    ['killer', 'Two digits in each cage sum to its clue.'],
    ['palindrome', 'One of the grey lines is a palindrome.'],
    ['maximum', 'White cells are greater than the adjacent grey cells.'],
    ['skyscraper', 'Outside clues count the visible buildings, where smaller digits hide larger ones.'],
    ['column-indexer', 'A digit in column 1 gives the row in which the 1 appears in that column.'],
    ['anti-king', 'The anti-king rule does not apply.'],
    ['anti-knight', 'Cells a knight’s move apart cannot hold consecutive digits.'],
    ['non-consecutive', 'Horizontally adjacent digits are not consecutive.'],
    ['quadruple', 'A digit in a circle does not appear in the four cells round it.'],
    ['sandwich', 'A clue outside the grid adds up the digits between the 2 and the 8.'],
    ['anti-knight', 'Digits a knight’s move apart may be the same.'],
    ['rising-diagonal', 'Digits may repeat on the marked diagonal.'],
  ])('%s: %s', (kinds, prose) => expect(outcome(kinds, prose)).toBe(`ignores ${kinds.split('=')[0]}`));

  test.each([
    ['Digits may repeat in a box.', 18],
    ['Normal sudoku rules do not apply.', 0],
  ])('%s', (prose, houses) => expect(reviewOf({ ...puzzleOf(), prose }).board.houses).toHaveLength(houses));
});

test('a sentence is understood though its rule is switched off', () => {
  const puzzle = {
    ...puzzleOf(usual('thermometer')),
    prose: 'Digits rise along a thermometer.',
    off: ['thermometer'],
  };
  expect(reviewOf(puzzle)).toMatchObject({ doubted: [], standing: 'doubtful' });
});
