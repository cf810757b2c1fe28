// Ideas about a cage's cells: which sets they can make, where a digit can go, and where the cage can grow.
import { neighboursOf, piecesOf, type Cell } from '../../grid/board';
import { bit, digitsOf, SET_SIZE, type Digit, type DigitSet } from '../../grid/digits';
import type { Shape } from '../../puzzle/cage-state';
import { countBits } from '../../util/bits';
import { ascending, total } from '../../util/lists';
import { membership, placing, type Statement } from '../knowledge/statement';
import { END } from '../prover/argument';
import type { Asking } from '../prover/prover';
import { fillingsOf } from '../tables/fillings';
import { digitsOffered, isFull, reachIn, unsettledCells, type CageSplit, type Case } from './case';

export const placesFor = (c: Case, digits: DigitSet): Cell[] =>
  reachIn(c).filter((cell) => c.layout.candidates[cell] & digits);

function emptiedCell(c: Case): CageSplit | undefined {
  const at = c.layout.known.find((own) => !c.layout.candidates[own]);
  return at === undefined ? undefined : { idea: 'digits-of-cell', at, ...END };
}

function repeatedDigit({ layout: { known, candidates } }: Case): CageSplit | undefined {
  let seen = 0;
  for (const cell of known) {
    const digits = candidates[cell];
    if (SET_SIZE[digits] !== 1) continue;
    if (seen & digits) return { idea: 'repeat', digits, ...END };
    seen |= digits;
  }
  return undefined;
}

/** How many different cells can take one of the digits. */
function roomFor({ cage, layout }: Case, digits: DigitSet): number {
  const { known, open, candidates } = layout;
  let inside = 0;
  for (const cell of known) if (candidates[cell] & digits) inside++;
  let outside = 0;
  for (let i = 0; i < open.length && outside < cage.size - known.length; i++)
    if (candidates[open[i]] & digits) outside++;
  return inside + outside;
}

/** Digits that the cage needs, and has too few cells for. */
function crowdedDigits(c: Case): CageSplit | undefined {
  const unplaced = c.held & ~c.layout.settled;
  let crowded = 0;
  for (let digits = unplaced; digits; digits = (digits - 1) & unplaced)
    if ((!crowded || SET_SIZE[digits] < SET_SIZE[crowded]) && roomFor(c, digits) < SET_SIZE[digits])
      crowded = digits;
  return crowded ? { idea: 'crowded', digits: crowded, ...END } : undefined;
}

/** The digits that make the cage's total least, or greatest: one for each known cell, and then the new cells'. */
export function extremes(
  { cage, layout }: Case,
  greatest: boolean,
): { known: Digit[]; added: Digit[]; offered: DigitSet } {
  const offered = layout.open.reduce((all, cell) => all | layout.candidates[cell], 0) & ~layout.settled;
  const wanted = cage.size - layout.known.length;
  const digits = digitsOf(offered);
  return {
    known: layout.known.map((cell) => digitsOf(layout.candidates[cell]).at(greatest ? -1 : 0) ?? 0),
    added: greatest ? digits.slice(Math.max(0, digits.length - wanted)) : digits.slice(0, wanted),
    offered,
  };
}

/** The cells' smallest digits are too much, or their largest too little. A full set is simply added up instead. */
function sumOutOfReach(c: Case): CageSplit | undefined {
  const { sums } = c;
  if (!sums?.length || isFull(c)) return undefined;
  for (const greatest of [false, true]) {
    const { known, added } = extremes(c, greatest);
    const made = total(known) + total(added);
    if (
      known.length + added.length >= c.cage.size &&
      (greatest ? made < sums[0] : made > sums[sums.length - 1])
    )
      return { idea: 'bounds', greatest, ...END };
  }
  return undefined;
}

/** A cell outside the cage sees the cage's copy of every digit that it could take. */
function emptiedNeighbour({ k, watched, held }: Case): CageSplit | undefined {
  const cell = watched.find((own) => !(k.candidates[own] & ~held));
  return cell === undefined ? undefined : { idea: 'emptied-neighbour', cell, ...END };
}

/** In the order that a person notices them. */
export const plainEnd = (c: Case): CageSplit | undefined =>
  (c.layout.shapes.length ? undefined : { idea: 'no-room', ...END }) ??
  emptiedCell(c) ??
  repeatedDigit(c) ??
  crowdedDigits(c) ??
  emptiedNeighbour(c) ??
  sumOutOfReach(c);

/** The most digits of a cell, or places of a digit, that are tried one by one. */
const TRIED = 3;

const mostTried = (c: Case, { width }: Asking): number =>
  width === 'any' ? Infinity : width === 'usual' || isFull(c) ? TRIED : 1;

export const digitAmong = ({ cage }: Case, digit: Digit, cells: readonly Cell[]): Statement => ({
  type: 'somewhere',
  cells,
  digits: bit(digit),
  cage: cage.id,
});

