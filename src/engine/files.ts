import type { Opened, Refusal } from '../formats/opened';
import { readPuzzle } from '../formats/read';
import { orRefusal } from '../formats/refusal';

/** Reads a puzzle in any format that we know: a file's text, a link or a typed grid. */
export const open = (text: string): Opened | Refusal => orRefusal(() => readPuzzle(text));
