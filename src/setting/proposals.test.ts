import { describe, expect, it } from 'vitest';
import { finish } from '../util/job';
import { announcedLoops, labelFault } from '../kinds/cages/loop-labels';
import { withGivens } from '../puzzle/givens';
import { isSolution } from '../checking/literal/is-solution';
import { casePuzzle } from '../testing/case-puzzle';
import { printed } from '../draft/draft';
import { copiesOf, SYMMETRIES, withPartners } from '../draft/symmetry';
import { cellsOf } from '../grid/board';
import { search } from '../solver/search';
import { everySolution } from '../testing/brute-force';
import { randomPuzzle } from '../testing/random-puzzle';
import { ascending, range, total } from '../util/lists';
import { at, puzzleOf } from '../testing/shorthand';
import { labelLoops, loopTotals } from './labels';
import { proposeCages } from './proposals';
import { suggestClues } from '../engine/setting';
import { finished } from '../testing/setting';
import { withoutLabels } from './unfinished';
import { verdict } from './verdict';

/** Adds a loop by taking the first proposal each time. */
function withLoop(start, length) {
  let puzzle = start;
  for (let n = 0; n < length; n++) {
    const [first] = finish(proposeCages(puzzle, { rule: n ? start.rules.length : undefined }));
    puzzle = { ...puzzle, rules: first.rules, plan: first.plan };
  }
  return puzzle;
}

describe('building a loop', () => {
  it('leads from an empty grid to a labelled puzzle with one solution', () => {
    const drawn = withLoop(puzzleOf(), 6);
    const labelled = { ...drawn, ...finish(labelLoops(drawn)) };
    const puzzle = finished(labelled);
    const { result, solution } = finish(verdict(puzzle));
    expect(announcedLoops(puzzle.rules[0].cages)).toMatchObject([{ cages: 6 }]);
    expect(result).toBe('one');
    expect(isSolution(puzzle, solution)).toBe(true);
  });

  it('offers separate places, each of which closes the loop, at once or with its closer', () => {
    for (const puzzle of [puzzleOf(), withLoop(puzzleOf(), 3)]) {
      const proposals = finish(proposeCages(puzzle, { rule: 0 }));
      expect(new Set(proposals.flatMap(({ cages }) => cages[0])).size).toBe(24);
      for (const { rules, closers } of proposals) {
        const cages = [...rules[0].cages, ...closers.map((known) => ({ clue: known[0], known }))];
        expect(finish(verdict(puzzleOf({ ...rules[0], cages }))).result).toBe('several');
      }
    }
  });

  it('covers the cell asked for', () => {
    const through = at('r6c7');
    const proposals = finish(proposeCages(puzzleOf(), { through }));
    expect(proposals.map(({ cages }) => cages[0].includes(through))).toEqual(Array(6).fill(true));
  });

  it('keeps a second loop clear of the first', () => {
    const { rules } = withLoop(withLoop(puzzleOf(), 3), 3);
    expect(new Set(rules.flatMap(({ cages }) => cages.flatMap(({ known }) => known))).size).toBe(24);
  });
});

describe('labelLoops', () => {
  it('keeps labels that work', () => {
    const puzzle = casePuzzle('edge-04.rules.md');
    expect(finish(labelLoops(puzzle)).rules).toEqual(puzzle.rules);
  });

  it('replaces labels that do not', () => {
    const puzzle = casePuzzle('edge-05.rules.md');
    const { rules } = finish(labelLoops(puzzle));
    expect(labelFault(rules[0].cages)).toBeUndefined();
    expect(finish(verdict({ ...puzzle, rules })).result).toBe('one');
  });

  it('has none for cages that do not close', () => {
    expect(finish(labelLoops(casePuzzle('edge-03.rules.md')))).toBeUndefined();
  });
});

