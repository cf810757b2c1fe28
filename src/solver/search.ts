import type { Job } from '../core/job';
import { seededRandom } from '../core/random';
import type { Puzzle } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';
import { encode } from '../rules/propagators';
import { Chooser } from './chooser';
import type { Outcome, Query } from './query';

/** Finds solutions that differ from one another, up to the query's limit. */
export function* search(puzzle: Puzzle, query: Query = {}): Job<Outcome> {
  const { position, limit = 2, distinct = 'grids', maxNodes = Infinity, seed } = query;
  const encoding = encode(puzzle, position);
  const { network } = encoding;
  const solutions: Solution[] = [];
  let nodes = 0;
  if (network.impossible) return { solutions, gaveUp: false, nodes };
  const store = network.build();
  const chooser = new Chooser(network, store);
  const random = seed === undefined ? undefined : seededRandom(seed);
  const telling = network.decisions
    .filter(({ purpose }) => purpose === 'grid' || (purpose === 'drawing' && distinct === 'drawings'))
    .map(({ variable }) => variable);
  const seen = new Set<string>();
  const settledKey = () =>
    telling.every((v) => store.count(v) === 1) ? telling.map((v) => store.value(v)).join() : '';
  const saved: Int32Array[] = [];
  const variables: number[] = [];
  const values: number[] = [];
  let depth = 0;
  let alive = store.propagate();
  for (;;) {
    if (alive && !(seen.size && seen.has(settledKey()))) {
      const variable = chooser.choose();
      if (variable < 0) {
        if (solutions.push(encoding.read(store)) >= limit) break;
        seen.add(settledKey());
      } else {
        if (nodes >= maxNodes) return { solutions, gaveUp: true, nodes };
        if (++nodes % 64 === 0) yield { doing: 'Searching', done: nodes };
        (saved[depth] ??= new Int32Array(store.words.length)).set(store.words);
        variables[depth] = variable;
        values[depth] = store.value(variable, random?.below(store.count(variable)));
        store.choose(variable, values[depth++]);
        if (!(alive = store.propagate())) chooser.blame(variable);
        continue;
      }
    }
    if (--depth < 0) break;
    store.words.set(saved[depth]);
    store.refuse(variables[depth], values[depth]);
    if (!(alive = store.propagate())) chooser.blame(variables[depth]);
  }
  return { solutions, gaveUp: false, nodes };
}
