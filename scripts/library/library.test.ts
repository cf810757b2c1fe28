import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { open } from '../../src/engine';
import { givenCount } from '../../src/generate/proof';
import { HUMAN_LEVELS } from '../../src/puzzle/catalogue';
import { KINDS } from '../../src/puzzle/puzzle';
import { cluesOf, listedFlaw, published, readPublished, unlisted } from './listing';

const library = readPublished('index.json');

describe('the library', () => {
  test.each(library)('$file is a sound $kind puzzle at $level, as the index says', (entry) => {
    expect(open(readFileSync(published(entry.file), 'utf8'))).toEqual({
      puzzle: expect.not.objectContaining({ unread: expect.anything() }),
      format: 'Open Rules',
      notices: [],
    });
    expect(open(readFileSync(published(entry.file), 'utf8')).puzzle).toEqual(unlisted(entry));
    expect(listedFlaw(entry)).toBeUndefined();
  });

  test('has no file that the index leaves out', () => {
    const files = readdirSync(published('.')).filter((file) => file.endsWith('.rules.md'));
    expect(files.sort()).toEqual(library.map(({ file }) => file).sort());
  });

  test.each(KINDS.flatMap((kind) => HUMAN_LEVELS.map((level) => [kind, level])))(
    'has five or more of %s at %s',
    (kind, level) => {
      expect(
        library.filter((entry) => entry.kind === kind && entry.level === level).length,
      ).toBeGreaterThanOrEqual(5);
    },
  );

  test.each(['pigeon', 'shapes'])('has a %s puzzle with no givens', (kind) => {
    expect(library.some((entry) => entry.kind === kind && !givenCount(entry.puzzle))).toBe(true);
  });

  test('repeats no puzzle or title, and passes none off as another’s', () => {
    const titles = library.map(({ puzzle }) => puzzle.title);
    expect(new Set(library.map(cluesOf)).size).toBe(library.length);
    expect(new Set(titles).size).toBe(library.length);
    expect(titles).not.toContain('Pigeon Post');
    expect(new Set(library.map(({ puzzle }) => puzzle.setter))).toEqual(new Set(['Pigeon Cage']));
  });
});
