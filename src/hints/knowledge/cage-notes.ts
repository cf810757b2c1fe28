import type { Board, Cell } from '../../grid/board';
import { isDrawn, type Cage, type CageId } from '../../puzzle/cages';
import type { DigitSet } from '../../grid/digits';
import type { ArrowEnd, Reading } from '../../puzzle/facts';
import type { SpeltReading } from '../../puzzle/readings';
import { shapesOf } from '../../grid/shapes';

export type Shape = readonly Cell[];

/** What the board shows of one cage. Never changed in place, so that copies of a Knowledge can share it. */
export interface CageNotes {
  readonly known: readonly Cell[];
  /** Those that fit the drawings, whatever the digits. */
  readonly shapes: readonly Shape[];
  /** The cells of those shapes, ascending. */
  readonly reach: readonly Cell[];
  /** Notes that have narrowed the shapes, for a proof to cite. */
  readonly takesOne: readonly Shape[];
  readonly struckShapes: readonly Shape[];
  /** Undefined while nothing is printed or noted, and the cage is not full. */
  readonly sums?: readonly number[];
  readonly held: DigitSet;
  readonly barred: DigitSet;
  readonly struckSets: readonly DigitSet[];
  readonly struckReadings: readonly Reading[];
  /** The cages that no arrow rules out as the next. */
  readonly successors: readonly CageId[];
  /** Where certain arrows go. */
  readonly next?: CageId;
  readonly previous?: CageId;
  readonly target?: Cell;
  /** The ends of its possible arrows, if it has any. */
  readonly ends?: readonly ArrowEnd[];
  /** Cells that it is noted not to point at. */
  readonly missed: readonly Cell[];
}

/** The ways left to fill one cage, looking at no other cage's digits: what the cage helper lists. */
export interface Fillings {
  /** Each shape that can be filled, with the sets that can be arranged in it. */
  fits: readonly { shape: Shape; sets: readonly DigitSet[] }[];
  sets: readonly DigitSet[];
  /** Empty unless it is a pigeon cage. */
  readings: readonly SpeltReading[];
  /** By cage: the sums that its readings spell while pointing into that cage, with bit `n` for the sum `n`. */
  spelt: readonly number[];
  /** By cell: the digits that it can hold as part of this cage. */
  support: readonly DigitSet[];
  /** The digits of every set, and of any. */
  always: DigitSet;
  ever: DigitSet;
}

/** A cage's fillings, with what they were worked out from, to tell when they are stale. */
export interface DatedFillings {
  fillings: Fillings;
  version: number;
  notes: readonly CageNotes[];
  /** The total of the candidates in its reach. They only ever go, so it changes whenever any of them does. */
  candidates: number;
}

export function reachOf(shapes: readonly Shape[]): Cell[] {
  const reach: Cell[] = [];
  const seen: boolean[] = [];
  for (const shape of shapes)
    for (const cell of shape)
      if (!seen[cell]) {
        seen[cell] = true;
        reach.push(cell);
      }
  return reach.sort((a, b) => a - b);
}

/** What the puzzle itself prints. */
export function printedNotes(board: Board, cage: Cage, rivals: readonly Cage[]): CageNotes {
  const taken = new Set(isDrawn(cage) ? [] : rivals.flatMap((rival) => rival.known));
  const shapes = isDrawn(cage)
    ? [cage.known]
    : shapesOf(board, cage).filter((shape) => !shape.some((cell) => taken.has(cell)));
  return {
    known: cage.known,
    shapes,
    reach: reachOf(shapes),
    takesOne: [],
    struckShapes: [],
    sums: cage.sum === undefined ? undefined : [cage.sum],
    held: 0,
    barred: 0,
    struckSets: [],
    struckReadings: [],
    successors: cage.kind === 'pigeon' ? rivals.map((rival) => rival.id) : [],
    next: undefined,
    previous: undefined,
    target: undefined,
    ends: undefined,
    missed: [],
  };
}
