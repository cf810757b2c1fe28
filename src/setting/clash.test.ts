import { expect, it } from 'vitest';
import { cellsOf } from '../grid/board';
import { withGivens } from '../puzzle/givens';
import { everySolution } from '../testing/brute-force';
import { casePuzzle } from '../testing/case-puzzle';
import { randomPuzzle } from '../testing/random-puzzle';
import { at, cells, puzzleOf } from '../testing/shorthand';
import { finish } from '../util/job';
import { range } from '../util/lists';
import { clash } from './clash';
import { verdict } from './verdict';

const givens = (text) =>
  text.split(' ').map((entry) => ({ cell: at(entry.slice(0, 4)), digit: Number(entry.at(-1)) }));
const textsOf = (draft) => finish(clash(draft)).clues.map(({ text }) => text);

it('names the clues that clash, and no bystander', () => {
  const killers = [
    ['r1c1 r1c2', 3],
    ['r5c5 r5c6', 9],
    ['r1c5 r1c6', 6],
  ].map(([names, sum]) => ({ kind: 'killer', cells: cells(names), sum }));
  const draft = withGivens(puzzleOf(...killers), givens('r9c9=5 r4c4=7'));
  expect(finish(clash(draft))).toEqual({
    clues: [
      { text: 'cage A', cells: cells('r1c1 r1c2') },
      { text: 'cage B', cells: cells('r1c5 r1c6') },
    ],
    minimal: true,
  });
});

it('prefers the smaller of two clashes', () => {
  const draft = withGivens(
    puzzleOf(),
    givens('r1c1=5 r1c9=5 r9c1=1 r9c2=2 r9c3=3 r8c1=4 r8c2=6 r8c3=7 r7c1=8 r7c2=5 r7c9=9'),
  );
  expect(textsOf(draft)).toEqual(['the 5 in r1c1', 'the 5 in r1c9']);
});

it('blames a label only together with its loop', () => {
  const texts = textsOf(casePuzzle('edge-05.rules.md'));
  expect(texts.slice(-2)).toEqual([
    expect.stringMatching(/^the label/),
    expect.stringMatching(/^the pigeon cages/),
  ]);
});

it('blames a pin that the one solution breaks', () => {
  const puzzle = casePuzzle('edge-01.rules.md');
  const { loops, shapes } = finish(verdict(puzzle)).solution;
  const [{ to, sum }] = loops[0];
  const draft = { ...puzzle, pins: [{ cage: shapes[to][0], sum: sum + 1 }] };
  expect(finish(verdict(draft)).result).toBe('none');
  expect(textsOf(draft)).toContainEqual(expect.stringMatching(/^the pin/));
});

it('has none for a puzzle with a solution, by brute force', () => {
  const found = range(20).map((seed) => {
    const { puzzle } = randomPuzzle(seed, { family: 'killer' });
    const draft = withGivens(puzzle, [
      { cell: seed % cellsOf(puzzle.board).length, digit: puzzle.board.digits[0] },
    ]);
    expect(!finish(clash(draft)), puzzle.title).toBe(everySolution(draft).length > 0);
    return !finish(clash(draft));
  });
  expect(new Set(found).size).toBe(2);
});

it.each([
  [{ kind: 'even', cells: cells('r1c1 r4c4 r5c5 r9c9') }, 'r5c5=3', ['the even cell at r5c5'], 'r5c5'],
  [
    { kind: 'allowed-digits', cells: cells('r1c1 r5c5'), digits: [1, 2] },
    'r5c5=3',
    ['the digit list at r5c5'],
    'r5c5',
  ],
  [
    { kind: 'column-indexer', cells: cells('r1c1 r2c1 r5c1') },
    'r5c1=3 r5c3=4',
    ['the column indexer at r5c1'],
    'r5c1',
  ],
  [{ kind: 'maximum', cells: cells('r1c1 r5c5 r9c9') }, 'r5c5=1', ['the maximum cell at r5c5'], 'r5c5'],
  // Without its neighbour, a maximum cell would ask more.
  [
    { kind: 'maximum', cells: cells('r1c1 r5c5 r5c6') },
    'r5c6=1',
    ['the maximum cells at r5c5 and r5c6'],
    'r5c5 r5c6',
  ],
  [
    { kind: 'counting-circles', cells: cells('r1c1 r5c5') },
    'r5c5=3',
    ['the counting circles at r1c1 and r5c5'],
    'r1c1 r5c5',
  ],
  [
    { kind: 'equal-sums', groups: ['r1c1 r1c2', 'r5c5', 'r9c7 r9c8 r9c9'].map(cells) },
    'r5c5=4',
    ['the equal sum at r5c5', 'the equal sum at r9c7'],
    'r5c5 r9c7 r9c8 r9c9',
  ],
])('blames only the marks that are at fault: %j', (rule, digits, texts, lit) => {
  const { clues } = finish(clash(withGivens(puzzleOf(rule), givens(digits))));
  const marks = clues.slice(givens(digits).length);
  expect(marks.map(({ text }) => text)).toEqual(texts);
  expect(marks.flatMap((clue) => clue.cells)).toEqual(cells(lit));
});
