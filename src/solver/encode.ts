import { bit } from '../grid/digits';
import { isCageRule, kindOf } from '../kinds/registry';
import { cagesOf, cagesOfRule, hasClueCell } from '../puzzle/cages';
import { constraintsOf } from '../puzzle/clues';
import { givenCount } from '../puzzle/givens';
import type { Position } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import type { Solution } from '../puzzle/solution';
import type { CageVariables } from './cages/distinct-cage';
import { addKillerVariables } from './cages/killer';
import { addShapes } from './cages/shapes';
import { addConstraints } from './constraints';
import type { Grid } from './digits/grid';
import { liftOf } from './network/lifted';
import { addLoops, addUnpointed, readLoops, type LoopVariables } from './loops/loops';
import { Network } from './network/network';
import type { Store } from './network/store';
import { addPosition } from './notes';

export interface Encoding {
  network: Network;
  grid: Grid;
  /** By cage id, for those that have variables. */
  cages: readonly (CageVariables | undefined)[];
  /** By rule. */
  loops: readonly LoopVariables[];
  /** The solution that a store holds once every decision is settled. */
  read: (store: Store) => Solution;
}

/** A puzzle, and a position on it, as variables and propagators. */
export function encode(problem: Problem, position?: Position): Encoding {
  const lift = liftOf(problem.board);
  const network = new Network(lift.board);
  const cages = cagesOf(problem);
  problem.givens.forEach((digit, cell) => digit && network.restrict(cell, [lift.set(bit(digit))]));
  const constraints = constraintsOf(problem).map(({ constraint }) => constraint);
  for (const rule of problem.rules.filter(isCageRule))
    constraints.push(...kindOf(rule).constraints(rule, problem.board));
  for (const cage of cages.filter(hasClueCell)) network.peers.separate(cage.known);
  const grid = addConstraints(network, constraints.map(lift.constraint));

  /** By cage id. */
  const variables: (CageVariables | undefined)[] = [];
  const loops: LoopVariables[] = [];
  problem.rules.forEach(({ kind }, rule) => {
    if (kind !== 'shapes' && kind !== 'pigeon') return;
    const own = cagesOfRule(problem, rule);
    const added =
      kind === 'shapes'
        ? addShapes(network, own, givenCount(problem))
        : problem.unpointed
          ? addUnpointed(network, own)
          : (loops[rule] = addLoops(network, own, givenCount(problem))).pigeons.map(({ cage }) => cage);
    added.forEach((each, i) => (variables[own[i].id] = each));
  });
  // Among loops they save no nodes.
  grid.findsPairs = loops.length === 0;
  if (position && !network.impossible)
    addPosition(
      network,
      lift,
      position,
      cages,
      (id) => (variables[id] ??= addKillerVariables(network, lift, cages[id])),
      loops,
    );
  return {
    network,
    grid,
    cages: variables,
    loops,
    read(store) {
      const digits = problem.givens.map((_, cell) => lift.entry(store.value(cell)));
      for (const hole of problem.board.holes ?? []) digits[hole] = 0;
      const shapes = cages.map(({ id, known }) => {
        const cage = variables[id];
        return [...(cage ? cage.shapes[store.value(cage.shape)] : known)];
      });
      return {
        digits,
        shapes,
        loops: loops.flatMap((loop) => readLoops(network, store, loop, { digits, shapes })),
      };
    },
  };
}
