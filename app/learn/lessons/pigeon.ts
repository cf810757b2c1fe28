// Pigeon Cage: reading a cage, and passing its sum along.
import { A, B, C, holds, link, noting, sets, shorthand, sums, toEach } from './shorthand';
import type { Step } from './step';

const { loop, scene, lit, picture, cells, digit, arrow, struck } = shorthand(9);

const LAST = 'r6c2 r6c3 r6c4 r7c2';

const EMPTY = ['r3c4 r3c5 r4c5 r4c6', 'r6c7 r7c7 r7c8 r8c8', 'r7c2 r7c3 r8c3 r8c4'];

export const ONE_OR_TWO: Step[] = [
  {
    id: 'holds',
    title: 'Which of the two?',
    ...scene(loop(EMPTY, { givens: 'r3c8=1 r4c1=1' })),
    text: 'Every cage holds a 1 or a 2, as the tens digit of the next sum. When one of them is shut out, the cage holds the other. The Holds tool notes that before you know the cell.',
    task: 'Note the digit that cage A must hold.',
    goal: { wanted: noting(holds(A, 2)) },
    technique: 'needed-digit',
    lit: lit('', A),
    objections: { 1: 'The 1s in r3c8 and r4c1 see every cell of A, so it cannot hold a 1.' },
    nudge: 'See which of the 1 and the 2 can still get into A.',
    praise: 'The 1s see all of A, so it has a 2. In a game, a second press of the key notes “no 2” instead.',
  },
  {
    id: 'place',
    title: 'Then find its cell',
    ...scene(loop(EMPTY, { givens: 'r3c8=1 r4c1=1 r6c4=2' }), [holds(A, 2)]),
    text: 'Later a 2 appears in r6c4. A cage that must hold a digit is like a box that lacks one: look for the only place left.',
    task: 'Enter cage A’s 2.',
    goal: { wanted: digit('r3c5', 2) },
    technique: 'only-place-in-cage',
    lit: lit('', A),
    nudge: 'Find the cell of A that shares no row, column or box with r6c4.',
    praise: 'r6c4 sees r3c4 by its column, and r4c5 and r4c6 by its box. That leaves r3c5.',
  },
];

export const NEXT_CAGE: Step[] = [
  {
    id: 'full',
    title: 'Read a full cage',
    ...scene(loop(['r2c3=9 r2c4=1 r3c3=3 r3c4=5', 'r4c7 r4c8 r5c8 r5c9', LAST])),
    text: 'A’s 1 is its tens digit, so it spells 13, 15 or 19. Each time, the two digits left name a cell, either way round. That cell must be in another cage.',
    task: 'Draw the arrow from A to the cell that it points at.',
    goal: { wanted: noting(arrow(A, 'r5c9')), from: A },
    technique: 'only-successor',
    lit: lit('', A),
    nudge: 'Try r5c9 and r9c5, r3c9 and r9c3, then r3c5 and r5c3.',
    praise: 'Of the six cells, only r5c9 is in a cage. So B comes next, and sums to 13.',
    reward: sums(B, 13),
    answerLit: picture('A r5c9 13'),
  },
  {
    id: 'half',
    title: 'Read half a cage',
    ...scene(loop(['r2c7=8 r2c8 r3c7 r3c8=9', 'r5c2 r5c3 r6c2 r6c3', 'r8c6 r8c7 r9c6 r9c7'])),
    text: 'You need not wait for all four digits. Neither the 8 nor the 9 can be A’s tens digit, and only one can be the ones. So at least one is part of the address.',
    task: 'Draw the arrow from A to the next cage.',
    goal: { wanted: noting(link(A, C)), from: A },
    technique: 'only-successor',
    lit: lit('', A),
    objections: {
      'A>B': 'B has no cell in row or column 8 or 9. Naming it would leave the 8 and 9 to spell 89 or 98.',
    },
    nudge: 'Which cage has a cell in row or column 8 or 9?',
    praise: 'Only C has a cell in row or column 8 or 9.',
  },
  {
    id: 'left',
    title: 'The only one left',
    ...scene(loop(EMPTY), [link(A, B)]),
    text: 'One arrow often settles others, with no digit at all. Each cage is pointed at exactly once, and this loop runs through all three.',
    task: 'Draw the arrow from C to the next cage.',
    goal: { wanted: noting(link(C, A)), from: C },
    technique: 'only-successor',
    lit: lit('', C),
    objections: { 'C>B': 'A points at B already, and a cage is pointed at only once.' },
    nudge: 'Which cage has no arrow into it?',
    praise: 'B is taken, so C points at A. That leaves B to point at C.',
    reward: [link(B, C)],
  },
];

