import { expect, test } from 'vitest';
import { readPuzzle } from '../formats/read';
import { sudokuPadText } from '../testing/published';
import { motifsOf } from './motifs';

const dot = { width: 0.3, height: 0.3, rounded: true, backgroundColor: '#ffffff', borderColor: '#000000' };

test.each([
  ['', 'white dots'],
  ['X', 'marks between cells'],
])('circles on edges that hold "%s" are called %s', (text, name) => {
  const overlays = [1, 2].map((col) => ({ ...dot, center: [0.5, col], text }));
  const { puzzle } = readPuzzle(sudokuPadText({ overlays }));
  expect(motifsOf(puzzle).map((motif) => motif.name)).toEqual([name]);
});
