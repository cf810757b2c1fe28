import { withPartners, type Symmetry } from '../draft/symmetry';
import { cellsOf, type Board, type Cell } from '../grid/board';
import type { Clue } from '../kinds/registry';
import { SET_SUM } from '../grid/digits';
import { ascending, total } from '../util/lists';
import type { CageClue, Kind, Rule } from '../puzzle/puzzle';
import { setIn, type Layout, type Shape } from './layout';
import type { Problem } from '../puzzle/problem';

/** A puzzle in the making: a solution, and which parts of it are printed. */
export interface Design extends Layout {
  kind: Kind;
  board: Board;
  symmetry?: Symmetry;
  /** Each brings its partners in the symmetry. */
  givens: Cell[];
  /** Where cages are hidden: these cells are printed as known to their cage, or as free. */
  shown: Cell[];
  /** Those of the other rules. */
  extras: Clue[];
  /** What a setter has drawn, which is printed whatever else changes. Cages that are in `groups` are not among its rules. */
  kept?: Pick<Problem<Rule>, 'givens' | 'rules'> & { shown: Cell[] };
}

/** The sorts of clue that can be added and taken away. */
export const SORTS = ['givens', 'shown', 'extras'] as const;
export type Sort = (typeof SORTS)[number];
/** Those that are not of an extra rule, in the order that they are first printed. */
export const OWN_SORTS = ['shown', 'givens'] as const;

export const without = (design: Design, sort: Sort, clue: Cell | Clue): Design => ({
  ...design,
  [sort]: design[sort].filter((own) => own !== clue),
});

export const givenCells = (design: Design): Cell[] => withPartners(design, design.givens);

export function ruleOf({ kind, grid, groups, shown: added, kept }: Design): Rule {
  const shown = [...added, ...(kept?.shown ?? [])];
  const sumOf = (shape: Shape) => SET_SUM[setIn(grid, shape)];
  const printed = (shape: Shape): CageClue => ({
    clue: shape[0],
    known: shape.filter((cell, i) => kind === 'pigeon' || i === 0 || shown.includes(cell)),
  });
  // Cages are listed in reading order, since their order in the layout gives the loop away.
  const byClue = (a: CageClue, b: CageClue) => a.clue - b.clue;
  const shapes = groups.flat();
  const free = ascending(shown.filter((cell) => !shapes.some((shape) => shape.includes(cell))));
  if (kind === 'shapes') {
    const cages = shapes.map((shape) => ({ ...printed(shape), sum: sumOf(shape) }));
    return { kind, size: shapes[0].length, cages: cages.sort(byClue), free };
  }
  const cages = groups.flatMap((loop) => {
    const label = { cages: loop.length, total: total(loop.map(sumOf)) };
    return loop.map((shape, i) => ({ ...printed(shape), ...(i < 2 && { label }) }));
  });
  return { kind: 'pigeon', cages: cages.sort(byClue), free };
}

/** The puzzle without its cages. */
export function withoutCages(design: Design): Problem<Rule> {
  const { board, grid, extras, kept } = design;
  const given = givenCells(design);
  const givens = cellsOf(board).map((cell) =>
    given.includes(cell) ? grid[cell] : (kept?.givens[cell] ?? 0),
  );
  // A file groups its rules by kind, and should read back as the same puzzle.
  const rules = extras.toSorted((a, b) => Number(a.kind > b.kind) - Number(a.kind < b.kind));
  return { board, givens, rules: [...rules, ...(kept?.rules ?? [])] };
}

export function problemOf(design: Design): Problem<Rule> {
  const cageless = withoutCages(design);
  return { ...cageless, rules: [ruleOf(design), ...cageless.rules] };
}
