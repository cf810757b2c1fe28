import { describe, expect, test } from 'vitest';
import { definitionMistake } from '../formula/language';
import { EXTENTS } from '../formula/pieces';
import { seededRandom } from '../util/random';
import { motifsIn, unreadOf } from '../drawings/motifs';
import { sensesOf } from '../drawings/senses';
import { basis, exportPuzzle, open, openAndInterpret } from '../engine';
import { motifGuesses } from './guesses';
import { adjusted, withInputs } from '../formula/adjusting';
import { composed, offeredFormulas, readyMadeNamed } from '../formula/compose';
import { sudokuBoard } from '../grid/board';
import { formulaKind } from '../kinds/parts/formula';
import { ANSWER, DIGITS, drawnLine, middle, OPEN_CELLS, place, sudokuPadText } from '../testing/published';
import { finish } from '../util/job';
import { range, unique } from '../util/lists';

const opened = (fields, rules, solution?) =>
  finish(
    openAndInterpret(
      sudokuPadText({ ...fields, metadata: { rules: `Normal sudoku rules apply. ${rules}`, solution } }),
    ),
  ).puzzle;

const meant = (puzzle) => (puzzle.meanings ?? []).map(({ rules: [rule] }) => rule.words ?? rule.kind);

// The first row starts 3, 4, 2, 5 in the answer, and 3, 6, 2, 5 in the other grid.
const cage = (value, cells = [0, 1, 2]) => ({ cages: [{ cells: cells.map(place), value }] });
const outside = (text) => ({ overlays: [{ center: [0.5, -0.5], width: 0.5, height: 0.5, text }] });
const pointer = (cell, text) => ({ overlays: [{ center: middle(cell), width: 0.5, height: 0.5, text }] });
const textAt = (center, text) => ({ center, width: 0.5, height: 0.5, text });
const line = (...strokes) => ({ lines: strokes.map((cells) => drawnLine(cells, '#888888')) });

test.each([
  [cage('24'), 'Digits in a cage multiply to the number in its corner.', 'The digits multiply to n.'],
  [cage('[24]'), 'The digits in the corner of a cage must appear in it.', 'include those of the clue'],
  [
    cage('2'),
    'Digits in cages cannot repeat, and sum to a value whose remainder (when divided by 7) is in the corner.',
    'leaves n when divided by 7, and none repeats.',
  ],
  [
    outside('4'),
    'Clues outside the grid must appear in the first three cells.',
    'three digits nearest the clue include',
  ],
  [
    outside('9'),
    'Clues outside the grid give the sum of the digits before the 5.',
    'between the clue and the 5 add up',
  ],
  [
    cage('6'),
    'A cage’s clue is the sum of its highest and lowest digits.',
    'largest and a smallest that add',
  ],
  [line([0, 1, 11]), 'The digits on a line are evenly spaced.', 'equal steps'],
  [line([0, 1, 2]), 'Each line sums to 9 (and not to 10).', 'add up to 9'],
  [line([0, 1, 2]), 'Digits on a line add up to a square number.', 'a square number'],
  [line([0, 1, 2]), 'Each line sums to 9.', 'The digits add up to 9.'],
  [cage('6'), 'The clue is the sum of the even digits in its cage.', 'that are even add up to n'],
  [cage('4'), 'Each cage shows the last digit of its product.', 'multiply to a number that ends in n'],
  [
    outside('7'),
    'A clue outside the grid is the sum of the first two digits.',
    'two digits nearest the clue add up',
  ],
  [
    outside('6'),
    'A digit outside the grid must not appear in the first three cells.',
    'include none of the clue’s',
  ],
  [line([0, 1, 2]), 'Adjacent digits on a line sum to 7 or less.', 'Neighbours along it add up to at most 7'],
  [line([1, 2]), 'The digits that lie along a line sum to below 7.', 'add up to less than 7'],
  [line([1, 2]), 'A line may not have a product of more than 10.', 'do not multiply to more than 10'],
  [line([0, 1]), 'The ends of a line sum to either 7 or 11.', 'at its ends add up to 7 or 11'],
  [
    pointer(1, '←'),
    'An arrow points at a digit that is consecutive with its own.',
    'the one that it points at are a run',
  ],
  [cage('9+'), 'A cage shows the result of its operation.', 'The digits add up to n.'],
  [cage('1', [0, 1]), 'The two digits in each cage differ by the number shown.', 'differ by n'],
  [outside('6'), 'A clue outside the grid is the sum of the 2nd and 3rd digits.', 'second and third'],
  [
    outside('6'),
    'Take the three digits nearest a clue outside the grid. The clue is the sum of the largest and smallest.',
    'largest and a smallest that add up',
  ],
  [
    { overlays: [textAt([0.5, -0.5], '4'), textAt([0.5, -1.5], '2')] },
    'Digits outside the grid must be placed in the first three cells.',
    'include those of the clue',
  ],
  [
    { overlays: [textAt([1.5, -0.5], '←')] },
    'The first three digits increase in the direction of the arrow.',
    'rise the way that it points',
  ],
  [{ overlays: [textAt([1, 2], '↙')] }, 'An arrow points to the largest digit around it.', 'at the largest'],
  [
    { cages: [...cage('', [1, 2]).cages, ...cage('', [37, 38]).cages] },
    'Digits in the same position in the two cages are consecutive.',
    'two like shapes are a run',
  ],
  [
    { overlays: [{ center: [0.5, 1], width: 1.8, height: 0.8, rounded: true, borderColor: '#000000' }] },
    'The digits in a pill sum to 7.',
    'add up to 7',
  ],
  [
    {
      ...outside('8'),
      underlays: [1, 2].map((cell) => ({
        center: middle(cell),
        width: 1,
        height: 1,
        backgroundColor: '#ffd0d0',
      })),
    },
    'A clue outside the grid is the product of the shaded digits in its row.',
    'marked cells multiply',
  ],
  [{ lines: [drawnLine([0, 1, 2], '#9638e7')] }, 'Each blue line sums to 9.', 'add up to 9'],
  [
    {
      lines: [
        {
          wayPoints: [
            [0, 0],
            [1, 3],
          ],
          color: '#888888',
          thickness: 10,
        },
      ],
    },
    'Each line sums to 9.',
    'add up to 9',
  ],
])('%j: %s', (fields, rules, words) => {
  for (const solution of [ANSWER, undefined]) {
    const puzzle = opened(fields, rules, solution);
    expect(meant(puzzle)).toContainEqual(expect.stringContaining(words));
    expect(finish(basis(puzzle))).toMatch(solution ? 'rules' : /rules|reading/);
  }
});

