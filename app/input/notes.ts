import { cellAt, colOf, neighboursOf, rowOf, type Cell, type Size } from '../../src/grid/board';
import type { CageId } from '../../src/puzzle/cages';
import type { Digit } from '../../src/grid/digits';
import type { ArrowState, Fact } from '../../src/puzzle/facts';
import { unique } from '../../src/util/lists';
import type { Move } from '../../src/puzzle/position';
import { cageHolding, edgeBetween, isNoted, type DrawnCage, type Facts } from '../board/drawing';
import { CELL, centreOf, type Point } from '../board/geometry';

export const allNoted = (facts: Facts, wanted: readonly Fact[]): boolean =>
  wanted.length > 0 && wanted.every((fact) => isNoted(facts, fact));

/** Notes all the facts, or erases them all if every one is noted. */
export const toggle = (facts: Facts, wanted: readonly Fact[]): Move =>
  allNoted(facts, wanted)
    ? wanted.map((erase) => ({ erase }))
    : wanted.filter((fact) => !isNoted(facts, fact)).map((note) => ({ note }));

/** That these cells are, or are not, in the cage. The puzzle's known cells are not the player's to change. */
export const memberships = (cage: DrawnCage, cells: readonly Cell[], inside: boolean): Fact[] =>
  unique(cells)
    .filter((cell) => !cage.known.includes(cell))
    .map((cell) => ({ type: 'member', cage: cage.id, cell, inside }));

/** A drag from one of a cage's cells. Its first step off the known cells decides whether it adds or takes back. */
export function cageStroke(facts: Facts, cage: DrawnCage, cells: readonly Cell[]): Move {
  const isKnown = (cell: Cell) => cage.known.includes(cell);
  const decider = cells.find((cell, n) => n > 0 && !(isKnown(cell) && isKnown(cells[0])));
  if (decider === undefined) return [];
  const erasing = cage.cells.includes(decider);
  const changed = memberships(cage, cells, true).filter((fact) => isNoted(facts, fact) === erasing);
  return toggle(facts, changed);
}

/** Every edge that two of the cells share. */
export const edgesAmong = (size: Size, cells: readonly Cell[], joined: boolean): Fact[] =>
  cells.flatMap((cell) =>
    neighboursOf(size, cell)
      .filter((near) => near > cell && cells.includes(near))
      .map((near) => edgeBetween(cell, near, joined)),
  );

/** How far from a cell's middle a tap must be to mean an edge. */
const EDGE_ZONE = 0.22 * CELL;

/** A tap near an edge toggles a wall. A drag joins the cells that it crosses, or parts them if the first were joined. */
export function edgeStroke(size: Size, facts: Facts, cells: readonly Cell[], origin: Point): Move {
  if (cells.length > 1) {
    const joins = cells.slice(1).flatMap((cell, n) => edgesAmong(size, [cells[n], cell], true));
    return toggle(
      facts,
      joins.filter((join) => isNoted(facts, join) === isNoted(facts, joins[0])),
    );
  }
  const [cell] = cells;
  const centre = centreOf(size, cell);
  const x = origin.x - centre.x;
  const y = origin.y - centre.y;
  if (Math.max(Math.abs(x), Math.abs(y)) < EDGE_ZONE) return [];
  const [down, right] = Math.abs(x) > Math.abs(y) ? [0, Math.sign(x)] : [Math.sign(y), 0];
  const near = cellAt(size, rowOf(size, cell) + down, colOf(size, cell) + right);
  return near === undefined ? [] : toggle(facts, [edgeBetween(cell, near, false)]);
}

/** What kind of arrow the next link draws. */
export interface Pen {
  state: ArrowState;
  /** It names the cell, not merely the cell's cage. */
  exact: boolean;
}

/** The arrow from a cage to a cell. Where no cage is known to hold the cell, it can only be exact. */
export function arrowTo(cages: readonly DrawnCage[], from: DrawnCage, cell: Cell, pen: Pen): Fact[] {
  const next = cageHolding(
    cages.filter((cage) => cage.rule === from.rule),
    cell,
  );
  if (next?.id === from.id) return [];
  return [
    { type: 'arrow', from: from.id, to: next && !pen.exact ? { cage: next.id } : { cell }, state: pen.state },
  ];
}

/** Steps a cage's note on a digit from nothing to "must hold", to "cannot hold", and back to nothing. */
export function cycleHeld(facts: Facts, cage: CageId, digit: Digit): Move {
  const holds = (held: boolean): Fact => ({ type: 'digit', cage, digit, held });
  if (isNoted(facts, holds(false))) return [{ erase: holds(false) }];
  return [{ note: holds(!isNoted(facts, holds(true))) }];
}
