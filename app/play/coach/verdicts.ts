// What may be said of a puzzle depends on its basis: the rules that were read, its stored answer, or neither.
import { reviewOf } from '../../../src/problem/review';
import type { Basis, Puzzle } from '../../../src/puzzle/puzzle';
import type { Message } from './message';

/** A search that nobody asked for should not run the battery down. If it gives up, nothing is claimed. */
export const UNASKED_NODES = 100_000;

export const COULD_NOT_TELL: Message = {
  tone: 'warning',
  title: 'Could not tell.',
  lines: ['The search gave up before it found an answer either way.'],
};

export const NOTHING_READ_IS_BROKEN = 'No rule that was read is broken.';

export const PARTLY_KNOWN = 'Only part of this puzzle’s rules may be known here.';

/** For help that has only the rules that were read to go on. */
export const caveatFor = (basis: Basis): string[] =>
  basis === 'none' || basis === 'reading' ? [PARTLY_KNOWN] : [];

export const UNCHECKED =
  'This follows from the board and the rules that were read. The search could not yet tell whether they have a solution.';

/** A setter who wrote rules of their own is far likelier to have been misread than to be wrong. */
export const noSolution = (puzzle: Puzzle): Message =>
  reviewOf(puzzle).standing
    ? {
        tone: 'warning',
        title: 'A rule was probably misread.',
        lines: [
          'The rules as they were read have no solution, so go by the setter’s words.',
          'You can switch rules off in the Rules panel.',
        ],
      }
    : {
        tone: 'danger',
        title: 'This puzzle has no solution.',
        lines: ['Its own clues contradict each other, whatever you enter.'],
      };

export const NO_FURTHER = 'The rules that were read go no further.';

/** Where reasoning ends with cells still empty. */
export const undetermined = (basis: Basis): Message =>
  basis === 'rules'
    ? {
        tone: 'warning',
        title: 'The rest is not determined.',
        lines: ['This puzzle has several solutions, and no empty cell is the same in all of them.'],
      }
    : { tone: 'info', title: NO_FURTHER, lines: [PARTLY_KNOWN, 'Go on by the setter’s words.'] };

export const UNCONFIRMED: Message = {
  tone: 'info',
  title: NOTHING_READ_IS_BROKEN,
  lines: [PARTLY_KNOWN, 'No whole answer is stored with it, so check this grid against the setter’s words.'],
  withRules: true,
};

export const ONLY_GRID_AS_READ = 'The only grid that keeps the rules as they were read.';
