import { isCageRule, kindOf } from '../kinds/registry';
import { clueName, cluesOf } from '../puzzle/clues';
import type { Puzzle } from '../puzzle/puzzle';
import { allOf } from '../util/words';

/** Redrawn regions can leave a rule without the boxes that it needs. */
function strandedClue(puzzle: Puzzle): string | undefined {
  for (const clue of cluesOf(puzzle)) {
    const fault = kindOf(clue).form.fault(clue, puzzle.board);
    if (fault) return `The regions do not suit ${clueName(puzzle.board, clue)}. ${fault}`;
  }
  return undefined;
}

/** While regions are redrawn, one has the cells that another lacks. */
export function regionFault(puzzle: Puzzle): string | undefined {
  const { regions, houses, digits } = puzzle.board;
  if (houses.every((house) => house.length <= digits.length)) return strandedClue(puzzle);
  const sizes = regions.flatMap(({ length }, n) =>
    length === digits.length ? [] : `region ${n + 1} has ${length}`,
  );
  return `Each region needs ${digits.length} cells, but ${allOf(sizes)}.`;
}

/** Why a draft is not yet a puzzle at all, whatever its solutions. */
export const whyUnplayable = (puzzle: Puzzle): string | undefined =>
  regionFault(puzzle) ??
  puzzle.rules
    .filter(isCageRule)
    .map((rule) => kindOf(rule).form.fault(rule, puzzle.board))
    .find(Boolean);
