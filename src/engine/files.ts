import { finish, type Job } from '../util/job';
import type { ExportFormat, Opened, Refusal } from '../formats/opened';
import { readPuzzle } from '../formats/read';
import { orRefusal } from '../formats/refusal';
import { carriesSolution, writePuzzle } from '../formats/write';
import type { Puzzle } from '../puzzle/puzzle';
import { search } from '../solver/search';

/** A link is useful without its solution, so the search for one is kept short. */
const MAX_NODES = 200_000;

/** A published grid is nearly always full, so this is only for its cages and loops. */
const PUBLISHED_NODES = 5000;

const MISREAD =
  'The answer that comes with this puzzle breaks its rules as they were read. The original may have a rule that is only written in words, or that changes what a clue means.';

function contradictsItsAnswer({ puzzle, unknown, publishedGrid }: Opened): boolean {
  if (!publishedGrid || unknown.length) return false;
  const givens = puzzle.givens.map((given, cell) => Number(publishedGrid[cell]) || given);
  if (puzzle.givens.some((given, cell) => given && given !== givens[cell])) return true;
  const { solutions, gaveUp } = finish(
    search({ ...puzzle, givens }, { limit: 1, maxNodes: PUBLISHED_NODES }),
  );
  return !solutions.length && !gaveUp;
}

/** Reads a puzzle in any format that we know: a file's text, a link or a typed grid. */
export const open = (text: string): Opened | Refusal =>
  orRefusal(() => {
    const opened = readPuzzle(text);
    return contradictsItsAnswer(opened) ? { ...opened, notices: [MISREAD, ...opened.notices] } : opened;
  });

/**
 * A case file, a link, or for `share` the payload that follows `#/p/`. The other sites call every grid wrong
 * but the one in the link, so a link carries a solution only if it is proved unique.
 */
export function* exportPuzzle(puzzle: Puzzle, format: ExportFormat): Job<{ text: string } | Refusal> {
  const unsolved = orRefusal(() => ({ text: writePuzzle(puzzle, format) }));
  if ('error' in unsolved || !carriesSolution(format)) return unsolved;
  const { solutions, gaveUp } = yield* search(puzzle, { maxNodes: MAX_NODES });
  if (gaveUp || solutions.length !== 1) return unsolved;
  return orRefusal(() => ({ text: writePuzzle(puzzle, format, solutions[0].digits) }));
}
