import { cellName, type Cell } from '../../grid/board';
import type { CageId } from '../../puzzle/cages';
import { digitsOf, SET_SIZE, type DigitSet } from '../../grid/digits';
import { ascending, unique } from '../../util/lists';
import { allOf, capital, oneOf, plural } from '../../util/words';
import type { Conclusion, Telling } from './deduction';
import type { Knowledge } from '../knowledge/knowledge';
import type { House } from '../knowledge/house-map';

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

export const houseText = (_: Knowledge, house: House): string => house.name();

/** Whichever is shorter of what a cell keeps and what it loses. */
function change(k: Knowledge, conclusion: Conclusion): string | undefined {
  if (conclusion.type === 'place') return `is ${conclusion.digit}`;
  if (conclusion.type !== 'candidates') return undefined;
  const { cell, keep } = conclusion;
  const lost = k.candidates[cell] & ~keep;
  return keep && SET_SIZE[keep] <= SET_SIZE[lost] + 1
    ? `must be ${oneOf(digitsOf(keep))}`
    : `cannot be ${oneOf(digitsOf(lost))}`;
}

/** "r1c1 and r1c2 must be 1 or 2; r2c1 cannot be 9". */
export function changesText(k: Knowledge, conclusions: readonly Conclusion[]): string {
  const groups = new Map<string, Cell[]>();
  for (const conclusion of conclusions) {
    const text = change(k, conclusion);
    if (text && 'cell' in conclusion) groups.set(text, [...(groups.get(text) ?? []), conclusion.cell]);
  }
  const clauses = [...groups].map(([text, cells]) => `${cellsText(k, cells)} ${text}`);
  return clauses.some((clause) => /,| and /.test(clause)) ? clauses.join('; ') : allOf(clauses);
}

/** A step that starts from a house. */
export const aboutHouse = (
  k: Knowledge,
  house: House,
  text: string,
  cells: Cell[],
  cages: CageId[] = [],
): Telling => ({
  look: `Look at ${houseText(k, house)}.`,
  where: { cells: house.cells, cages: [] },
  text: capital(text),
  because: { cells: unique(cells), cages },
});

/** A step that starts from a cell. */
export const aboutCell = (
  k: Knowledge,
  cell: Cell,
  text: string,
  cells: Cell[],
  cages: CageId[] = [],
): Telling => ({
  look: `Look at ${cellName(k.board, cell)}.`,
  where: { cells: [cell], cages: [] },
  text,
  because: { cells: unique([cell, ...cells]), cages },
});

/** A step that starts from a cage. */
export const aboutCage = (
  k: Knowledge,
  id: CageId,
  text: string,
  cells: readonly Cell[] = [],
  cages: readonly CageId[] = [],
): Telling => ({
  look: `Look at ${cageText(k, id)}.`,
  where: { cells: [], cages: [id] },
  text: capital(text),
  because: { cells: unique(cells), cages: unique([id, ...cages]) },
});
