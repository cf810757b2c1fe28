import { colOf, rowOf, type Size } from '../../src/grid/board';
import { isDrawn } from '../../src/puzzle/cages';
import { range } from '../../src/util/lists';
import type { DrawnCage } from './drawing';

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
