// Pigeon Cage: the loop as a whole.
import { A, B, C, D, link, noting, plays, sets, shorthand, sums, TEENS, toEach, TWENTIES } from './shorthand';
import type { Step } from './step';

const { loop, scene, lit, picture, arrow } = shorthand(9);

const LAST = 'r6c2 r6c3 r6c4 r7c2';

const FOUR = [
  'r2c7 r2c8 r3c7 r3c8',
  'r4c3=9 r5c2=5 r5c3=6 r6c3',
  'r5c5 r5c6 r6c5 r6c6',
  'r8c4 r9c4 r9c5 r9c6',
];
const LABEL = { cages: 4, total: 66 };

const outOfReach = (name: string, digits: string) =>
  `${name}’s empty cell must be its tens digit, and no two of ${digits} name a cell of A.`;

export const PREVIOUS_CAGE: Step[] = [
  {
    id: 'only',
    title: 'Who can point here?',
    ...scene(loop(FOUR, { givens: 'r5c6=9 r6c5=4 r6c6=5' })),
    text: 'Every cage is pointed at by exactly one other. So when you cannot tell where a cage points, turn the question round, and try each of the others against it.',
    task: 'Draw the arrow into cage A: drag it, or tap its two ends.',
    goal: { wanted: noting(link(D, A)) },
    technique: 'only-predecessor',
    lit: lit('', A),
    objections: { 'B>A': outOfReach('B', '5, 6 and 9'), 'C>A': outOfReach('C', '4, 5 and 9') },
    nudge: 'A cage that names a cell of A needs a 2 or 3, and a 7 or 8.',
    praise: 'Neither B nor C has room for the address of a cell of A. Only D is left.',
  },
];

export const LABELS: Step[] = [
  {
    id: 'link',
    title: 'Neighbours',
    ...scene(loop(FOUR, { label: LABEL })),
    text: 'The two cages that carry a label are neighbours on their loop, though it does not say which comes first. Either way, in the Link tool, notes just that.',
    task: 'Link the two cages that must be neighbours: drag, or tap each.',
    goal: { wanted: noting({ type: 'linked', cages: [A, B] }) },
    nudge: 'Find the two cages with 4-66 on them.',
    praise: 'A and B are linked. Use the same note whenever you know two neighbours, but not their order.',
  },
  {
    id: 'pair',
    title: 'One points at the other',
    ...scene(loop(FOUR, { label: LABEL }), [{ type: 'linked', cages: [A, B] }]),
    text: 'Of two linked cages, one points at the other. If one way fails, it is the other.',
    task: 'Draw the arrow between A and B: drag it, or tap its two ends.',
    goal: { wanted: noting(link(A, B)) },
    technique: 'labelled-pair',
    lit: lit('', A, B),
    objections: { 'B>A': outOfReach('B', '5, 6 and 9') },
    nudge: 'Can B, with 5, 6 and 9, name a cell of A?',
    praise:
      'B cannot name a cell of A, so A points at B. With several loops, no chain may join two labels that differ.',
  },
  {
    id: 'open',
    first: 'loop-length',
    title: 'Count the cages',
    ...scene(loop(FOUR, { label: LABEL }), [link(A, B), link(B, C)]),
    text: 'The label 4-66 says that this loop has 4 cages. It may not close before it has them all, and it must close as soon as it does.',
    task: 'Draw the arrow from C to the next cage.',
    goal: { wanted: noting(link(C, D)), from: C },
    technique: 'loop-length',
    lit: lit('', C),
    objections: {
      'C>A': 'That would close the loop after 3 cages, and the label asks for 4.',
      'C>B': 'A points at B already, and a cage is pointed at only once.',
    },
    nudge: 'The chain has 3 cages so far.',
    praise: 'Going home to A would leave D out. So C points at D, and D at A.',
    reward: [link(D, A)],
  },
  {
    id: 'too-soon',
    first: 'loop-length',
    title: 'Cross out an arrow',
    ...scene(loop(FOUR, { label: LABEL }), [link(A, B)]),
    text: 'It is worth noting where a cage does not point. In a game, choose Ruled out in the Link tool, and draw the arrow as before.',
    task: 'Cross out the arrow from B that would close the loop too soon.',
    goal: { wanted: noting({ type: 'arrow', from: B, to: { cage: A }, state: 'ruled-out' }), from: B },
    technique: 'loop-length',
    lit: lit('', B),
    nudge: 'The chain has 2 cages so far, and it starts at A.',
    praise: 'Going home to A would make a loop of 2 cages, and the label asks for 4.',
  },
];

