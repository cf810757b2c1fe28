import { describe, expect, it } from 'vitest';
import { CLUE_KINDS } from '../../kinds/registry';
import { startPosition } from '../../puzzle/position';
import { faultIn } from '../../testing/proofs/check';
import { cluePuzzle, clueSample } from '../../testing/random-clues';
import { after, cells, puzzleOf } from '../../testing/shorthand';
import { range } from '../../util/lists';
import { seededRandom } from '../../util/random';
import { knowledgeOf } from '../knowledge/learn';
import { find } from '../ladder';
import { present } from '../present';
import { inniesAndOuties } from './innies';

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
      'Box 1 adds up to 45. With cages A and B (30 + 22) counted, r2c4 is 7.',
    );
  });

  it('count a cage, an arrow and a little killer together', () => {
    const diagonal = { kind: 'little-killer', cells: cells('r3c1 r2c2 r1c3'), value: 12 };
    expect(textOf(puzzleOf(killer('r1c1 r1c2 r2c1', 24), diagonal, arrow('r4c3', 'r3c2 r3c3 r2c3')))).toBe(
      'Box 1 adds up to 45. With cage A, the little killer at r3c1 and the arrow at r4c3 counted, r4c3 is 9.',
    );
  });

  it('count a circle twice where its arrow is in the same house', () => {
    const puzzle = puzzleOf(killer('r1c1 r1c2 r1c3 r2c1 r2c2 r2c3', 33), arrow('r3c1', 'r3c2 r3c3'));
    expect(textOf(puzzle)).toBe(
      'Box 1 adds up to 45. With cage A and the arrow at r3c1 counted, r3c1 (twice) is 12. So r3c1 is 6.',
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