export const NAME_A_CELL: Step[] = [
  {
    id: 'last',
    title: 'The missing half of an address',
    ...scene(loop(['r2c3=7 r2c4=1 r3c3=4 r3c4', 'r5c6 r5c7 r6c5 r6c6', LAST]), [link(A, B)]),
    text: 'A points at B, so its digits must name r5c6, r5c7, r6c5 or r6c6. It has 1, 4 and 7, and only one cell to spare.',
    task: 'Complete cage A.',
    goal: { wanted: digit('r3c4', 5), selection: cells('r3c4') },
    technique: 'cage-sets',
    lit: lit('', B),
    objections: toEach(
      'r3c4=',
      [2, 3, 6, 8, 9],
      (n) => `No two of 1, 4, 7 and ${n} are the row and column of a cell of B.`,
    ),
    nudge: 'Which cell of B has a row or column that A holds already?',
    praise: 'Only r5c7 uses a digit that A has. So A takes a 5, and its 1 and 4 say that B sums to 14.',
    reward: sums(B, 14),
    answerLit: picture('A r5c7 14'),
  },
  {
    id: 'sets',
    title: 'What a cage can be',
    ...scene(loop(['r2c3=1 r2c4=3 r3c3 r3c4', 'r5c5 r5c6 r6c6 r6c7', 'r7c2 r7c3 r8c3 r8c4']), [link(A, B)]),
    text: 'A has 1 and 3, so its other two digits name a cell of B. When only a few sets of digits are left, write them down with the Set tool.',
    task: 'Type the four digits of each set that A can be. There are two.',
    goal: { wanted: noting(...sets(A, 1356, 1367)) },
    technique: 'cage-sets',
    lit: lit('', B),
    nudge: 'r5c5 and r6c6 would need a digit twice. That leaves two cells of B.',
    praise: 'A names r5c6 or r6c7, which makes it 1356 or 1367. Either way it holds a 6, and B is 13.',
    answerLit: picture('A r5c6 13', 'A r6c7 13'),
  },
  {
    id: 'together',
    title: 'Try each cage in turn',
    ...scene(
      loop(['r2c8=1 r2c9=4 r3c8 r3c9', 'r6c1 r7c1 r8c1 r9c1', 'r6c7 r6c8 r7c7 r7c8'], { givens: 'r3c2=6' }),
    ),
    text: 'This is how many puzzles open. A has 1 and 4, and no room for a 6. For each other cage, ask what naming it would put in A, and whether A’s sum could then be spelt.',
    task: 'Note a digit that this puts in cage A.',
    goal: { wanted: noting(holds(A, 2)) },
    technique: 'needed-digit',
    lit: lit('', A),
    objections: { 6: 'The 6 in r3c2 sees both of A’s empty cells.' },
    nudge: 'Naming r7c8 makes A 1 + 4 + 7 + 8 = 20. And all of B is in column 1, so what is the tens digit?',
    praise:
      'In C it could name only r7c8, and would sum to 20. So it names B, with its 1 as the column, and needs a 2 for the tens.',
    reward: [link(A, B)],
  },
];

export const POSSIBLE_SUMS: Step[] = [
  {
    id: 'last',
    title: 'No 0, and no doubles',
    ...scene(
      loop(['r3c4=7 r3c5=1 r3c6=9 r4c6', 'r4c7 r5c7 r5c8 r6c7', 'r8c5 r9c4 r9c5 r9c6']),
      [],
      'r4c6=345',
    ),
    text: 'Another cage has to spell this cage’s sum, with two different digits and no 0. In the end only 12 to 19, 21, 23, 24 and 25 can be on a loop; the Rules panel shows why.',
    task: 'A has 17 so far, and r4c6 is 3, 4 or 5. Which?',
    goal: { wanted: digit('r4c6', 4), selection: cells('r4c6') },
    technique: 'unspellable-sum',
    objections: {
      'r4c6=3': 'That makes 20, and no cage has a 0 to spell it with.',
      'r4c6=5': 'That makes 22, and no cage has two 2s to spell it with.',
    },
    nudge: 'Add each of 3, 4 and 5 to 17, and see which sum can be spelt.',
    praise: '20 and 22 cannot be spelt, so A sums to 21.',
  },
  {
    id: 'strike',
    title: 'Strike a digit out',
    ...scene(loop(['r3c4=8 r3c5=1 r3c6=7 r4c6', 'r4c7 r5c7 r5c8 r6c7', 'r8c5 r9c4 r9c5 r9c6'])),
    text: 'Often this leaves a cell several digits. The Strike tool rules one out, with no need to mark all the others.',
    task: 'A has 16 so far. Strike out a digit that would make it 20 or 22.',
    goal: { wanted: noting(...struck('r4c6', 4), ...struck('r4c6', 6)), any: true, selection: cells('r4c6') },
    technique: 'unspellable-sum',
    nudge: 'What must be added to 16 to make 20, or 22?',
    praise: '16 + 4 = 20 and 16 + 6 = 22, so r4c6 is neither 4 nor 6.',
  },
];

