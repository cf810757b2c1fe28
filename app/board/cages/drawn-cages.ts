import { cellsOf, colOf, rowOf, type Cell, type Size } from '../../../src/grid/board';
import { setOf, type DigitSet } from '../../../src/grid/digits';
import { cageKindOf } from '../../../src/kinds/registry';
import { inNameOrder, isDrawn, type Cage } from '../../../src/puzzle/cages';
import { factKey, type Fact } from '../../../src/puzzle/facts';
import { readNotes, type NotedCage } from '../../../src/puzzle/notes';
import type { Position } from '../../../src/puzzle/position';
import type { Problem } from '../../../src/puzzle/problem';
import { unique, range } from '../../../src/util/lists';

export type Facts = Position['facts'];

/** A cage as far as the puzzle and the player have drawn it. */
export interface DrawnCage extends Cage {
  /** Ascending: the known cells, and those that the player's notes put in it. */
  cells: Cell[];
  finished: boolean;
  noted: NotedCage;
}

export const drawnCages = (puzzle: Pick<Problem, 'board' | 'rules'>, facts: Facts): DrawnCage[] =>
  readNotes(puzzle, facts).cages.map((noted) => ({
    ...noted.cage,
    cells: noted.inside,
    finished: noted.inside.length >= noted.cage.size,
    noted,
  }));

export const cageHolding = (cages: readonly DrawnCage[], cell: Cell): DrawnCage | undefined =>
  cages.find((cage) => cage.cells.includes(cell));

/** A free cell binds only its own declaration's cages. `ofAll`: no cage that is still to be found may hold it. */
export function freedomOf(cages: readonly Cage[], cell: Cell): { names: string[]; ofAll: boolean } {
  const barred = cages.filter((cage) => cage.free.includes(cell));
  return {
    names: inNameOrder(barred).map((cage) => cage.name),
    ofAll: barred.length > 0 && cages.every((cage) => isDrawn(cage) || barred.includes(cage)),
  };
}

/** The board holds this very fact, not merely another answer to its question. */
export function isNoted(facts: Facts, fact: Fact): boolean {
  const noted: Record<string, unknown> | undefined = facts[factKey(fact)];
  return (
    !!noted && Object.entries(fact).every(([key, value]) => typeof value === 'object' || noted[key] === value)
  );
}

export const edgeBetween = (a: Cell, b: Cell, joined: boolean): Fact => ({
  type: 'edge',
  cells: a < b ? [a, b] : [b, a],
  joined,
});

/** Nothing on the board keeps an unfinished cage from growing across this edge. */
export const mayGrow = (cage: DrawnCage, facts: Facts, from: Cell, cell: Cell): boolean =>
  !cage.finished && !cage.noted.bars[cell] && !isNoted(facts, edgeBetween(from, cell, false));

/** A cage is outlined inside the cages of other declarations that it overlaps: killer cages first, then in order. */
export function insetOf(cages: readonly DrawnCage[], cage: DrawnCage): number {
  const layerOf = (own: Cage) => (cageKindOf(own)?.hasClueCell === false ? -1 : own.rule);
  const around = cages.filter(
    (other) => layerOf(other) < layerOf(cage) && other.cells.some((cell) => cage.cells.includes(cell)),
  );
  return 4.5 + 3.5 * Math.min(2, unique(around.map(layerOf)).length);
}

export const cellsNamedBy = (fact: Fact): readonly Cell[] =>
  fact.type === 'edge' || fact.type === 'alike' ? fact.cells : 'cell' in fact ? [fact.cell] : [];

/** For each cell, the facts about it or its edges. */
export function factsByCell(size: Size, facts: readonly Fact[]): Fact[][] {
  const lists = cellsOf(size).map((): Fact[] => []);
  for (const fact of facts) for (const cell of cellsNamedBy(fact)) lists[cell].push(fact);
  return lists;
}

/** The groups that a cage takes at least one cell of, until it has one. */
export const wantedBy = ({ noted, cells }: DrawnCage): Cell[][] =>
  noted.takesOne.filter((group) => !group.some((cell) => cells.includes(cell)));

export const struckBy = (cellFacts: readonly Fact[]): DigitSet =>
  setOf(cellFacts.flatMap((fact) => (fact.type === 'struck-digit' ? fact.digit : [])));

/** `--cage-0` onwards. Further tints are only needed by cages that lie in scattered pieces. */
const TINTS = 7;

/** A tint for each cage, by id. It keeps its usual one unless an earlier cage that it touches has that. */
export function tintsOf(size: Size, cages: readonly DrawnCage[]): number[] {
  const tints: number[] = [];
  const touch = (a: DrawnCage, b: DrawnCage) =>
    a.cells.some((p) =>
      b.cells.some((q) => [rowOf, colOf].every((lineOf) => Math.abs(lineOf(size, p) - lineOf(size, q)) <= 1)),
    );
  for (const cage of cages) {
    const near = isDrawn(cage)
      ? []
      : cages.slice(0, cage.id).filter((other) => !isDrawn(other) && touch(cage, other));
    const choices = range(TINTS + near.length).map((n) => (n < TINTS ? (cage.id + n) % TINTS : n));
    tints.push(choices.find((tint) => near.every(({ id }) => tints[id] !== tint))!);
  }
  return tints;
}

export const tintColour = (tint: number): string =>
  tint < TINTS ? `var(--cage-${tint})` : `oklch(from var(--cage-0) l c ${tint * 137})`;
