import { LANGUAGE } from '../kinds/parts/formula';
import type { Position } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import type { Solution } from '../puzzle/solution';
import type { Job } from '../util/job';
import { seededRandom } from '../util/random';
import { encode } from './encode';
import type { Purpose } from './network/network';
import type { Store } from './network/store';
import { Tree } from './tree';

/** Few, because one node can take a millisecond when cages have thousands of shapes. */
const NODES_BETWEEN_PAUSES = 4;

const DISTINGUISHING: Record<NonNullable<Query['distinct']>, Purpose[]> = {
  grids: ['digit'],
  drawings: ['digit', 'shape', 'packed shape', 'link'],
};

/** Finds solutions that differ from one another, up to the query's limit. */
export function* search(problem: Problem, query: Query = {}): Job<SearchResult> {
  const { position, limit = 2, distinct = 'grids', maxNodes = Infinity, seed } = query;
  for (const rule of problem.rules) {
    if (rule.kind !== 'formula') continue;
    yield { doing: 'Searching', done: 0 };
    yield* LANGUAGE.constraints(rule, problem.board);
  }
  const { network, grid, read } = encode(problem, position);
  const solutions: Solution[] = [];
  if (network.impossible) return { solutions, gaveUp: false, nodes: 0 };

  const distinguishing = network.decisions.filter(({ purpose }) =>
    DISTINGUISHING[distinct].includes(purpose),
  );
  const found = new Set<string>();
  const keyOf = (store: Store) =>
    String.fromCharCode(...distinguishing.map(({ variable }) => store.value(variable)));
  const isFound = (store: Store) =>
    found.size > 0 &&
    distinguishing.every(({ variable }) => store.count(variable) === 1) &&
    found.has(keyOf(store));
  const tree = new Tree(network, grid, isFound, seed === undefined ? undefined : seededRandom(seed));
  const result = (gaveUp: boolean): SearchResult => ({ solutions, gaveUp, nodes: tree.nodes });

  while (solutions.length < limit) {
    const stop = tree.advance(Math.min(tree.nodes + NODES_BETWEEN_PAUSES, maxNodes));
    if (stop === 'exhausted') break;
    if (stop === 'solution') {
      solutions.push(read(tree.store));
      found.add(keyOf(tree.store));
    } else if (tree.nodes >= maxNodes) return result(true);
    yield { doing: 'Searching', done: tree.nodes };
  }
  return result(false);
}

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
