import { describe, expect, it } from 'vitest';
import { finish } from '../util/job';
import { announcedLoops, labelProblem } from '../puzzle/loops';
import { withGivens } from '../puzzle/givens';
import { isSolution } from '../checking/literal/is-solution';
import { casePuzzle } from '../testing/case-puzzle';
import { at, puzzleOf } from '../testing/shorthand';
import { labelLoops } from './labels';
import { proposeCages } from './proposals';
import { suggestGivens } from './suggest-givens';
import { verdict } from './verdict';

/** Adds a loop by taking the first proposal each time. */
function withLoop(start, length) {
  let puzzle = start;
  for (let n = 0; n < length; n++) {
    const [first] = finish(proposeCages(puzzle, { rule: n ? start.rules.length : undefined }));
    puzzle = { ...puzzle, rules: first.rules };
  }
  return puzzle;
}

describe('building a loop', () => {
  it('leads from an empty grid to a labelled puzzle with one solution', () => {
    const drawn = withLoop(puzzleOf(), 6);
    const labelled = { ...drawn, rules: finish(labelLoops(drawn)) };
    const puzzle = withGivens(labelled, finish(suggestGivens(labelled)));
    const { result, solution } = finish(verdict(puzzle));
    expect(announcedLoops(puzzle.rules[0].cages)).toMatchObject([{ cages: 6 }]);
    expect(result).toBe('one');
    expect(isSolution(puzzle, solution)).toBe(true);
  });

  it('offers separate places, each of which closes the loop, at once or with its closer', () => {
    for (const puzzle of [puzzleOf(), withLoop(puzzleOf(), 3)]) {
      const proposals = finish(proposeCages(puzzle, { rule: 0 }));
      expect(new Set(proposals.flatMap(({ cells }) => cells)).size).toBe(24);
      for (const { rules, closes, closer } of proposals) {
        const cages = [...rules[0].cages, ...(closes ? [] : [{ clue: closer[0], known: closer }])];
        expect(finish(verdict(puzzleOf({ ...rules[0], cages }))).result).toBe('several');
      }
    }
  });

  it('covers the cell asked for', () => {
    const through = at('r6c7');
    const proposals = finish(proposeCages(puzzleOf(), { through }));
    expect(proposals.map(({ cells }) => cells.includes(through))).toEqual(Array(6).fill(true));
  });

  it('keeps a second loop clear of the first', () => {
    const { rules } = withLoop(withLoop(puzzleOf(), 3), 3);
    expect(new Set(rules.flatMap(({ cages }) => cages.flatMap(({ known }) => known))).size).toBe(24);
  });
});

describe('labelLoops', () => {
  it('keeps labels that work', () => {
    const puzzle = casePuzzle('edge-04.rules.md');
    expect(finish(labelLoops(puzzle))).toEqual(puzzle.rules);
  });

  it('replaces labels that do not', () => {
    const puzzle = casePuzzle('edge-05.rules.md');
    const rules = finish(labelLoops(puzzle));
    expect(labelProblem(rules[0].cages)).toBeUndefined();
    expect(finish(verdict({ ...puzzle, rules })).result).toBe('one');
  });

  it('has none for cages that do not close', () => {
    expect(finish(labelLoops(casePuzzle('edge-03.rules.md')))).toBeUndefined();
  });
});
