// A finding in words: where to look, the gist and the proof.
import { cellName, type Cell } from '../../grid/board';
import { setOf, type DigitSet } from '../../grid/digits';
import type { CageId } from '../../puzzle/cages';
import { unique } from '../../util/lists';
import { allOf, capital } from '../../util/words';
import type { Conclusion } from '../knowledge/conclusion';
import type { House } from '../knowledge/house-map';
import type { Knowledge } from '../knowledge/knowledge';
import { all, type Ground, type Statement } from './claim';
import type { Wording } from './deduction';
import { follows, withoutRepeats } from './lines';
import { anyDigit, cageText, cellsText } from './phrases';
import { together } from './statements';
import type { Focus, ProofLine } from './step';

/** `subject` ends "Look at…", and `text` is whole sentences. */
export function about(subject: string, where: Partial<Focus>, text: string, why: ProofLine[]): Wording {
  // Deeper lines would light most of the board.
  const near = why.flatMap((own) => [own, ...(own.why ?? [])]);
  return {
    look: `Look at ${subject}.`,
    where: together([where]),
    text: capital(text),
    because: together(near.map(({ lit }) => lit)),
    why: withoutRepeats(why),
  };
}

export const aboutHouse = (house: House, text: string, why: ProofLine[]): Wording =>
  about(house.name(), { cells: house.cells }, text, why);

export const aboutCell = (k: Knowledge, cell: Cell, text: string, why: ProofLine[]): Wording =>
  about(cellName(k.board, cell), { cells: [cell] }, text, why);

export const aboutCage = (k: Knowledge, id: CageId, text: string, why: ProofLine[]): Wording =>
  about(cageText(k, id), { cages: [id] }, text, why);

/** The digits that the conclusions strike out, with the cells that lose the same ones together. */
export function struckDigits(conclusions: readonly Conclusion[]): { cells: Cell[]; digits: DigitSet }[] {
  const struck = conclusions.filter((own) => own.type === 'struck-digit');
  const cells = unique(struck.map(({ cell }) => cell));
  const lost = cells.map((cell) =>
    setOf(struck.filter((own) => own.cell === cell).map(({ digit }) => digit)),
  );
  return unique(lost).map((digits) => ({ digits, cells: cells.filter((_, i) => lost[i] === digits) }));
}

/** "r1c1 is 3", "r1c1 and r1c2 cannot be 1 or 2; r2c1 cannot be 9". */
export function changesText(k: Knowledge, conclusions: readonly Conclusion[]): string {
  const clauses = [
    ...conclusions.flatMap((own) =>
      own.type === 'place' ? `${cellName(k.board, own.cell)} is ${own.digit}` : [],
    ),
    ...struckDigits(conclusions).map(
      ({ cells, digits }) => `${cellsText(k, cells)} cannot be ${anyDigit(digits)}`,
    ),
  ];
  return clauses.some((clause) => /,| and /.test(clause)) ? clauses.join('; ') : allOf(clauses);
}

/** The last line of a proof of digits that are placed or struck out: "So r1c1 cannot be 9." */
export function changesLine(
  k: Knowledge,
  conclusions: readonly Conclusion[],
  by: Ground,
  lead = 'so',
): ProofLine {
  const placed = conclusions.flatMap((own): Statement[] =>
    own.type === 'place' ? [{ type: 'digit', cell: own.cell, among: setOf([own.digit]) }] : [],
  );
  const struck = struckDigits(conclusions).map((group): Statement => ({ type: 'nowhere', ...group }));
  return follows(k, all([...placed, ...struck]), by, { text: `${lead} ${changesText(k, conclusions)}` });
}
