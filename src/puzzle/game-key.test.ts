import { expect, test } from 'vitest';
import { readPuzzle } from '../formats/read';
import { clue } from '../testing/every-kind';
import { puzzleOf } from '../testing/shorthand';
import { gameKey } from './game-key';

const keyOf = (lines) =>
  gameKey(readPuzzle(`---\nformat: open-rules\n---\n\`\`\`rules\nsudoku 9x9\n${lines}\n\`\`\``).puzzle);

test('an extra set of different digits keeps the key that version 0.1 gave it', () => {
  expect(keyOf('unique r1c1,r2c4,r5c5')).toBe('2m5gxepjdxllj');
  expect(keyOf('unique r1c1,r2c4,r5c5\ncage r9c1-r9c2 total 3')).toBe('25klziwgwami4');
});

test('a thermometer makes another game, and so does turning it round', () => {
  const puzzles = [[], [clue('thermometer', 'r1c1 r1c2')], [clue('thermometer', 'r1c2 r1c1')]];
  expect(new Set(puzzles.map((rules) => gameKey(puzzleOf(...rules)))).size).toBe(3);
});

test('the order of clues does not, nor the way that a line with no direction was drawn', () => {
  const dot = clue('difference', 'r5c5 r5c6');
  expect(gameKey(puzzleOf(dot, clue('renban', 'r1c1 r1c2 r1c3')))).toBe(
    gameKey(puzzleOf(clue('renban', 'r1c3 r1c2 r1c1'), dot)),
  );
});
