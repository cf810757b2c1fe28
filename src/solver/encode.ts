import { sightOf } from '../puzzle/sight';
import type { CageVariables } from './cages/distinct-cage';
import { Network } from './network/network';
import type { Store } from './network/store';
import { cagesOf, cagesOfRule } from '../puzzle/cages';
import { bit } from '../grid/digits';
import type { Position } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';
import { constraintsOf } from '../puzzle/clues';
import { addConstraint } from './constraints';
import { House } from './digits/house';
import { addImpliedSums } from './cages/implied-sums';
import { addKiller } from './cages/killer';
import { addPosition } from './notes';
import { addLoops, readLoops, type LoopVariables } from './loops/loops';
import { addShapes } from './cages/shapes';

export interface Encoding {
  network: Network;
  /** The solution that a store holds once every decision is settled. */
  read: (store: Store) => Solution;
}

/** A puzzle, and a position on it, as variables and propagators. */
export function encode(puzzle: Puzzle, position?: Position): Encoding {
  const network = new Network(puzzle.board, sightOf(puzzle));
  puzzle.givens.forEach((digit, cell) => digit && network.restrict(cell, [bit(digit)]));
  for (const house of puzzle.board.houses) network.add(new House(house));
  for (const { constraint } of constraintsOf(puzzle))
    if (!constraint.implied) addConstraint(network, constraint);
  const variables: CageVariables[] = [];
  const loops: LoopVariables[] = [];
  puzzle.rules.forEach(({ kind }, rule) => {
    const cages = cagesOfRule(puzzle, rule);
    if (kind === 'killer') variables.push(addKiller(network, cages[0]));
    if (kind === 'shapes') variables.push(...addShapes(network, cages));
    if (kind === 'pigeon')
      variables.push(...(loops[rule] = addLoops(network, cages)).pigeons.map(({ cage }) => cage));
  });
  addImpliedSums(
    network,
    cagesOf(puzzle).filter(({ kind }) => kind === 'killer'),
  );
  if (position && !network.impossible) addPosition(network, position, cagesOf(puzzle), variables, loops);
  return {
    network,
    read(store) {
      const digits = puzzle.givens.map((_, cell) => store.value(cell) + 1);
      const shapes = variables.map(({ shape, shapes }) => [...shapes[store.value(shape)]]);
      return {
        digits,
        shapes,
        loops: loops.flatMap((loop) => readLoops(network, store, loop, { digits, shapes })),
      };
    },
  };
}