test.each([
  ['no sentence says it', cage('24'), 'Cages are mysterious.'],
  ['the sentence denies it', cage('24'), 'Digits in a cage do not multiply to the number in its corner.'],
  ['it is said of another figure', line([0, 1, 2]), 'Each cage sums to 9.'],
  ['it is said of another colour', line([0, 1, 2]), 'Each red line sums to 9.'],
  [
    'it is said of other digits',
    cage('24'),
    'The digits around a cage multiply to the number in its corner.',
  ],
  ['it is said of some digits', line([0, 1, 2]), 'Two of the digits on each line sum to 9.'],
  ['a word changes it', cage('4'), 'The number in a cage is its second largest digit.'],
  ['a “not” falls on another word', cage('4'), 'A cage never shows a digit that appears as its largest.'],
  ['it is of squares', line([0, 1, 2]), 'On each line, the sum of the squares is 9.'],
  ['it is one off', cage('24'), 'A cage shows one more than the product of its digits.'],
  ['it is limited', line([0, 1, 2]), 'Each line sums to 9, but only in the bottom row.'],
  ['it is of other neighbours', line([0, 1]), 'Non-adjacent digits on a line are consecutive.'],
  [
    'only an aside has its words',
    line([0, 1, 11]),
    'A line must not be an arithmetic sequence (with a constant difference).',
  ],
  ['it is denied twice', line([1, 2]), 'Digits on a line are not not consecutive.'],
  ['the sign is another', cage('9×'), 'A cage shows the result of its operation.'],
  [
    'the near colour is another line’s',
    { lines: [drawnLine([0, 1, 2], '#ffe060'), drawnLine([0, 9], '#ff8000')] },
    'Each orange line sums to 9.',
  ],
  ['it would forbid nothing', line([0, 1, 2]), 'Each line sums to at least 2.'],
  ['the answer breaks it', cage('36'), 'Digits in a cage multiply to the number in its corner.'],
])('takes no formula where %s', (_, fields, rules) => {
  expect(meant(opened(fields, rules, ANSWER)).filter((each) => each !== 'killer')).toEqual([]);
});

test('makes no rule about squares that are greater than those it lists', () => {
  // 2 × 3 × 4 × 6 × 9 is 36², and a longer line may make far more.
  for (const measure of ['Product', 'Number', 'Sum of squares']) {
    expect(readyMadeNamed(`${measure} is a square`)).toBeUndefined();
    expect(readyMadeNamed(`${measure} is a square, neighbours`)).toBeDefined();
  }
  expect(readyMadeNamed('Sum is a square')).toBeDefined();
});

