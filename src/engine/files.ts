import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { inForce } from '../checking/in-force';
import type { ExportFormat, Opened, Refusal, Several } from '../formats/common/opened';
import { orRefusal } from '../formats/common/refusal';
import { readPuzzle, severalIn } from '../formats/read';
import { checksAnswer, writePuzzle } from '../formats/write';
import type { Puzzle } from '../puzzle/puzzle';
import { search } from '../solver/search';
import type { Job } from '../util/job';

/** A link is useful without its solution, so the search for one is kept short. */
const MAX_NODES = 200_000;

const MISREAD =
  'The answer that comes with this puzzle breaks its rules as they were read. Those that it breaks probably mean something else, so they are drawn but not checked.';

/** Reads a puzzle in any format that we know: a file's bytes or text, a link or a typed grid. */
export const open = (input: string | Uint8Array): Opened | Several | Refusal =>
  orRefusal(() => {
    const text = typeof input === 'string' ? input : legacyHookDecode(input);
    const several = severalIn(text);
    if (several) return several;
    const opened = readPuzzle(text);
    const misread = inForce(opened.puzzle) !== opened.puzzle;
    return misread ? { ...opened, notices: [MISREAD, ...opened.notices] } : opened;
  });

/**
 * A case file, a link, or for `share` the payload that follows `#/p/`. The other sites call every grid wrong
 * but the one in the link, so a link carries the setter's answer, or else a solution that is proved unique.
 */
export function* exportPuzzle(puzzle: Puzzle, format: ExportFormat): Job<{ text: string } | Refusal> {
  const asItIs = orRefusal(() => ({ text: writePuzzle(puzzle, format) }));
  if ('error' in asItIs || puzzle.answer || !checksAnswer(format)) return asItIs;
  const { solutions, gaveUp } = yield* search(puzzle, { maxNodes: MAX_NODES });
  if (gaveUp || solutions.length !== 1) return asItIs;
  return orRefusal(() => ({ text: writePuzzle({ ...puzzle, answer: solutions[0].digits }, format) }));
}
