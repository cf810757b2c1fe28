import { setOf } from '../grid/digits';
import type { Fact, Role } from '../puzzle/facts';
import type { Layer, Move } from '../puzzle/position';
import type { Rule } from '../puzzle/puzzle';
import { at, cells, enter, note, pigeons, puzzleOf } from './shorthand';

const CAGES: Rule[] = [
  pigeons(
    ['r1c1 r1c2 r2c1 r2c2', 'r1c5 r2c5 r3c5 r3c4', 'r4c2 r5c2 r5c3 r6c3', 'r5c7'],
    [
      { cages: 4, total: 76 },
      { cages: 4, total: 76 },
    ],
  ),
  {
    kind: 'shapes',
    size: 4,
    cages: cells('r7c1 r7c3 r7c6').map((clue, n) => ({ clue, known: [clue], sum: 20 + n })),
    free: [],
  },
  { kind: 'killer', cells: cells('r2c8 r2c9 r3c9'), sum: 12 },
];

/** From "r1c1=125 r1c2=3". */
const write = (layer: Layer, entries: string): Move =>
  entries.split(' ').map((entry) => {
    const [name, digits] = entry.split('=');
    return { layer, cell: at(name), value: setOf(Array.from(digits, Number)) };
  });

const sums = (cage: number, list: number[]) => list.map((sum): Fact => ({ type: 'sum', cage, sum }));

const holds = (cage: number, held: boolean, digits: number[]) =>
  digits.map((digit): Fact => ({ type: 'digit', cage, digit, held }));

const plays = (name: string, ...roles: Role[]) =>
  roles.map((role): Fact => ({ type: 'role', cell: at(name), role }));

const NOTES: Fact[] = [
  ...sums(0, [12, 14, 15, 17, 19, 21, 23, 25]),
  ...holds(0, true, [1, 2]),
  ...holds(0, false, [5, 7, 8, 9]),
  ...sums(1, [12, 13, 14, 15, 16, 21]),
  ...sums(3, [13, 15, 17, 19, 21, 23]),
  ...holds(3, true, [1]),
  ...plays('r1c1', 'row', 'column', 'tens', 'ones'),
  ...plays('r1c2', 'row'),
  ...plays('r2c5', 'column', 'tens'),
  ...plays('r5c2', 'ones'),
  { type: 'unpointed', cell: at('r2c5') },
  { type: 'arrow', from: 0, to: { cell: at('r5c3') }, state: 'certain' },
  { type: 'arrow', from: 2, to: { cage: 1 }, state: 'possible', open: true },
  { type: 'arrow', from: 1, to: { cage: 3 }, state: 'ruled-out' },
  ...cells('r7c2 r8c1').map((cell): Fact => ({ type: 'member', cage: 4, cell, inside: true })),
  ...cells('r7c4 r8c3 r8c4').map((cell): Fact => ({ type: 'member', cage: 5, cell, inside: true })),
  { type: 'takes-one', cage: 6, cells: cells('r7c7 r8c6') },
  { type: 'takes-one', cage: 4, cells: cells('r8c2 r9c1') },
  { type: 'among', cell: at('r8c7'), cage: 6 },
  { type: 'among', cell: at('r8c7'), cage: 3 },
  { type: 'member', cage: 4, cell: at('r8c7'), inside: false },
  { type: 'struck-digit', cell: at('r4c5'), digit: 5 },
  { type: 'struck-digit', cell: at('r4c6'), digit: 1 },
  { type: 'struck-digit', cell: at('r4c6'), digit: 7 },
  { type: 'struck-digit', cell: at('r5c5'), digit: 3 },
];

/** Cages of every sort under more notation than a player would write, with these clues besides. Not for solving. */
export function crowded(clues: Rule[] = []) {
  const puzzle = puzzleOf(...CAGES, ...clues);
  const moves = [
    enter('r1c2=4 r2c5=8 r5c2=1 r7c1=3 r1c7=6 r1c9=6 r9c5=2 r9c6=7 r9c7=5 r6c5=9 r8c4=8'),
    write(
      'centre',
      'r1c1=1236 r2c1=123456789 r1c5=12 r3c4=35679 r5c5=238 r6c6=123456 r6c7=123456789 r8c7=47 r2c8=123 r4c1=58',
    ),
    write('corner', 'r1c1=12 r2c1=345 r3c1=12345 r3c2=123456789 r6c7=1234 r4c2=79 r7c2=136 r3c3=28 r6c1=4'),
    write('colours', 'r8c3=4 r8c4=7 r9c3=1 r9c4=2 r9c5=3 r9c6=5 r9c7=68 r9c8=9 r6c5=5 r6c1=8'),
    note(...NOTES),
  ];
  return { puzzle, moves };
}
