// The measures of the board's typeface. Measuring text in the page would force a layout on every key press.
import { total } from '../../src/util/lists';

/** The height of a digit or capital, in ems. */
export const CAP_HEIGHT = 0.74;

const WIDTHS: [letters: RegExp, ems: number][] = [
  [/[ ·,.:il]/, 0.27],
  [/[/ftI]/, 0.38],
  [/[-1]/, 0.44],
  [/[–a-z?27]/, 0.58],
  [/[MW…]/, 0.98],
  [/[A-Z]/, 0.72],
];

/** Near enough the text's width, in ems. */
export const emsOf = (text: string): number =>
  total(Array.from(text, (letter) => WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? 0.64));
