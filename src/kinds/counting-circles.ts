import { table, type Constraint, type Row } from '../constraints/constraint';
import type { Board } from '../grid/board';
import { has, setsMaking, setText } from '../grid/digits';
import { middleOf } from '../grid/glyph';
import { openRules, sudokuMaker } from './parts/formats';
import { marks, type OnCells } from './parts/forms';
import { clueKind } from './parts/kind';
import { circle, letterFor, tag } from './parts/pictures';

function constraints({ cells }: OnCells, board: Board): Constraint[] {
  const sets = board.digits.flatMap((_, i) => setsMaking(board.digits, i + 1, cells.length));
  const rows = sets.map((set): Row => ({
    sets: cells.map(() => set),
    name: () => `its digits are ${setText(set)}`,
  }));
  const counts = board.digits.map((digit): Constraint => {
    const needed = sets.every((set) => has(set, digit));
    const reason = () =>
      needed
        ? `the different digits in the circles add up to ${cells.length}, which needs the ${digit}, so ${digit} of the circles hold it`
        : `the ${digit} is in ${digit} of the circles or in none`;
    return { type: 'count', cells, digit, counts: needed ? [digit] : [0, digit], reason };
  });
  return [
    table(cells, rows, () => `the different digits in the circles add up to their number, ${cells.length}`),
    ...counts,
  ];
}

export const countingCircles = clueKind({
  kind: 'counting-circles',
  name: 'Counting circle',
  look: 'thin ring',
  form: marks,
  text: (rules) =>
    `A digit in a counting circle says how many of the circles${rules.length > 1 ? ' with its letter' : ''} hold that digit.`,
  holds: ({ cells }, grid) =>
    cells.every((cell) => cells.filter((other) => grid[other] === grid[cell]).length === grid[cell]),
  constraints,
  picture: ({ cells }, board, among) =>
    cells.flatMap((cell) => [
      circle(middleOf(board, cell), 0.8, { outline: '#555555', outlineWidth: 0.03 }),
      ...tag(board, cell, letterFor(among)),
    ]),
  terms: { names: { 'counting-circles': 'counting circles?' } },
  wording: () => ({
    names: ['counting-circles'],
    figure: 'circle',
    says: ['count'],
    also: 'appear same times',
  }),
  openRules: openRules.cellsLine('counting-circles'),
  fpuzzles: null,
  sudokuMaker: sudokuMaker.onCells(306),
});
