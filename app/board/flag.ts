import { around, boundsOf, overlap, type Box } from './geometry';
import { strokesOfPath } from './path-points';

/** The corners but for the one that cage labels use, and then the middles of the sides. */
const PLACES = [
  'M63 49v14h-14z',
  'M1 49v14h14z',
  'M63 15v-14h-14z',
  'M23 63l9-9 9 9z',
  'M63 23l-9 9 9 9z',
  'M1 23l9 9-9 9z',
  'M23 1l9 9 9-9z',
].map((d) => ({ d, box: boundsOf(strokesOfPath(d)[0].map((point) => around(point, 0, 0))) }));

/** The triangle that marks a conflict, at the first place in its cell where it covers none of the `clues`. */
export const flagPath = (clues: readonly Box[]): string | undefined =>
  PLACES.find(({ box }) => !clues.some((clue) => overlap(clue, box)))?.d;
