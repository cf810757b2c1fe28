import { cellName } from '../../grid/board';
import { bit, digitAtSlot, digitsOf, entryOf, has, SET_SIZE, setOf, type Digit } from '../../grid/digits';
import type { House } from '../knowledge/house-map';
import type { Knowledge } from '../knowledge/knowledge';
import { eachDigit, perHouse } from '../knowledge/scopes';
import { placing, type Conclusion } from '../knowledge/statement';
import { keptOut } from '../proof/candidates';
import type { Deduction, Finder, Finding } from '../proof/deduction';
import { aboutCell, aboutHouse, changesLine, impossible } from '../proof/lines';
import { isOwnNote } from '../proof/phrases';
import { LOGIC } from '../proof/step';

/** A site for each digit of each house, numbered as `Knowledge.places` is. */
export const houseDigits = (k: Knowledge): number => k.places.length;
export const houseAt = (k: Knowledge, site: number): number => (site / k.slots) | 0;
export const digitAt = (k: Knowledge, site: number): Digit => digitAtSlot(site % k.slots);

/** The digit's one place in a full house. `textOf` is given the name of that cell. */
function onlyPlace(k: Knowledge, house: House, digit: Digit, textOf: (name: string) => string): Finding {
  const cell = house.cells.find((own) => has(k.candidates[own], digit))!;
  return {
    conclusions: [placing(cell, digit)],
    tell: (conclusions) =>
      aboutHouse(house, textOf(cellName(k.board, cell)), [
        ...keptOut(
          k,
          house.cells.filter((other) => other !== cell),
          bit(digit),
        ),
        changesLine(
          k,
          conclusions,
          { rule: 'house', cells: house.cells },
          `${house.name()} needs its ${digit}, so`,
        ),
      ]),
  };
}

export const lastCell: Deduction = {
  technique: 'last-cell',
  name: 'Last empty cell',
  level: 'easy',
  idea: 'A row, column or box with one empty cell lacks only one digit.',
  sites: (k) => k.placed.length,
  scope: perHouse(),
  at(k, site) {
    const house = k.houseMap.houses[site];
    if (!house.full || SET_SIZE[k.placed[site]] !== house.cells.length - 1) return undefined;
    const cell = house.cells.find((own) => !k.digits[own]);
    if (cell === undefined || !k.candidates[cell]) return undefined;
    const [digit] = digitsOf(k.candidates[cell]);
    return onlyPlace(
      k,
      house,
      digit,
      (name) => `${house.name()} lacks only ${digit}, so ${name} is ${digit}.`,
    );
  },
};

export const hiddenSingle: Deduction = {
  technique: 'hidden-single',
  name: 'Hidden single',
  level: 'easy',
  idea: 'When a digit has only one place left in a row, column or box, it goes there.',
  sites: houseDigits,
  scope: perHouse(eachDigit),
  at(k, site) {
    if (SET_SIZE[k.places[site]] !== 1) return undefined;
    const digit = digitAt(k, site);
    if (has(k.placed[houseAt(k, site)], digit)) return undefined;
    const house = k.houseMap.houses[houseAt(k, site)];
    if (!house.full) return undefined;
    return onlyPlace(k, house, digit, (name) => `The only place for ${digit} in ${house.name()} is ${name}.`);
  },
};

export const nakedSingle: Deduction = {
  technique: 'naked-single',
  name: 'Naked single',
  level: 'easy',
  idea: 'When a cell has only one possible digit left, that is its digit.',
  sites: (k) => k.digits.length,
  at(k, cell) {
    const left = k.candidates[cell];
    if (k.digits[cell] || SET_SIZE[left] !== 1) return undefined;
    const [digit] = digitsOf(left);
    function tell(conclusions: readonly Conclusion[]) {
      const name = cellName(k.board, cell);
      const sees = (own: Digit) => k.digits.some((other, at) => other === entryOf(own) && k.sees(at, cell));
      const unseen = setOf(k.board.digits.filter((own) => own !== digit && !sees(own)));
      const byNotes = isOwnNote(k, ({ candidates }) => !(candidates[cell] & unseen));
      const text = unseen
        ? `What ${name} sees and what ${byNotes ? 'your notes rule out' : 'is ruled out by now'} leave it only ${digit}.`
        : `${name} sees every digit but ${digit}, so it is ${digit}.`;
      return aboutCell(k, cell, text, [...keptOut(k, [cell], ~left), changesLine(k, conclusions, LOGIC)]);
    }
    return { conclusions: [placing(cell, digit)], tell };
  },
};

export const emptyCell: Finder = {
  sites: (k) => (k.candidates.includes(0) ? k.digits.length : 0),
  at(k, cell) {
    if (k.candidates[cell]) return undefined;
    function tell() {
      const text = `${cellName(k.board, cell)} has no digit left`;
      return aboutCell(k, cell, `${text}.`, [
        ...keptOut(k, [cell], -1),
        impossible(LOGIC, text, { cells: [cell] }),
      ]);
    }
    return { conclusions: [], tell };
  },
};

export const homelessDigit: Finder = {
  sites: (k) => (k.places.includes(0) ? houseDigits(k) : 0),
  at(k, site) {
    if (k.places[site]) return undefined;
    const house = k.houseMap.houses[houseAt(k, site)];
    const digit = digitAt(k, site);
    if (!house.full || !k.board.digits.includes(digit)) return undefined;
    function tell() {
      const { cells } = house;
      const text = `${house.name()} has no place for ${digit}`;
      return aboutHouse(house, `${text}.`, [
        ...keptOut(k, cells, bit(digit)),
        impossible({ rule: 'house', cells }, text, { cells }),
      ]);
    }
    return { conclusions: [], tell };
  },
};
