import { highest } from '../util/bits';
import type { Knowledge } from './knowledge/knowledge';
import { SET_SIZE } from '../grid/digits';

/** Every digit is written, every cage drawn and every arrow noted. */
export const isComplete = (k: Knowledge): boolean =>
  k.digits.every(Boolean) &&
  k.notes.every(
    ({ known, successors, next }, id) =>
      known.length === k.cages[id].size && (next !== undefined || !successors.length),
  );

/** Close to `Math.log2`, but exact, so that it ranks positions alike on every machine. */
function bits(options: number): number {
  const whole = highest(options);
  return options > 1 ? whole + options / (1 << whole) - 1 : 0;
}

/** Roughly how many yes-or-no answers are still needed. */
export function openness(k: Knowledge): number {
  let open = 0;
  for (const candidates of k.candidates) open += bits(SET_SIZE[candidates]);
  for (const { shapes, successors, sums } of k.notes)
    open += bits(shapes.length) + (successors.length && bits(successors.length) + bits(sums?.length ?? 16));
  return open;
}
