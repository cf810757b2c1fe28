// What a reader knows of one cage partway through a proof: the board, and all that has been supposed or derived.
import { colOf, rowOf, type Cell } from '../../grid/board';
import { ALL_DIGITS, bit, SET_SIZE, SET_SUM, type Digit, type DigitSet } from '../../grid/digits';
import { reachOf, strikesSet, type Shape } from '../../puzzle/cage-state';
import type { Cage, CageId } from '../../puzzle/cages';
import type { Reading } from '../../puzzle/facts';
import { isSingle, lowest } from '../../util/bits';
import { sameList } from '../../util/lists';
import type { Knowledge } from '../knowledge/knowledge';
import {
  isNameable,
  loopSums,
  notedSums,
  SPELLING,
  sumSetOf,
  tensDigits,
  type SumSet,
} from '../knowledge/loop-sums';
import type { Statement } from '../knowledge/statement';
import type { ProofLine } from '../proof/step';
import type { Split } from '../prover/argument';
import { allSets } from '../tables/fillings';
import { targetCells } from '../tables/targets';

/** A cell that a pigeon cage might name. */
export interface Target {
  cell: Cell;
  /** Its row and column. */
  address: DigitSet;
  next: CageId;
  /** Those that the next cage can have. */
  sums: SumSet;
}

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

export interface Clash {
  digits: DigitSet;
  /** What else needs one of them where the cage has them: "cage B". */
  rival: string;
  why: () => ProofLine[];
}

export interface Case {
  readonly k: Knowledge;
  readonly cage: Cage;
  layout: CageCells;
  held: DigitSet;
  barred: DigitSet;
  /** Its own possible sums, where they are limited. */
  sums: readonly number[] | undefined;
  /** The sets that make those sums, are not ruled out by name and have any tens digit needed, whether or not they fit. */
  sets: readonly DigitSet[];
  targets: readonly Target[];
  /** The sums that it may spell. */
  spellable: SumSet;
  /** Once they are fixed: the cell that it names, the sum that it spells, and the tens digit. */
  target: Cell | undefined;
  spelt: number | undefined;
  tens: number | undefined;
  /** A second cage in which the proof may go on: the one that it points at, or one that wants the same cells. */
  second: { link: 'points' | 'crowds'; to: Case } | undefined;
  /** Cells outside the cage that it must leave a digit. */
  watched: readonly Cell[];
  /** Digits that it cannot hold together, for a reason outside the cage. */
  clashes: readonly Clash[];
  /** The last statement that was taken in, and the case before that. */
  last: { said: Statement; before: Case } | undefined;
}

export const addressOf = ({ board }: Knowledge, cell: Cell): DigitSet =>
  bit(rowOf(board, cell)) | bit(colOf(board, cell));

export const reachIn = ({ layout }: Case): Cell[] => [...layout.known, ...layout.open];

export const isFull = ({ held, cage }: Case): boolean => SET_SIZE[held] >= cage.size;

/** The digits that a cell can give the cage, if it has more than one left or is not yet in it. */
export const digitsOffered = (c: Case, cell: Cell): DigitSet =>
  c.layout.candidates[cell] & ~c.layout.settled & (isFull(c) ? c.held : ALL_DIGITS);

export const unsettledCells = ({ layout }: Case): Cell[] =>
  layout.known.filter((cell) => SET_SIZE[layout.candidates[cell]] !== 1);

/** All that has been supposed or derived, oldest first. */
export const saidIn = ({ last }: Case): Statement[] => (last ? [...saidIn(last.before), last.said] : []);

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

function keepSpelt(c: Case, sums: SumSet): void {
  c.spellable &= sums;
  c.targets = c.targets.filter((aim) => aim.sums & c.spellable);
}

const TENS = [0, 1, 2].map((tens) => 0b11_1111_1111 << (10 * tens));

