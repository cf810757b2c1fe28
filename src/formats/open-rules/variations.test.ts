import { expect, it } from 'vitest';
import { sudokuBoard } from '../../grid/board';
import { kindOf } from '../../kinds/registry';
import { range } from '../../util/lists';
import { readPuzzle } from '../read';
import { writePuzzle } from '../write';

const read = (line) =>
  readPuzzle(`---\nformat: open-rules\n---\n\`\`\`rules\nsudoku 9x9\n${line}\n\`\`\`\n`).puzzle;

const row = (length) =>
  range(length)
    .map((i) => `r1c${i + 1}`)
    .join('-');

/** The rows that are not given are all 5s. */
const gridOf = (rows) =>
  range(81).map((cell) => Number(rows.split(' ')[Math.floor(cell / 9)]?.[cell % 9] ?? 5));

const stripes = (first) => [first, ...range(8).map(() => '123456789')].join(' ');

it.each([
  ['arrow r1c2-r1c3 bulb ["r1c1"] partial true', '724', '734', '735'],
  ['arrow r1c3-r1c4 bulb ["r1c1","r1c2"] partial true', '1284', '1211', '1294'],
  [`modular ${row(4)} modulus 4`, '1231', '1234', '1236'],
  [`modular ${row(4)} modulus 4 length 4 loop false`, '1234', '5678', '1231'],
  [`modular ${row(4)} modulus 5 loop true`, '1234', '6234', '1231'],
  ['modular line [] edges [r1c1-r1c2, r1c2-r1c3, r1c2-r2c2] modulus 4', '123 .4', '527 .8', '123 .5'],
  ['entropic line [] edges [r1c1-r1c2, r1c2-r2c1, r2c1-r1c1, r1c1-r2c2]', '', '', '14 77'],
  [`sandwich ${row(9)} sum 7 crusts [2,5]`, '123456789', '957213468', '132456789'],
  [`sandwich ${row(4)} sum 7 crusts [2,5]`, '2725', '1213', '2553'],
  [`thermo ${row(3)} orientation "either"`, '147', '741', '144'],
  [`slow-thermo ${row(3)} orientation "either"`, '144', '441', '142'],
  [`renban ${row(4)} repeats true`, '3434', '2443', '2445'],
  [`zipper ${row(5)} centre "ignore"`, '12945', '33733', '12955'],
  ['pair r1c1-r1c2 multiple', '39', '71', '46'],
  ['pair r1c1-r1c2 shift', '12', '17', '13'],
  [
    'negative relations [{"op":"multiple"}] except [["r1c2","r1c3"]] within [["r1c1","r1c2","r1c3"]]',
    '236',
    '324',
    '426',
  ],
  ['negative relations [{"op":"at-least","value":5}] except [] direction "vertical"', '19', '5 2', '1 6'],
  ['extremum r1c1 type "min" exhaustive true', '', '', stripes('123456789')],
])('%s is enforced', (line, ...grids) => {
  const puzzle = read(line);
  expect(puzzle.unread).toBeUndefined();
  const keeps = (rows) => puzzle.rules.every((rule) => kindOf(rule).holds(rule, gridOf(rows), sudokuBoard()));
  expect(grids.filter(Boolean).map(keeps)).toEqual([
    ...grids
      .slice(0, 2)
      .filter(Boolean)
      .map(() => true),
    false,
  ]);
  expect(readPuzzle(writePuzzle(puzzle, 'open-rules')).puzzle).toEqual(puzzle);
});

it('takes "all minimums are marked" to forbid only an unmarked one', () => {
  const slope = range(81).map((cell) => 1 + Math.floor(cell / 9) + (cell % 9));
  const keeps = (line) => read(line).rules.every((rule) => kindOf(rule).holds(rule, slope, sudokuBoard()));
  expect([
    keeps('extremum r1c1 type "min" exhaustive true'),
    keeps('extremum r9c9 type "max" exhaustive true'),
  ]).toEqual([true, true]);
});
