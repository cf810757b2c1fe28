import type { Draft } from '../draft/draft';
import { partnerSets } from '../draft/symmetry';
import { cellsOf, type Cell } from '../grid/board';
import { bit, setOf } from '../grid/digits';
import { withGivens } from '../puzzle/givens';
import { startPosition } from '../puzzle/position';
import type { Job } from '../util/job';
import type { RedundantGivens } from './answers';
import { PROBE_NODES, searchDraft, unpinned } from './searches';

/** Givens are redundant when, without them, no solution has another digit in any of their cells. */
export function* standingOf(draft: Draft, cells: Cell[]): Job<keyof RedundantGivens | 'needed'> {
  const blanks = cells.map((cell) => ({ cell, digit: 0 }));
  const without = withGivens(unpinned(draft), blanks);
  let undecided = false;
  for (const cell of cells) {
    const position = startPosition(without);
    position.centre[cell] = setOf(draft.board.digits) & ~bit(draft.givens[cell]);
    if (!position.centre[cell]) continue;
    const { solutions, gaveUp } = yield* searchDraft(without, { position, limit: 1, maxNodes: PROBE_NODES });
    if (solutions.length) return 'needed';
    undecided ||= gaveUp;
  }
  return undecided ? 'undecided' : 'redundant';
}

/** Under a symmetry, a given is tested together with its partners. */
export function* redundantGivens(draft: Draft): Job<RedundantGivens> {
  const found: RedundantGivens = { redundant: [], undecided: [] };
  const given = cellsOf(draft.board).filter((cell) => draft.givens[cell]);
  const sets = partnerSets(draft, given);
  for (const [done, cells] of sets.entries()) {
    yield { doing: 'Testing the givens', done, of: sets.length };
    const standing = yield* standingOf(draft, cells);
    if (standing !== 'needed') found[standing].push(...cells);
  }
  return found;
}
