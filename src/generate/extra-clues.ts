// Clues of the other rules that a finished grid keeps, placed as each kind says.
import type { Board } from '../grid/board';
import type { Digit } from '../grid/digits';
import { clueOf, kindOf, usualTypings, type Clue } from '../kinds/registry';
import { cellsOfClue } from '../puzzle/clues';
import type { ExtraRule } from '../puzzle/wishes';
import type { Random } from '../util/random';

const TRIES = 600;
const SHORTEST_LINE = 3;
/** A line is tried at its longest first, and one cell shorter after so many tries. */
const TRIES_PER_LENGTH = 120;

export const isToggle = (kind: Clue['kind']): boolean => kindOf({ kind }).form.gesture === 'toggle';

/** Lines share no cell, and a mark between two cells is not on a line or another mark. */
function standApart(board: Board, a: Clue, b: Clue): boolean {
  const shared = cellsOfClue(board, a).filter((cell) => cellsOfClue(board, b).includes(cell));
  return shared.length < ([a, b].some((clue) => kindOf(clue).form.gesture === 'edge') ? 2 : 1);
}

/** One more clue of the rule, clear of the others. Nothing, if none turns up. */
export function extraClue(
  { board, grid, extras }: { board: Board; grid: readonly Digit[]; extras: readonly Clue[] },
  rule: ExtraRule,
  random: Random,
): Clue | undefined {
  const kind = kindOf({ kind: rule });
  const numbers = usualTypings(kind, board);
  const longest = SHORTEST_LINE + random.below(board.rows >> 1);
  for (let tries = 0; tries < TRIES; tries++) {
    const length = Math.max(SHORTEST_LINE, longest - Math.floor(tries / TRIES_PER_LENGTH));
    const cells = kind.generated?.place?.(board, length, random);
    if (!cells) continue;
    const fields = numbers
      .map((typed) => kind.form.make(cells, typed, board))
      .find((own) => !kind.form.fault(own, board) && kind.holds(own, grid, board));
    const clue = fields && clueOf(kind, fields);
    if (clue && extras.every((other) => standApart(board, clue, other))) return clue;
  }
  return undefined;
}
