import type { Position } from '../puzzle/position';
import type { Solution } from '../puzzle/solution';

export interface Query {
  /** Digits, centre marks and facts that every solution must keep, besides the givens. */
  position?: Position;
  /** Stop at this many solutions. Two, by default, which settles uniqueness. */
  limit?: number;
  /** What makes two solutions differ: their digits (the default), or their shapes and loop order too. */
  distinct?: 'grids' | 'drawings';
  /** Give up after this many nodes. A budget in nodes gives the same answer on every machine. */
  maxNodes?: number;
  /** Tries values in an order drawn from this seed, to sample solutions. */
  seed?: number;
}

export interface SearchResult {
  solutions: Solution[];
  /** The budget ran out: there may be more solutions than those found. */
  gaveUp: boolean;
  nodes: number;
}
