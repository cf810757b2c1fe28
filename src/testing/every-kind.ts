import { sudokuBoard } from '../grid/board';
import { clueOf, kindOf, type Clue } from '../kinds/registry';
import { cells } from './shorthand';

/** A rule as a setter would make it: `clue('sandwich', 'r1c1 r1c2', '12')`. */
export function clue(name: Clue['kind'], names = '', typed = ''): Clue {
  const kind = kindOf({ kind: name });
  return clueOf(kind, kind.form.make(names ? cells(names) : [], typed, sudokuBoard()));
}

// For drawing, not for solving. Each of the two lists fills one board.

export const LINES: Clue[] = [
  clue('thermometer', 'r1c1 r1c2 r2c3 r3c3'),
  clue('slow-thermometer', 'r3c1 r2c1 r2c2'),
  clue('arrow', 'r1c4 r2c4 r3c5'),
  clue('arrow', 'r1c5 r1c6 r2c6 r2c5', '2'),
  clue('double-arrow', 'r1c7 r1c8 r1c9'),
  clue('between', 'r2c7 r3c8 r2c9'),
  clue('lockout', 'r4c1 r4c2 r5c3'),
  clue('whispers', 'r5c1 r6c1 r6c2 r6c3'),
  clue('whispers', 'r4c3 r4c4 r4c5', '4'),
  clue('renban', 'r5c4 r5c5 r6c5 r6c4'),
  clue('nabner', 'r4c6 r5c6 r6c6'),
  clue('palindrome', 'r4c7 r4c8 r4c9'),
  clue('zipper', 'r5c7 r5c8 r5c9'),
  clue('region-sum', 'r6c7 r6c8 r7c8 r7c9'),
  clue('entropic', 'r7c1 r7c2 r7c3'),
  clue('modular', 'r8c1 r8c2 r8c3'),
  clue('parity-line', 'r9c1 r9c2 r9c3'),
  clue('rising-diagonal'),
  clue('falling-diagonal'),
  clue('sandwich', 'r1c2 r2c2', '15'),
  clue('x-sum', 'r4c1 r4c2', '27'),
];

export const MARKS: Clue[] = [
  clue('difference', 'r1c1 r1c2'),
  clue('difference', 'r1c2 r2c2', '3'),
  clue('ratio', 'r1c2 r1c3'),
  clue('ratio', 'r2c1 r2c2', '3'),
  clue('xv', 'r1c4 r1c5'),
  clue('xv', 'r1c5 r2c5', '5'),
  clue('greater-than', 'r1c7 r1c8'),
  clue('greater-than', 'r2c8 r1c8'),
  clue('quadruple', 'r2c3 r2c4 r3c3 r3c4', '1258'),
  clue('quadruple', 'r4c1 r4c2 r5c1 r5c2', '37'),
  clue('odd', 'r3c1 r3c2'),
  clue('even', 'r3c5 r3c6'),
  clue('minimum', 'r3c8'),
  clue('maximum', 'r4c7 r4c8'),
  clue('allowed-digits', 'r4c5', '147'),
  clue('allowed-digits', 'r4c4', '12346789'),
  clue('counting-circles', 'r6c1 r6c2 r6c3'),
  clue('clone', 'r6c5 r6c6 r6c8 r6c9'),
  clue('equal-sums', 'r7c1 r7c2 r7c4 r8c4'),
  clue('extra-region', 'r8c6 r8c7 r9c6 r9c7'),
  clue('column-indexer', 'r9c1'),
  clue('row-indexer', 'r9c2'),
  clue('box-indexer', 'r9c3'),
  clue('sandwich', 'r2c1 r2c2', '0'),
  clue('x-sum', 'r1c3 r2c3', '38'),
  clue('skyscraper', 'r5c9 r5c8', '4'),
  clue('numbered-room', 'r9c5 r8c5', '7'),
  clue('little-killer', 'r1c6 r2c7', '22'),
  clue('little-killer', 'r9c1 r8c2', '45'),
];
