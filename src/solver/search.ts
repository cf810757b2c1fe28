import type { Job } from '../util/job';
import type { Purpose } from './network/network';
import { seededRandom } from '../util/random';
import type { Store } from './network/store';
import type { Problem } from '../puzzle/problem';
import type { Solution } from '../puzzle/solution';
import { encode } from './encode';
import type { SearchResult, Query } from './query';
import { Tree } from './tree';

/** Few, because one node can take a millisecond when cages have thousands of shapes. */
const NODES_BETWEEN_PAUSES = 8;

const TELLING: Record<NonNullable<Query['distinct']>, Purpose[]> = {
  grids: ['digit'],
  drawings: ['digit', 'shape', 'packed shape', 'link'],
};

/** Finds solutions that differ from one another, up to the query's limit. */
export function* search(problem: Problem, query: Query = {}): Job<SearchResult> {
  const { position, limit = 2, distinct = 'grids', maxNodes = Infinity, seed } = query;
  const { network, grid, read } = encode(problem, position);
  const solutions: Solution[] = [];
  if (network.impossible) return { solutions, gaveUp: false, nodes: 0 };

  const telling = network.decisions.filter(({ purpose }) => TELLING[distinct].includes(purpose));
  const found = new Set<string>();
  const keyOf = (store: Store) =>
    String.fromCharCode(...telling.map(({ variable }) => store.value(variable)));
  const isFound = (store: Store) =>
    found.size > 0 && telling.every(({ variable }) => store.count(variable) === 1) && found.has(keyOf(store));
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
