import * as v from 'valibot';
import { implied, pair, table, type Constraint, type Row } from '../constraints/constraint';
import { cellName, type Board, type Cell } from '../grid/board';
import { setOf, type Digit } from '../grid/digits';
import { allOf, oneOf } from '../util/words';
import { listed } from './parts/cell-names';
import { isClosed, line, type OnCells } from './parts/forms';
import * as fpuzzles from './parts/fpuzzles';
import { clueKind, type ClueKind } from './parts/kind';
import * as openRules from './parts/open-rules';
import { stroke } from './parts/pictures';

/** Digits of two or three classes take turns on these lines. */
interface DigitClass {
  name: string;
  digits: readonly Digit[];
}

function takesTurns(cells: readonly Cell[], grid: readonly Digit[], classes: readonly DigitClass[]): boolean {
  const round = isClosed(cells) ? [...cells, cells[1]] : cells;
  const met = round.map((cell) => classes.findIndex(({ digits }) => digits.includes(grid[cell])));
  return met.every((own, i) => !met.slice(i + 1, i + classes.length).includes(own));
}

const ordersOf = <T>(items: readonly T[]): T[][] =>
  items.length
    ? items.flatMap((first, i) => ordersOf(items.toSpliced(i, 1)).map((rest) => [first, ...rest]))
    : [[]];

function turns(cells: readonly Cell[], board: Board, classes: readonly DigitClass[]): Constraint[] {
  const names = classes.map(({ name }) => name);
  const alike = (a: Digit, b: Digit) =>
    classes.some(({ digits }) => digits.includes(a) && digits.includes(b));
  const near = cells.flatMap((cell, i) =>
    cells.slice(i + 1, i + 1 + classes.length).map((other, skipped) => {
      const same = skipped + 1 === classes.length;
      const reason = () =>
        `${listed(board, [cell, other])} are ${same ? '' : 'not '}${oneOf(names.map((name) => `both ${name}`))}`;
      return implied(pair(cell, other, (a, b) => alike(a, b) === same, reason));
    }),
  );
  const rows = ordersOf(classes).map((order): Row => ({
    sets: cells.map((_, i) => setOf(order[i % order.length].digits)),
    name: () => `from ${cellName(board, cells[0])} it runs ${order.map(({ name }) => name).join(', ')}`,
  }));
  return [...near, table(cells, rows, () => `${allOf(names)} digits take turns on it`)];
}

type Particulars = Pick<ClueKind<string, OnCells>, 'name' | 'look' | 'text' | 'openRules' | 'fpuzzles'> & {
  colour: string;
};

const classLine = <const Kind extends string>(
  kind: Kind,
  classesOf: (board: Board) => DigitClass[],
  { colour, ...rest }: Particulars,
) =>
  clueKind<Kind, OnCells>({
    kind,
    form: line(),
    holds: ({ cells }, grid, board) => takesTurns(cells, grid, classesOf(board)),
    constraints: ({ cells }, board) => turns(cells, board, classesOf(board)),
    picture: ({ cells }, board) => [stroke(board, cells, colour)],
    ...rest,
  });

function thirds({ digits }: Board): DigitClass[] {
  const outer = Math.round(digits.length / 3);
  return [
    { name: 'low', digits: digits.slice(0, outer) },
    { name: 'middle', digits: digits.slice(outer, digits.length - outer) },
    { name: 'high', digits: digits.slice(digits.length - outer) },
  ];
}

export const entropic = classLine('entropic', thirds, {
  name: 'Entropic line',
  look: 'peach',
  colour: '#ffccaa',
  text: (_, board) =>
    `Any three cells in a row on an entropic line hold ${allOf(thirds(board).map(({ name, digits }) => `a ${name} digit (${digits.join('')})`))}.`,
  openRules: openRules.closableLine('entropic'),
  fpuzzles: fpuzzles.addOn(fpuzzles.linesKey('entropicline')),
});

const remainders = (board: Board): DigitClass[] =>
  [1, 2, 0].map((remainder) => {
    const digits = board.digits.filter((digit) => digit % 3 === remainder);
    return { name: digits.join('/'), digits };
  });

export const modular = classLine('modular', remainders, {
  name: 'Modular line',
  look: 'teal',
  colour: '#5cd0c0',
  text: (_, board) =>
    `Any three cells in a row on a modular line hold ${allOf(remainders(board).map(({ name }) => `one of ${name}`))}.`,
  openRules: {
    ...openRules.closableLine('modular'),
    read: [
      openRules.reader(
        ['modular'],
        (board) => ({ ...openRules.loopEntries(board), modulus: v.optional(openRules.WholeNumber, 3) }),
        (values) => (values.modulus === 3 ? [openRules.closing(values)] : []),
      ),
    ],
  },
  fpuzzles: fpuzzles.addOn(fpuzzles.linesKey('modularline')),
});

const parities = ({ digits }: Board): DigitClass[] => [
  { name: 'odd', digits: digits.filter((digit) => digit % 2) },
  { name: 'even', digits: digits.filter((digit) => digit % 2 === 0) },
];

export const parityLine = classLine('parity-line', parities, {
  name: 'Parity line',
  look: 'red',
  colour: '#ff8a8a',
  text: () => 'Odd and even digits take turns along a parity line.',
  openRules: openRules.closableLine('parity', 'parity-line'),
  fpuzzles: null,
});