test('forbids the same at every corner with no mark, where all marks are given', () => {
  const corners = range(72).filter((cell) => cell % 9 < 8);
  const isMarked = (cell) => DIGITS[cell] + DIGITS[cell + 10] === DIGITS[cell + 1] + DIGITS[cell + 9];
  const overlays = corners.filter(isMarked).map((cell) => textAt(place(cell + 10), '+'));
  const rules = 'The two diagonal pairs around a + have the same sum.';
  const counts = ['Not all + are given.', 'All + are given.'].map(
    (more) =>
      finish(
        motifGuesses(open(sudokuPadText({ overlays, metadata: { rules: `${rules} ${more}` } })).puzzle),
      )[0][0].meaning.rules.length,
  );
  expect(counts).toEqual([overlays.length, corners.length]);
});

test('“all are given” forbids the sum that the marks have', () => {
  const overlays = range(81).flatMap((cell) =>
    [1, 9]
      .filter((step) => (step > 1 || cell % 9 < 8) && DIGITS[cell] + DIGITS[cell + step] === 11)
      .map((step) =>
        textAt(
          middle(cell).map((n, i) => (n + middle(cell + step)[i]) / 2),
          'XI',
        ),
      ),
  );
  const puzzle = opened({ overlays }, 'Digits separated by an XI sum to 11. All XI are given.', ANSWER);
  expect(puzzle.meanings.at(-1).rules).toMatchObject([{ kind: 'no-xv', values: [11] }]);
});

test('with no answer, a drawing may have a rule from each of two sentences', () => {
  const puzzle = opened(cage('', [0, 1]), 'Digits do not repeat in a cage. Each cage sums to 7.');
  expect(meant(puzzle)).toContainEqual(expect.stringContaining('add up to 7'));
});

test('reads a product of hundreds from the key for little killers', () => {
  const grid = range(9).map((row) =>
    range(9).map((col) =>
      OPEN_CELLS.includes(row * 9 + col) ? {} : { value: DIGITS[row * 9 + col], given: true },
    ),
  );
  // 5 × 5 × 1 × 9 from r1c4, and 4 × 5 × 7 × 2 × 4 × 1 × 8 × 2 from r1c2.
  const littlekillersum = [
    { cell: 'R0C5', direction: 'DL', value: '225' },
    { cell: 'R0C1', direction: 'DR', value: '17920' },
  ];
  const ruleset = 'A clue outside the grid is the product of the digits along its diagonal.';
  const { puzzle } = finish(openAndInterpret(JSON.stringify({ grid, ruleset, littlekillersum })));
  expect([meant(puzzle), finish(basis(puzzle))]).toEqual([
    ['The digits multiply to n.'],
    expect.stringMatching(/rules|reading/),
  ]);
});

test('takes the regions that only thick lines draw, if the answer keeps them', () => {
  const wall = (...wayPoints) => ({ wayPoints, color: '#000000', thickness: 4 });
  const regionsWith = (at) =>
    opened(
      { regions: [], lines: at.flatMap((n) => [wall([0, n], [9, n]), wall([n, 0], [n, 9])]) },
      '',
      ANSWER,
    ).board.regions;
  expect([regionsWith([3, 6]), regionsWith([4, 6])]).toEqual([sudokuBoard().regions, []]);
});

test('is only a reading where the sentence has more to say', () => {
  const puzzle = opened(line([0, 1, 2]), 'Each line sums to 9 on Tuesdays.');
  expect([meant(puzzle), finish(basis(puzzle))]).toEqual([['The digits add up to 9.'], 'reading']);
});

test.each([
  [cage('[4]'), 'The number in a cage is greater than its digits.'],
  [line([1, 2]), 'Each line has odd and even digits.'],
  [cage('[24]'), 'The digits around a cage multiply to the number in its corner.'],
])('%j: “%s” has the words of a formula, and bears none out', (fields, rules) => {
  expect(finish(basis(opened(fields, rules)))).not.toBe('rules');
});

test.each(['open-rules', 'share', 'sudokupad'])('a formula that was read comes back from %s', (format) => {
  const puzzle = opened(line([0, 1, 2]), 'Each line sums to 9.', ANSWER);
  const again = finish(openAndInterpret(finish(exportPuzzle(puzzle, format)).text)).puzzle;
  expect([again.meanings, again.rules, finish(basis(again))]).toEqual([puzzle.meanings, [], 'rules']);
});

