import type { Lift } from './network/lifted';
import { requireAny, type Alternative, type Condition } from './network/any-of';
import { bitsWhere } from '../util/bits';
import type { CageVariables } from './cages/distinct-cage';
import type { Network } from './network/network';
import { isHole, type Cell } from '../grid/board';
import { classesOf, matching } from '../grid/classes';
import type { Cage, CageId } from '../puzzle/cages';
import { bit, has, type Digit, type DigitSet } from '../grid/digits';
import { claimsOf, type Fact, type FactOf, type Reading, type Role } from '../puzzle/facts';
import { sameList } from '../util/lists';
import type { Position } from '../puzzle/position';
import { roleDigits } from '../puzzle/readings';
import type { LoopVariables } from './loops/loops';
import { readingTable } from './loops/reading-table';

import { Sender } from './loops/sender';

const ALWAYS: Alternative[] = [[]];
const NEVER: Alternative[] = [];

/** Says each fact in terms of variables, as the ways in which it can be true (see `puzzle/truth.ts`). */
class Translator {
  /** By cage id, for those whose readings a note speaks of. */
  private readonly senders: (Sender | undefined)[] = [];

  constructor(
    private readonly network: Network,
    private readonly lift: Lift,
    private readonly cages: readonly Cage[],
    private readonly variablesOf: (cage: CageId) => CageVariables,
    private readonly loops: readonly LoopVariables[],
  ) {}

  ways(fact: Fact): Alternative[] {
    const pigeons = this.cages.filter(({ kind }) => kind === 'pigeon');
    switch (fact.type) {
      case 'member':
        return [[this.shape(fact.cage, (cells) => cells.includes(fact.cell) === fact.inside)]];
      case 'among':
        return [[this.shape(fact.cage, (cells) => cells.includes(fact.cell))]];
      case 'struck-shape':
        return [[this.shape(fact.cage, (cells) => !sameList(cells, fact.cells))]];
      case 'takes-one':
        return [[this.shape(fact.cage, (cells) => fact.cells.some((cell) => cells.includes(cell)))]];
      case 'struck-digit':
        return [[{ variable: fact.cell, values: Int32Array.of(~this.lift.set(bit(fact.digit))) }]];
      case 'alike':
        return classesOf(this.lift.own)[fact.by].map(({ digits }) =>
          [digits, matching(this.lift.own, fact.by, fact.same, digits)].map((set, i) => ({
            variable: fact.cells[i],
            values: Int32Array.of(this.lift.set(set)),
          })),
        );
      case 'caged':
        return this.inOneHiddenCage([fact.cell], fact.caged);
      case 'edge':
        return this.inOneHiddenCage(fact.cells, fact.joined);
      case 'digit':
        return this.digits(fact.cage, (set) => has(set, fact.digit) === fact.held);
      case 'struck-set':
        return this.digits(fact.cage, (set) => set !== fact.digits);
      case 'set':
        return this.digits(fact.cage, (set) => set === fact.digits);
      case 'plays':
        return this.cages[fact.cage].kind === 'pigeon'
          ? [[this.playing(fact.cage, fact.role, fact.digit)]]
          : NEVER;
      case 'linked':
        return [fact.cages, fact.cages.toReversed()].flatMap(([from, cage]) =>
          this.arrow({ type: 'arrow', from, to: { cage }, state: 'certain' }),
        );
      case 'sum':
        return [[this.variablesOf(fact.cage).sumIs(fact.sum)]];
      case 'role':
        return pigeons.flatMap(({ id }) =>
          this.network.board.digits.map((digit) => this.role(id, fact, digit)),
        );
      case 'unpointed':
        return [pigeons.map(({ id }) => this.reading(id, ({ target }) => target !== fact.cell))];
      case 'struck-reading': {
        if (this.cages[fact.cage].kind !== 'pigeon') return ALWAYS;
        const { target, sum } = fact.reading;
        return [[this.reading(fact.cage, (reading) => reading.target !== target || reading.sum !== sum)]];
      }
      case 'arrow':
        return this.arrow(fact);
    }
  }

  private shape(cage: CageId, test: (cells: Cell[]) => boolean): Condition {
    const { shape, shapes } = this.variablesOf(cage);
    return { variable: shape, values: bitsWhere(shapes, test) };
  }

  private digits(cage: CageId, test: (set: DigitSet) => boolean): Alternative[] {
    const { set, sets } = this.variablesOf(cage);
    return [[{ variable: set, values: bitsWhere(sets, test) }]];
  }

  private inOneHiddenCage(cells: readonly Cell[], wanted: boolean): Alternative[] {
    if (wanted && this.cages.some(({ unseen }) => unseen)) return ALWAYS;
    const conditions = this.cages
      .filter(({ hidden }) => hidden)
      .map(({ id }) => this.shape(id, (shape) => cells.every((cell) => shape.includes(cell)) === wanted));
    return wanted ? conditions.map((condition) => [condition]) : [conditions];
  }

  private placeOnLoop(cage: CageId): { loop: LoopVariables; index: number } {
    const loop = this.loops[this.cages[cage].rule];
    return { loop, index: loop.cages.findIndex(({ id }) => id === cage) };
  }

  private reading(cage: CageId, test: (reading: Reading) => boolean): Condition {
    const { loop, index } = this.placeOnLoop(cage);
    const table = readingTable(this.network.board);
    this.senders[cage] ??= new Sender(this.network, table, loop.pigeons[index], loop.pigeons);
    return { variable: this.senders[cage].reading, values: bitsWhere(table.readings, test) };
  }

  private playing(cage: CageId, role: Role, digit: Digit): Condition {
    return this.reading(cage, (reading) => roleDigits(this.network.board, reading)[role] === digit);
  }

  private role(cage: CageId, { cell, role }: FactOf<'role'>, digit: Digit): Alternative {
    return [
      { variable: cell, values: Int32Array.of(bit(digit)) },
      this.shape(cage, (cells) => cells.includes(cell)),
      this.playing(cage, role, digit),
    ];
  }

  private arrow({ from, to, state }: FactOf<'arrow'>): Alternative[] {
    const flown = state !== 'ruled-out';
    if (this.cages[from].kind !== 'pigeon') return flown ? NEVER : ALWAYS;
    if ('cell' in to) return [[this.reading(from, ({ target }) => (target === to.cell) === flown)]];
    const { loop, index } = this.placeOnLoop(from);
    return [
      [{ variable: loop.next[index], values: bitsWhere(loop.cages, ({ id }) => (id === to.cage) === flown) }],
    ];
  }
}

/** Holds the search to the player's digits, centre marks and facts. */
export function addPosition(
  network: Network,
  lift: Lift,
  position: Position,
  cages: readonly Cage[],
  variablesOf: (cage: CageId) => CageVariables,
  loops: readonly LoopVariables[],
): void {
  position.digits.forEach((entry, cell) => {
    const allowed = entry ? bit(entry) : position.centre[cell];
    if (allowed && !isHole(network.board, cell)) network.restrict(cell, [lift.set(allowed)]);
  });
  const translator = new Translator(network, lift, cages, variablesOf, loops);
  for (const claim of claimsOf(Object.values(position.facts)))
    requireAny(
      network,
      claim.flatMap((fact) => translator.ways(fact)),
    );
}