/** The cells that can hold each digit which the cage needs. */
export function placesOfDigits(c: Case, asking: Asking): CageSplit[] {
  const splits: CageSplit[] = [];
  for (const at of digitsOf(c.held & ~c.layout.settled)) {
    const values = placesFor(c, bit(at));
    if (values.length > mostTried(c, asking)) continue;
    const options = values.map((cell) => digitAmong(c, at, [cell]));
    splits.push({ idea: 'places-of-digit', at, values, options, groups: 0 });
  }
  return splits;
}

/** The digits that each of the cage's cells can take. */
export const digitsOfCells = (c: Case, asking: Asking): CageSplit[] =>
  unsettledCells(c)
    .filter((at) => SET_SIZE[digitsOffered(c, at)] <= mostTried(c, asking))
    .map((at) => {
      const options = digitsOf(digitsOffered(c, at)).map((digit) => placing(at, digit));
      return { idea: 'digits-of-cell', at, options, groups: 0 };
    });

/** The fewest cells that are left with no digit by all of the sets. `emptied` has, for each set, a bit for each cell. */
function fewestCells(cells: readonly Cell[], emptied: readonly number[]): Cell[] {
  let best = (1 << cells.length) - 1;
  for (let chosen = 0; chosen < 1 << cells.length; chosen++)
    if (countBits(chosen) < countBits(best) && emptied.every((own) => own & chosen)) best = chosen;
  return cells.filter((_, i) => best & (1 << i));
}

/** The digit sets that the cage can still be. */
export function setsLeft(c: Case): CageSplit | undefined {
  const sets = c.sets.filter((set) => !(c.held & ~set) && !(set & ~c.layout.usable));
  if (isFull(c) && sets.length) return undefined;
  const { candidates, settled } = c.layout;
  const cells = unsettledCells(c);
  const emptied: number[] = [];
  const fitting = sets.filter((set) => {
    let own = 0;
    for (let i = 0; i < cells.length; i++) if (!(candidates[cells[i]] & set & ~settled)) own |= 1 << i;
    if (own) emptied.push(own);
    return !own;
  });
  const emptiers = emptied.length ? fewestCells(cells, emptied) : [];
  return {
    idea: 'sets',
    sets,
    emptiers,
    options: fitting.map((set) => ({ type: 'set', cage: c.cage.id, among: [set] })),
    groups: emptiers.length,
  };
}

/** The cells that all of the shapes have, other than the known ones. */
export const sharedCells = (shapes: readonly Shape[], known: readonly Cell[]): Cell[] =>
  (shapes[0] ?? []).filter((cell) => !known.includes(cell) && shapes.every((shape) => shape.includes(cell)));

export function forcedCells({ cage, layout }: Case): CageSplit | undefined {
  const cells = layout.open.length ? sharedCells(layout.shapes, layout.known) : [];
  if (!cells.length) return undefined;
  return { idea: 'bridge', values: cells, options: [{ type: 'takes', cage: cage.id, cells }], groups: 0 };
}

/** The cells in reach that have no digit which the cage still wants. */
export function uselessCells(c: Case): CageSplit | undefined {
  const cells = c.layout.open.filter((cell) => !digitsOffered(c, cell));
  if (!cells.length) return undefined;
  return { idea: 'useless', values: cells, options: [{ type: 'avoids', cage: c.cage.id, cells }], groups: 0 };
}

/** For each piece of the cage, the cells that it can grow into. */
export const growths = ({ k, cage, layout }: Case): CageSplit[] =>
  (layout.open.length ? piecesOf(k.board, layout.known) : []).map((piece) => {
    const beside = ascending(piece.flatMap((cell) => neighboursOf(k.board, cell)));
    const values = beside.filter((cell) => layout.open.includes(cell));
    return { idea: 'growth', at: piece[0], values, options: membership(cage.id, values, true), groups: 0 };
  });

export function shapesLeft({ cage, layout }: Case): CageSplit | undefined {
  if (!layout.open.length) return undefined;
  const options = layout.shapes.map((shape): Statement => ({ type: 'shape', cage: cage.id, among: [shape] }));
  return { idea: 'shapes', options, groups: 0 };
}

/** The cells that the cage has taken are lost to a rival. */
export function intoRival({ k, layout, rival }: Case): CageSplit | undefined {
  if (!rival) return undefined;
  const cells = layout.known.filter((cell) => rival.layout.open.includes(cell));
  if (fillingsOf(k, rival.cage).fits.some(({ shape }) => !cells.some((cell) => shape.includes(cell))))
    return undefined;
  const options = [{ type: 'avoids', cage: rival.cage.id, cells } as const];
  return { idea: 'rival-cage', values: cells, options, groups: 0, movesOn: true };
}
