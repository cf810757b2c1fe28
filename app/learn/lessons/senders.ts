// Pigeon Cage: what a cage asks of its sender, the cage that points at it.
import {
  A,
  B,
  C,
  alsoTaking,
  erasing,
  holds,
  link,
  noting,
  sets,
  shorthand,
  sums,
  TEENS,
  toEach,
  TWENTIES,
} from './shorthand';
import type { Step } from './step';

const { loop, scene, lit, picture, digit } = shorthand(9);

const IN_COLUMN_7 = ['r2c2 r2c3 r3c3 r3c4', 'r3c7 r4c7 r5c7 r6c7', 'r8c3 r8c4 r8c5 r8c6'];

const INTO_COLUMN_7 = picture('A r3c7', 'A r4c7', 'A r5c7', 'A r6c7');

export const POSTCODE: Step[] = [
  {
    id: 'sender',
    title: 'A digit in every address',
    ...scene(loop(IN_COLUMN_7), [link(A, B)]),
    text: 'The cage that points at B is its sender. Here that is A, and it names one of the four ringed cells. Read their addresses out.',
    task: 'Note the digit that cage A must hold.',
    goal: { wanted: noting(holds(A, 7)) },
    technique: 'postcode',
    lit: INTO_COLUMN_7,
    nudge: 'r3c7, r4c7, r5c7, r6c7: what do they share?',
    praise: 'Every cell of B is in column 7, so A spends a 7 on the address. That 7 is B’s postcode.',
    answerLit: INTO_COLUMN_7,
  },
  {
    id: 'sum',
    title: 'It is spent',
    ...scene(loop(IN_COLUMN_7), sums(B, 16, 17, 18)),
    text: 'A sender has only one 7, whichever cage it is. Say that B is down to 16, 17 or 18. Pressing a marked sum takes it off the list.',
    task: 'Take off the sum that B cannot have.',
    goal: { wanted: erasing(...sums(B, 17)) },
    technique: 'postcode',
    lit: lit('', B),
    nudge: 'Which sum would need the postcode’s digit again?',
    praise: 'The 7 goes on the address, so it cannot be in the sum as well. B is not 17.',
    answerLit: picture('not r5c7 17'),
  },
  {
    id: 'common',
    first: 'name-a-cell',
    title: 'From a postcode to a digit',
    ...scene(
      loop(['r2c3 r2c4 r3c4 r3c5', 'r4c7 r5c7 r5c8 r6c7', 'r8c3 r8c4 r8c5 r8c6'], {
        givens: 'r4c2=8 r5c5=8',
      }),
      [link(B, C)],
    ),
    text: 'A row makes a postcode just as a column does. B points at C, so find C’s postcode, and then its place in B.',
    task: 'Enter the digit of B that this gives.',
    goal: { wanted: digit('r6c7', 8) },
    technique: 'only-place-in-cage',
    lit: lit('', B, C),
    nudge: 'Every cell of C is in row 8. Where can B put an 8?',
    praise: 'All of C is in row 8, so B holds an 8. Rows 4 and 5 have theirs, which leaves r6c7.',
  },
];

