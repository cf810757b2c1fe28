import type { Random } from '../util/random';
import { cellsOf, neighboursOf, type Board, type Cell } from '../grid/board';
import { digitsOf, SET_SIZE, SET_SUM, setOf, type Digit, type DigitSet } from '../grid/digits';
import { ROLES } from '../puzzle/facts';
import { ascending, total } from '../util/lists';
import { PIGEON_SIZE, type Rule } from '../puzzle/puzzle';
import { loopReadings, roleDigits, type SpeltReading } from '../puzzle/readings';
import { seenDigits, sightOf } from '../puzzle/sight';
import type { Flight } from '../puzzle/solution';

/** A grid being laid out. Planting a loop writes its digits; 0 is a cell still to fill. */
export interface Bed {
  random: Random;
  board: Board;
  grid: Digit[];
}

/** A pigeon cage with its flight, before cages have ids. */
export interface Planted extends Omit<Flight, 'from' | 'to'> {
  shape: Cell[];
}

const NO_RULES: Rule[] = [];

/** The digits that no other cell of this cell's houses holds. */
export const unseenDigits = (board: Board, grid: Digit[], cell: Cell): DigitSet =>
  setOf(board.digits) & ~seenDigits(sightOf({ board, rules: NO_RULES }), grid, cell);

/** Grows a connected shape from a cell, by cells that `admits` lets in. */
export function growShape(
  { random, board }: Bed,
  start: Cell,
  size: number,
  admits: (cell: Cell, shape: Cell[]) => boolean,
): Cell[] | undefined {
  const shape: Cell[] = [];
  for (let next = [start]; shape.length < size; next = shape.flatMap((cell) => neighboursOf(board, cell))) {
    const open = next.filter((cell) => !shape.includes(cell) && admits(cell, shape));
    if (!open.length) return undefined;
    shape.push(random.pick(open));
  }
  return ascending(shape);
}

/** Readings of which each spells the next one's sum, all the way round. */
function ringOfReadings({ random, board }: Bed, length: number): SpeltReading[] | undefined {
  const all = loopReadings(board);
  const ring = all.length ? [random.pick(all)] : [];
  while (ring.length && ring.length < length) {
    const closing = ring.length === length - 1;
    const next = all.filter(
      ({ digits, sum, target }) =>
        SET_SUM[digits] === ring[ring.length - 1].sum &&
        ring.every((reading) => reading.target !== target) &&
        (!closing || sum === SET_SUM[ring[0].digits]),
    );
    if (!next.length) return undefined;
    ring.push(random.pick(next));
  }
  return ring.length ? ring : undefined;
}

/** Writes a reading's digits into a shape that covers `landing` and avoids the cells taken. */
function plantCage(bed: Bed, reading: SpeltReading, landing: Cell, taken: Cell[]): Planted | undefined {
  const { random, board, grid } = bed;
  const digitOf = roleDigits(board, reading);
  for (let attempt = 0; attempt < 30; attempt++) {
    const shape = growShape(bed, landing, PIGEON_SIZE, (cell) => !taken.includes(cell));
    if (!shape) return undefined;
    const [row, column, tens, ones] = random.shuffled(shape);
    const roles = { row, column, tens, ones };
    const fits = (cell: Cell, digit: Digit) =>
      grid[cell] ? grid[cell] === digit : digitsOf(unseenDigits(board, grid, cell)).includes(digit);
    if (!ROLES.every((role) => fits(roles[role], digitOf[role]))) continue;
    for (const role of ROLES) grid[roles[role]] = digitOf[role];
    return { shape, roles, target: reading.target, sum: reading.sum };
  }
  return undefined;
}

/** Plants a loop clear of the cells taken, and gives its cages in flying order. Failing leaves the bed spoilt. */
export function plantLoop(bed: Bed, length: number, taken: Cell[]): Planted[] | undefined {
  const ring = ringOfReadings(bed, length);
  if (!ring) return undefined;
  const landings = ring.map((_, i) => ring[(i + length - 1) % length].target);
  const loop: Planted[] = [];
  for (const [i, reading] of ring.entries()) {
    const others = [...taken, ...loop.flatMap((cage) => cage.shape), ...landings.slice(i + 1)];
    const cage = plantCage(bed, reading, landings[i], others);
    if (!cage) return undefined;
    loop.push(cage);
  }
  return loop;
}

export const loopTotal = (loop: Planted[]): number => total(loop.map((cage) => cage.sum));

/** Fills the empty cells, tightest first, and says whether a short search managed to. */
export function fillGrid({ random, board, grid }: Bed): boolean {
  let steps = 150;
  const fill = (): boolean => {
    const [tightest] = cellsOf(board)
      .filter((cell) => !grid[cell])
      .map((cell) => ({ cell, digits: unseenDigits(board, grid, cell) }))
      .sort((a, b) => SET_SIZE[a.digits] - SET_SIZE[b.digits]);
    if (!tightest) return true;
    for (const digit of random.shuffled(digitsOf(tightest.digits))) {
      grid[tightest.cell] = digit;
      if (steps-- > 0 && fill()) return true;
    }
    grid[tightest.cell] = 0;
    return false;
  };
  return fill();
}