describe.each([
  [
    'cage',
    { killercage: [{ cells: ['R1C1', 'R1C2', 'R1C3'], value: '24' }] },
    'Digits in a cage multiply to the number in its corner.',
  ],
  [
    'arrow',
    { arrow: [{ cells: ['R1C2'], lines: [['R1C2', 'R1C3', 'R2C3', 'R1C4']] }] },
    'The digit in the circle is the average of the digits on its arrow.',
  ],
])('a formula that rewords a stated %s', (_, keys, ruleset) => {
  const grid = range(9).map((row) =>
    range(9).map((col) =>
      OPEN_CELLS.includes(row * 9 + col) ? {} : { value: DIGITS[row * 9 + col], given: true },
    ),
  );
  const { puzzle } = finish(openAndInterpret(JSON.stringify({ grid, ruleset, ...keys })));

  test.each(['open-rules', 'share', 'fpuzzles', 'sudokupad', 'sudokumaker'])(
    'is still solved after export to %s',
    (format) => {
      const again = finish(openAndInterpret(finish(exportPuzzle(puzzle, format, false)).text)).puzzle;
      expect(
        [puzzle, again].map((each) => [finish(basis(each)), unreadOf(each), meant(each).length]),
      ).toEqual([
        ['rules', [], 1],
        ['rules', [], 1],
      ]);
    },
  );
});

test('a number in the prose makes no rule of a line that would then forbid nothing', () => {
  const puzzle = opened(line([0, 1, 2]), 'Arrows sum to their circles. There are 3 lines.', ANSWER);
  expect(meant(puzzle)).toEqual([]);
});

test('a heap of rule words and numbers is given few formulas to work out, and can be cancelled meanwhile', () => {
  const sentence = (n) =>
    `Adjacent digits on a line sum to ${range(12)
      .map((i) => n + i + 3)
      .join(' or ')}.`;
  const { puzzle } = open(
    sudokuPadText({ ...line([0, 1, 2]), metadata: { rules: range(40).map(sentence).join(' ') } }),
  );
  expect(
    finish(motifGuesses(puzzle))[0].filter(({ meaning }) => meaning.rules[0].kind === 'formula').length,
  ).toBeLessThanOrEqual(12);
  expect([...motifGuesses(puzzle)].length).toBeGreaterThan(40);
});

test('every formula that the pieces make is well formed, and is known again by its name', () => {
  const extents = EXTENTS.filter(({ name }) => ['', 'round it', 'cells side by side'].includes(name));
  const all = [
    ...composed(extents, () => true, true),
    ...composed(EXTENTS, ({ name }) => ['', 'Sum', 'Each digit', 'odd'].includes(name), false),
  ];
  for (const ready of seededRandom(1).shuffled(all).slice(0, 400)) {
    expect(definitionMistake(withInputs(adjusted(ready, { m: 3, k: 7 }))), ready.name).toBeUndefined();
    expect(readyMadeNamed(ready.name), ready.name).toEqual(ready);
  }
});

test('reads a region sum line that branches', () => {
  // 4 + 2 + 6 + 5 in the first box, and 5 + 1 + 9 + 2 in the second.
  const fields = line([1, 2, 3, 4, 5], [2, 11, 10], [3, 12]);
  const puzzle = opened(fields, 'Box borders divide the line into segments with the same sum.', ANSWER);
  expect(puzzle.meanings[0].rules).toMatchObject([{ kind: 'region-sum', parts: 'branches' }]);
});

test('takes cages that touch as the copies of a clone', () => {
  const cages = [[1, 2], [3, 4], [9], [19]].map((cells) => ({
    type: 'cage',
    cells,
    label: '',
    colour: '#000000',
  }));
  const clones = sensesOf(sudokuBoard(), motifsIn(sudokuBoard(), cages)[0]).filter(
    ({ name }) => name === 'Clone',
  );
  expect(clones.at(-1).rules.map(({ groups }) => groups.join(' '))).toEqual(['1,2 3,4', '9 19']);
});

test('every ready-made formula can be used on a figure that it suits', () => {
  const cells = {
    grid: [],
    cell: [40],
    corner: [0, 1, 9, 10],
    dot: [0, 1],
    cage: [0, 1, 9, 10],
    twins: [0, 1, 9, 10],
  };
  expect(unique(offeredFormulas().map(({ name }) => name))).toHaveLength(offeredFormulas().length);
  for (const ready of offeredFormulas()) {
    const { form } = formulaKind(withInputs(adjusted(ready)));
    const rule = form.make(
      cells[ready.on.split(' ')[0]] ?? range(9),
      form.typing?.label === 'Digits' ? '12' : '4',
      sudokuBoard(),
    );
    expect(form.fault(rule, sudokuBoard()), ready.name).toBeUndefined();
  }
});
