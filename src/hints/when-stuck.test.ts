import { describe, expect, it } from 'vitest';
import { startPosition } from '../puzzle/position';
import { casePuzzle } from '../testing/case-puzzle';
import { cells, puzzleOf } from '../testing/shorthand';
import { finish } from '../util/job';
import { explain } from './explain';
import { beginPlan, resumePlan } from './next-steps';
import { stepAfter } from './step-after';

describe('where the ladder is stuck', () => {
  it('gives none of the what-ifs that only put off a search step', () => {
    const levels = finish(explain(casePuzzle('pigeon-03.rules.md'))).steps.map(({ level }) => level);
    expect(levels).toContain('search');
    expect(levels.slice(0, levels.indexOf('search'))).not.toContain('expert');
  });

  it('goes on from a plan that ran out of budget, where a fresh one would run out again', () => {
    const puzzle = casePuzzle('hidden-03.rules.md');
    const run = [startPosition(puzzle)];
    let last;
    do run.push((last = finish(stepAfter(puzzle, run))).after);
    while (!last.unshown || resumePlan(last));
    expect(finish(beginPlan(puzzle, last.after)).unshown).toBeDefined();
    const next = finish(stepAfter(puzzle, run));
    expect(next.unshown).toBeUndefined();
    expect(finish(explain(puzzle)).steps[run.length - 1]).toEqual(next.step);
  });

  it('looks for no break-in or what-if if the solutions agree on nothing', () => {
    const puzzle = puzzleOf({ kind: 'arrow', circle: cells('r5c5'), cells: cells('r5c6 r5c7') });
    const job = beginPlan(puzzle, startPosition(puzzle));
    const doings = new Set();
    let next;
    while (!(next = job.next()).done) doings.add(next.value.doing);
    expect(next.value).toBe('undetermined');
    expect(doings).toContain('Comparing solutions');
    for (const doing of ['Following chains', 'Adding up', 'Trying what-ifs'])
      expect(doings).not.toContain(doing);
  });
});
