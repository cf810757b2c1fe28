import type { CageId } from '../../src/puzzle/cages';
import { ROLES, type Fact } from '../../src/puzzle/facts';
import type { Puzzle } from '../../src/puzzle/puzzle';
import type { Focus } from '../../src/worker/api';
import type { Goal } from './goal';
import { at, cells, FINALE, HIDDEN, LABELLED, ONE_GAP, WHOLE_LOOP } from './puzzles';

export interface Step {
  title: string;
  puzzle: Puzzle;
  text: string;
  task: string;
  goal: Goal;
  /** Said after a wrong try. */
  nudge?: string;
  praise: string;
  lit?: Focus;
  /** On the board from the start. */
  notes?: Fact[];
  /** Added once the goal is met. */
  reward?: Fact[];
}

const [A, B, C] = [0, 1, 2];

/** The cells that spell the row, the column, the tens and the ones. */
const roles = (names: string) =>
  cells(names).map((cell, n): Fact => ({ type: 'role', cell, role: ROLES[n] }));

const arrow = (from: CageId, target: string): Fact => ({
  type: 'arrow',
  from,
  to: { cell: at(target) },
  state: 'certain',
});

const A_READ = [...roles('r3c3 r3c2 r4c2 r4c3'), arrow(A, 'r5c6')];
const B_READ = [...roles('r4c5 r3c5 r5c6 r4c6'), arrow(B, 'r6c4')];
const C_READ = [...roles('r6c2 r6c3 r6c1 r6c4'), arrow(C, 'r4c2')];

const rolesIn = (facts: Fact[]) => facts.filter(({ type }) => type === 'role');

export const STEPS: Step[] = [
  {
    title: 'A cage is an address',
    puzzle: ONE_GAP,
    text: 'A pigeon cage holds four different digits. Two of them are the row and the column of a cell in the next cage. In cage A, the row (R) is 5 and the column (C) is 6.',
    task: 'Select the cell that cage A points at.',
    goal: { type: 'select', cell: at('r5c6') },
    nudge: 'Count down to row 5, then across to column 6.',
    praise: 'That is r5c6. It lies in cage B, so B comes after A.',
    lit: { cells: [], cages: [A] },
    notes: rolesIn(A_READ).slice(0, 2),
    reward: [arrow(A, 'r5c6')],
  },
  {
    title: 'And it is a sum',
    puzzle: ONE_GAP,
    text: 'A’s other digits are the tens (T) and the ones (O) of the next cage’s sum: 1 and 4 spell 14.',
    task: 'Enter the digit that cage B lacks.',
    goal: { type: 'digit', cell: at('r4c6'), digit: 3 },
    nudge: 'B has 4 + 6 + 1 = 11 so far, and must reach 14.',
    praise: '4 + 6 + 3 + 1 = 14. That is the whole rule: a row, a column and a sum, in any order.',
    lit: { cells: cells('r4c6'), cages: [] },
    notes: A_READ,
  },
  {
    title: 'Follow the pigeon',
    puzzle: WHOLE_LOOP,
    text: 'Every cage points onwards in the same way. B reads row 6, column 4, sum 13.',
    task: 'Drag an arrow from cage B to where it points.',
    goal: { type: 'arrow', from: B, cell: at('r6c4') },
    nudge: 'Draw a certain arrow to row 6, column 4. Undo takes the other one back.',
    praise: 'Yes: r6c4 is in cage C, and 1 + 4 + 2 + 6 = 13.',
    lit: { cells: [], cages: [B] },
    notes: [...A_READ, ...rolesIn(B_READ)],
    reward: B_READ,
  },
  {
    title: 'Close the loop',
    puzzle: WHOLE_LOOP,
    text: 'The cages form a closed loop, so C must point back at A. A real puzzle never shows which digit plays which role: you work that out. Start from A’s sum, 16.',
    task: 'Select the cell that cage C points at.',
    goal: { type: 'select', cell: at('r4c2') },
    nudge: 'C’s 1 and 6 spell 16, which leaves 2 and 4. Which of r2c4 and r4c2 is in cage A?',
    praise: 'Row 4, column 2, sum 16. The pigeon flies from A to B to C, and home again.',
    lit: { cells: [], cages: [C] },
    notes: [...A_READ, ...B_READ],
    reward: C_READ,
  },
  {
    title: 'Use the label',
    puzzle: LABELLED,
    text: 'Two cages of a loop carry its label, and one points at the other. 3-39 means 3 cages that total 39.',
    task: 'A is 14 and B is 12. Complete cage C.',
    goal: { type: 'digit', cell: at('r6c2'), digit: 4 },
    nudge: 'C must make 39 − 14 − 12 = 13, and has 9 so far.',
    praise: '14 + 12 + 13 = 39. In a puzzle with several loops, each has its own label.',
    lit: { cells: cells('r6c2'), cages: [] },
    reward: [arrow(A, 'r6c5'), arrow(B, 'r6c2'), arrow(C, 'r2c6')],
  },
  {
    title: 'Draw a hidden cage',
    puzzle: HIDDEN,
    text: 'Cage Shapes shows only a cage’s sum, in the first cell of its top row. This one has 3 joined cells.',
    task: 'Drag from the clue through the cells that make 15.',
    goal: { type: 'shape', cage: A, cells: cells('r1c2 r2c1 r2c2') },
    nudge: 'Undo, and look for 5 + 4 + 6. A lower row may reach left of the clue.',
    praise: '5 + 4 + 6 = 15. In Hidden Pigeon puzzles, pigeon cages hide in the same way.',
    lit: { cells: cells('r1c2'), cages: [] },
  },
  {
    title: 'Your first delivery',
    puzzle: FINALE,
    text: 'Put 1 to 6 in every row, column and box. When sudoku runs dry, read a full cage. Hint is there to help.',
    task: 'Finish the puzzle.',
    goal: { type: 'solve' },
    praise: 'Delivered! The library’s easy puzzles work just like this, with digits up to 9.',
  },
];
