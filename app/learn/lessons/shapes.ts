import { A, B, holds, noting, sets, shorthand, toEach } from './shorthand';
import type { Step } from './step';

const six = shorthand(6);
const { shapes, scene, lit, cells, digit, inside, outside, takesOne } = shorthand(9);

const BEFORE_CLUE =
  'That cell comes before the clue in reading order, and the clue is the cage’s first cell.';

export const DRAW_A_CAGE: Step[] = [
  {
    id: 'sum',
    title: 'Find the shape',
    ...six.scene(six.shapes(3, [[15, 'r1c2']], { givens: six.rows('351264 642153 534621') })),
    text: 'Cage Shapes hides its cages, and shows only each sum. This puzzle’s cages have 3 cells, joined edge to edge, with different digits. The Cage tool draws them.',
    task: 'Drag from the clue through the cells that make 15, or tap them.',
    goal: { wanted: noting(...six.inside(A, 'r2c1 r2c2')) },
    lit: six.lit('r1c2'),
    objections: {
      r1c1: BEFORE_CLUE,
      r1c3: '5 + 1 = 6 would need a 9 to make 15.',
      r2c3: '5 + 2 = 7 would need an 8 to make 15.',
      r3c2: '5 + 3 = 8 would need a 7 to make 15.',
    },
    nudge: 'The clue’s 5 needs 10 more, from two cells.',
    praise: '5 + 4 + 6 = 15. Hidden cages never overlap, and need not cover the grid.',
  },
  {
    id: 'first',
    title: 'The clue comes first',
    ...six.scene(six.shapes(3, [[9, 'r2c3']], { free: 'r2c4' })),
    text: 'The clue is the cage’s first cell in reading order. So the cage never reaches above it, nor left of it in its own row, though a lower row may. A hatched cell is in no cage.',
    task: 'Add the one cell that cage A must take.',
    goal: { wanted: noting(...six.inside(A, 'r3c3')) },
    technique: 'bridge',
    lit: six.lit('r2c3'),
    objections: { r1c3: BEFORE_CLUE, r2c2: BEFORE_CLUE, r2c4: 'That cell is hatched, so it is in no cage.' },
    nudge: 'Try each of the clue’s four neighbours.',
    praise: 'Up and left come before the clue, and right is hatched. The only way out is down.',
  },
];

export const BRIDGES: Step[] = [
  {
    id: 'corner',
    title: 'Join the pieces',
    ...six.scene(six.shapes(3, [[10, 'r2c4 r3c3']])),
    text: 'A puzzle may give you more of a cage than its clue: those cells are tinted, and carry its letter. The cage has to join them up, with the few cells that it has.',
    task: 'A has 3 cells. Add the last.',
    goal: { wanted: noting(...six.inside(A, 'r3c4')) },
    technique: 'bridge',
    lit: six.lit('', A),
    objections: { r2c3: BEFORE_CLUE },
    nudge: 'Two cells touch both pieces, and only one of them is allowed.',
    praise: 'r2c3 comes before the clue, so the bridge is r3c4.',
  },
  {
    id: 'round',
    title: 'Go round',
    ...six.scene(
      six.shapes(4, [
        [14, 'r2c2 r3c4'],
        [12, 'r3c1 r3c2'],
      ]),
    ),
    text: 'Other cages are in the way as much as hatched cells are. Here the cages have 4 cells, and B has taken r3c2.',
    task: 'Add the one cell that every way of joining A uses.',
    goal: { wanted: noting(...six.inside(A, 'r2c3')) },
    technique: 'bridge',
    lit: six.lit('', A),
    objections: {
      r2c4: 'A could go through r3c3 instead, so r2c4 is not certain.',
      r3c3: 'A could go through r2c4 instead, so r3c3 is not certain.',
      r3c2: 'That cell is in B, and hidden cages do not overlap.',
    },
    nudge: 'How can A leave its clue?',
    praise: 'A must leave by r2c3. Whether it goes on by r2c4 or r3c3, only digits can tell.',
  },
];

const BENT = inside(A, 'r3c4 r4c4');

