import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { basis } from '../checking/basis';
import { onlyGrid } from '../checking/completion';
import { inForce } from '../checking/in-force';
import type { Digit } from '../grid/digits';
import type { ExportFormat, Opened, Refusal, Several, ShortLink } from '../formats/common/opened';
import { orRefusal } from '../formats/common/refusal';
import { shortIdIn } from '../formats/links/read';
import { readPuzzle, severalIn } from '../formats/read';
import { checksAnswer, exportNotice, writePuzzle } from '../formats/write';
import { interpret } from '../interpreting/interpret';
import { withIgnoredRulesDrawn } from '../problem/redrawn';
import { fullAnswer } from '../puzzle/solution';
import type { Puzzle } from '../puzzle/puzzle';
import type { Job } from '../util/job';

const MAX_NODES = 200_000;

/** A link is useful without its solution, so the search for one is kept short. A node of a large board takes longer. */
const nodesForLink = ({ givens }: Puzzle): number => Math.floor(MAX_NODES * Math.min(1, 81 / givens.length));

/** With room for a message round it. */
const LONGEST_SHORT_LINK = 2000;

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
    return opened;
  });

/** Fog lifts for right digits, so without a stored answer it needs the one solution of the rules now in force. */
export function* withFogSolution(puzzle: Puzzle): Job<Puzzle> {
  if (!puzzle.fog) return puzzle;
  const { solution: _, ...fog } = puzzle.fog;
  const problem = inForce(puzzle);
  // An answer that is set aside must not be what the fog falls back on.
  const anyDigit = puzzle.answer && !problem.answer ? puzzle.answer.map(() => 0) : undefined;
  const solution = fullAnswer(problem) ? undefined : ((yield* onlyGrid(problem, MAX_NODES)) ?? anyDigit);
  return { ...puzzle, fog: solution ? { ...fog, solution } : fog };
}

/** Opens a puzzle to be played or solved: with the rules that its drawings and prose can be shown to mean. */
export function* openAndInterpret(input: string | Uint8Array): Job<Opened | Several | ShortLink | Refusal> {
  const opened = open(input);
  if ('error' in opened) return opened;
  return { ...opened, puzzle: yield* withFogSolution(yield* interpret(opened.puzzle)) };
}

/**
 * A case file, a link, or for `share` the payload that follows `#/p/`. The other sites call every grid wrong but the
 * one in the link, so their links carry the setter's answer, or else the one solution of rules that are known whole.
 */
export function* exportPuzzle(
  puzzle: Puzzle,
  format: ExportFormat,
  withAnswer = true,
): Job<{ text: string; notice?: string } | Refusal> {
  // Our own link is reviewed again when it is opened, but only against an answer that it holds.
  const { answer, fog, ...rest } = format === 'share' && withAnswer ? puzzle : withIgnoredRulesDrawn(puzzle);
  const write = (answer?: Digit[]) =>
    orRefusal(() => ({
      text: writePuzzle({ ...rest, answer, fog: fog && { ...fog, solution: undefined } }, format),
      notice: exportNotice(rest, format),
    }));
  const asItIs = write(withAnswer ? answer : undefined);
  if ('error' in asItIs || !withAnswer || answer || !checksAnswer(format)) return asItIs;
  const nodes = nodesForLink(puzzle);
  const solution = yield* onlyGrid(inForce(puzzle), nodes);
  return solution && (yield* basis(inForce(puzzle), nodes)) === 'rules' ? write(solution) : asItIs;
}
