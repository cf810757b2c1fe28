import lz from 'lz-string';

/** The object inside an f-puzzles or SudokuPad link. */
export const dataIn = (link: string): unknown =>
  JSON.parse(lz.decompressFromBase64(link.slice(link.indexOf('N4'))));

export const fpuzzlesLink = (data: object): string =>
  `https://www.f-puzzles.com/?load=${lz.compressToBase64(JSON.stringify(data))}`;

export const emptyGrid = (rows = 9, cols = rows): object[][] =>
  Array.from({ length: rows }, () => Array.from({ length: cols }, () => ({})));
