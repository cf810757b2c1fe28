import { expect, it } from 'vitest';
import { cellsKey } from '../../../src/grid/board';
import { afterUpdate, startSession } from '../session';
import { blankPuzzle, toggleGiven, toggleHoles } from './grid';
import { startHistory } from './history';

const layoutOf = ({ board: { regions, houses, holes } }) => [
  regions.map(cellsKey).sort(),
  houses.map(cellsKey).sort(),
  holes,
];

it.each([[[5]], [[0, 1, 2, 3]], [[0, 1, 4, 5]]])(
  'takes the cells %j out of their houses, and brings them back',
  (cells) => {
    const whole = toggleGiven(blankPuzzle(4), cells.slice(0, 1), 2);
    const holed = toggleHoles(whole, cells);
    expect(holed.board.holes).toEqual(cells);
    expect(holed.board.houses.flat().filter((cell) => cells.includes(cell))).toEqual([]);
    expect(holed.givens).toEqual(blankPuzzle(4).givens);
    expect(layoutOf(toggleHoles(holed, cells))).toEqual(layoutOf(whole));
  },
);

it('makes no hole under a clue', () => {
  const draft = { ...blankPuzzle(4), rules: [{ kind: 'thermometer', cells: [0, 1] }] };
  const { history, toolState } = afterUpdate(startSession(startHistory(draft)), {
    draft: toggleHoles(draft, [1]),
  });
  expect([history.draft, toolState.notice]).toEqual([draft, expect.stringContaining('r1c2')]);
});
