import { refuse } from './refusal';

const MEGABYTE = 2 ** 20;

export const MAX_INPUT = MEGABYTE;
export const MAX_INFLATED = 2 * MEGABYTE;
export const MAX_SIDE = 9;
export const MAX_HIDDEN_SIZE = 9;
/** Enough to cover the board three times in cages of one cell. */
const MAX_CAGES = 250;
/** Rows, columns and boxes included. Hints compare houses in pairs. */
const MAX_HOUSES = 250;
/** A dot on every edge, and as many other rules again. */
const MAX_CLUES = 400;
/** Some fifty to a cell. */
const MAX_DRAWINGS = 4000;
/** The points of all lines, and the characters of all paths and texts. */
const MAX_DETAIL = 300_000;
/** More than the cages, houses and clues together can take, with a comment on each. */
const MAX_RULE_LINES = 4000;
const MAX_DEPTH = 64;

export const TOO_LARGE = `This is larger than ${MAX_INPUT / MEGABYTE} MB, the limit for a file or link.`;
export const TOO_INFLATED = `This unpacks to more than ${MAX_INFLATED / MEGABYTE} MB, the limit for a link's contents.`;

const exceeds = (text: string, bytes: number): boolean =>
  text.length > bytes || new TextEncoder().encode(text).length > bytes;

export function checkInputSize(text: string): void {
  if (exceeds(text, MAX_INPUT)) refuse(TOO_LARGE);
}

export function checkInflatedSize(text: string): void {
  if (exceeds(text, MAX_INFLATED)) refuse(TOO_INFLATED);
}

export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) refuse(`The data is nested more than ${MAX_DEPTH} deep, which is the limit.`);
}

export function checkBoardSize(rows: number, cols: number): void {
  if (rows < 1 || cols < 1) refuse('The board has no cells.');
  if (rows > MAX_SIDE || cols > MAX_SIDE)
    refuse(`The board is ${rows}×${cols}; the limit is ${MAX_SIDE}×${MAX_SIDE}.`);
}

export function checkCageCount(cages: number): void {
  if (cages > MAX_CAGES) refuse(`This puzzle has ${cages} cages; the limit is ${MAX_CAGES}.`);
}

export function checkHouseCount(houses: number): void {
  if (houses > MAX_HOUSES)
    refuse(`This puzzle has ${houses} regions or sets of cells without repeats; the limit is ${MAX_HOUSES}.`);
}

export function checkClueCount(clues: number): void {
  if (clues > MAX_CLUES)
    refuse(`This puzzle has ${clues} lines, dots and other clues; the limit is ${MAX_CLUES}.`);
}

export function checkRuleLines(lines: number): void {
  if (lines > MAX_RULE_LINES)
    refuse(`This puzzle has more than ${MAX_RULE_LINES} rules, which is the limit.`);
}

export function checkDrawings(count: number, detail = 0): void {
  if (count > MAX_DRAWINGS) refuse(`This puzzle has ${count} drawings; the limit is ${MAX_DRAWINGS}.`);
  if (detail > MAX_DETAIL)
    refuse(`The drawings have ${detail} points and characters; the limit is ${MAX_DETAIL}.`);
}
