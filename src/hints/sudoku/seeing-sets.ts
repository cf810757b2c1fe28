// Naked subsets of cells that see each other though they share no house, as by a knight's move or through a cage.
import { cellsOf, type Cell } from '../../grid/board';
import { bit, digitsOf, SET_SIZE, type DigitSet } from '../../grid/digits';
import { seeingAll } from '../../puzzle/sight';
import type { Knowledge } from '../knowledge/knowledge';
import { cellsIn } from '../knowledge/statement';
import { digitsLeft } from '../proof/candidates';
import { eliminating, type Deduction, type Finding } from '../proof/deduction';
import { about, changesLine, changesText, follows } from '../proof/lines';
import { aDigit, anyCell, cellsText, everyDigit } from '../proof/phrases';
import { SIGHT } from '../proof/step';

const LARGEST = 4;

function finding(k: Knowledge, cells: Cell[], digits: DigitSet): Finding | undefined {
  const struck = digitsOf(digits).map((digit) => {
    const places = cells.filter((cell) => k.candidates[cell] & bit(digit));
    const seers = seeingAll(k.sight, places).filter((seer) => !cells.includes(seer));
    return { digit, places, conclusions: eliminating(k, seers, bit(digit)) };
  });
  const conclusions = struck.flatMap((own) => own.conclusions);
  const tell: Finding['tell'] = (kept) => {
    const used = struck.filter(({ digit }) =>
      kept.some((own) => own.type === 'nowhere' && own.digits === bit(digit)),
    );
    const gist = `${cellsText(k, cells)} all see each other, so they take ${everyDigit(digits)} between them. So ${changesText(k, kept)}.`;
    const wording = about(cellsText(k, cells), { cells }, gist, [
      ...cells.map((cell) => digitsLeft(k, cell)),
      ...used.map(({ digit, places }) =>
        follows(
          k,
          { type: 'somewhere', cells: places, digits: bit(digit) },
          { rule: 'house', cells },
          {
            text: `they need all of those digits, so there is ${aDigit(digit)} in ${anyCell(k, places)}`,
          },
        ),
      ),
      changesLine(k, kept, SIGHT, 'a cell that sees all of a digit’s places cannot hold it, so'),
    ]);
    return { ...wording, because: { cells: [...cells, ...cellsIn(kept)], cages: [], shading: [cells] } };
  };
  return conclusions.length ? { conclusions, tell } : undefined;
}

export const seeingSet: Deduction = {
  technique: 'seeing-set',
  name: 'Cells that all see each other',
  level: 'hard',
  idea: 'A pair, triple or quad need not lie in one row, column or box. A knight’s move, a diagonal or a line can make its cells see each other too.',
  sites: (k) => (k.constraints.length && k.sight.groups.length > k.board.houses.length ? k.digits.length : 0),
  at(k, first, wanted) {
    const isSmall = (digits: DigitSet) => SET_SIZE[digits] <= LARGEST;
    if (k.digits[first] || !isSmall(k.candidates[first])) return undefined;
    function grown(cells: Cell[], digits: DigitSet, others: readonly Cell[]): Finding | undefined {
      k.work.spent += others.length;
      if (SET_SIZE[digits] === cells.length) return cells.length > 1 ? finding(k, cells, digits) : undefined;
      const last = cells[cells.length - 1];
      const able = others.filter(
        (cell) =>
          cell > last &&
          k.sight.isPeer[last][cell] &&
          !k.digits[cell] &&
          isSmall(digits | k.candidates[cell]),
      );
      for (const cell of able) {
        const found = grown([...cells, cell], digits | k.candidates[cell], able);
        if (found?.conclusions.some(wanted)) return found;
      }
      return undefined;
    }
    return grown([first], k.candidates[first], cellsOf(k.board));
  },
};
