import * as v from 'valibot';
import { allowed } from '../constraints/constraint';
import { cellName, cellsOf, type Board } from '../grid/board';
import { digitsText, digitsWhere, setOf, type Digit } from '../grid/digits';
import { middleOf } from '../grid/glyph';
import { ascending, unique } from '../util/lists';
import { oneOf } from '../util/words';
import { cellsInView } from './parts/fog';
import { fpuzzles, openRules, sudokuMaker } from './parts/formats';
import { group, marks, withDigits, type OnCells } from './parts/forms';
import { clueKind, DigitSchema, type FpuzzlesCodec } from './parts/kind';
import { circle, square, SMALL_PRINT, writing } from './parts/pictures';

/** What f-puzzles keeps on the cells themselves, in reading order. */
const gridEntries = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.pipe(
    v.object({ grid: v.array(v.array(v.object(entries))) }),
    v.transform(({ grid }) => grid.flat()),
  );

const CellParity = v.nullish(v.pipe(v.string(), v.toLowerCase(), v.picklist(['odd', 'even', ''])));

/** A few files say it on the cell, and not under the key. */
function parityKey(parity: 'odd' | 'even'): FpuzzlesCodec<OnCells> {
  const keyed = fpuzzles.cellKey(parity);
  const onCells = v.pipe(
    gridEntries({ parity: CellParity }),
    v.transform((entries) =>
      entries.flatMap((entry, cell) => (entry.parity === parity ? [{ cells: [cell] }] : [])),
    ),
  );
  const both = (board: Board) =>
    v.pipe(
      v.unknown(),
      v.transform((file) => [file, file]),
      v.tuple([keyed.schema(board), onCells]),
      v.transform((lists) => lists.flat()),
    );
  return fpuzzles.gathered({ ...keyed, keys: [parity, 'grid.parity'], schema: both });
}

const parityKind = <const Kind extends 'odd' | 'even'>(
  kind: Kind,
  remainder: number,
  name: string,
  shape: 'circle' | 'square',
) =>
  clueKind<Kind, OnCells>({
    kind,
    name,
    look: `grey ${shape}`,
    form: marks,
    text: () => `A digit in a grey ${shape} is ${kind}.`,
    holds: ({ cells }, grid) => cells.every((cell) => grid[cell] % 2 === remainder),
    constraints: ({ cells }, board) =>
      cells.map((cell) => ({
        ...allowed(
          [cell],
          digitsWhere((digit) => (digit & 1) === remainder),
          () => `${cellName(board, cell)} is ${kind}`,
        ),
        breach: (grid) => `${cellName(board, cell)} is marked as ${kind}, so it cannot be ${grid[cell]}.`,
      })),
    picture: ({ cells }, board) =>
      cells.map((cell) => ({ circle, square })[shape](middleOf(board, cell), 0.72, { fill: '#00000030' })),
    inView: cellsInView,
    wording: () => ({
      names: ['odd even', kind],
      figure: `${shape} shaded`,
      says: [kind],
      against: [`${remainder ? 'even' : 'odd'} -${kind}`],
    }),
    openRules: openRules.cellsLineWith(['parity-cells'], 'parity', kind),
    fpuzzles: parityKey(kind),
    sudokuMaker: sudokuMaker.onCells(100 + remainder),
  });

export const odd = parityKind('odd', 1, 'Odd cell', 'circle');

export const even = parityKind('even', 0, 'Even cell', 'square');

const Digits = v.pipe(
  v.array(v.pipe(fpuzzles.Written, v.transform(Number), DigitSchema)),
  v.transform((digits) => ascending(digits)),
);

/** A list may name a 0 where no cell holds one. */
const onBoard = (digits: Digit[], board: Board): Digit[] =>
  digits.filter((digit) => digit || board.digits.includes(0));

export const allowedDigits = clueKind({
  kind: 'allowed-digits',
  name: 'Digit list',
  look: 'small black digits',
  form: withDigits(group, ({ digits }) => Math.max(9, ...digits, digits.length)),
  text: () => 'A cell with small black digits along its foot holds one of them.',
  holds: ({ cells, digits }, grid) => cells.every((cell) => digits.includes(grid[cell])),
  constraints: ({ cells, digits }, board) =>
    cells.map((cell) =>
      allowed(
        [cell],
        setOf(digits),
        () => `${cellName(board, cell)} is ${digits.length ? oneOf(digits) : 'allowed no digit'}`,
      ),
    ),
  picture: ({ cells, digits }, board) =>
    cells.flatMap((cell) => {
      const { x, y } = middleOf(board, cell);
      const barred = board.digits.filter((digit) => !digits.includes(digit));
      // More than five would not fit across a cell.
      const text =
        digits.length > 5
          ? barred.length
            ? `not ${digitsText(barred)}`
            : `${digits[0]}–${digits.at(-1)}`
          : digitsText(digits);
      return writing({ x, y: y + 0.36 }, text, SMALL_PRINT);
    }),
  inView: cellsInView,
  wording: () => ({
    figure: 'candidates pencil pencilmarks',
    says: ['candidates|pencil|pencilmarks'],
    also: '1 only middle exists considered may',
  }),
  openRules: {
    read: [
      openRules.cellsReader(['allowed-digits'], { digits: Digits }, ({ cells, digits }, board) => [
        { cells: unique(cells), digits: onBoard(digits, board) },
      ]),
      openRules.cellsReader(['absent-digits'], { digits: Digits }, ({ cells, digits }, board) => [
        { cells: unique(cells), digits: board.digits.filter((digit) => !digits.includes(digit)) },
      ]),
    ],
    // A list in Open Rules is never empty.
    write: ({ cells, digits }, board) => [
      digits.length
        ? { kind: 'allowed-digits', cells, parameters: { digits } }
        : { kind: 'absent-digits', cells, parameters: { digits: board.digits } },
    ],
  },
  fpuzzles: {
    keys: ['grid.givenPencilMarks'],
    schema: (board) =>
      v.pipe(
        gridEntries({ givenPencilMarks: v.nullish(Digits, []) }),
        v.transform((entries) =>
          entries
            .map(({ givenPencilMarks }, cell) => ({
              cells: [cell],
              digits: onBoard(givenPencilMarks, board),
            }))
            .filter(({ digits }) => digits.length),
        ),
      ),
    write(rules, board) {
      const lists = cellsOf(board).map((cell) => rules.filter(({ cells }) => cells.includes(cell)));
      if (lists.some((own) => own.length > 1 || own[0]?.digits.length === 0)) return undefined;
      return { grid: lists.map(([rule]) => (rule ? { givenPencilMarks: rule.digits } : {})) };
    },
  },
});