describe('loopTotals', () => {
  const totalsOf = (draft) => finish(loopTotals(draft, 0, finish(loopTotals(draft, 0))));

  it('lists the totals that brute force finds, each with labels that work', () => {
    const loops = range(15)
      .map((seed) => randomPuzzle(seed, { family: 'pigeon' }).puzzle)
      .filter(({ rules }) => rules.length === 1)
      .map((puzzle) => ({ ...puzzle, rules: puzzle.rules.map(withoutLabels) }));
    const sizes = loops.map((puzzle) => {
      const totals = ascending(
        everySolution(puzzle).map((solution) => total(solution.loops[0].map(({ sum }) => sum))),
      );
      const { possible, undecided } = totalsOf(puzzle);
      expect([possible.map((found) => found.total), undecided], puzzle.title).toEqual([totals, []]);
      for (const { rules } of possible) expect(everySolution({ ...puzzle, rules })).not.toEqual([]);
      return totals.length;
    });
    expect(Math.max(...sizes)).toBeGreaterThan(0);
  });

  it('reaches both extremes on an open grid', () => {
    const draft = withLoop(puzzleOf(), 2);
    const solvable = range(60).filter((sum) => {
      const cages = draft.rules[0].cages.map((cage) => ({ ...cage, label: { cages: 2, total: sum } }));
      return finish(search(puzzleOf({ ...draft.rules[0], cages }), { limit: 1 })).solutions.length;
    });
    expect(solvable.length).toBeGreaterThan(1);
    expect(totalsOf(draft).possible.map((found) => found.total)).toEqual(solvable);
  });
});

describe('under a symmetry', () => {
  it.each(SYMMETRIES)('%s cages and givens keep it', (symmetry) => {
    const draft = withLoop({ ...puzzleOf(), symmetry }, 2);
    const shapes = draft.rules[0].cages.map(({ known }) => known);
    for (const shape of shapes) expect(shapes).toEqual(expect.arrayContaining(copiesOf(draft, shape)));
    const lone = cellsOf(draft.board).find((cell) => cell % 10 && cell % 8 && !shapes.flat().includes(cell));
    const seeded = withGivens(draft, [{ cell: lone, digit: finish(verdict(draft)).solution.digits[lone] }]);
    const unique = finished(seeded);
    const given = cellsOf(draft.board).filter((cell) => unique.givens[cell]);
    expect(withPartners(draft, given)).toEqual(given);
    expect(finish(verdict(printed(unique))).result).toBe('one');
  });
});

describe('pins', () => {
  const pinnedLoop = () => {
    const draft = withLoop(puzzleOf(), 4);
    const [solution] = finish(search(draft, { limit: 1, seed: 5 })).solutions;
    const { from, to, sum } = solution.loops[0][0];
    const [cage, next] = [solution.shapes[from][0], solution.shapes[to][0]];
    return {
      draft: {
        ...draft,
        pins: [
          { cage, next },
          { cage: next, sum },
        ],
      },
      flight: { from, to, sum },
    };
  };

  it('are kept by the solution that the printed givens leave', () => {
    const { draft, flight } = pinnedLoop();
    const unique = finished(draft);
    const { solutions } = finish(search(printed(unique)));
    expect(solutions).toHaveLength(1);
    expect(finish(verdict(unique)).solution.digits).toEqual(solutions[0].digits);
    expect(finish(verdict(unique)).solution.loops[0]).toContainEqual(expect.objectContaining(flight));
  });

  it('are kept by a suggested given, and by the next cage', () => {
    const { draft, flight } = pinnedLoop();
    const [{ rules, plan }] = finish(proposeCages(draft, { rule: 0 }));
    for (const next of [
      { ...draft, ...finish(suggestClues(draft, { level: 'easy' })).clues[0].change },
      { ...draft, rules, plan },
    ])
      expect(finish(verdict(next)).solution.loops[0]).toContainEqual(expect.objectContaining(flight));
  });

  it('never make a puzzle look unique', () => {
    const open = range(60).flatMap((seed) => {
      const { puzzle } = randomPuzzle(seed, { family: 'pigeon' });
      const solutions = everySolution(puzzle);
      return new Set(solutions.map(({ digits }) => digits.join())).size > 1
        ? { puzzle, solution: solutions[0] }
        : [];
    });
    expect(open).not.toEqual([]);
    for (const { puzzle, solution } of open) {
      const pins = solution.loops.flat().map(({ to, sum }) => ({ cage: solution.shapes[to][0], sum }));
      expect(finish(verdict({ ...puzzle, pins })).result, puzzle.title).toBe('several');
    }
  });
});
