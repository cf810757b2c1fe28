import type { Board, Cell } from '../../grid/board';
import {
  allDigitsOf,
  bit,
  digitIn,
  entryOf,
  SET_SUM,
  setOf,
  sharedDigits,
  slotOf,
  slotsFor,
  type Digit,
  type DigitSet,
  type Entry,
} from '../../grid/digits';
import { amended, printedCages, reachOf, type CageState, type Shape } from '../../puzzle/cage-state';
import { cagesOf, type Cage, type CageId } from '../../puzzle/cages';
import { constraintsOf, type ClueConstraint } from '../../puzzle/clues';
import { colouringsOf, type Alike, type Colouring } from '../../puzzle/colouring';
import type { Role } from '../../puzzle/facts';
import { declarationBound, joinedTo, type Containment } from '../../puzzle/notes';
import type { Problem } from '../../puzzle/problem';
import type { SpeltReading } from '../../puzzle/readings';
import { sightOf, type Sight } from '../../puzzle/sight';
import { lowest } from '../../util/bits';
import { ascending, flatMapped, range, total, unique } from '../../util/lists';
import { remembered } from '../../util/remember';
import { houseMapOf, type HouseMap } from './house-map';
import { Versions } from './versions';
import { Work } from './work';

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
  notes: readonly CageState[];
  /** The total of the candidates in its reach. They only ever go, so it changes whenever any of them does. */
  candidates: number;
}

/** The work of copying a board, and of learning something on the copy. */
const COPYING = 200;

const NONE: readonly CageId[] = [];

/** What `map` makes is of one kind or another to V8, and every reader would be compiled for both. */
const zeros = (length: number): number[] => range(length).fill(0);

const reachingOf = remembered((printed: readonly CageState[]) => {
  const reaching: CageId[][] = [];
  printed.forEach(({ reach, known }, id) =>
    unique([...reach, ...known]).forEach((cell) => (reaching[cell] ??= []).push(id)),
  );
  return reaching;
});

const openPlaces = remembered((problem: Problem): readonly number[] => {
  const [{ digits }, { houses }] = [problem.board, houseMapOf(problem)];
  const slots = slotsFor(digits);
  const places = Array<number>(houses.length * slots).fill(0);
  houses.forEach(({ cells }, house) => {
    for (const digit of digits) places[house * slots + slotOf(digit)] = (1 << cells.length) - 1;
  });
  return places;
});

/**
 * What a position shows, with only what anyone sees at a glance: a digit is not possible beside an equal one
 * in its house or cage, a shape fits the drawings, a full cage has its sum, and a cage is pointed at once.
 */
export class Knowledge {
  readonly board: Board;
  readonly cages: readonly Cage[];
  readonly constraints: readonly ClueConstraint[];
  readonly houseMap: HouseMap;
  /** What the puzzle prints; `sees` adds the cages as drawn since. */
  readonly sight: Sight;
  private readonly rivals: readonly (readonly Cage[])[];
  /** By cell: the cages that could take it before anything was known. */
  private readonly reaching: readonly (readonly CageId[] | undefined)[];
  /** A hole counts as filled, since there is nothing to find out about it. */
  readonly digits: Entry[];
  /** A filled cell keeps its own digit. */
  readonly candidates: DigitSet[];
  /** How many slots each house has in `places`. */
  readonly slots: number;
  /** At `house * slots + slotOf(digit)`: the seats of the house where the digit is possible. */
  readonly places: number[];
  /** By house: the digits written in it. */
  readonly placed: DigitSet[];
  /** By cage. Replaced on any change, so its identity tells whether anything has. */
  notes: readonly CageState[];
  containments: readonly Containment[];
  joins: readonly Cell[][];
  roles: ReadonlyMap<Cell, readonly Role[]>;
  /** The notes on alike cells, and the colours that they add up to. */
  private alike: readonly Alike[];
  colourings: readonly Colouring[];
  /** On the board of a what-if that is being worded: the player's own. */
  beforeWhatIf?: Knowledge;
  readonly versions: Versions;
  /** Shared with its copies. */
  readonly work: Work;
  /** By finder: the version at which it last had nothing to find. A cache for `scan`. */
  readonly idle: number[];
  /** By cage: a cache for `fillingsOf`. */
  readonly fillings: (DatedFillings | undefined)[];

