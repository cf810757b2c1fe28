import type { Automaton } from '../../constraints/constraint';
import type { Cell } from '../../grid/board';
import { bit, type Digit } from '../../grid/digits';
import type { Propagator, Store } from '../network/store';

/** An automaton unrolled over its cells. Node 0 is the start, and a step leads from a node by a digit to another. */
function unroll({ cells, next, accepts }: Automaton, digits: readonly Digit[]) {
  const steps: { place: number; from: number; digit: number; to: number }[] = [];
  let nodes = 1;
  let layer = new Map([[0, 0]]);
  cells.forEach((_, place) => {
    const following = new Map<number, number>();
    for (const [state, from] of layer)
      for (const digit of digits) {
        const reached = next(state, digit, place);
        if (reached === undefined) continue;
        const to = following.get(reached) ?? nodes++;
        following.set(reached, to);
        steps.push({ place, from, digit: bit(digit), to });
      }
    layer = following;
  });
  return { steps, nodes, ends: [...layer].flatMap(([state, node]) => (accepts(state) ? node : [])) };
}

/** Safe because a digit goes only when no path of candidates leads through it from the start to an accepted end. */
export class Paths implements Propagator {
  readonly watches: readonly Cell[];
  readonly cost = 4;
  readonly idempotent = true;
  private readonly graph: ReturnType<typeof unroll>;
  private readonly reached: Uint8Array;
  private readonly leadsOn: Uint8Array;
  private readonly supported: Int32Array;

  constructor(automaton: Automaton, digits: readonly Digit[]) {
    this.watches = automaton.cells;
    this.graph = unroll(automaton, digits);
    this.reached = new Uint8Array(this.graph.nodes);
    this.leadsOn = new Uint8Array(this.graph.nodes);
    this.supported = new Int32Array(automaton.cells.length);
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const { watches: cells, reached, leadsOn, supported } = this;
    const { steps, ends } = this.graph;
    reached.fill(0)[0] = 1;
    leadsOn.fill(0);
    supported.fill(0);
    for (const { place, from, digit, to } of steps)
      if (reached[from] && words[cells[place]] & digit) reached[to] = 1;
    for (const end of ends) leadsOn[end] = 1;
    for (let i = steps.length - 1; i >= 0; i--) {
      const { place, from, digit, to } = steps[i];
      if (!leadsOn[to] || !reached[from] || !(words[cells[place]] & digit)) continue;
      leadsOn[from] = 1;
      supported[place] |= digit;
    }
    return cells.every((cell, place) => store.narrow(cell, supported[place]));
  }
}
