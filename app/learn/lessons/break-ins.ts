// The ideas that open published puzzles, on arrows, lines and killer cages.
import { alike } from '../../../src/puzzle/colouring';
import type { Rule } from '../../../src/puzzle/puzzle';
import { adjacentPairs } from '../../../src/util/lists';
import { noting, shorthand } from './shorthand';
import type { Step } from './step';

const { sudoku, scene, cells, digit, struck } = shorthand(9);

const withRules = (rules: Rule[], givens = '') => ({ ...sudoku(givens), rules });

const killer = (sum: number, list: string): Rule => ({ kind: 'killer', cells: cells(list), sum });

const arrow = (circle: string, list: string): Rule => ({
  kind: 'arrow',
  circle: cells(circle),
  cells: cells(list),
});

const shaded = (first: string, second = '') => ({
  cells: [],
  cages: [],
  shading: [cells(first), cells(second)],
});

/** The cells are odd and even by turns. */
const byTurns = (list: string) => adjacentPairs(cells(list)).map(([a, b]) => alike(a, b, 'parity', false));

const SHAFTS = 'r4c1 r4c2 r4c3 r4c8 r4c9';
const TWO_ARROWS = withRules([arrow('r3c1', 'r4c1 r4c2 r4c3'), arrow('r3c9', 'r4c9 r4c8')]);

export const SUMS: Step[] = [
  {
    id: 'least',
    title: 'Add the clues up',
    ...scene(TWO_ARROWS),
    text: 'The digits on an arrow add up to its circle. Taken together, these arrows have five cells in one row, which make at least 1 + 2 + 3 + 4 + 5 = 15.',
    task: 'So the circles add up to 15 or more. Strike the 5 out of r3c9.',
    goal: { wanted: noting(...struck('r3c9', 5)), selection: cells('r3c9') },
    technique: 'clue-sums',
    lit: shaded(SHAFTS, 'r3c1 r3c9'),
    nudge: 'The other circle is at most 9.',
    praise: 'r3c1 is at most 9, so r3c9 is at least 6.',
  },
  {
    id: 'rest',
    title: 'And the rest of the row',
    ...scene(TWO_ARROWS, [], 'r4c5=37'),
    text: 'The circles see each other, so they make at most 9 + 8 = 17. So do the arrows, and row 4 adds up to 45.',
    task: 'Work out the least that the four shaded cells can make. Then fill r4c5.',
    goal: { wanted: digit('r4c5', 7), selection: cells('r4c5') },
    lit: shaded('r4c4 r4c5 r4c6 r4c7'),
    objections: { 'r4c5=3': 'Then the four make at most 3 + 7 + 8 + 9 = 27, and they need 28.' },
    nudge: '45 − 17 = 28.',
    praise: 'They make at least 28, and three of them at most 24. So each is at least 4.',
  },
];

const CORNERS = ['r1c1 r1c2 r2c1 r2c2', 'r1c8 r1c9 r2c8 r2c9', 'r8c1 r8c2 r9c1 r9c2', 'r8c8 r8c9 r9c8 r9c9'];
const RING = ['r3c3 r3c4 r3c5 r3c6 r3c7', 'r4c3 r5c3', 'r4c7 r5c7 r6c7 r7c7', 'r7c3 r7c4 r7c5 r7c6'];

export const SET_EQUIVALENCE: Step[] = [
  {
    id: 'row-and-box',
    title: 'A row against a box',
    ...scene(
      withRules([
        killer(24, 'r1c4 r1c5 r1c6 r1c7 r1c8'),
        killer(14, 'r2c1 r2c2 r3c1'),
        killer(17, 'r2c3 r3c2 r3c3'),
      ]),
    ),
    text: 'Row 1 and box 1 each hold 1 to 9. Cancel the three cells that they share, and the shaded cells hold the same digits as the striped ones.',
    task: 'So both groups have the same total. Fill r1c9.',
    goal: { wanted: digit('r1c9', 7), selection: cells('r1c9') },
    technique: 'set-equivalence',
    lit: shaded('r1c4 r1c5 r1c6 r1c7 r1c8 r1c9', 'r2c1 r2c2 r2c3 r3c1 r3c2 r3c3'),
    nudge: 'The striped cells add up to 14 + 17.',
    praise: '14 + 17 − 24 = 7.',
  },
  {
    id: 'ring',
    title: 'The Phistomefel ring',
    ...scene(
      withRules(
        [20, 18, 28, 9, 15, 16, 23, 14].map((sum, n) => killer(sum, CORNERS.toSpliced(2, 0, ...RING)[n])),
        'r1c4=5 r1c6=9 r2c5=3 r4c4=1 r4c6=3 r4c9=4 r5c5=7 r5c8=2 r8c5=8 r9c4=3 r9c6=2',
      ),
    ),
    text: 'Set rows 3 and 7 and boxes 4 and 6 against columns 1, 2, 8 and 9, and cancel what they share. In every sudoku, the ring that is left holds the same digits as the corners.',
    task: 'Fill r6c3, the one cell of the ring that is in no cage.',
    goal: { wanted: digit('r6c3', 7), selection: cells('r6c3') },
    lit: shaded(`${RING.join(' ')} r6c3`, CORNERS.join(' ')),
    nudge: 'The corners add up to 20 + 18 + 23 + 14 = 75.',
    praise: 'The ring makes 75 too, and its cages make 68.',
  },
];