export const LOOP_TOTAL: Step[] = [
  {
    id: 'mark',
    first: 'roles',
    title: 'The ledger',
    ...scene(loop(['r2c3=7 r2c4=1 r3c3=5 r3c4=4', 'r4c7 r5c7 r5c8 r6c7', LAST]), [arrow(A, 'r5c7')]),
    text: 'The Ledger has a row for each cage, and a box for each of its digits’ jobs. It adds up the loop as you write.',
    task: 'A points at r5c7. Which is its ones digit?',
    goal: { wanted: noting(plays(A, 'ones', 4)) },
    lit: lit('', A),
    objections: {
      5: 'The 5 is the row of r5c7.',
      7: 'The 7 is the column of r5c7.',
      1: 'That would spell 41, and no cage makes so much.',
    },
    nudge: 'The 5 and 7 are the address. The other two spell a sum.',
    praise: 'The 5 and 7 are the address, and the rest spell 14.',
    ledger: true,
    answerLit: picture('A r5c7 14'),
  },
  {
    id: 'least',
    title: 'Squeeze the total',
    ...scene(
      loop(['r2c3=1 r2c4=2 r3c3=5 r3c4=7', 'r4c7 r5c7 r5c8 r6c7', LAST], { label: { cages: 3, total: 39 } }),
    ),
    text: 'These 3 cages total 39, and A makes 15. A pigeon cage is 12 at least and 25 at most, so a low or high total leaves little choice.',
    task: 'Mark each sum that cage C can have.',
    goal: { wanted: noting(...sums(C, 12)) },
    technique: 'loop-total',
    lit: lit('', C),
    objections: {
      ...toEach(
        '',
        [13, 14, 15, 16, 17, 18, 19, 21],
        (n) => `That leaves 39 − 15 − ${n} = ${24 - n} for B, which needs at least 12.`,
      ),
    },
    nudge: 'B and C share 39 − 15 = 24.',
    praise: 'B and C share 24, and neither can go below 12. So both are 12.',
    reward: sums(B, 12),
    ledger: true,
  },
];

const PAIR = { label: { cages: 2, total: 25 } };

const AT_EACH_OTHER = [link(A, B), link(B, A)];

export const LOOP_OF_TWO: Step[] = [
  {
    id: 'other',
    title: 'Each spells the other',
    ...scene(
      loop(['r2c5=1 r3c5=4 r3c6=5 r4c6=6', 'r5c6 r5c7 r6c7 r7c7'], { label: { cages: 2, total: 30 } }),
      AT_EACH_OTHER,
    ),
    text: 'On a loop of two, each cage points at the other. A is 16, so B is 14. B spells 16 with its 1 and 6, and its other two digits name a cell of A.',
    task: 'Type the four digits of cage B.',
    goal: { wanted: noting(...sets(B, 1256)) },
    technique: 'loop-of-two',
    lit: picture('A r5c6 14'),
    nudge: 'B’s address adds up to 14 − 1 − 6 = 7. Which cell of A has such a row and column?',
    praise: 'The address must add up to 7, and only r2c5 does. So B is 1256.',
    answerLit: picture('B r2c5 16'),
  },
  {
    id: 'split',
    title: 'From the label alone',
    ...scene(loop(['r2c6 r2c7 r3c6 r3c5', 'r6c3 r6c4 r7c4 r7c5'], PAIR), AT_EACH_OTHER),
    text: 'The sums make 25, so they are 12 and 13. The 12 spells 13, which leaves it an address that adds up to 8. The 13 spells 12, and has one of 10.',
    task: 'See which cage can be named by 8, and type the digits of B.',
    goal: { wanted: noting(...sets(B, 1236)) },
    technique: 'loop-of-two',
    lit: lit('', A, B),
    nudge: 'r2c6 adds up to 8, and so does r3c5, but 13 needs the 3.',
    praise: 'No cell of B adds up to 8, so B is the 12, and names r2c6. Then A is 1246, and names r6c4.',
    reward: sets(A, 1246),
    answerLit: picture('B r2c6 13', 'A r6c4 12'),
  },
];

const THREE = loop(['r2c3 r2c4 r3c4 r3c5', 'r4c7 r5c7 r5c8 r6c7', 'r6c3 r6c4 r7c3 r7c4']);

const inTeens = (...cages: number[]) => cages.flatMap((cage) => sums(cage, ...TEENS));

export const RULE_OF_NINE: Step[] = [
  {
    id: 'address',
    title: 'The addresses must balance',
    ...scene(THREE, [arrow(A, 'r5c7'), arrow(B, 'r6c3'), link(C, A), ...inTeens(A, B, C)]),
    text: 'Round a loop, the rows and columns that are named add up to nine times the tens digits. Here all three are 1, which makes 27.',
    task: 'Choose the cell that cage C points at.',
    goal: { wanted: noting(arrow(C, 'r2c4')), from: C },
    technique: 'rule-of-nine',
    ledger: true,
    lit: picture('A r5c7', 'B r6c3'),
    nudge: 'r5c7 and r6c3 give 5 + 7 + 6 + 3 = 21 of the 27.',
    praise:
      '27 − 21 = 6, and r2c4 is A’s only cell worth 6. It works because a tens digit counts 10 in a sum, and only 1 in its own cage.',
    answerLit: picture('C r2c4'),
  },
  {
    id: 'tens',
    title: 'Count the twenties',
    ...scene(loop(['r3c3 r3c4 r4c4 r4c5', 'r4c8 r5c7 r5c8 r5c9', 'r7c7 r7c8 r8c7 r9c7']), [
      arrow(A, 'r5c7'),
      arrow(B, 'r7c8'),
      arrow(C, 'r4c5'),
      ...inTeens(B, C),
    ]),
    text: 'It works backwards too. Add up the rows and columns that are named, and divide by nine. B and C are in the teens.',
    task: 'Mark the range that A’s sum is in.',
    goal: { wanted: noting(...sums(A, ...TWENTIES)) },
    technique: 'rule-of-nine',
    ledger: true,
    nudge: '5 + 7 + 7 + 8 + 4 + 5 = 36. What must the three tens digits add up to?',
    praise:
      'The addresses make 36, so the tens digits make 4. B and C give 1 each, and A is in the twenties.',
    answerLit: picture('C r4c5 21'),
  },
];
