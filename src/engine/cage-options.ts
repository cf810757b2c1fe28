import type { CageId } from '../puzzle/cages';
import { ALL_DIGITS, bit, digitsOf, setOf, type DigitSet } from '../puzzle/digits';
import type { Reading } from '../puzzle/facts';
import type { Position } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import { loopReadings, roleDigits, type SpeltReading } from '../puzzle/readings';
import { unseenDigits } from '../rules/houses/unseen';
import { notesOn, sketchOf, type CageSketch, type Filling, type Sketch } from '../rules/notes/sketch';
import { flocksOf, linksOf } from '../rules/pigeon/chains';
import { arrowTest, roleTest, routesFrom, routesTo } from '../rules/pigeon/routes';
import type { CageOptions, Option } from './answers';

const MOST_SHAPES_LISTED = 48;

/** Whether the digits can go one to a cell, given each cell's candidates. */
function canDeal(digits: DigitSet, candidates: DigitSet[]): boolean {
  const tried = new Set<DigitSet>();
  const deal = (left: DigitSet, cell: number): boolean => {
    if (!left) return true;
    if (tried.has(left)) return false;
    tried.add(left);
    return digitsOf(left & candidates[cell]).some((digit) => deal(left & ~bit(digit), cell + 1));
  };
  return deal(digits, 0);
}

/** Gives the open fillings of a cage that its cells' centre marks and houses allow. */
function fitter({ puzzle, position: { digits, centre } }: Sketch): (cage: CageSketch) => Filling[] {
  const candidates = digits.map((digit, cell) =>
    digit ? bit(digit) : (centre[cell] || ALL_DIGITS) & unseenDigits(puzzle.board, digits, cell),
  );
  return ({ open }) =>
    open.filter((filling) =>
      canDeal(
        filling.digits,
        filling.shape.map((cell) => candidates[cell]),
      ),
    );
}

const readingKey = ({ target, sum }: Reading) => `${target} ${sum}`;

/** The readings of a pigeon cage that land on a cage which no other has claimed. */
function readingsLeft(sketch: Sketch, from: CageSketch, fitting: ReturnType<typeof fitter>): SpeltReading[] {
  const flock = flocksOf(sketch).find((cages) => cages.includes(from)) ?? [];
  const claimed = linksOf(sketch, flock).flatMap((link) => (link.from === from.cage ? [] : link.to));
  const landings = flock.flatMap((to) =>
    claimed.includes(to.cage) ? [] : routesTo(sketch, to.cage.id, fitting(to)),
  );
  const routes = routesFrom(from.cage.id, fitting(from), landings)
    .filter(arrowTest(sketch, from.cage.id))
    .filter(roleTest(sketch, from));
  const keys = new Set(routes.map(readingKey));
  return loopReadings(sketch.puzzle.board).filter((reading) => keys.has(readingKey(reading)));
}

/** The values that are left and those that are struck out, each once, in the order of their keys. */
function optionsOf<T>(left: T[], struck: T[], keyOf: (value: T) => number[]): Option<T>[] {
  const options = new Map<string, Option<T>>();
  // As characters, the numbers of a key sort in their own order.
  const add = (option: Option<T>) => options.set(String.fromCharCode(...keyOf(option.value)), option);
  for (const value of left) add({ value, struck: false });
  for (const value of struck) add({ value, struck: true });
  return [...options].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, option]) => option);
}

/** The digit sets, readings and shapes that the board leaves a cage, one step of reasoning deep. */
export function cageOptions(puzzle: Puzzle, position: Position, id: CageId): CageOptions {
  const sketch = sketchOf(puzzle, position);
  const own = sketch.cages[id];
  const fitting = fitter(sketch);
  const readings = optionsOf(
    readingsLeft(sketch, own, fitting),
    notesOn(position, 'struck-reading', own.cage).map(({ reading }) => ({
      ...reading,
      digits: setOf(Object.values(roleDigits(puzzle.board, reading))),
    })),
    ({ target, sum }) => [target, sum],
  );
  const readable = new Set(readings.flatMap(({ value, struck }) => (struck ? [] : value.digits)));
  const fillings = fitting(own).filter(({ digits }) => own.cage.kind !== 'pigeon' || readable.has(digits));
  const sets = optionsOf(
    fillings.map((filling) => filling.digits),
    notesOn(position, 'struck-set', own.cage).map((fact) => fact.digits),
    (set) => [...digitsOf(set)],
  );
  const shapes = optionsOf(
    own.cage.repeats ? own.shapes : fillings.map((filling) => filling.shape),
    notesOn(position, 'struck-shape', own.cage).map((fact) => fact.cells),
    (shape) => shape,
  );
  return { sets, readings, shapes: shapes.slice(0, MOST_SHAPES_LISTED), shapeCount: shapes.length };
}
