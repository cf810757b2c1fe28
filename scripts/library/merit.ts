import { finish } from '../../src/util/job';
import { explain, solve } from '../../src/engine';
import { BOARD } from '../../src/generate/layout';
import { givenCount } from '../../src/generate/proof';
import { cagesOf } from '../../src/puzzle/cages';
import { ascending, total, unique } from '../../src/util/lists';
import { announcedLoops } from '../../src/puzzle/loops';
import type { Puzzle } from '../../src/puzzle/puzzle';

/** Known and free cells, besides each cage's first. */
export function shownCount(puzzle: Puzzle): number {
  const cages = cagesOf(puzzle).filter(({ hidden }) => hidden);
  return total(cages.map(({ known }) => known.length - 1)) + (cages.at(0)?.free.length ?? 0);
}

/** What a player sees first: the lengths of the loops, or the size of the cages. */
export function formOf(puzzle: Puzzle): string {
  const cages = cagesOf(puzzle);
  const loops = announcedLoops(cages).map((loop) => loop.cages);
  return loops.length ? loops.sort((a, b) => a - b).join('+') : `size ${cages[0].size}`;
}

/** How far the boxes are from holding equal shares of the cells, in cells a box. */
function lopsidedness(cells: number[]): number {
  const share = cells.length / BOARD.regions.length;
  const held = BOARD.regions.map((box) => box.filter((cell) => cells.includes(cell)).length);
  return total(held.map((count) => Math.abs(count - share))) / held.length;
}

/** Higher is better, in units of one given: few clues, cages spread evenly in many shapes, and a varied path. */
export function meritOf(puzzle: Puzzle): number {
  const shapes = finish(solve(puzzle)).solution?.shapes ?? [];
  const outlines = unique(shapes.map((shape) => ascending(shape.map((cell) => cell - shape[0])).join()));
  const { steps, level } = finish(explain(puzzle));
  const techniques = unique(steps.map(({ technique }) => technique));
  // A puzzle should live at its level, rather than touch it once.
  const atLevel = Math.min(4, steps.filter((step) => step.level === level).length);
  const givens = givenCount(puzzle);
  return (
    (givens ? -givens : 3) -
    shownCount(puzzle) / 3 -
    2 * lopsidedness(shapes.flat()) +
    (2 * outlines.length) / shapes.length +
    techniques.length / 2 +
    atLevel / 2
  );
}