const SPELLER = 'r2c3=7 r2c4=1 r3c3=5 r3c4';

const NEARLY_FULL = loop([SPELLER, 'r4c7=1 r5c7=5 r5c8 r6c7=6', LAST]);

export const PASS_A_SUM: Step[] = [
  {
    id: 'list',
    title: 'What can it spell?',
    ...scene(loop([SPELLER, 'r4c7 r5c7 r5c8 r6c7', LAST]), [arrow(A, 'r5c7')], 'r3c4=34'),
    text: 'A points at r5c7, which uses its 5 and 7. Its other two digits spell B’s sum, and r3c4 is down to 3 or 4.',
    task: 'Mark each sum that cage B can have.',
    goal: { wanted: noting(...sums(B, 13, 14)) },
    technique: 'sums-forward',
    lit: lit('', B),
    objections: toEach(
      '',
      [12, 15, 16, 17, 18, 19],
      (n) => `To spell ${n}, r3c4 would have to be ${n - 10}, and it is 3 or 4.`,
    ),
    nudge: 'The tens digit is A’s 1, and the ones digit is r3c4.',
    praise: 'B sums to 13 or 14. Check and Hint take such a list as complete, so always mark all of it.',
    answerLit: picture('A r5c7 13', 'A r5c7 14'),
  },
  {
    id: 'use',
    title: 'Spend the sum',
    ...scene(
      loop([SPELLER, 'r4c7=1 r5c7=3 r5c8 r6c7=6', LAST]),
      [arrow(A, 'r5c7'), ...sums(B, 13, 14)],
      'r3c4=34',
    ),
    text: 'With its sums noted, B is a killer cage. It has 1 + 3 + 6 = 10 so far, and its digits must all differ.',
    task: 'Complete cage B.',
    goal: { wanted: digit('r5c8', 4), selection: cells('r5c8') },
    technique: 'cage-sets',
    objections: toEach('r5c8=', [2, 5, 7, 8, 9], (n) => `That makes B ${10 + n}, and it must be 13 or 14.`),
    nudge: 'B needs 3 or 4 more.',
    praise: 'B has a 3 already, so it takes the 4 and sums to 14. That settles r3c4 as well.',
  },
  {
    id: 'list',
    first: 'sums-back',
    title: 'Add up first',
    ...scene(NEARLY_FULL, [arrow(A, 'r5c7')], 'r5c8=34'),
    text: 'Sums travel against the arrows too. Start with the cage that is pointed at: B has 1, 5 and 6, and r5c8 is 3 or 4.',
    task: 'Mark each sum that B’s own digits allow.',
    goal: { wanted: noting(...sums(B, 15, 16)) },
    technique: 'sums-back',
    lit: lit('', B),
    objections: toEach(
      '',
      [13, 14, 17, 18, 19, 21],
      (n) => `For ${n}, r5c8 would have to be ${n - 12}, and it is 3 or 4.`,
    ),
    nudge: 'B has 1 + 5 + 6 = 12 so far.',
    praise: '12 + 3 = 15, and 12 + 4 = 16. Whatever points at B must spell one of those.',
  },
  {
    id: 'use',
    first: 'sums-back',
    title: 'Then spell it',
    ...scene(NEARLY_FULL, [arrow(A, 'r5c7'), ...sums(B, 15, 16)], 'r5c8=34'),
    text: 'A’s 5 and 7 name r5c7. Its 1 and its empty cell have to spell B’s sum.',
    task: 'Complete cage A.',
    goal: { wanted: digit('r3c4', 6), selection: cells('r3c4') },
    technique: 'cage-sets',
    objections: toEach(
      'r3c4=',
      [2, 3, 4, 8, 9],
      (n) => `A 1 and ${n === 8 ? 'an' : 'a'} ${n} spell neither 15 nor 16.`,
    ),
    nudge: 'The ones digit is 5 or 6.',
    praise: 'A’s 5 is busy as the row, and there cannot be a second. So A spells 16.',
    answerLit: picture('A r5c7 16'),
  },
];