export const DIGIT_SETS: Step[] = [
  {
    id: 'only',
    title: 'Few ways to make a sum',
    ...scene(shapes(3, [[7, 'r3c3']], { givens: 'r4c8=1 r7c4=2' }), BENT),
    text: 'Once a cage is drawn, it is a killer cage. Very low and very high sums have few sets of digits: three that differ make 6 only as 123, and 24 only as 789.',
    task: 'Work out the set for 7, then fill r4c4.',
    goal: { wanted: digit('r4c4', 4), selection: cells('r4c4') },
    technique: 'digit-sets',
    objections: {
      'r4c4=3': 'The other two would have to make 4, as 1 + 3 or 2 + 2. Both repeat a digit.',
      ...toEach(
        'r4c4=',
        [5, 6, 7, 8, 9],
        (n) => `The other two make at least 1 + 2 = 3, so the cage would be ${n + 3} or more.`,
      ),
    },
    nudge: '7 is 1 + 2 + 4. Which of those does r4c4 not see?',
    praise:
      '7 can only be 124, and r4c4 sees a 1 and a 2. In a game, the Cage helper lists the sets for you.',
  },
  {
    id: 'sets',
    title: 'What a cage can be',
    ...scene(shapes(3, [[22, 'r3c3']]), BENT),
    text: 'When a cage has only a few sets of digits left, write them down with the Set tool. Three digits make 22 in two ways.',
    task: 'Type the three digits of each set that A can be.',
    goal: { wanted: noting(...sets(A, 589, 679)) },
    technique: 'cage-sets',
    nudge: '6 + 7 + 8 = 21, so start with a 9.',
    praise: '5 + 8 + 9 = 22 and 6 + 7 + 9 = 22. Check and Hint take such a list as complete.',
  },
  {
    id: 'holds',
    title: 'A digit in every set',
    ...scene(shapes(3, [[22, 'r3c3']]), BENT),
    text: 'Three different digits make 22 as 589 or as 679. When every set has the same digit, the Holds tool notes that the cage has it.',
    task: 'Note the digit that cage A must hold.',
    goal: { wanted: noting(holds(A, 9)) },
    technique: 'needed-digit',
    objections: {
      ...toEach('', [5, 8], (n) => `679 makes 22 with no ${n}.`),
      ...toEach('', [6, 7], (n) => `589 makes 22 with no ${n}.`),
      ...toEach('', [1, 2, 3, 4], (n) => `Neither 589 nor 679 has a ${n}.`),
    },
    nudge: 'Compare 589 with 679.',
    praise: 'Both sets have a 9.',
  },
  {
    id: 'place',
    title: 'Then find its cell',
    ...scene(shapes(3, [[22, 'r3c3']], { givens: 'r8c4=9' }), [...BENT, holds(A, 9)]),
    text: 'Later a 9 appears in r8c4. A cage that must hold a digit is like a box that lacks one: look for the only place left.',
    task: 'Enter cage A’s 9.',
    goal: { wanted: digit('r3c3', 9) },
    technique: 'only-place-in-cage',
    nudge: 'Which cell of A does r8c4 not see?',
    praise: 'Column 4 has its 9, which leaves r3c3.',
  },
  {
    id: 'fetch',
    title: 'Go and get it',
    ...scene(shapes(4, [[30, 'r1c1']], { givens: 'r1c4=3 r2c3=8 r4c1=2' })),
    text: 'You need no shape for this. Four digits make 30 only as 6789, as 29 is 5789, 10 is 1234 and 11 is 1235. Take each digit that the cage needs, and ask where it can reach one.',
    task: 'A has 4 cells. Add the one that gives it an 8.',
    goal: { wanted: noting(...inside(A, 'r2c3')) },
    technique: 'only-place-in-cage',
    lit: lit('r1c1'),
    objections: { r1c4: '6789 has no 3.', r4c1: '6789 has no 2.' },
    nudge: 'A needs an 8, and box 1 has only one.',
    praise: 'Beyond box 1, A reaches only a 3 and a 2. So it takes the box’s own 8, and must bridge to it.',
  },
];

export const WALLS: Step[] = [
  {
    id: 'wall',
    title: 'Build a wall',
    ...six.scene(six.shapes(4, [[14, 'r2c3=5 r3c3']], { givens: 'r3c4=5' })),
    text: 'A cage’s digits all differ, so a second copy of one is a dead end. The Wall tool marks an edge that no hidden cage crosses.',
    task: 'Tap the edge that cage A cannot cross. Or select the cells on both sides, and press the key.',
    goal: { wanted: noting(six.wall('r3c3', 'r3c4')) },
    technique: 'equal-digits',
    lit: six.lit('', A),
    nudge: 'A has a 5. Look for another 5 beside it.',
    praise: 'A has a 5 already, so it cannot take r3c4.',
  },
  {
    id: 'outside',
    title: 'Rule the cell out',
    ...six.scene(six.shapes(4, [[14, 'r2c3=5 r3c3']], { givens: 'r4c4=5' })),
    text: 'A second copy may lie further off, with more than one way to it. The Cage tool notes that the cell is not in the cage, whichever way it comes.',
    task: 'Select the cell that would repeat a digit of cage A, and press Not in A.',
    goal: { wanted: noting(six.outside(A, 'r4c4')) },
    technique: 'equal-digits',
    lit: six.lit('', A),
    nudge: 'A has a 5. Look for another 5 within its reach.',
    praise: 'A could reach r4c4 by r3c4 or by r4c3, but it has a 5 already.',
  },
];

