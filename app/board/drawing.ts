import { cellsOf, type Cell, type Size } from '../../src/grid/board';
import { cagesOf, inNameOrder, isDrawn, type Cage, type CageId } from '../../src/puzzle/cages';
import { factKey, type Fact } from '../../src/puzzle/facts';
import { ascending, unique } from '../../src/util/lists';
import type { Position } from '../../src/puzzle/position';
import type { Puzzle } from '../../src/puzzle/puzzle';

export type Facts = Position['facts'];

/** A cage as far as the puzzle and the player have drawn it. */
export interface DrawnCage extends Cage {
  /** Ascending: the known cells and the player's. */
  cells: Cell[];
  finished: boolean;
}

export function drawnCages(puzzle: Pick<Puzzle, 'rules'>, facts: Facts): DrawnCage[] {
  const members = Object.values(facts).filter((fact) => fact.type === 'member');
  return cagesOf(puzzle).map((cage) => {
    const added = members.filter((fact) => fact.cage === cage.id && fact.inside).map((fact) => fact.cell);
    const cells = ascending([...cage.known, ...added]);
    return { ...cage, cells, finished: cells.length >= cage.size };
  });
}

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
export function mayGrow(
  cages: readonly DrawnCage[],
  facts: Facts,
  id: CageId,
  from: Cell,
  cell: Cell,
): boolean {
  const cage = cages[id];
  const barriers: Fact[] = [
    { type: 'member', cage: id, cell, inside: false },
    { type: 'caged', cell, caged: false },
    edgeBetween(from, cell, false),
  ];
  return (
    !cage.finished &&
    cell > cage.clue &&
    !cage.free.includes(cell) &&
    !cages.some((other) => other.rule === cage.rule && other.cells.includes(cell)) &&
    !barriers.some((fact) => isNoted(facts, fact))
  );
}

/** A cage is outlined inside the cages of other declarations that it overlaps: killer cages first, then in order. */
export function insetOf(cages: readonly DrawnCage[], cage: DrawnCage): number {
  const layerOf = ({ kind, rule }: Cage) => (kind === 'killer' ? -1 : rule);
  const around = cages.filter(
    (other) => layerOf(other) < layerOf(cage) && other.cells.some((cell) => cage.cells.includes(cell)),
  );
  return 4.5 + 3.5 * Math.min(2, unique(around.map(layerOf)).length);
}

export const cellsNamedBy = (fact: Fact): readonly Cell[] =>
  fact.type === 'edge' ? fact.cells : 'cell' in fact ? [fact.cell] : [];

/** For each cell, the facts about it or its edges. */
export function factsByCell(size: Size, facts: readonly Fact[]): Fact[][] {
  const lists = cellsOf(size).map((): Fact[] => []);
  for (const fact of facts) for (const cell of cellsNamedBy(fact)) lists[cell].push(fact);
  return lists;
}
