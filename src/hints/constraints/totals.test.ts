import { describe, expect, it } from 'vitest';
import { CLUE_KINDS } from '../../kinds/registry';
import { afterMoves, startPosition } from '../../puzzle/position';
import { faultIn } from '../../testing/proofs/check';
import { cluePuzzle, clueSample } from '../../testing/random-clues';
import { after, at, cells, enter, puzzleOf } from '../../testing/shorthand';
import { range } from '../../util/lists';
import { seededRandom } from '../../util/random';
import { knowledgeOf } from '../knowledge/learn';
import { find } from '../ladder';
import { present } from '../present';
import { inniesAndOuties, repeatingCage } from './totals';

/** The step at each site that has one, up to `most`, once the checker has confirmed it. */
function stepsOf(finder, puzzle, position, most = 1) {
  const k = knowledgeOf(puzzle, position);
  const findings = range(finder.sites(k)).flatMap((site) => find(k, { finder, site }) ?? []);
  return findings.slice(0, most).map((finding) => {
    const step = present(k, position, finder, finding);
    expect(faultIn(puzzle, position, step, step.move), step.text).toBeUndefined();
    return step;
  });
}

const killer = (names, sum, repeats) => ({ kind: 'killer', cells: cells(names), sum, repeats });
const arrow = (circle, names) => ({ kind: 'arrow', circle: cells(circle), cells: cells(names) });

describe('innies and outies', () => {
  const textOf = (puzzle, ...moves) => stepsOf(inniesAndOuties, puzzle, after(puzzle, ...moves))[0].text;
  const top = killer('r1c1 r1c2 r1c3 r2c1 r2c2', 30);

  it('count cages', () => {
    expect(textOf(puzzleOf(top, killer('r3c1 r3c2 r3c3 r2c3 r2c4', 22)))).toBe(
      'The empty cells of box 1 add up to 45, and those of cages A and B to 52. So r2c4, which sticks out, is 7.',
    );
  });

  it('count a cage, an arrow and a little killer together', () => {
    const diagonal = { kind: 'little-killer', cells: cells('r3c1 r2c2 r1c3'), value: 12 };
    expect(textOf(puzzleOf(killer('r1c1 r1c2 r2c1', 24), diagonal, arrow('r4c3', 'r3c2 r3c3 r2c3')))).toBe(
      'The empty cells of box 1 add up to 45, and those of cage A to 24. With the little killer at r3c1 and the arrow at r4c3, r4c3 is 9.',
    );
  });

  it('count a circle twice where its arrow is in the same house', () => {
    const puzzle = puzzleOf(killer('r1c1 r1c2 r1c3 r2c1 r2c2 r2c3', 33), arrow('r3c1', 'r3c2 r3c3'));
    expect(textOf(puzzle)).toBe(
      'The empty cells of box 1 add up to 45, and those of cage A to 33. With the arrow at r3c1, 2 × r3c1 = 12: r3c1 is 6.',
    );
  });

  it('keep the planted grid, with every kind of clue that is a sum', () => {
    const sums = ['arrow', 'double-arrow', 'equal-sums', 'little-killer', 'region-sum', 'zipper'];
    const fired = new Set();
    for (const [kind, seed] of CLUE_KINDS.flatMap((own) => range(12).map((n) => [own, n]))) {
      const sample = sums.includes(kind.kind) && clueSample(seed, kind);
      if (!sample) continue;
      const random = seededRandom(seed);
      const givens = sample.grid.map((digit) => (random.below(10) < 4 ? digit : 0));
      const puzzle = cluePuzzle(sample.board, sample.rules, givens);
      for (const { place, eliminate } of stepsOf(inniesAndOuties, puzzle, startPosition(puzzle), 2)) {
        fired.add(kind.kind);
        expect(place.filter(({ cell, digit }) => sample.grid[cell] !== digit)).toEqual([]);
        expect(eliminate.filter(({ cell, digit }) => sample.grid[cell] === digit)).toEqual([]);
      }
    }
    expect(fired).toEqual(new Set(sums));
  });
});

describe('a cage whose digits may repeat', () => {
  const finder = repeatingCage({ level: 'easy', mostCases: 4 });

  it('loses the digits of a cell that fail alike in one case', () => {
    const puzzle = puzzleOf(killer('r1c3 r1c4 r2c4', 8, true));
    const [step] = stepsOf(finder, puzzle, after(puzzle, enter('r1c3=4')));
    expect(step).toMatchObject({
      text: 'Cage A sums to 8, with 4 still to make. So r1c4 cannot be 2, 5, 6, 7, 8 or 9; r2c4 cannot be 2, 4, 5, 6, 7, 8 or 9.',
      cases: 2,
    });
  });

  it('keeps to a list of sums that the player has noted', () => {
    const puzzle = puzzleOf(killer('r1c3 r2c4', undefined, true));
    const noted = [5, 7].map((sum) => ({ note: { type: 'sum', cage: 0, sum } }));
    const position = after(puzzle, noted, enter('r1c3=3'));
    const [{ move }] = stepsOf(finder, puzzle, position);
    expect(afterMoves(position, [move]).centre[at('r2c4')]).toBe(0b1010);
  });
});