/** The sums that start with the digit. */
export const startingWith = (tens: number): SumSet => TENS[tens] ?? 0;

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
      c.barred |= said.digits;
      return restrict(c, reachIn(c), ~said.digits);
    case 'takes':
      return take(c, said.cells);
    case 'avoids':
      return keepShapes(c, (shape) => !said.cells.some((cell) => shape.includes(cell)));
    case 'shape':
      return take(c, said.among[0]);
    case 'set':
      c.held |= said.among[0];
      return;
    case 'sum':
      return keepSums(c, (sum) => said.among.includes(sum));
    case 'tens':
      c.tens = said.among[0];
      c.held |= bit(c.tens);
      return keepSpelt(c, startingWith(c.tens));
    case 'spells':
      keepSpelt(c, sumSetOf(said.among));
      if (!c.spellable || !isSingle(c.spellable)) return;
      c.spelt = lowest(c.spellable);
      c.held |= SPELLING[c.spelt];
      return;
    case 'names':
      c.targets = c.targets.filter(({ cell }) => said.among.includes(cell));
      if (said.among.length > 1) return;
      c.target = said.among[0];
      c.held |= addressOf(c.k, c.target);
      return;
    case 'points':
      c.targets = c.targets.filter(({ next }) => said.among.includes(next));
      return;
    case 'all':
      return said.of.forEach((part) => affirm(c, part));
    case 'not':
      return deny(c, said.of);
    default:
      throw new Error(`A case cannot take in "${said.type}".`);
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
    case 'spells':
      return keepSpelt(c, ~sumSetOf(denied.among));
    case 'names':
      c.targets = c.targets.filter(({ cell }) => !denied.among.includes(cell));
      return;
    case 'points':
      c.targets = c.targets.filter(({ next }) => !denied.among.includes(next));
      return;
    default:
      throw new Error(`A case cannot deny "${denied.type}".`);
  }
}

/** The case in which the statement also holds. `somewhere`, `shape`, `set` and `tens` must leave one value. */
export function supposing(before: Case, said: Statement): Case {
  const c = { ...before, last: { said, before } };
  affirm(c, said);
  return c;
}

function targetsOf(k: Knowledge, { id }: Cage): Target[] {
  const targets: Target[] = [];
  for (const next of k.notes[id].successors) {
    const sums = sumSetOf(notedSums(k, next));
    for (const cell of targetCells(k, id, next))
      if (isNameable(k.board, cell)) targets.push({ cell, address: addressOf(k, cell), next, sums });
  }
  return targets;
}

/** The cage as the board shows it. Its digits differ. */
export function boardCase(k: Knowledge, id: CageId): Case {
  const cage = k.cages[id];
  const { shapes, known, reach, held, barred, sums: noted } = k.notes[id];
  const standing = cage.kind === 'pigeon' ? loopSums(k.board) : undefined;
  const sums = standing?.filter((sum) => noted?.includes(sum) ?? true) ?? noted;
  const needed = standing ? tensDigits(k.board) : ALL_DIGITS;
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
    sets: allSets(k, cage).filter(
      (set) => set & needed && (sums?.includes(SET_SUM[set]) ?? true) && !strikesSet(k.notes[id], set),
    ),
    targets: targetsOf(k, cage),
    spellable: sumSetOf(standing ?? []),
    target: undefined,
    spelt: undefined,
    tens: undefined,
    second: undefined,
    watched: [],
    clashes: [],
    last: undefined,
  };
}

/** What a cage's digits are known to be, as far as a list of its options depends on it. */
export interface DigitLimits {
  held: DigitSet;
  usable: DigitSet;
}

export const limitsOf = ({ held, layout }: Case): DigitLimits => ({ held, usable: layout.usable });

/** What each idea about a cage finds. `values` are the cells, digits, sums or cages that its options stand for. */
export type CageSplit = Split<Statement> &
  (
    | { idea: 'no-room' | 'shapes' | 'next-cage' }
    | { idea: 'bounds'; greatest: boolean }
    | { idea: 'repeat' | 'crowded'; digits: DigitSet }
    | { idea: 'starved-rival'; clash: Clash }
    | { idea: 'emptied-neighbour' | 'unplayed-role'; cell: Cell }
    | { idea: 'struck-reading'; reading: Reading }
    | { idea: 'digits-of-cell'; at: Cell }
    | { idea: 'places-of-digit'; at: Digit; values: Cell[] }
    | { idea: 'tens' | 'spelt' | 'next' | 'bridge' | 'useless' | 'growth' | 'rival-cage'; values: number[] }
    /** The `emptiers` are the cells that the other sets leave no digit, and each is a group. */
    | { idea: 'sets'; sets: DigitSet[]; emptiers: Cell[] }
    /** The `spoilt` cells leave digits over that spell no sum, and are one group. */
    | { idea: 'target'; values: Cell[]; spoilt: Cell[] }
  );
