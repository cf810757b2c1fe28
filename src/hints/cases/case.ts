// What a reader knows of one cage partway through a proof: the board, and all that has been supposed or derived.
import type { Cell } from '../../grid/board';
import {
  ALL_DIGITS,
  allDigitsOf,
  SET_SIZE,
  SET_SUM,
  sharedDigits,
  type Digit,
  type DigitSet,
} from '../../grid/digits';
import { reachOf, strikesSet, type Shape } from '../../puzzle/cage-state';
import type { Cage, CageId } from '../../puzzle/cages';
import { sameList } from '../../util/lists';
import type { Knowledge } from '../knowledge/knowledge';
import { loopSets, loopSums } from '../knowledge/loop-sums';
import type { Statement } from '../knowledge/statement';
import type { Split } from '../prover/argument';
import { allSets } from '../tables/fillings';

/** The cage's cells, and the digits that they can take. */
export interface CageCells {
  shapes: readonly Shape[];
  known: readonly Cell[];
  /** The other cells that it can reach. */
  open: readonly Cell[];
  /** By cell. Right only for the cells above. */
  candidates: readonly DigitSet[];
  /** The digits of the known cells that have only one left. */
  settled: DigitSet;
  /** The digits that some cell can take. */
  usable: DigitSet;
}

export interface Case {
  readonly k: Knowledge;
  readonly cage: Cage;
  layout: CageCells;
  held: DigitSet;
  barred: DigitSet;
  /** Its own possible sums, where they are limited. */
  sums: readonly number[] | undefined;
  /** The sets that its rule allows, that make those sums and are not ruled out by name, whether or not they fit. */
  sets: readonly DigitSet[];
  /** A cage that wants the same cells, in which the proof may go on. */
  rival: Case | undefined;
  /** Cells outside the cage that it must leave a digit. */
  watched: readonly Cell[];
  /** The last statement that was taken in, and the case before that. */
  last: { said: Statement; before: Case } | undefined;
}

export const reachIn = ({ layout }: Case): Cell[] => [...layout.known, ...layout.open];

export const isFull = ({ held, cage }: Case): boolean => SET_SIZE[held] >= cage.size;

/** The digits that a cell can give the cage, if it has more than one left or is not yet in it. */
export const digitsOffered = (c: Case, cell: Cell): DigitSet =>
  c.layout.candidates[cell] & ~c.layout.settled & (isFull(c) ? c.held : ALL_DIGITS);

export const unsettledCells = ({ layout }: Case): Cell[] =>
  layout.known.filter((cell) => SET_SIZE[layout.candidates[cell]] !== 1);

/** All that has been supposed or derived, oldest first. */
export const saidIn = ({ last }: Case): Statement[] => (last ? [...saidIn(last.before), last.said] : []);

/** The case before anything was supposed. */
export const rootOf = (c: Case): Case => (c.last ? rootOf(c.last.before) : c);

function layoutOf(
  shapes: CageCells['shapes'],
  known: CageCells['known'],
  open: CageCells['open'],
  candidates: CageCells['candidates'],
): CageCells {
  let settled = 0;
  let usable = 0;
  for (const cell of known) {
    usable |= candidates[cell];
    if (SET_SIZE[candidates[cell]] === 1) settled |= candidates[cell];
  }
  for (const cell of open) usable |= candidates[cell];
  return { shapes, known, open, candidates, settled, usable };
}

function lay(c: Case, layout: CageCells): void {
  c.layout = layout;
  c.held |= layout.settled;
}

function restrict(c: Case, cells: readonly Cell[], keep: DigitSet): void {
  const { shapes, known, open, candidates } = c.layout;
  const narrowed = candidates.slice();
  for (const cell of cells) narrowed[cell] &= keep;
  lay(c, layoutOf(shapes, known, open, narrowed));
}

function keepShapes(c: Case, keep: (shape: Shape) => boolean, taken: readonly Cell[] = []): void {
  const shapes = c.layout.shapes.filter(keep);
  const known = [...c.layout.known, ...taken.filter((cell) => !c.layout.known.includes(cell))];
  const open = reachOf(shapes).filter((cell) => !known.includes(cell));
  lay(c, layoutOf(shapes, known, open, c.layout.candidates));
}

function take(c: Case, cells: readonly Cell[]): void {
  if (!cells.every((cell) => c.layout.known.includes(cell)))
    keepShapes(c, (shape) => cells.every((cell) => shape.includes(cell)), cells);
}

