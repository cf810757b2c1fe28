import { A, B, link, noting, shorthand, sums } from './shorthand';
import type { Step } from './step';

const { loop, scene, lit, inside, arrow } = shorthand(9);

const ONE_FOUND = loop(['r2c3=7 r2c4=1 r3c3=5 r3c4=3', 'r4c8', 'r6c3']);

const outOfReach = (name: string) => [name, `A could name ${name}, but B cannot get there with 4 cells.`];
const beforeClue = (name: string) => [name, `A could name ${name}, but it comes before B’s clue.`];

export const TARGET_CELL: Step[] = [
  {
    id: 'named',
    title: 'An address finds a cage',
    ...scene(ONE_FOUND, [link(A, B)]),
    text: 'Hidden Pigeon hides its pigeon cages: each has 4 cells, starts at its clue and shows no sum. But the cell that a cage names is part of the next. Here A points at B.',
    task: 'Find the cell that A can name and B can reach, and add it to B.',
    goal: { wanted: noting(...inside(B, 'r5c7')) },
    technique: 'target-cell',
    lit: lit('', A, B),
    objections: Object.fromEntries([
      ...['r3c5', 'r3c7'].map(beforeClue),
      ...['r5c3', 'r7c3', 'r7c5'].map(outOfReach),
    ]),
    nudge: 'A’s 1 is the tens digit, so two of its 3, 5 and 7 are the address.',
    praise: 'Of the six cells that A can name, B reaches only r5c7. So B takes it, and sums to 13.',
    reward: sums(B, 13),
  },
  {
    id: 'join',
    title: 'Then join it up',
    ...scene(ONE_FOUND, [arrow(A, 'r5c7'), ...inside(B, 'r5c7'), ...sums(B, 13)]),
    text: 'Now B has a sum and two pieces, and all that you know of Cage Shapes applies.',
    task: 'Add the cell that joins B’s pieces.',
    goal: { wanted: noting(...inside(B, 'r5c8')) },
    technique: 'bridge',
    lit: lit('', B),
    objections: {
      r4c7: 'That cell comes before the clue in reading order, and the clue is the cage’s first cell.',
    },
    nudge: 'Two cells touch both pieces, and only one of them is allowed.',
    praise: 'r4c7 comes before the clue, so the bridge is r5c8.',
  },
];

export const REACH_A_TENS: Step[] = [
  {
    id: 'fourth',
    title: 'It must find its tens digit',
    ...scene(loop(['r3c4=4 r3c5=6 r4c4=7', 'r5c7', 'r7c4'], { givens: 'r3c6=9 r5c4=5 r6c2=2 r8c3=1' })),
    text: 'A hidden pigeon cage needs its 1 or 2 like any other, and that steers its shape. A has 4, 6 and 7, and one cell to go.',
    task: 'Add A’s last cell.',
    goal: { wanted: noting(...inside(A, 'r4c5')) },
    technique: 'every-shape',
    lit: lit('', A),
    objections: {
      r3c6: 'With the 9, A would have no 1 or 2.',
      r5c4: 'With the 5, A would have no 1 or 2.',
      r4c3: 'r4c3 sees the 1 in r8c3 and the 2 in r6c2, so it can be neither.',
    },
    nudge: 'Which of A’s neighbours can still be a 1 or a 2?',
    praise: 'Of the four cells that A could take, only r4c5 can be a 1 or a 2.',
  },
];

export const POINTED_CELL: Step[] = [
  {
    id: 'corner',
    title: 'It needs an address',
    ...scene(loop(['r1c1 r2c1 r2c2', 'r4c7', 'r6c3'], { free: 'r3c1 r3c2' })),
    text: 'Some cells can never be named. r1c1, r2c2 and the rest of that diagonal need a digit twice. r1c2 and r2c1 leave no tens digit. Yet every cage must be pointed at.',
    task: 'Add A’s last cell.',
    goal: { wanted: noting(...inside(A, 'r2c3')) },
    technique: 'pointed-cell',
    lit: lit('', A),
    objections: { r1c2: 'Naming r1c2 uses up both the 1 and the 2, so nothing could point at A.' },
    nudge: 'None of A’s three cells can be named, so the fourth must be.',
    praise: 'Only r2c3 gives A an address. Whatever points at it holds a 2 and a 3, and so a 1 for the tens.',
  },
];
