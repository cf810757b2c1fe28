import type { Knowledge } from '../core/knowledge/knowledge';
import { SET_SIZE } from '../puzzle/digits';

/** Every digit is written, every cage drawn and every arrow noted. */
export const isComplete = (k: Knowledge): boolean =>
  k.digits.every(Boolean) &&
  k.notes.every(
    ({ known, successors, next }, id) =>
      known.length === k.cages[id].size && (next !== undefined || !successors.length),
  );

const bits = (options: number) => (options > 1 ? Math.log2(options) : 0);

/** Roughly how many yes-or-no answers are still needed. */
export function openness(k: Knowledge): number {
  let open = 0;
  for (const candidates of k.candidates) open += bits(SET_SIZE[candidates]);
  for (const { shapes, successors, sums } of k.notes)
    open += bits(shapes.length) + (successors.length && bits(successors.length) + bits(sums?.length ?? 16));
  return open;
}
