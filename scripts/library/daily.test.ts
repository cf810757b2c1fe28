import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { finish } from '../../src/util/job';
import { validPuzzle } from '../../src/formats/common/validate';
import { giveaway, givenCount, mostGivens } from '../../src/generate/proof';
import { search } from '../../src/solver/search';
import { datesBetween, slotOf } from './calendar';
import { cluesOf, published, readPublished, unlisted } from './listing';

const months = readdirSync(published('daily'))
  .sort()
  .map((file) => [file.replace('.json', ''), readPublished(`daily/${file}`)]);
const days = months.flatMap(([, month]) => Object.entries(month));

describe('the daily list', () => {
  test('has every date from December 2026 to January 2028 or later', () => {
    const last = days.at(-1)[0];
    expect(last >= '2028-01-31').toBe(true);
    expect(days.map(([date]) => date)).toEqual(datesBetween('2026-12-01', last));
  });

  test('repeats no puzzle, of its own or of the library', () => {
    const entries = [...days.map(([, entry]) => entry), ...readPublished('index.json')];
    expect(new Set(entries.map(cluesOf)).size).toBe(entries.length);
  });

  // Following the hints of so many takes too long here; daily.ts does that.
  test.each(months)('has puzzles with one solution and few givens in %s', (name, month) => {
    for (const [date, entry] of Object.entries(month)) {
      const { kind, level } = entry;
      const puzzle = unlisted(entry);
      expect(date.slice(0, 7)).toBe(name);
      expect({ kind, level }, date).toEqual(slotOf(date));
      expect(validPuzzle(puzzle), date).toEqual(puzzle);
      expect(givenCount(puzzle), date).toBeLessThanOrEqual(mostGivens(kind, level));
      expect(giveaway(puzzle, kind, level), date).toBeUndefined();
      expect(finish(search(puzzle, { distinct: 'drawings' })).solutions, date).toHaveLength(1);
    }
  });
});

test('levels rise from Monday to Sunday, and neighbouring days differ in kind', () => {
  const week = datesBetween('2027-02-22', '2027-02-28').map(slotOf);
  expect(week.map(({ level }) => level).join(' ')).toBe('easy easy medium medium hard hard expert');
  expect(week.filter(({ kind }, i) => kind === week[i + 1]?.kind)).toEqual([]);
});
