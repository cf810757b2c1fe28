import { noting, shorthand, toEach } from './shorthand';
import type { Step } from './step';

const six = shorthand(6);
const { sudoku, scene, rows, lit, cells, digit, struck } = shorthand(9);

export const SINGLES: Step[] = [
  {
    id: 'hidden',
    title: 'The only place',
    ...six.scene(six.sudoku('r1c5=4 r4c1=4 r5c2=4')),
    text: 'Every row, column and box holds each digit once. A cell “sees” the others in its row, column and box, and cannot equal any of them.',
    task: 'Enter the 4 of the top left box.',
    goal: { wanted: six.digit('r2c3', 4) },
    technique: 'hidden-single',
    lit: six.lit('r1c1 r1c2 r1c3 r2c1 r2c2 r2c3'),
    nudge: 'Find the cell of the box that no 4 sees.',
    praise: 'Row 1 and columns 1 and 2 have their 4s. This is a hidden single.',
  },
  {
    id: 'naked',
    title: 'The only digit',
    ...six.scene(six.sudoku('r1c3=1 r3c5=2 r3c6=6 r4c1=3 r6c3=4')),
    text: 'Or start from a cell, and count off the digits that it sees.',
    task: 'Fill r3c3.',
    goal: { wanted: six.digit('r3c3', 5), selection: six.cells('r3c3') },
    technique: 'naked-single',
    nudge: 'Look along its row, down its column and round its box.',
    praise: 'It sees 1, 2, 3, 4 and 6. This is a naked single.',
  },
];

export const LOCKED_CANDIDATES: Step[] = [
  {
    id: 'box',
    title: 'Locked in a line',
    ...scene(sudoku('r1c1=1 r1c2=2 r1c3=3 r2c7=9')),
    text: 'When all of a box’s places for a digit lie in one line, the rest of that line cannot have it. The Strike tool rules one digit out of a cell.',
    task: 'See where box 1 can put its 9. Then strike the 9 out of a cell of box 2.',
    goal: { wanted: noting(...struck('r3c5 r3c4 r3c6', 9)), any: true },
    technique: 'locked-candidates',
    nudge: 'Row 1 of the box is full, and row 2 has its 9.',
    praise: 'Box 1 has its 9 in row 3, so the rest of that row has none.',
  },
];

export const SUBSETS: Step[] = [
  {
    id: 'pair',
    title: 'Two cells, two digits',
    ...scene(sudoku(''), [], 'r4c2=46 r4c5=46 r4c8=467'),
    text: 'Centre marks list all that a cell can be. Two cells of a row, column or box that have the same two use up both. So do three cells with three digits, or four with four.',
    task: 'Fill r4c8.',
    goal: { wanted: digit('r4c8', 7), selection: cells('r4c8') },
    technique: 'naked-pair',
    objections: toEach('r4c8=', [4, 6], (n) => `Then r4c2 and r4c5 would both have to be ${10 - n}.`),
    nudge: 'r4c2 and r4c5 share the 4 and the 6.',
    praise:
      'That is a naked pair. In a hidden pair, two digits have only the same two cells, which then hold nothing else.',
  },
];

export const WINGS: Step[] = [
  {
    id: 'x',
    title: 'X-wing',
    ...scene(sudoku(rows('. 1.23456.7 . . . . 2.34867.1'))),
    text: 'Rows 2 and 7 can each put a 9 only in column 2 or 8. Whichever way round, they use up the 9s of both columns. With three rows and columns, it is a swordfish.',
    task: 'Strike the 9 out of another cell of those columns.',
    goal: {
      wanted: noting(...[4, 1, 3, 5, 6, 8, 9].flatMap((row) => struck(`r${row}c2 r${row}c8`, 9))),
      any: true,
    },
    technique: 'x-wing',
    lit: lit('r2c2 r2c8 r7c2 r7c8'),
    nudge: 'Choose a cell of column 2 or 8, outside rows 2 and 7.',
    praise: 'Columns 2 and 8 have their 9s in rows 2 and 7.',
  },
  {
    id: 'y',
    title: 'Y-wing',
    ...scene(sudoku(''), [], 'r2c2=36 r2c7=35 r6c2=56'),
    text: 'r2c2 is 3 or 6. Follow each: either way, one of the other two marked cells becomes a 5.',
    task: 'Strike the 5 out of the empty cell that sees both.',
    goal: { wanted: noting(...struck('r6c7', 5)) },
    technique: 'y-wing',
    nudge: 'Find the other cell that sees both r2c7 and r6c2.',
    praise: 'A 3 makes r2c7 a 5, and a 6 makes r6c2 a 5. r6c7 sees both.',
  },
];
