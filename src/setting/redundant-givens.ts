import type { Job } from '../util/job';
import { cellsOf, type Cell } from '../grid/board';
import { bit, setOf } from '../grid/digits';
import type { Puzzle } from '../puzzle/puzzle';
import { withGivens } from '../puzzle/givens';
import type { RedundantGivens } from './answers';
import { probe } from './probe';

/** A given is redundant when, without it, no solution has another digit in its cell. */
export function* standingOf(puzzle: Puzzle, cell: Cell): Job<keyof RedundantGivens | 'needed'> {
  const others = setOf(puzzle.board.digits) & ~bit(puzzle.givens[cell]);
  const { solutions, gaveUp } = yield* probe(withGivens(puzzle, [{ cell, digit: 0 }]), cell, others);
  if (solutions.length) return 'needed';
  return gaveUp ? 'undecided' : 'redundant';
}

export function* redundantGivens(puzzle: Puzzle): Job<RedundantGivens> {
  const found: RedundantGivens = { redundant: [], undecided: [] };
  const cells = cellsOf(puzzle.board).filter((cell) => puzzle.givens[cell]);
  for (const [done, cell] of cells.entries()) {
    yield { doing: 'Testing the givens', done, of: cells.length };
    const standing = yield* standingOf(puzzle, cell);
    if (standing !== 'needed') found[standing].push(cell);
  }
  return found;
}
