// The figures by which a set of puzzles is judged.
import { copiesOf, symmetriesOfGivens } from '../../src/draft/symmetry';
import { needsTotal } from '../../src/generate/needs';
import type { PathShape } from '../../src/generate/path';
import { prove } from '../../src/generate/proof';
import { givenCount } from '../../src/puzzle/givens';
import { knowledgeOf } from '../../src/hints/knowledge/learn';
import { cagesOf, isDrawn } from '../../src/puzzle/cages';
import { unlisted, type Listed } from '../../src/puzzle/catalogue';
import { cluesOf } from '../../src/puzzle/clues';
import { startPosition } from '../../src/puzzle/position';
import { asStated } from '../../src/puzzle/problem';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { finish } from '../../src/util/job';
import { sameList } from '../../src/util/lists';

export interface Measured extends Listed, PathShape {
  level: Listed['level'];
  needsTotal: boolean;
}

/** The puzzle with the shape of its path, or the first promise that it breaks. */
export function measured(entry: Listed): Measured | string {
  const puzzle = unlisted(entry);
  const shape = finish(prove(asStated(puzzle), entry.kind, entry.level));
  if (typeof shape === 'string') return shape;
  return {
    ...shape,
    ...entry,
    needsTotal:
      shape.usesTotal && needsTotal(knowledgeOf(asStated(puzzle), startPosition(puzzle)), entry.level),
  };
}

/** Its givens and any drawn cages share a symmetry. One with no givens, or with other clues, does not count. */
export function isSymmetric(puzzle: Puzzle): boolean {
  const drawn = cagesOf(puzzle)
    .filter((cage) => !cage.hidden && isDrawn(cage))
    .map(({ known }) => known);
  if (!givenCount(puzzle) || cluesOf(puzzle).length) return false;
  return symmetriesOfGivens(puzzle).some((symmetry) =>
    drawn
      .flatMap((cage) => copiesOf({ ...puzzle, symmetry }, cage))
      .every((copy) => drawn.some((cage) => sameList(cage, copy))),
  );
}

/** Of an even number, the upper of the two in the middle. */
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export const figuresOf = (puzzles: readonly Measured[]) => ({
  puzzles: puzzles.length,
  words: median(puzzles.map(({ words }) => words)),
  longestProof: median(puzzles.map(({ longestProof }) => longestProof)),
  longestWait: median(puzzles.map(({ longestWait }) => longestWait)),
  cageSteps: median(puzzles.map(({ cageSteps }) => cageSteps)),
  tail: median(puzzles.map(({ tail }) => tail)),
  bridges: median(puzzles.map(({ bridges }) => bridges)),
  ownSteps: median(puzzles.map(({ ownSteps }) => ownSteps)),
  usesTotal: puzzles.filter(({ usesTotal }) => usesTotal).length,
  needsTotal: puzzles.filter(({ needsTotal: needs }) => needs).length,
});
