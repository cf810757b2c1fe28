import { formulaKind } from './parts/formula';

/** It stands for all formulas in the registry, and its own is the one that a new formula starts as. */
export const formula = formulaKind({
  name: 'Formula',
  words: 'The digits add up to a multiple of n.',
  maths: '(sum c in cells: D(c)) mod n = 0',
  inputs: [
    { name: 'cells', type: 'set<cell>' },
    { name: 'n', type: 'number' },
  ],
});
