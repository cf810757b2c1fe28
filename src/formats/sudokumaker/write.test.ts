import { expect, test } from 'vitest';
import { ruleKey } from '../../puzzle/meanings';
import { casePuzzle } from '../../testing/case-puzzle';
import { clue, LINES, MARKS } from '../../testing/every-kind';
import { dataIn } from '../../testing/links';
import { DIGITS } from '../../testing/published';
import { untitled } from '../common/opened';
import { validPuzzle } from '../common/validate';
import { readPuzzle } from '../read';
import { writePuzzle } from '../write';
import { writeConstraints } from './write-constraints';

const exported = (fields) => dataIn(writePuzzle({ ...untitled(), ...fields }, 'sudokumaker'));
const ofType = ({ puzzle }, type) => puzzle.constraints.filter((each) => each.type === type);
const dots = [clue('difference', 'r1c1 r1c2'), clue('ratio', 'r1c1 r2c1')];

test.each([
  [LINES, ['nabner', 'zipper']],
  [MARKS, ['greater-than', 'allowed-digits', 'counting-circles', 'clone', 'equal-sums', 'box-indexer']],
  [
    [
      ...dots,
      {
        kind: 'non-consecutive',
        values: [1],
        except: [
          [0, 1],
          [0, 9],
        ],
      },
    ],
    [],
  ],
  [[...dots, { kind: 'non-consecutive', values: [1], except: [[0, 1]], ownDots: true }], []],
  [[...dots, { kind: 'no-ratio', values: [2], except: [[40, 41]] }], ['no-ratio']],
  [[clue('non-consecutive'), clue('no-xv'), clue('anti-king')], []],
  [[clue('renban', 'r1c1 r1c2'), clue('renban', 'r1c2 r1c3')], []],
])('the constraints alone say every rule but those that are named (%#)', (rules, kinds) => {
  const puzzle = validPuzzle({ ...untitled(), rules });
  const { unsaid } = writeConstraints(puzzle);
  expect([...new Set(unsaid.map(({ kind }) => kind))]).toEqual(kinds);
  const data = exported(puzzle);
  expect(readPuzzle(JSON.stringify(data)).puzzle).toEqual(puzzle);
  data.puzzle.constraints.pop();
  const keys = (list) => list.map((rule) => ruleKey({ ...rule, ownDots: undefined })).sort();
  expect(keys(readPuzzle(JSON.stringify(data)).puzzle.rules)).toEqual(
    keys(puzzle.rules.filter((rule) => !unsaid.includes(rule))),
  );
});

test('edges, corners, outer cells and pills are numbered as SudokuMaker numbers them', () => {
  const data = exported({
    rules: [
      ...dots,
      clue('quadruple', 'r1c1 r1c2 r2c1 r2c2', '12'),
      clue('little-killer', 'r9c1 r8c2', '45'),
      clue('arrow', 'r5c1 r5c2 r5c3 r5c4', '2'),
    ],
  });
  expect([200, 201, 303, 500].map((type) => ofType(data, type)[0].clues[0])).toEqual([
    { value: 1, edge: 1 },
    { value: 2, edge: 9 },
    { corner: 11, digits: [1, 2] },
    { value: 45, outerCell: 110, diagonal: 1 },
  ]);
  expect(ofType(data, 408)[0].bulbsWithArrows).toEqual([{ bulbCells: [37, 36], arrows: [[37, 38, 39]] }]);
});

test('the answer is kept out of the cells, where it would be seen', () => {
  const data = exported({ answer: DIGITS });
  expect(data.puzzle.cells.filter(({ value }) => value)).toEqual([]);
  expect(readPuzzle(JSON.stringify(data)).puzzle.answer).toEqual(DIGITS);
});

test('a constraint that is added there is read, and a changed pigeon label is not passed over', () => {
  const puzzle = casePuzzle('pigeon-11.rules.md');
  const data = exported(puzzle);
  data.puzzle.constraints.push({ type: 13 });
  expect(readPuzzle(JSON.stringify(data)).puzzle.rules).toEqual([...puzzle.rules, { kind: 'anti-knight' }]);
  ofType(data, 2001)[0].cages.find(({ value }) => value).value = '8-149';
  expect(readPuzzle(JSON.stringify(data)).puzzle.unread).toEqual([
    expect.stringContaining('no longer match'),
  ]);
});
