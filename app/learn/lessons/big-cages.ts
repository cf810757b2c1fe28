// Pigeon Cage: the sums 23, 24 and 25, and the cages that point at them.
import { A, B, C, alsoTaking, erasing, holds, link, noting, sets, shorthand, sums } from './shorthand';
import type { Step } from './step';

const { loop, scene, lit, picture } = shorthand(9);

const BIG = ['r2c3 r2c4 r3c4 r3c5', 'r5c6 r5c7 r6c6 r6c7', 'r7c5 r7c6 r7c7 r7c8', 'r8c3 r8c4 r9c3 r9c4'];

export const BIG_CAGES: Step[] = [
  {
    id: 'set',
    title: 'Few ways to be big',
    ...scene(loop(BIG), sums(A, 25)),
    text: 'A is 25. It needs a 1 or a 2, and so is 1789 or 2689. But 2689 could only spell 26, 28 or 29.',
    task: 'Type the four digits of cage A.',
    goal: { wanted: noting(...sets(A, 1789)) },
    technique: 'cage-sets',
    lit: lit('', A),
    objections: { 2689: 'With no 1 it would spell 26, 28 or 29, and no pigeon cage is that big.' },
    nudge: 'It is one of the two sets above.',
    praise: '25 is 1789. Likewise 24 is 1689 or 2589, and 23 is 1589, 1679, 2489 or 2579.',
    answerLit: picture('A r7c8 19'),
  },
  {
    id: 'small',
    title: 'A 9, and no 3',
    ...scene(loop(BIG, { givens: 'r9c6=9 r3c7=9' }), sums(B, 18, 23, 24)),
    text: 'Every set that makes 23, 24 or 25 has a 9 and no 3, so most cages cannot be that big. Say that B is down to 18, 23 or 24.',
    task: 'Take off each sum that B cannot have.',
    goal: { wanted: erasing(...sums(B, 23, 24)) },
    technique: 'big-cage',
    lit: lit('', B),
    nudge: 'Is there a place for a 9 in B?',
    praise: 'The 9s in columns 6 and 7 leave B no place for one, so it is not that big.',
  },
];

export const NO_ONE: Step[] = [
  {
    id: 'twenties',
    first: 'possible-sums',
    title: 'A 2 with no 1',
    ...scene(
      loop(['r3c4 r3c5 r4c5 r4c6', 'r5c7 r5c8 r6c7 r6c8', 'r8c6 r8c7 r9c6 r9c7'], {
        givens: 'r3c8=1 r4c1=1',
      }),
      [holds(A, 2), link(A, B)],
    ),
    text: 'A points at B, and has no place for a 1. So its tens digit is the 2.',
    task: 'Mark each sum that a cage with no 1 can spell for B.',
    goal: { wanted: noting(...sums(B, 23, 24, 25)), isAlsoRight: alsoTaking(21) },
    technique: 'no-one',
    lit: lit('', B),
    nudge: 'The twenties that can be on a loop are 21, 23, 24 and 25.',
    praise: 'A has no 1 for 21 either, so it spells 23, 24 or 25: B is a big cage.',
    answerLit: picture('A 23 B', 'A 24 B', 'A 25 B'),
  },
  {
    id: 'who',
    title: 'Who can be that big?',
    ...scene(
      loop(['r3c4 r3c5 r4c5 r4c6', 'r5c7 r5c8 r6c7=3 r6c8', 'r6c3 r6c4 r7c3 r7c4', 'r8c6 r8c7 r9c6 r9c7'], {
        givens: 'r3c8=1 r4c1=1 r8c1=9 r9c5=9',
      }),
    ),
    text: 'A has no place for a 1, so it points at a cage of 23, 24 or 25. Ask once which cages can be that big: they need a 9, and no 3.',
    task: 'Draw the arrow from A to the next cage.',
    goal: { wanted: noting(link(A, C)), from: A },
    technique: 'big-cage',
    lit: lit('', A),
    objections: {
      'A>B': 'B has a 3, so it is not that big.',
      'A>D': 'D has no place for a 9, so it is not that big.',
    },
    nudge: 'Look for a cage with no 3, and a place for a 9.',
    praise: 'B has a 3, and D has no place for a 9. Only C can be that big.',
    answerLit: picture('A 23 C', 'A 24 C', 'A 25 C'),
  },
];
