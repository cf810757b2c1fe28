import { expect, it } from 'vitest';
import { withPartners } from '../draft/symmetry';
import { explain } from '../hints/explain';
import { withGivens } from '../puzzle/givens';
import { LEVELS } from '../puzzle/puzzle';
import { casePuzzle } from '../testing/case-puzzle';
import { finish } from '../util/job';
import { ascending } from '../util/lists';
import { easingGivens } from './easing';
import { verdict } from './verdict';

const rankOf = (puzzle) => LEVELS.indexOf(finish(explain(puzzle)).level);

it.each(['two-drawings.rules.md', 'pigeon-01.rules.md'])(
  '%s comes down to easy a level at a time, as explain grades it',
  (file) => {
    let puzzle = casePuzzle(file);
    expect(rankOf(puzzle)).toBeGreaterThan(0);
    for (let rank = rankOf(puzzle); rank > 0; rank--) {
      const { givens, level } = finish(easingGivens(puzzle));
      puzzle = withGivens(puzzle, givens);
      expect([level, rankOf(puzzle)]).toEqual([LEVELS[rank - 1], rank - 1]);
    }
    expect(finish(easingGivens(puzzle))).toBeUndefined();
    expect(finish(verdict(puzzle)).result).toBe('one');
  },
);

it('adds givens with their partners', () => {
  const draft = { ...casePuzzle('two-drawings.rules.md'), symmetry: 'half-turn' };
  const cells = ascending(finish(easingGivens(draft)).givens.map(({ cell }) => cell));
  expect(cells).not.toEqual([]);
  expect(withPartners(draft, cells).filter((cell) => !draft.givens[cell])).toEqual(cells);
});
