import type { Automaton } from '../../constraints/constraint';
import type { Cell } from '../../grid/board';
import { lowest } from '../../util/bits';
import type { Propagator, Store } from '../network/store';

/** An automaton unrolled over its cells. Node 0 is the start. */
interface Graph {
  /** Three numbers a step: the node that it leaves, the digits that take it, and the node that it reaches. */
  steps: number[];
  /** Where each cell's steps begin, and where the last cell's end. */
  starts: number[];
  ends: number[];
  /** By node: 1 once it is reached from the start, and 2 if it also leads on to an end. */
  marks: Uint8Array;
}

function unroll({ cells, next, accepts }: Automaton, candidates: Int32Array): Graph {
  const steps: number[] = [];
  const starts = [0];
  let states = [0];
  let first = 0;
  cells.forEach((cell, place) => {
    const following: number[] = [];
    const firstAfter = first + states.length;
    for (let i = 0; i < states.length; i++)
      for (let digits = candidates[cell]; digits; digits &= digits - 1) {
        const state = next(states[i], lowest(digits) + 1, place);
        if (state === undefined) continue;
        const known = following.indexOf(state);
        const to = firstAfter + (known < 0 ? following.push(state) - 1 : known);
        const last = steps.length - 3;
        if (last >= 0 && steps[last] === first + i && steps[last + 2] === to)
          steps[last + 1] |= digits & -digits;
        else steps.push(first + i, digits & -digits, to);
      }
    starts.push(steps.length);
    states = following;
    first = firstAfter;
  });
  const ends = states.map((state, i) => (accepts(state) ? first + i : -1)).filter((node) => node >= 0);
  return { steps, starts, ends, marks: new Uint8Array(first + states.length) };
}

/** Safe because a digit goes only when no path of candidates leads through it from the start to an accepted end. */
export class Paths implements Propagator {
  readonly watches: readonly Cell[];
  readonly cost = 4;
  readonly idempotent = true;
  /** Made on the first run, which comes before any guess, so that it leaves out what is already gone for good. */
  private graph?: Graph;

  constructor(private readonly automaton: Automaton) {
    this.watches = automaton.cells;
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const cells = this.watches;
    const { steps, starts, ends, marks } = (this.graph ??= unroll(this.automaton, words));
    marks.fill(0)[0] = 1;
    for (let place = 0; place < cells.length; place++) {
      const candidates = words[cells[place]];
      for (let i = starts[place], end = starts[place + 1]; i < end; i += 3)
        if (marks[steps[i]] && steps[i + 1] & candidates) marks[steps[i + 2]] = 1;
    }
    for (const end of ends) marks[end] *= 2;
    for (let place = cells.length - 1; place >= 0; place--) {
      const candidates = words[cells[place]];
      let supported = 0;
      for (let i = starts[place], end = starts[place + 1]; i < end; i += 3) {
        if (marks[steps[i + 2]] < 2 || !marks[steps[i]] || !(steps[i + 1] & candidates)) continue;
        marks[steps[i]] = 2;
        supported |= steps[i + 1];
      }
      if (!store.narrow(cells[place], supported)) return false;
    }
    return marks[0] === 2;
  }
}