const RENBANS = ['r2c2 r1c2 r1c3 r1c4 r2c4', 'r2c6 r1c6 r1c7 r1c8 r2c8'];

export const COUNTING: Step[] = [
  {
    id: 'fives',
    title: 'None to spare',
    ...scene(withRules(RENBANS.map((list) => ({ kind: 'renban', cells: cells(list) })))),
    text: 'A purple line holds consecutive digits, in any order. Every run of five digits has a 5 in it, and two rows have only two 5s.',
    task: 'Select a cell that cannot be 5, and strike the 5 out.',
    goal: { wanted: noting(...struck('r1c5 r1c1 r1c9 r2c1 r2c3 r2c5 r2c7 r2c9', 5)), any: true },
    technique: 'counting',
    nudge: 'Both lines lie in rows 1 and 2.',
    praise: 'The lines take both of the 5s in rows 1 and 2.',
  },
];

const ZIGZAG = 'r5c1 r4c2 r5c3 r4c4 r5c5 r4c6 r5c7 r4c8 r5c9';
const PEAK = 'r4c4 r3c5 r4c6';

export const COLOURING: Step[] = [
  {
    id: 'count',
    title: 'Count a colour',
    ...scene(withRules([{ kind: 'parity-line', cells: cells(ZIGZAG) }]), byTurns(ZIGZAG), 'r5c5=47'),
    text: 'Along this line, digits are odd and even by turns. Colour it before you know which is which: the Match tool writes colours that Check and Hint read.',
    task: 'Count the colours in row 5. Then fill r5c5.',
    goal: { wanted: digit('r5c5', 7), selection: cells('r5c5') },
    technique: 'colour-count',
    objections: { 'r5c5=4': 'Then row 5 would have five even digits.' },
    nudge: 'A row has only four even digits.',
    praise: 'Five cells of row 5 have one colour, so that colour is odd.',
  },
  {
    id: 'cancel',
    title: 'Two of a colour cancel',
    ...scene(
      withRules([killer(15, 'r4c4 r4c5 r4c6'), { kind: 'parity-line', cells: cells(PEAK) }]),
      byTurns(PEAK),
      'r4c5=47',
    ),
    text: 'Two odd digits add up to an even number, and so do two even ones. So two cells of one colour make no difference to whether a sum is odd.',
    task: 'Fill r4c5.',
    goal: { wanted: digit('r4c5', 7), selection: cells('r4c5') },
    technique: 'remainders',
    objections: { 'r4c5=4': 'Then r4c4 and r4c6 would make 11, which takes one odd digit and one even.' },
    nudge: 'The cage’s sum is odd.',
    praise: 'r4c4 and r4c6 make an even number, so r4c5 is odd.',
  },
];

export const CHAINS: Step[] = [
  {
    id: 'either-way',
    title: 'Either way',
    ...scene(
      withRules([{ kind: 'xv', cells: cells('r1c1 r2c1'), value: 10 }]),
      [],
      'r1c1=16 r1c7=69 r2c8=59',
    ),
    text: 'The cells on an X add up to 10. r1c1 is 1 or 6: follow each for a step. Whatever comes of both is true, whichever it is.',
    task: 'Fill r2c8.',
    goal: { wanted: digit('r2c8', 5), selection: cells('r2c8') },
    technique: 'chain',
    objections: { 'r2c8=9': 'r2c1 or r1c7 is 9, and r2c8 sees both.' },
    nudge: 'A 1 decides r2c1. A 6 decides r1c7.',
    praise: 'A 1 makes r2c1 a 9, and a 6 makes r1c7 a 9. r2c8 sees both.',
  },
  {
    id: 'two-clues',
    title: 'Two clues compete',
    ...scene(withRules([killer(6, 'r5c2 r5c3'), { kind: 'xv', cells: cells('r5c7 r5c8'), value: 5 }])),
    text: 'The cells on a V add up to 5, as 14 or 23. The cage is 15 or 24, and the two clues share a row.',
    task: 'Strike a digit out of r5c2 that would leave the V no way.',
    goal: { wanted: noting(...struck('r5c2', 2), ...struck('r5c2', 4)), any: true, selection: cells('r5c2') },
    technique: 'two-clues',
    nudge: 'One of the cage’s sets takes a digit from both of the V’s.',
    praise: '24 would spoil both 14 and 23. So the cage is 15, and the V is 23.',
  },
];
