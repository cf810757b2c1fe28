import type { Cell, Size } from '../../grid/board';
import type { Digit } from '../../grid/digits';
import type { Clue } from '../../kinds/registry';

/**
 * `killer`: its digits differ. `repeats`: they need not. `outline`: only a drawing. `mark`: only its text is
 * drawn, in the corner of its first cell.
 */
export type CageStyle = 'killer' | 'repeats' | 'outline' | 'mark';

export interface DrawnCage {
  style: CageStyle;
  cells: Cell[];
  text: string;
}

/** What f-puzzles and SudokuPad have in common: a grid with things drawn on it. */
export interface DrawnGrid extends Size {
  regions: Cell[][];
  givens: Digit[];
  cages: DrawnCage[];
  /** `title`, `author`, `rules`, `solution` and whatever else was written as `key: text`. */
  metadata: Map<string, string>;
}

/** A drawn grid that was read. Each `word` is what its format calls the thing, in case we cannot make sense of it. */
export interface FoundGrid extends DrawnGrid {
  cages: (DrawnCage & { word: string })[];
  /** Text centred on some cells, of which those outside the grid are left out. */
  texts: { cells: Cell[]; text: string; word: string }[];
  /** Rules that the format states outright. */
  clues: Clue[];
  format: string;
  unread: string[];
  notices: string[];
}

const INK = '#000000';
const NO_INK = '#00000000';

/** Both formats colour a cosmetic cage with the same two keys. */
export const coloursOf = (style: CageStyle) => ({ outlineC: style === 'mark' ? NO_INK : INK, fontC: INK });

export const isTransparent = (colour: unknown): boolean =>
  typeof colour === 'string' && /^#([\da-f]{3}0|[\da-f]{6}00)$/i.test(colour);
