import { describe, expect, it } from 'vitest';
import { afterMoves } from '../../puzzle/position';
import { offeredStep } from '../../testing/proofs/offered';
import { after, at, cells, enter, puzzleOf } from '../../testing/shorthand';

const killer = (names, sum, repeats) => ({ kind: 'killer', cells: cells(names), sum, repeats });

describe('a cage whose digits may repeat', () => {
  it('loses the digits of a cell that fail alike in one case', () => {
    const puzzle = puzzleOf(killer('r1c3 r1c4 r2c4', 8, true));
    const step = offeredStep('cage-sum', puzzle, after(puzzle, enter('r1c3=4')));
    expect(step).toMatchObject({
      text: 'Cage A sums to 8, with 4 still to make. So r1c4 cannot be 2, 5, 6, 7, 8 or 9; r2c4 cannot be 2, 4, 5, 6, 7, 8 or 9.',
      cases: 2,
    });
  });

  it('keeps to a list of sums that the player has noted', () => {
    const puzzle = puzzleOf(killer('r1c3 r2c4', undefined, true));
    const noted = [5, 7].map((sum) => ({ note: { type: 'sum', cage: 0, sum } }));
    const position = after(puzzle, noted, enter('r1c3=3'));
    const { move } = offeredStep('cage-sum', puzzle, position);
    expect(afterMoves(position, [move]).centre[at('r2c4')]).toBe(0b1010);
  });
});
