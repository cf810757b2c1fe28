import { KIND_NAMES } from '../../src/puzzle/catalogue';
import { cleanLine } from '../../src/util/clean-text';
import { allOf, counted, timeText } from '../../src/util/words';
import { kindsIn, titleOf } from '../library/catalogue';
import type { History } from '../game/history';
import { copyText } from '../ui/CopyButton';

export type Result = Pick<History, 'puzzle' | 'elapsed' | 'hintsUsed' | 'attempt'>;

/** A solved game as a line to pass on. It names no digit, cell or technique. */
export function resultLine({ puzzle, elapsed, hintsUsed, attempt }: Result): string {
  const kinds = allOf(kindsIn(puzzle).map((kind) => KIND_NAMES[kind]));
  const name = `“${cleanLine(titleOf(puzzle))}”${kinds && ` (${kinds})`}`;
  const hints = hintsUsed ? counted(hintsUsed, 'hint') : 'no hints';
  return `🕊️ Solved ${name}${attempt ? ' again' : ''} in ${timeText(elapsed)}, with ${hints}.`;
}

/** Gives what to tell the player. It holds the line, so that it can be copied by hand if need be. */
export async function copyResult(result: Result): Promise<string> {
  const line = resultLine(result);
  return `${(await copyText(line)) ? 'Copied' : 'Copy this by hand'}: ${line}`;
}
