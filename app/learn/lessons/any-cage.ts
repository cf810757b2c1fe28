import { A, B, holds, noting, shorthand, toEach } from './shorthand';
import type { Step } from './step';

const { loop, shapes, scene, lit, cells, digit, struck } = shorthand(9);

const IN_A_ROW = 'r3c3 r3c4 r3c5';

export const DIGIT_IN_CAGE: Step[] = [
  {
    id: 'box',
    first: 'locked-in-cage',
    title: 'Sudoku fills a cage',
    ...scene(
      loop(['r2c2 r2c3 r3c2 r3c3', 'r4c7 r5c7 r5c8 r6c7', 'r7c3 r7c4 r8c4 r8c5'], {
        givens: 'r1c6=4 r8c1=4',
      }),
    ),
    text: 'When every place for a digit in a row, column or box lies in one cage, the cage holds that digit. Each one that you find leaves it less room for an address.',
    task: 'Note the digit that box 1 must put in cage A.',
    goal: { wanted: noting(holds(A, 4)) },
    technique: 'locked-in-cage',
    lit: lit('', A),
    nudge: 'Where can box 1 put its 4?',
    praise: 'Row 1 and column 1 have their 4s, so box 1’s is in A.',
  },
  {
    id: 'row',
    title: 'Somewhere in there',
    ...scene(shapes(3, [[22, IN_A_ROW]]), [holds(A, 9)]),
    text: 'A is 589 or 679, so it holds a 9. A cell that sees every place for that 9 cannot be one. The Strike tool rules one digit out of a cell.',
    task: 'Select a cell outside A that cannot be 9, and strike the 9 out.',
    goal: { wanted: noting(...struck('r3c8 r3c1 r3c2 r3c6 r3c7 r3c9', 9)), any: true },
    technique: 'digit-in-cage',
    nudge: 'The cell must see all three of A’s cells.',
    praise: 'Row 3 has its 9 in A, so the rest of the row has none.',
  },
  {
    id: 'pair',
    title: 'Pair in a cage',
    ...scene(
      shapes(4, [[17, 'r3c2 r3c3 r3c4 r3c5']], { givens: 'r1c5=4 r2c6=6' }),
      [holds(A, 4), holds(A, 6)],
      'r3c2=246',
    ),
    text: 'A holds a 4 and a 6. When a cage needs two digits and only two cells can take them, those cells hold nothing else.',
    task: 'r3c2 is marked 2, 4 or 6. Strike out the one that it cannot be.',
    goal: { wanted: noting(...struck('r3c2', 2)), selection: cells('r3c2') },
    technique: 'pair-in-cage',
    nudge: 'Box 2 has its 4 and its 6.',
    praise: 'A’s 4 and 6 fit only r3c2 and r3c3, so each is 4 or 6.',
  },
];

export const SHARED_PAIR: Step[] = [
  {
    id: 'tens',
    title: 'One each',
    ...scene(loop(['r5c1 r5c2 r5c3 r5c4', 'r5c6 r5c7 r5c8 r5c9', 'r7c6 r7c7 r8c6 r8c7']), [], 'r5c5=127'),
    text: 'A and B both lie in row 5, and each needs a 1 or a 2. The row has only one of each. Two cages that need the same two digits use up both.',
    task: 'r5c5 is 1, 2 or 7. Which?',
    goal: { wanted: digit('r5c5', 7), selection: cells('r5c5') },
    technique: 'shared-pair',
    lit: lit('', A, B),
    objections: toEach('r5c5=', [1, 2], (n) => `Then A and B would both need the row’s only ${3 - n}.`),
    nudge: 'Count the 1s and 2s that row 5 has to supply.',
    praise: 'A and B take the 1 and the 2 between them, so r5c5 is 7.',
  },
];

export const INNIES: Step[] = [
  {
    id: 'box',
    title: 'What is left of 45',
    ...scene(
      shapes(4, [
        [18, 'r1c1 r1c2 r2c1 r3c1'],
        [20, 'r1c3 r2c2 r2c3 r3c2'],
      ]),
    ),
    text: 'Every row, column and box adds up to 45. When cages nearly fill one, their sums give away the cell that is left over, or the one that sticks out.',
    task: 'Fill r3c3.',
    goal: { wanted: digit('r3c3', 7), selection: cells('r3c3') },
    technique: 'innies-outies',
    objections: toEach(
      'r3c3=',
      [1, 2, 3, 4, 5, 6, 8, 9],
      (n) => `Box 1 would make 18 + 20 + ${n} = ${38 + n}, not 45.`,
    ),
    nudge: 'A and B cover all of box 1 but r3c3.',
    praise: '45 − 18 − 20 = 7.',
  },
];

export const WHAT_IF: Step[] = [
  {
    id: 'suppose',
    title: 'Suppose, and follow it',
    ...scene(shapes(3, [[12, IN_A_ROW]]), [], 'r3c3=15 r3c4=16 r3c8=19'),
    text: 'When nothing else works, pick a spot with two choices and follow one in your head for a few steps. If it breaks a rule, the other is right.',
    task: 'What if r3c8 were 1? Follow it into A, then fill r3c8.',
    goal: { wanted: digit('r3c8', 9), selection: cells('r3c8') },
    objections: { 'r3c8=1': 'Then r3c3 is 5 and r3c4 is 6, so r3c5 is 12 − 5 − 6 = 1: a second 1 in row 3.' },
    nudge: 'r3c8 is 1 or 9.',
    praise:
      'A 1 would force 5 and 6 into A, which would then need a second 1. A what-if that breaks nothing proves nothing.',
  },
];
