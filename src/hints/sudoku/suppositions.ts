import { narrowing, type Supposition } from '../proof/deduction';
import type { Knowledge } from '../knowledge/knowledge';
import { aboutCell, changesText } from '../proof/phrases';
import { cellName, cellsOf, type Cell } from '../../grid/board';
import { bit, digitsOf, SET_SIZE, type Digit } from '../../grid/digits';

function supposing(k: Knowledge, cell: Cell, digit: Digit): Supposition {
  const places = k.houseMap.seats[cell]
    .filter(({ house }) => k.houseMap.houses[house].full)
    .map(({ house }) => SET_SIZE[k.places[house * 9 + digit - 1]]);
  const refuted = (now: Knowledge) => [narrowing(cell, now.candidates[cell] & ~bit(digit))];
  return {
    among: Math.min(SET_SIZE[k.candidates[cell]], ...places),
    supposed: [{ type: 'place', cell, digit }],
    refuted,
    tell: (now) => ({
      ...aboutCell(now, cell, `${cellName(k.board, cell)} is ${digit}`, []),
      otherwise: changesText(now, refuted(now)),
    }),
  };
}

export const digitSuppositions = (k: Knowledge, most: number): Supposition[] =>
  cellsOf(k.board)
    .filter((cell) => !k.digits[cell])
    .sort((a, b) => SET_SIZE[k.candidates[a]] - SET_SIZE[k.candidates[b]])
    .flatMap((cell) => digitsOf(k.candidates[cell]).map((digit) => supposing(k, cell, digit)))
    .filter(({ among }) => among <= most);