export const EDGE: Step[] = [
  {
    id: 'teens',
    title: 'An address with a 2',
    ...scene(loop(['r2c4 r2c5 r2c6 r2c7', 'r5c6 r5c7 r6c7 r6c8', 'r7c3 r7c4 r8c4 r8c5'])),
    text: 'The tens digit is a 1 or a 2, so a postcode of 1 or 2 settles it. All of A is in row 2. The Teens and Twenties keys mark a range in one press.',
    task: 'Mark the range that A’s sum is in.',
    goal: { wanted: noting(...sums(A, ...TEENS.slice(1))), isAlsoRight: alsoTaking(12) },
    technique: 'edge',
    lit: lit('', A),
    objections: toEach(
      '',
      TWENTIES,
      (n) => `The sender spends its 2 on row 2, and has no other to spell ${n}.`,
    ),
    nudge: 'The address takes the 2. What is left for the tens?',
    praise: 'The address spends the 2, which leaves only 1 for the tens. A is in the teens, and not 12.',
    answerLit: picture('r2c4', 'r2c5', 'r2c6', 'r2c7'),
  },
  {
    id: 'twenties',
    title: 'An address with a 1',
    ...scene(loop(['r4c1 r5c1 r6c1 r7c1', 'r5c6 r5c7 r6c7 r6c8', 'r8c5 r8c6 r8c7 r9c7'])),
    text: 'The very edge of the board is stronger still. All of A is in column 1, so its sender spends a 1 on the address.',
    task: 'Mark each sum that cage A can have.',
    goal: { wanted: noting(...sums(A, 23, 24, 25)), isAlsoRight: alsoTaking(21) },
    technique: 'edge',
    lit: lit('', A),
    objections: toEach(
      '',
      TEENS,
      (n) => `The sender spends its 1 on column 1, and has no other to spell ${n}.`,
    ),
    nudge: 'The address takes the 1. What is left for the tens?',
    praise: 'Only 2 is left for the tens, and 21 would need the 1 again. So A is 23, 24 or 25.',
    answerLit: picture('23 A', '24 A', '25 A'),
  },
];

const ONE_ADDRESS = 'r4c6 r4c7 r4c8 r5c8';

export const ENVELOPE: Step[] = [
  {
    id: 'digits',
    title: 'A cell and a sum',
    ...scene(loop(['r2c3 r2c4 r3c3 r3c4', ONE_ADDRESS, 'r7c2 r7c3 r8c3 r8c4']), [link(A, B), ...sums(B, 14)]),
    text: 'A cell and a sum fix all four digits of the sender: they are its envelope. B is 14, so A spends a 1 and a 4 on the sum, and cannot name row 4.',
    task: 'Type the four digits of cage A.',
    goal: { wanted: noting(...sets(A, 1458)) },
    lit: lit('', B),
    nudge: 'Only one cell of B is outside row 4.',
    praise: 'That leaves r5c8. With 14, the envelope is 1458.',
    answerLit: picture('A r5c8 14'),
  },
  {
    id: 'impossible',
    title: 'No such cage',
    ...scene(
      loop(['r1c2 r2c1 r2c2 r2c3', 'r4c7 r4c8 r5c7 r5c8', 'r6c3 r6c4 r7c3 r7c4']),
      sums(A, 14, 15, 16),
    ),
    text: 'A’s only cell that can be named is r2c3. Say that A is 14, 15 or 16. Work out each envelope, and add it up: the sender is a pigeon cage too.',
    task: 'Take off each sum that A cannot have.',
    goal: { wanted: erasing(...sums(A, 14, 15)) },
    technique: 'envelope',
    lit: picture('r2c3'),
    nudge: 'To make 14, A needs a sender of 1234. A pigeon cage makes at least 12.',
    praise: '14 and 15 need senders of 1234 and 1235, but no pigeon cage makes 10 or 11.',
    answerLit: picture('not r2c3 14', 'not r2c3 15'),
  },
  {
    id: 'nobody',
    title: 'Nobody can send it',
    ...scene(loop(['r2c3=3 r2c4 r3c3 r3c4', ONE_ADDRESS, 'r7c2=6 r7c3 r8c3 r8c4']), sums(B, 14, 16)),
    text: 'The envelope is the same whoever sends it. So write it once, and hold it against each cage. Say that B is 14 or 16, and that 14 needs a sender of 1458.',
    task: 'Take off the sum that no cage can send to B.',
    goal: { wanted: erasing(...sums(B, 14)) },
    technique: 'envelope',
    lit: picture('r5c8 14'),
    nudge: 'Can A be 1458? Can C?',
    praise: 'A has a 3 and C has a 6, so no cage can be 1458. B is 16.',
    answerLit: picture('not r5c8 14'),
  },
];
