import { narrowing, type Deduction, type Probe } from '../proof/deduction';
import type { Knowledge } from '../knowledge/knowledge';
import { seated } from '../knowledge/house-map';
import { aboutCell, aboutHouse, houseText } from '../proof/phrases';
import { cellName, type Cell } from '../../grid/board';
import { bit, digitsOf, has, SET_SIZE, setOf, type Digit } from '../../grid/digits';

/** A site for each digit of each house, numbered as `Knowledge.places` is. */
export const houseDigits = (k: Knowledge): number => k.places.length;
export const houseAt = (site: number): number => (site / 9) | 0;
export const digitAt = (site: number): Digit => (site % 9) + 1;

/** Written digits that rule `digits` out of `cells`, one for each. */
export function witnesses(k: Knowledge, cells: readonly Cell[], digits: readonly Digit[]): Cell[] {
  return cells
    .filter((cell) => !k.digits[cell])
    .flatMap((cell) =>
      digits.map((digit) => k.digits.findIndex((own, at) => own === digit && k.sees(at, cell))),
    )
    .filter((cell) => cell >= 0);
}

export const lastCell: Deduction = {
  technique: 'last-cell',
  name: 'Last empty cell',
  level: 'easy',
  idea: 'A row, column or box with one empty cell lacks only one digit.',
  sites: (k) => k.placed.length,
  at(k, site) {
    const house = k.houseMap.houses[site];
    if (!house.full || SET_SIZE[k.placed[site]] !== house.cells.length - 1) return undefined;
    const cell = house.cells.find((own) => !k.digits[own]);
    if (cell === undefined || !k.candidates[cell]) return undefined;
    const [digit] = digitsOf(k.candidates[cell]);
    return {
      conclusions: [{ type: 'place', cell, digit }],
      tell: () =>
        aboutHouse(
          k,
          house,
          `${houseText(k, house)} lacks only ${digit}, so ${cellName(k.board, cell)} is ${digit}.`,
          house.cells,
        ),
    };
  },
};

export const hiddenSingle: Deduction = {
  technique: 'hidden-single',
  name: 'Hidden single',
  level: 'easy',
  idea: 'When a digit has only one place left in a row, column or box, it goes there.',
  sites: houseDigits,
  at(k, site) {
    const digit = digitAt(site);
    if (SET_SIZE[k.places[site]] !== 1 || has(k.placed[houseAt(site)], digit)) return undefined;
    const house = k.houseMap.houses[houseAt(site)];
    if (!house.full) return undefined;
    const [cell] = seated(house, k.places[site]);
    return {
      conclusions: [{ type: 'place', cell, digit }],
      tell: () =>
        aboutHouse(
          k,
          house,
          `The only place for ${digit} in ${houseText(k, house)} is ${cellName(k.board, cell)}.`,
          [cell, ...witnesses(k, house.cells, [digit])],
        ),
    };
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
    return {
      conclusions: [narrowing(cell, left)],
      tell() {
        const [digit] = digitsOf(left);
        const others = digitsOf(setOf(k.board.digits) & ~left);
        const seen = witnesses(k, [cell], others);
        const name = cellName(k.board, cell);
        const text =
          seen.length === others.length
            ? `${name} sees every digit but ${digit}, so it is ${digit}.`
            : `Of the marks in ${name}, only ${digit} is left.`;
        return aboutCell(k, cell, text, seen);
      },
    };
  },
};

export const emptyCell: Probe = {
  sites: (k) => k.digits.length,
  at(k, cell) {
    if (k.candidates[cell]) return undefined;
    const text = () => `${cellName(k.board, cell)} has no digit left.`;
    return { conclusions: [], tell: () => aboutCell(k, cell, text(), witnesses(k, [cell], k.board.digits)) };
  },
};

export const homelessDigit: Probe = {
  sites: houseDigits,
  at(k, site) {
    if (k.places[site]) return undefined;
    const house = k.houseMap.houses[houseAt(site)];
    const digit = digitAt(site);
    if (!house.full || !(setOf(k.board.digits) & bit(digit))) return undefined;
    return {
      conclusions: [],
      tell: () =>
        aboutHouse(k, house, `${houseText(k, house)} has no place for ${digit}.`, [
          ...house.cells,
          ...witnesses(k, house.cells, [digit]),
        ]),
    };
  },
};
