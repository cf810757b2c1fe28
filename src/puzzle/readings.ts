import { cellAt, colOf, rowOf, type Board, type Size } from '../grid/board';
import { bit, digitsOf, has, setOf, SET_SUM, subsetsOf, type Digit, type DigitSet } from '../grid/digits';
import { ROLES, type Reading, type Role } from './facts';
import { ascending } from '../util/lists';
import { remembered } from '../util/remember';
import type { NotedCage } from './notes';
import { PIGEON_SIZE } from './puzzle';

/** The digit that plays each role in a reading. */
export const roleDigits = (size: Size, { target, sum }: Reading): Record<Role, Digit> => ({
  row: rowOf(size, target),
  column: colOf(size, target),
  tens: Math.floor(sum / 10),
  ones: sum % 10,
});

/** Whether each role is played by one of the digits given for it, where any are. */
export function keepsRoles(size: Size, plays: Partial<Record<Role, DigitSet>>, reading: Reading): boolean {
  const digitOf = roleDigits(size, reading);
  return ROLES.every((role) => !plays[role] || has(plays[role], digitOf[role]));
}

/** The digits noted for each role. An arrow to a cell gives the row and the column. */
export function notedRoles(size: Size, { plays, arrows }: NotedCage): Record<Role, DigitSet> {
  const cell = arrows.certain.find((end) => 'cell' in end)?.cell;
  if (cell === undefined) return plays;
  const within = (noted: DigitSet, digit: Digit) => (noted && !has(noted, digit) ? noted : bit(digit));
  return {
    ...plays,
    row: within(plays.row, rowOf(size, cell)),
    column: within(plays.column, colOf(size, cell)),
  };
}

/** A reading, with the four digits that spell it. */
export interface SpeltReading extends Reading {
  digits: DigitSet;
}

/** Every way to read four digits as a cell of the board and a number. */
export function spelledBy(size: Size, digits: DigitSet): SpeltReading[] {
  const others = (...used: Digit[]) => digitsOf(digits & ~setOf(used));
  const readings: SpeltReading[] = [];
  for (const tens of others())
    for (const ones of others(tens))
      for (const row of others(tens, ones)) {
        const target = cellAt(size, row, others(tens, ones, row)[0]);
        if (target !== undefined) readings.push({ digits, target, sum: tens * 10 + ones });
      }
  return readings;
}

const cache = new Map<string, SpeltReading[]>();

/**
 * Every reading that a cage on a loop can have on this board. A cage must spell a sum that a cage can have,
 * and have a sum that a cage can spell; readings that fail either are dropped until none does.
 */
export function loopReadings(board: Pick<Board, 'rows' | 'cols' | 'digits'>): readonly SpeltReading[] {
  const key = `${board.rows} ${board.cols} ${board.digits.join('')}`;
  let readings = cache.get(key);
  if (readings) return readings;
  readings = subsetsOf(setOf(board.digits), PIGEON_SIZE).flatMap((set) => spelledBy(board, set));
  for (let before = Infinity; readings.length < before;) {
    before = readings.length;
    const had: Set<number> = new Set(readings.map(({ digits }) => SET_SUM[digits]));
    const spelt: Set<number> = new Set(readings.map(({ sum }) => sum));
    readings = readings.filter(({ digits, sum }) => had.has(sum) && spelt.has(SET_SUM[digits]));
  }
  cache.set(key, readings);
  return readings;
}

/** Every sum that a cage on a loop can have, ascending. */
export const sumsOnLoops = remembered((board: Board): readonly number[] =>
  ascending(loopReadings(board).map(({ sum }) => sum)),
);

/** Those sums by their tens digit. A board that has only teens has nothing to tell apart. */
export function sumRanges(board: Board): { name: string; sums: number[] }[] {
  const ranges = ['teens', 'twenties'].map((name, n) => ({
    name,
    sums: sumsOnLoops(board).filter((sum) => Math.floor(sum / 10) === n + 1),
  }));
  return ranges.every(({ sums }) => sums.length) ? ranges : [];
}
