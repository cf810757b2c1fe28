import { shapesOf } from '../../grid/shapes';
import { cellsOf, type Cell } from '../../grid/board';
import { cagesOf, type Cage } from '../../puzzle/cages';
import { ascending, unique } from '../../util/lists';
import { factsOf, type Position } from '../../puzzle/position';
import type { Puzzle } from '../../puzzle/puzzle';

/** Why a cage cannot take a cell: the puzzle forbids it, another cage has it, or a note keeps it out. */
export type Bar = 'before-clue' | 'free' | 'taken' | 'outside' | 'uncaged' | 'elsewhere';

/** Where a cage lies, as far as the puzzle and the player's drawing say. Digits play no part. */
export interface Outline {
  cage: Cage;
  /** Its known cells and those that the notes put in it, ascending. */
  inside: Cell[];
  /** One entry a cell. */
  bars: (Bar | undefined)[];
  /** The shapes that keep to all of that, struck-out ones included. */
  shapes: Cell[][];
}

/** For each cell, the cages that its "in one of these" note lists. */
export function listedCages(puzzle: Puzzle, position: Position): Cage[][] {
  const lists = cellsOf(puzzle.board).map((): Cage[] => []);
  for (const { cell, cage } of factsOf(position, 'among')) lists[cell].push(cagesOf(puzzle)[cage]);
  return lists;
}

function cellsInside(position: Position, cage: Cage, listed: Cage[][], joins: Cell[][]): Cell[] {
  const inside = new Set(cage.known);
  for (const fact of factsOf(position, 'member'))
    if (fact.inside && fact.cage === cage.id) inside.add(fact.cell);
  for (const [cell, cages] of listed.entries()) if (cages.length === 1 && cages[0] === cage) inside.add(cell);
  for (const cell of inside)
    for (const join of joins) if (join.includes(cell)) join.forEach((end) => inside.add(end));
  return ascending(inside);
}

function barsOf(position: Position, cage: Cage, listed: Cage[][], taken: Cell[]): Outline['bars'] {
  const bars = listed.map((cages, cell): Bar | undefined => {
    if (cage.kind !== 'killer' && cell < cage.clue) return 'before-clue';
    if (cage.free.includes(cell)) return 'free';
    if (taken.includes(cell)) return 'taken';
    const rivalsOnly = cages.every((other) => other !== cage && other.rule === cage.rule);
    return cages.length && rivalsOnly ? 'elsewhere' : undefined;
  });
  for (const fact of factsOf(position, 'member'))
    if (!fact.inside && fact.cage === cage.id) bars[fact.cell] ??= 'outside';
  for (const fact of factsOf(position, 'caged'))
    if (!fact.caged && cage.hidden) bars[fact.cell] ??= 'uncaged';
  return bars;
}

/** Every cage's outline, by cage id. */
export function outlinesOf(puzzle: Puzzle, position: Position): Outline[] {
  const cages = cagesOf(puzzle);
  const listed = listedCages(puzzle, position);
  const edges = (joined: boolean) =>
    factsOf(position, 'edge').flatMap((edge) => (edge.joined === joined ? [edge.cells] : []));
  const walls = edges(false);
  // Where two declarations hide cages, a join may belong to either, and so binds neither.
  const joins =
    unique(cages.filter((cage) => cage.hidden).map((cage) => cage.rule)).length > 1 ? [] : edges(true);
  const insides = cages.map((cage) => cellsInside(position, cage, listed, cage.hidden ? joins : []));

  return cages.map((cage) => {
    const inside = insides[cage.id];
    const rivals = cages.filter((other) => other !== cage && other.rule === cage.rule);
    const bars = barsOf(
      position,
      cage,
      listed,
      rivals.flatMap((rival) => insides[rival.id]),
    );
    const keepsEdges = (shape: Cell[]) =>
      joins.every(([a, b]) => shape.includes(a) === shape.includes(b)) &&
      !walls.some(([a, b]) => shape.includes(a) && shape.includes(b));
    const shapes = (cage.kind === 'killer' ? [cage.known] : shapesOf(puzzle.board, cage)).filter(
      (shape) =>
        shape.every((cell) => !bars[cell]) &&
        inside.every((cell) => shape.includes(cell)) &&
        (!cage.hidden || keepsEdges(shape)),
    );
    return { cage, inside, bars, shapes };
  });
}