  /** A copy of `source`, or else the puzzle's cages on a board with no digits, not even the givens. */
  constructor(
    readonly problem: Problem,
    source?: Knowledge,
  ) {
    const { board } = problem;
    this.board = board;
    this.cages = source?.cages ?? cagesOf(problem);
    this.constraints = source?.constraints ?? constraintsOf(problem);
    this.houseMap = source?.houseMap ?? houseMapOf(problem);
    this.sight = source?.sight ?? sightOf(problem);
    this.rivals =
      source?.rivals ??
      this.cages.map((cage) => this.cages.filter((other) => other.rule === cage.rule && other !== cage));
    this.digits = source?.digits.slice() ?? zeros(problem.givens.length);
    this.candidates = source?.candidates.slice() ?? this.digits.slice().fill(setOf(board.digits));
    if (!source)
      for (const hole of board.holes ?? [])
        this.candidates[hole] = bit((this.digits[hole] = entryOf(board.digits[0])));
    this.slots = source?.slots ?? slotsFor(board.digits);
    this.places = (source?.places ?? openPlaces(problem)).slice();
    this.placed = source?.placed.slice() ?? zeros(this.houseMap.houses.length);
    this.notes = source?.notes ?? printedCages(problem);
    this.reaching = source?.reaching ?? reachingOf(printedCages(problem));
    this.versions = new Versions(
      source?.versions ?? { cells: this.digits.length, houses: this.placed.length, cages: this.cages.length },
    );
    this.work = source?.work ?? new Work();
    this.idle = source?.idle.slice() ?? [];
    this.containments = source?.containments ?? [];
    this.joins = source?.joins ?? [];
    this.alike = source?.alike ?? [];
    this.colourings = source?.colourings ?? [];
    this.roles = source?.roles ?? new Map();
    this.fillings = source?.fillings.slice() ?? this.cages.map(() => undefined);
  }

  copy(): Knowledge {
    this.work.spent += COPYING;
    return new Knowledge(this.problem, this);
  }

  /** The seats of the house where the digit is possible. */
  seatsFor(house: number, digit: Digit): number {
    return this.places[house * this.slots + slotOf(digit)];
  }

  /** Of a cell that is filled. */
  digitAt(cell: Cell): Digit {
    return digitIn(this.digits[cell]);
  }

  /** The two cells cannot hold the same digit. */
  sees(a: Cell, b: Cell): boolean {
    if (a === b) return false;
    return (
      this.sight.isPeer[a][b] ||
      this.notes.some(({ known }, id) => known.includes(a) && known.includes(b) && !this.cages[id].repeats)
    );
  }

  /** The other cages of the same declaration, which cannot overlap this one. */
  rivalsOf({ id }: Cage): readonly Cage[] {
    return this.rivals[id];
  }

  /** The cages that could take any of the cells before anything was known. */
  cagesNear(cells: readonly Cell[]): Cage[] {
    return ascending(flatMapped(cells, (cell) => this.reaching[cell] ?? NONE)).map((id) => this.cages[id]);
  }

  /** The digits that are written in a cage, or noted as held. */
  shownDigits(id: CageId): DigitSet {
    const { known, held } = this.notes[id];
    return known.reduce(
      (digits, cell) => (this.digits[cell] ? digits | this.candidates[cell] : digits),
      held,
    );
  }

  /** All of the cage's cells are known, and have their digits. */
  isFilled(id: CageId): boolean {
    const { known } = this.notes[id];
    return known.length === this.cages[id].size && known.every((cell) => this.digits[cell]);
  }

  restrict(cell: Cell, keep: DigitSet): void {
    const lost = this.candidates[cell] & ~keep;
    if (!lost) return;
    this.candidates[cell] ^= lost;
    this.cellChanged(cell);
    for (const { house, seat } of this.houseMap.seats[cell])
      for (let left = lost; left; left &= left - 1) this.places[house * this.slots + lowest(left)] &= ~seat;
  }

  place(cell: Cell, digit: Digit): void {
    this.digits[cell] = entryOf(digit);
    this.cellChanged(cell);
    this.restrict(cell, bit(digit));
    for (const { house } of this.houseMap.seats[cell]) this.placed[house] |= bit(digit);
    for (const peer of this.sight.peers[cell]) this.restrict(peer, ~bit(digit));
    for (const id of this.reaching[cell] ?? NONE) if (this.notes[id].known.includes(cell)) this.settle(id);
  }

  /** As `place` for each digit and `restrict` for each cell, but every cell changes only once. It alters `keep`. */
  fill(digits: readonly Entry[], keep: DigitSet[]): void {
    digits.forEach((entry, cell) => {
      if (!entry) return;
      const own = bit((this.digits[cell] = entry));
      keep[cell] &= own;
      for (const { house } of this.houseMap.seats[cell]) this.placed[house] |= own;
      for (const peer of this.sight.peers[cell]) keep[peer] &= ~own;
    });
    keep.forEach((own, cell) => this.restrict(cell, own));
    this.notes.forEach(({ known }, id) => known.some((cell) => digits[cell]) && this.settle(id));
  }

  colour(notes: readonly Alike[]): void {
    this.alike = [...this.alike, ...notes];
    this.colourings = colouringsOf(this.alike);
    this.versions.next();
  }

