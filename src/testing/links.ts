import lz from 'lz-string';
import { objectIn } from '../formats/links/read';

/** The object inside an f-puzzles, SudokuPad or SudokuMaker link. */
export const dataIn = (link: string): unknown =>
  objectIn(lz.decompressFromBase64(link.slice(link.indexOf('N4')).replaceAll('-', '/')));

export const fpuzzlesLink = (data: object): string =>
  `https://www.f-puzzles.com/?load=${lz.compressToBase64(JSON.stringify(data))}`;

export const emptyGrid = (rows = 9, cols = rows): object[][] =>
  Array.from({ length: rows }, () => Array.from({ length: cols }, () => ({})));