export const MISFITS: Step[] = [
  {
    id: 'small',
    title: 'Too small, or too big',
    ...scene(shapes(3, [[23, 'r3c3']], { givens: 'r3c4=2 r4c3=8' })),
    text: 'You know a cage’s sets before its shape. Three digits make 23 only as 689, so a cell with any other digit is outside.',
    task: 'Select the neighbour of the clue that does not fit, and press Not in A.',
    goal: { wanted: noting(outside(A, 'r3c4')) },
    technique: 'misfit',
    lit: lit('r3c3'),
    objections: { r4c3: 'Its 8 is part of 689, so it fits.' },
    nudge: 'Look right of the clue, and below it.',
    praise: 'A has no use for a 2. That leaves it only one way out, through r4c3.',
    reward: inside(A, 'r4c3'),
  },
  {
    id: 'dead-end',
    title: 'It fits, but leads nowhere',
    ...scene(shapes(3, [[10, 'r3c3=1']], { givens: 'r3c4=7 r3c5=5 r4c3=4 r4c4=6 r5c3=5' })),
    text: 'A digit may suit the sum, and still be in no shape. Try each way out of the clue: what would the third cell have to be, and is there one in reach?',
    task: 'Select the neighbour of the clue that leads nowhere, and press Not in A.',
    goal: { wanted: noting(outside(A, 'r3c4')) },
    technique: 'no-shape',
    lit: lit('r3c3'),
    objections: { r4c3: '1 + 4 + 5 = 10, so A can go that way, on to r5c3.' },
    nudge: '1 + 7 would need a 2, and 1 + 4 would need a 5.',
    praise: '1 + 7 needs a 2, and the cells in reach are 4, 5 and 6.',
  },
];

const TWO_WAYS = shapes(3, [[12, 'r3c3=3']], { givens: 'r3c4=4 r3c5=5 r4c2=6 r4c3=8 r4c4=5 r5c3=7' });

export const EVERY_SHAPE: Step[] = [
  {
    id: 'common',
    title: 'What the shapes share',
    ...scene(TWO_WAYS),
    text: 'A cage often has a few shapes left. You need not know which is right to draw the cells that all of them use.',
    task: 'Find every way to make 12 from 3 cells, then add the cell that they share.',
    goal: { wanted: noting(...inside(A, 'r3c4')) },
    technique: 'way-to-digit',
    lit: lit('r3c3'),
    objections: {
      r4c3: '3 + 8 would need a 1, and none is in reach.',
      r3c5: 'A could take the 5 in r4c4 instead, so r3c5 is not certain.',
      r4c4: 'A could take the 5 in r3c5 instead, so r4c4 is not certain.',
    },
    nudge: 'The clue’s 3 needs 9 more.',
    praise: '3 + 4 + 5 = 12, with either 5. A needs a 5, and can reach one only through r3c4.',
  },
  {
    id: 'either',
    title: 'One of these',
    ...scene(TWO_WAYS, inside(A, 'r3c4')),
    text: 'What is left is worth a note as well. The Cage tool can say that a cage takes at least one of some cells, and hints read that note.',
    task: 'Tap the two cells that A chooses between, or press Enter on each. Then press the key.',
    goal: { wanted: noting(takesOne(A, 'r3c5 r4c4')) },
    nudge: 'A still needs a 5.',
    praise: 'If anything takes one of those cells, A gets the other.',
  },
];

const NEIGHBOURS = six.shapes(
  3,
  [
    [10, 'r2c4'],
    [9, 'r3c3 r4c3'],
  ],
  { free: 'r4c2 r5c3' },
);

export const CONTESTED: Step[] = [
  {
    id: 'room',
    title: 'Leave room',
    ...six.scene(NEIGHBOURS, [six.takesOne(B, 'r3c4 r4c4')]),
    text: 'B is hemmed in, so it takes at least one of r3c4 and r4c4, as noted. Cages do not overlap, so no other cage may take both.',
    task: 'Select the one of those cells that A cannot take, and press Not in A.',
    goal: { wanted: noting(six.outside(A, 'r4c4')) },
    technique: 'contested-cells',
    lit: six.lit('', A, B),
    objections: { r3c4: 'A can take r3c4 and turn right, which leaves r4c4 for B.' },
    nudge: 'A has 3 cells. How would it get to r4c4?',
    praise: 'A could reach r4c4 only through r3c4, and B would have nowhere to go.',
  },
];
