import type { Fact } from '../puzzle/facts';
import { range } from '../util/lists';
import type { Change } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import { after, puzzleOf } from './shorthand';

/** For testing notation, not for solving. Its one given is a 5 in r1c2. */
const PUZZLE: Puzzle = {
  ...puzzleOf(),
  givens: range(81).map((cell) => (cell === 1 ? 5 : 0)),
  rules: [
    { kind: 'shapes', size: 4, cages: [{ clue: 1, known: [1, 2], sum: 20 }], free: [11] },
    {
      kind: 'pigeon',
      cages: [
        { clue: 36, known: [36, 37, 38, 39], label: { cages: 2, total: 33 } },
        { clue: 60, known: [60], label: { cages: 2, total: 33 } },
      ],
      free: [],
    },
  ],
};

/** A puzzle with hidden cage A, drawn pigeon cage B and hidden pigeon cage C, after these changes and notes. */
export function sampleWith(...changes: (Change | Fact)[]) {
  const move = changes.map((change) => ('type' in change ? { note: change } : change));
  return { puzzle: PUZZLE, position: after(PUZZLE, move) };
}
