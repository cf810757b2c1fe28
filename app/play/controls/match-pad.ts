// Colours that Check and Hint read: the selected cells are alike, or opposite by turns.
import { likenessText, type Sorting } from '../../../src/grid/classes';
import { alike, colouringLetter, colouringsOf } from '../../../src/puzzle/colouring';
import { factsOf } from '../../../src/puzzle/position';
import { adjacentPairs } from '../../../src/util/lists';
import type { Situation } from './controls';
import { noteKey, numbered, type ToolPad } from './pad';

const KEYS: [face: string, by: Sorting, same: boolean][] = [
  ['Same digit', 'digit', true],
  ['Same parity', 'parity', true],
  ['Odd, even', 'parity', false],
  ['Same third', 'third', true],
  ['Same half', 'half', true],
  ['Low, high', 'half', false],
  ['Same mod 3', 'remainder', true],
];

/** What the letters in the one selected cell mean. */
function meanings({ position, selection }: Situation): string[] {
  return colouringsOf(factsOf(position, 'alike')).flatMap(({ by, sides }, n) => {
    const side = selection.length === 1 ? sides.findIndex((cells) => cells.includes(selection[0])) : -1;
    const opposite = sides[1].length ? `, and ${colouringLetter(n, 1 - side)} is the opposite` : '';
    return side < 0
      ? []
      : `Cells marked ${colouringLetter(n, side)} ${likenessText(by, true, 3)}${opposite}.`;
  });
}

export function matchPad(now: Situation): ToolPad {
  const pairs = adjacentPairs(now.selection);
  return {
    help:
      meanings(now).join(' ') ||
      'Select cells that go together, in order. Check and Hint read these colours.',
    look: 'words',
    keys: numbered(
      KEYS.map(([face, by, same]) =>
        noteKey(
          now,
          face,
          pairs.map(([a, b]) => alike(a, b, by, same)),
        ),
      ),
    ),
  };
}
