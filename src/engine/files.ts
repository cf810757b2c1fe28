import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { hasMisreadRules, inForce } from '../checking/in-force';
import type { ExportFormat, Opened, Refusal, Several, ShortLink } from '../formats/common/opened';
import { orRefusal } from '../formats/common/refusal';
import { shortIdIn } from '../formats/links/read';
import { readPuzzle, severalIn } from '../formats/read';
import { checksAnswer, writePuzzle } from '../formats/write';
import { interpret } from '../interpreting/interpret';
import { withMeanings } from '../puzzle/meanings';
import { keepsAnswer } from '../puzzle/solution';
import type { Puzzle } from '../puzzle/puzzle';
import { search } from '../solver/search';
import type { Job } from '../util/job';

/** A link is useful without its solution, so the search for one is kept short. */
const MAX_NODES = 200_000;

/** With room for a message round it. */
const LONGEST_SHORT_LINK = 2000;

const MISREAD =
  'The answer that comes with this puzzle breaks its rules as they were read. Those that it breaks probably mean something else, so they are drawn but not checked.';

/** Reads a puzzle in any format that we know: a file's bytes or text, a link or a typed grid. */
export const open = (input: string | Uint8Array): Opened | Several | ShortLink | Refusal =>
  orRefusal(() => {
    const text = typeof input === 'string' ? input : legacyHookDecode(input);
    const several = severalIn(text);
    if (several) return several;
    const opened = orRefusal(() => readPuzzle(text));
    if ('error' in opened) {
      const shortId = shortIdIn(text.slice(0, LONGEST_SHORT_LINK).trim());
      return shortId ? { ...opened, shortId } : opened;
    }
    const misread = hasMisreadRules(opened.puzzle);
    return misread ? { ...opened, notices: [MISREAD, ...opened.notices] } : opened;
  });

const ANY_DIGIT_CLEARS =
  'This puzzle has fog, but no answer to tell a right digit by, so any digit clears the fog round it.';

/** Fog lifts for right digits, so without a stored answer it needs the rules' one solution. */
function* withFogSolution(opened: Opened): Job<Opened> {
  const { puzzle, notices } = opened;
  if (!puzzle.fog || puzzle.fog.solution || (puzzle.answer && !puzzle.answer.includes(0))) return opened;
  const { solutions, gaveUp } = yield* search(inForce(puzzle), { maxNodes: MAX_NODES });
  if (!gaveUp && solutions.length === 1 && keepsAnswer(puzzle, solutions[0].digits))
    return { ...opened, puzzle: { ...puzzle, fog: { ...puzzle.fog, solution: solutions[0].digits } } };
  return puzzle.answer ? opened : { ...opened, notices: [...notices, ANY_DIGIT_CLEARS] };
}

/** Opens a puzzle to be played or solved: with the rules that its drawings and prose can be shown to mean. */
export function* openAndInterpret(input: string | Uint8Array): Job<Opened | Several | ShortLink | Refusal> {
  const opened = open(input);
  if ('error' in opened) return opened;
  return yield* withFogSolution({ ...opened, puzzle: yield* interpret(opened.puzzle) });
}

/**
 * A case file, a link, or for `share` the payload that follows `#/p/`. The other sites call every grid wrong
 * but the one in the link, so a link carries the setter's answer, or else a solution that is proved unique.
 */
export function* exportPuzzle(puzzle: Puzzle, format: ExportFormat): Job<{ text: string } | Refusal> {
  const asItIs = orRefusal(() => ({ text: writePuzzle(puzzle, format) }));
  if ('error' in asItIs || puzzle.answer || !checksAnswer(format)) return asItIs;
  const { solutions, gaveUp } = yield* search(withMeanings(puzzle), { maxNodes: MAX_NODES });
  if (gaveUp || solutions.length !== 1) return asItIs;
  return orRefusal(() => ({ text: writePuzzle({ ...puzzle, answer: solutions[0].digits }, format) }));
}