  amend(id: CageId, change: Partial<CageState>): void {
    const notes = this.notes.slice();
    notes[id] = amended(notes[id], change);
    this.notes = notes;
    this.notesChanged(id, change);
  }

  keepShapes(id: CageId, keep: (shape: Shape) => boolean): void {
    const shapes = this.notes[id].shapes.filter(keep);
    if (shapes.length < this.notes[id].shapes.length) this.amend(id, { shapes, reach: reachOf(shapes) });
  }

  keepSums(id: CageId, keep: readonly number[]): void {
    const { sums } = this.notes[id];
    if (!sums?.every((sum) => keep.includes(sum)))
      this.amend(id, { sums: sums?.filter((sum) => keep.includes(sum)) ?? ascending(keep) });
  }

  /** The digits that all of the sets have, those that none has, and their sums are seen at a glance. */
  keepSets(id: CageId, sets: readonly DigitSet[]): void {
    this.amend(id, { sets, held: this.notes[id].held | sharedDigits(sets) });
    this.keepSums(id, ascending(sets.map((set) => SET_SUM[set])));
    this.bar(id, setOf(this.board.digits) & ~allDigitsOf(sets));
  }

  keepSuccessors(id: CageId, keep: (next: CageId) => boolean): void {
    const { successors } = this.notes[id];
    if (!successors.every(keep)) this.amend(id, { successors: successors.filter(keep) });
  }

  exclude(id: CageId, cell: Cell): void {
    if (this.notes[id].reach.includes(cell)) this.keepShapes(id, (shape) => !shape.includes(cell));
  }

  include(id: CageId, cell: Cell): void {
    if (this.notes[id].known.includes(cell)) return;
    this.amend(id, { known: ascending([...this.notes[id].known, cell]) });
    this.keepShapes(id, (shape) => shape.includes(cell));
    this.settle(id);
    for (const rival of this.rivalsOf(this.cages[id])) {
      this.exclude(rival.id, cell);
      if (this.notes[rival.id].target === cell) this.link(rival.id, id);
    }
    if (this.cages[id].hidden) for (const joined of joinedTo([cell], this.joins)) this.include(id, joined);
  }

  /** If the cages are of one declaration, no other of its shapes can touch the cells. */
  contain(containment: Containment): void {
    const { cells, cages } = containment;
    this.containments = [...this.containments, containment];
    this.versions.next();
    const rule = declarationBound(this.cages, containment);
    for (const { id } of this.cages.filter((cage) => cage.rule === rule))
      this.keepShapes(id, (shape) => {
        const held = cells.filter((cell) => shape.includes(cell)).length;
        return !held || (held === cells.length && cages.includes(id));
      });
  }

  bar(id: CageId, digits: DigitSet): void {
    this.amend(id, { barred: this.notes[id].barred | digits });
    this.settle(id);
  }

  link(from: CageId, to: CageId): void {
    this.amend(from, { next: to });
    this.amend(to, { previous: from });
    this.keepSuccessors(from, (next) => next === to);
    for (const { id } of this.rivalsOf(this.cages[from])) this.keepSuccessors(id, (next) => next !== to);
  }

  private cellChanged(cell: Cell): void {
    const { versions, notes } = this;
    const now = (versions.cells[cell] = versions.next());
    for (const { house } of this.houseMap.seats[cell]) versions.houses[house] = now;
    for (const id of this.reaching[cell] ?? NONE)
      if (notes[id].reach.includes(cell)) versions.cages[id] = now;
  }

  private notesChanged(id: CageId, { sums, next, previous }: Partial<CageState>): void {
    const { versions, notes } = this;
    const now = (versions.cages[id] = versions.next());
    if (sums) versions.sums = now;
    if ((next ?? previous) !== undefined) versions.arrows = now;
    if (this.cages[id].kind !== 'pigeon') return;
    for (const rival of this.rivals[id])
      if (notes[rival.id].successors.includes(id)) versions.cages[rival.id] = now;
  }

  /** Applies a cage's written and barred digits to its known cells. */
  private settle(id: CageId): void {
    const { known, barred } = this.notes[id];
    const { repeats } = this.cages[id];
    for (const cell of known) {
      this.restrict(cell, ~barred);
      if (this.digits[cell] && !repeats)
        for (const mate of known) if (mate !== cell) this.restrict(mate, ~bit(this.digits[cell]));
    }
    if (!this.isFilled(id)) return;
    // The hints rub out the sets of a cage once it is filled with one of them.
    const written = setOf(known.map((cell) => this.digits[cell]));
    if (this.notes[id].sets?.includes(written)) this.amend(id, { sets: undefined, held: 0, barred: 0 });
    const sum = total(known.map((cell) => this.digitAt(cell)));
    // Where a what-if has broken the sum, its proof needs to see what the sum should have been.
    if (this.notes[id].sums?.includes(sum) ?? true) this.keepSums(id, [sum]);
  }
}