function keepSums(c: Case, keep: (sum: number) => boolean): void {
  c.sums = c.sums?.filter(keep);
  c.sets = c.sets.filter((set) => keep(SET_SUM[set]));
}

function keepSets(c: Case, among: readonly DigitSet[]): void {
  c.sets = c.sets.filter((set) => among.includes(set));
  c.held |= sharedDigits(among);
  if (among.length > 1) bar(c, ALL_DIGITS & ~allDigitsOf(among));
}

function bar(c: Case, digits: DigitSet): void {
  c.barred |= digits;
  restrict(c, reachIn(c), ~digits);
}

/** What is said of a pigeon cage's reading changes nothing here: `outlook.ts` takes it from `saidIn`. */
function affirm(c: Case, said: Statement): void {
  switch (said.type) {
    case 'digit':
      return restrict(c, [said.cell], said.among);
    case 'nowhere':
      return restrict(c, said.cells, ~said.digits);
    case 'somewhere':
      take(c, said.cells);
      return restrict(c, said.cells, said.digits);
    case 'holds':
      c.held |= said.digits;
      return;
    case 'lacks':
      return bar(c, said.digits);
    case 'takes':
      return take(c, said.cells);
    case 'avoids':
      return keepShapes(c, (shape) => !said.cells.some((cell) => shape.includes(cell)));
    case 'shape':
      return take(c, said.among[0]);
    case 'set':
      return keepSets(c, said.among);
    case 'sum':
      return keepSums(c, (sum) => said.among.includes(sum));
    case 'all':
      return said.of.forEach((part) => affirm(c, part));
    case 'not':
      return deny(c, said.of);
    default:
  }
}

function deny(c: Case, denied: Statement): void {
  switch (denied.type) {
    case 'digit':
      return restrict(c, [denied.cell], ~denied.among);
    case 'set':
      c.sets = c.sets.filter((set) => !denied.among.includes(set));
      return;
    case 'shape':
      return keepShapes(c, (shape) => !denied.among.some((other) => sameList(shape, other)));
    case 'sum':
      return keepSums(c, (sum) => !denied.among.includes(sum));
    default:
  }
}

/** The case in which the statement also holds. `somewhere` and `shape` must leave one value. */
export function supposing(before: Case, said: Statement): Case {
  const c = { ...before };
  c.last = { said, before };
  affirm(c, said);
  return c;
}

/** The sets that the cage's rule allows, whatever its sum. */
export const ruleSets = (k: Knowledge, cage: Cage): readonly DigitSet[] =>
  cage.kind === 'pigeon' ? loopSets(k.board) : allSets(k, cage);

/** The cage as the board shows it. Its digits differ. */
export function boardCase(k: Knowledge, id: CageId): Case {
  const cage = k.cages[id];
  const { shapes, known, reach, held, barred, sums: noted } = k.notes[id];
  const standing = cage.kind === 'pigeon' ? loopSums(k.board) : undefined;
  const sums = standing?.filter((sum) => noted?.includes(sum) ?? true) ?? noted;
  const open = reach.filter((cell) => !known.includes(cell));
  const layout = layoutOf(
    shapes,
    known,
    open,
    barred ? k.candidates.map((own) => own & ~barred) : k.candidates,
  );
  return {
    k,
    cage,
    layout,
    held: held | layout.settled,
    barred,
    sums,
    sets: ruleSets(k, cage).filter(
      (set) => (sums?.includes(SET_SUM[set]) ?? true) && !strikesSet(k.notes[id], set),
    ),
    rival: undefined,
    watched: [],
    last: undefined,
  };
}

/** What each idea about a cage finds. `values` are the cells, digits, sums or cages that its options stand for. */
export type CageSplit = Split<Statement> &
  (
    | { idea: 'no-room' | 'shapes' }
    | { idea: 'bounds'; greatest: boolean }
    | { idea: 'repeat' | 'crowded'; digits: DigitSet }
    | { idea: 'emptied-neighbour'; cell: Cell }
    | { idea: 'digits-of-cell'; at: Cell }
    | { idea: 'places-of-digit'; at: Digit; values: Cell[] }
    | { idea: 'bridge' | 'useless' | 'growth' | 'rival-cage'; values: number[] }
    /** The `emptiers` are the cells that the other sets leave no digit, and each is a group. */
    | { idea: 'sets'; sets: DigitSet[]; emptiers: Cell[] }
  );
