import { KIND_NAMES } from '../../src/puzzle/catalogue';
import { cleanLine } from '../../src/util/clean-text';
import { allOf, counted } from '../../src/util/words';
import { kindsIn, titleOf } from '../library/catalogue';
import { timeText } from '../game/clock';
import type { History } from '../game/history';

export type Result = Pick<History, 'puzzle' | 'elapsed' | 'hintsUsed' | 'attempt'>;

/** A solved game as a line to pass on. It names no digit, cell or technique. */
export function resultLine({ puzzle, elapsed, hintsUsed, attempt }: Result): string {
  const kinds = allOf(kindsIn(puzzle).map((kind) => KIND_NAMES[kind]));
  const name = `“${cleanLine(titleOf(puzzle))}”${kinds && ` (${kinds})`}`;
  const hints = hintsUsed ? counted(hintsUsed, 'hint') : 'no hints';
  return `🕊️ Solved ${name}${attempt ? ' again' : ''} in ${timeText(elapsed)}, with ${hints}.`;
}

/** Gives what to tell the player: whether it was copied, and the line, which can then be copied by hand. */
export async function copyResult(result: Result): Promise<{ copied: boolean; line: string }> {
  const line = resultLine(result);
  try {
    await navigator.clipboard.writeText(line);
    return { copied: true, line };
  } catch {
    return { copied: false, line };
  }
}
