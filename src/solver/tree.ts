import { cellCount } from '../grid/board';
import type { Network } from './network/network';
import type { Grid } from './digits/grid';
import type { Random } from '../util/random';
import type { Store, Variable } from './network/store';
import { Chooser } from './chooser';
import { Explored, type Turn } from './explored';
import { Furthest } from './furthest';

/** The first choices are made blind, so the search starts again, ever less often, with what it has learnt. */
const FIRST_RUN_NODES = 50;
const RUN_GROWTH = 1.2;
/** A search that samples is after one of many solutions. From so many nodes on, it mends its near miss in shorter runs. */
const MENDING_NODES = 500;
const MENDING_RUN_GROWTH = 1.1;

/** Depth-first search that can stop after any node and go on later. It finds each solution once. */
export class Tree {
  readonly store: Store;
  nodes = 0;
  private readonly chooser: Chooser;
  private readonly explored: Explored;
  /** Only on a crowded board, or in a long search that samples. Elsewhere it costs more nodes than it saves. */
  private furthest?: Furthest;
  /** The store before each value that is being tried. */
  private readonly saved: Int32Array[] = [];
  private readonly path: Turn[] = [];
  private depth = 0;
  private alive: boolean;
  private runNodes: number;
  private restartAt: number;

  /** `isStale` says that the store can lead only to a solution that is as good as found. */
  constructor(
    private readonly network: Network,
    grid: Grid,
    private readonly isStale: (store: Store) => boolean,
    private readonly random?: Random,
  ) {
    // A run must be long enough to fill the board.
    const cells = cellCount(network.board);
    this.restartAt = this.runNodes = cells > 81 ? 2 * cells : FIRST_RUN_NODES;
    this.explored = new Explored(network);
    network.add(this.explored);
    this.store = network.build(grid);
    if (network.isCrowded) this.furthest = new Furthest(this.store, this.explored.watches);
    this.alive = this.store.propagate();
    this.chooser = new Chooser(network, grid, this.store);
  }

  /** Searches until the store holds a solution, nothing is left, or `nodes` would pass `until`. */
  advance(until: number): 'solution' | 'exhausted' | 'paused' {
    for (;;) {
      if (!this.alive || this.isStale(this.store)) {
        if (this.depth === 0) return 'exhausted';
        this.backtrack();
        continue;
      }
      const variable = this.chooser.choose();
      if (variable < 0) {
        this.furthest?.offer(this.store.words);
        this.alive = false;
        return 'solution';
      }
      if (this.nodes >= until) return 'paused';
      if (this.nodes >= this.restartAt && this.depth > 0) this.restart();
      else this.branch(variable);
    }
  }

  private branch(variable: Variable): void {
    const { store } = this;
    const value =
      this.furthest?.valueFor(variable) ??
      (this.random ? store.value(variable, this.random.below(store.count(variable))) : this.chooser.value);
    this.nodes++;
    const before = (this.saved[this.depth++] ??= new Int32Array(store.words.length));
    before.set(store.words);
    this.path.push({ variable, value, exhausted: false });
    store.choose(variable, value);
    this.settle(before);
    if (this.alive) return;
    this.chooser.blameBranch(variable, value);
    this.furthest?.offer(before);
  }

  private backtrack(): void {
    const { store, path } = this;
    while (path[path.length - 1].exhausted) path.pop();
    const turn = path[path.length - 1];
    turn.exhausted = true;
    const before = this.saved[--this.depth];
    store.words.set(before);
    store.refuse(turn.variable, turn.value);
    this.settle(before);
  }

  private settle(before: Int32Array): void {
    this.alive = this.store.propagate();
    if (!this.alive) this.chooser.blame(before);
  }

  private restart(): void {
    const { store, path, network } = this;
    const isMending = this.random && this.nodes > MENDING_NODES;
    if (isMending) this.furthest ??= new Furthest(store, this.explored.watches);
    this.furthest?.fade();
    this.runNodes *= network.runGrowth ?? (isMending ? MENDING_RUN_GROWTH : RUN_GROWTH);
    this.restartAt = this.nodes + this.runNodes;
    this.explored.paths.push(path.splice(0));
    this.depth = 0;
    store.words.set(this.saved[0]);
    const due = network.postponed.filter(({ nodes }) => nodes <= this.nodes);
    network.postponed = network.postponed.filter((each) => !due.includes(each));
    store.revise(due.flatMap(({ make }) => make()));
    store.wake(this.explored.watches[0]);
    this.alive = store.propagate();
  }
}
