// The small phrases that proofs are made of.
import { cellName, type Cell } from '../../grid/board';
import { digitsOf, SET_SIZE, type DigitSet } from '../../grid/digits';
import type { CageId } from '../../puzzle/cages';
import { ascending, unique } from '../../util/lists';
import { allOf, oneOf, plural } from '../../util/words';
import type { Knowledge } from '../knowledge/knowledge';

export const aDigit = (digit: number): string => `${digit === 8 ? 'an' : 'a'} ${digit}`;

/** "1457". */
export const setText = (set: DigitSet): string => digitsOf(set).join('');

export const cellNames = (k: Knowledge, cells: readonly Cell[]): string[] =>
  ascending(cells).map((cell) => cellName(k.board, cell));

export const cellsText = (k: Knowledge, cells: readonly Cell[]): string => allOf(cellNames(k, cells));

/** "r1c1 or r1c2". */
export const anyCell = (k: Knowledge, cells: readonly Cell[]): string => oneOf(cellNames(k, cells));

/** "4, 5 or 6". */
export const anyDigit = (digits: DigitSet): string => oneOf(digitsOf(digits));

/** "a 4", "4, 5 and 6". */
export const everyDigit = (digits: DigitSet): string =>
  SET_SIZE[digits] === 1 ? aDigit(digitsOf(digits)[0]) : allOf(digitsOf(digits));

export const cageText = (k: Knowledge, id: CageId): string => `cage ${k.cages[id].name}`;

/** "cages A and B", or with `oneOf`, "cage A or B". */
export function cagesText(k: Knowledge, ids: readonly CageId[], join = allOf): string {
  const names = unique(ids).map((id) => k.cages[id].name);
  return `${join === allOf ? plural(names.length, 'cage', 'cages') : 'cage'} ${join(names.sort())}`;
}

/** Whether a board shows the note in question. */
type Shown = (k: Knowledge) => boolean;

/** The player's own board shows it. Inside a what-if there are notes that they never made. */
export const isOwnNote = ({ beforeWhatIf }: Knowledge, isShown: Shown): boolean =>
  !beforeWhatIf || isShown(beforeWhatIf);

export const inWhatIf = (clause: string): string => `by now in this what-if, ${clause}`;

/** "your notes say that cage A holds a 5". */
export const notedText = (k: Knowledge, clause: string, isShown: Shown): string =>
  isOwnNote(k, isShown) ? `your notes say that ${clause}` : inWhatIf(clause);
