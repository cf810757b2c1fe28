import { cellCount, type Board, type Cell } from '../../grid/board';
import { setOf, slotsFor, type DigitSet } from '../../grid/digits';
import { cellWordsFor, lowBits, wordsFor } from '../../util/bits';
import { remembered } from '../../util/remember';
import { HouseIndex } from './houses';
import { Peers } from './peers';
import { Store, type CellRules, type Propagator, type Variable } from './store';

/** What a variable is to the search, which must settle every one that has a purpose. */
export type Purpose =
  | 'digit'
  | 'shape'
  /** Of a cage among others that fill most of the board. */
  | 'packed shape'
  /** Whether such a cage takes a cell. It follows from the shapes. */
  | 'membership'
  | 'link'
  /** The digits of a cage with a sum. It follows from the cells, as do the three below. */
  | 'cage set'
  | 'packed set'
  /** What a pigeon cage adds up to. */
  | 'loop sum'
  /** Anything else that is now and then worth branching on. */
  | 'aid';

/** Hears what `Grid` learns of some cells, where being woken would say too little. It must not change a cell. */
export interface CellListener {
  hearLoss(store: Store, cell: Cell, digits: DigitSet): void;
  /** A house has the digit in one of these cells, of which the last two may be the same. */
  hearLock(store: Store, digit: DigitSet, a: Cell, b: Cell, c: Cell): void;
}

/** As many as `Grid` can number. Peers keep the digits of any more apart. */
const MOST_HOUSES = 2048;

/** What the board's own houses give. Most puzzles have one board, and no other houses. */
const plain = remembered((board: Board) => {
  const cells = cellCount(board);
  const peers = new Peers(cells, cellWordsFor(cells), 0);
  for (const house of board.houses) peers.separate(house);
  const houses = board.houses.filter(({ length }) => length === board.digits.length).slice(0, MOST_HOUSES);
  return { peers, houses, index: new HouseIndex(houses, cells) };
});

/** The variables and propagators of one puzzle, while the rules add theirs. */
export class Network {
  readonly decisions: { variable: Variable; purpose: Purpose; worth: number }[] = [];
  readonly peers: Peers;
  /** The board's digits. They start from 1 at least: see `lifted.ts`. */
  readonly digits: DigitSet;
  /** No digit is greater: 9, or the greatest of a board with more. */
  readonly top: number;
  /** Sets of cells that hold each digit once. */
  readonly houses: (readonly Cell[])[];
  /** By cell. */
  readonly listeners: (readonly CellListener[])[] = [];
  /** A rule found that the puzzle has no solution while it was being added. */
  impossible = false;
  /** Cages fill so much of the board that a solution is best found by mending a near miss. */
  isCrowded = false;
  /** How much longer each run of the search should be than the last, where a rule knows better than the search does. */
  runGrowth?: number;
  /** Work that pays only once a search has taken so many nodes. Any propagators that it makes are implied by the others. */
  postponed: { nodes: number; make: () => Propagator[] }[] = [];
  private indexed?: HouseIndex;
  private readonly words: number[] = [];
  private readonly widths: number[] = [];
  private readonly propagators: Propagator[] = [];

  constructor(readonly board: Board) {
    const cells = cellCount(board);
    const digits = (this.digits = setOf(board.digits));
    const top = (this.top = slotsFor(board.digits));
    const none: CellListener[] = [];
    for (let cell = 0; cell < cells; cell++) {
      this.words[this.variable(top, 'digit')] = digits;
      this.listeners.push(none);
    }
    // A hole is settled from the start, and nothing reads it.
    for (const hole of board.holes ?? []) this.restrict(hole, [digits & -digits]);
    const width = cellWordsFor(cells);
    const holders = this.reserve(top * width, (i) =>
      digits & (1 << (i / width)) ? lowBits(cells - 32 * (i % width)) : 0,
    );
    this.peers = new Peers(cells, width, holders);
    const { peers, houses, index } = plain(board);
    this.peers.bits.set(peers.bits);
    this.houses = [...houses];
    this.indexed = index;
  }

  /** Of the houses so far. */
  get houseIndex(): HouseIndex {
    return (this.indexed ??= new HouseIndex(this.houses, cellCount(this.board)));
  }

  /** Words that a propagator fills as it likes, and that are put back with the variables when the search backtracks. */
  reserve(count: number, initial: (index: number) => number): number {
    for (let i = 0; i < count; i++) {
      this.words.push(initial(i));
      this.widths.push(count);
    }
    return this.words.length - count;
  }

  /** A new variable with the values 0 to `size` - 1. As a choice, it is `worth` so many times the usual for its purpose. */
  variable(size: number, purpose?: Purpose, worth = 1): Variable {
    const variable = this.words.length;
    const width = wordsFor(size);
    for (let left = size, i = 0; i < width; i++, left -= 32) {
      this.words.push(lowBits(left));
      this.widths.push(width);
    }
    if (size === 0) this.impossible = true;
    if (purpose && size > 1) this.decisions.push({ variable, purpose, worth });
    return variable;
  }

  restrict(variable: Variable, values: ArrayLike<number>): void {
    let left = 0;
    for (let i = 0; i < values.length; i++) left |= this.words[variable + i] &= values[i];
    if (!left) this.impossible = true;
  }

  /** The cells' digits differ. */
  separate(cells: readonly Cell[]): void {
    this.peers.separate(cells);
    if (cells.length !== this.board.digits.length || this.houses.length === MOST_HOUSES) return;
    this.houses.push(cells);
    this.indexed = undefined;
  }

  add(...propagators: Propagator[]): void {
    this.propagators.push(...propagators);
  }

  listen(cells: readonly Cell[], listener: CellListener): void {
    for (const cell of cells) this.listeners[cell] = [...this.listeners[cell], listener];
  }

  build(cellRules: CellRules): Store {
    const cells = cellCount(this.board);
    const store = new Store(this.words, this.widths, cells, cellRules, this.propagators);
    for (let cell = 0; cell < cells; cell++)
      store.changed.add(cell, this.digits & ~this.words[cell], this.words[cell]);
    return store;
  }
}
