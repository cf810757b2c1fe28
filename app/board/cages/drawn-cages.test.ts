import { expect, test } from 'vitest';
import { puzzleOf } from '../../../src/testing/shorthand';
import { range } from '../../../src/util/lists';
import { drawnCages, tintsOf } from './drawn-cages';

function tintsWith(clues) {
  const cages = clues.map((clue) => ({ clue, known: [clue], sum: 10 }));
  const puzzle = puzzleOf({ kind: 'shapes', size: 2, cages, free: [] });
  return tintsOf(puzzle.board, drawnCages(puzzle, {}));
}

test('cages that touch, even at a corner, never share a tint', () => {
  const clues = range(81).filter((cell) => cell % 9 < 7);
  const tints = tintsWith(clues);
  const sharing = clues.filter((cell, n) =>
    [1, 8, 9, 10].some((step) => tints[clues.indexOf(cell + step)] === tints[n]),
  );
  expect(sharing).toEqual([]);
});

test('a cage keeps its usual tint while it can', () => {
  expect(tintsWith([0, 2, 4, 6, 8, 18, 20, 22])).toEqual([0, 1, 2, 3, 4, 5, 6, 0]);
});
