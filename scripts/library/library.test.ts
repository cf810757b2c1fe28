import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { open } from '../../src/engine';
import { givenCount } from '../../src/puzzle/givens';
import { aimsFor, SEVERAL_STEPS } from '../../src/generate/aims';
import { needsLabel } from '../../src/generate/needs';
import { ideaOf } from '../../src/puzzle/break-ins';
import { cagesOf } from '../../src/puzzle/cages';
import { gameKey } from '../../src/puzzle/game-key';
import { announcedLoops } from '../../src/kinds/cages/loop-labels';
import { adjacentPairs } from '../../src/util/lists';
import { finish } from '../../src/util/job';
import { HUMAN_LEVELS, unlisted } from '../../src/puzzle/catalogue';
import { KINDS } from '../../src/puzzle/puzzle';
import { figuresOf, isSymmetric, measured } from './figures';
import { cluesOf, published, readPublished } from './listing';
import { fileOf, PLACES } from './places';
import released from './released.json';

const library = readPublished('index.json');

const proofs = new Map();
const proofOf = (entry) => proofs.get(entry) ?? proofs.set(entry, measured(entry)).get(entry);

const isSmall = ({ puzzle }) => puzzle.givens.length === 36;
const isMixed = ({ puzzle }) => puzzle.rules.length > 1;
const isBare = ({ puzzle }) => !givenCount(puzzle);
const loopCount = ({ puzzle }) => announcedLoops(cagesOf(puzzle)).length;
const aboveEasy = (kinds) => library.filter(({ kind, level }) => kinds.includes(kind) && level !== 'easy');

const LOOPS = ['pigeon', 'hidden-pigeon'];
const fullSize = (kinds, level) =>
  library
    .filter((entry) => kinds.includes(entry.kind) && entry.level === level && !isSmall(entry))
    .map(proofOf);
const figuresAt = (kinds, level) => figuresOf(fullSize(kinds, level));

describe('the library', { timeout: 90_000 }, () => {
  test.each(library)('$file is a sound $kind puzzle at $level, as the index says', (entry) => {
    expect(open(readFileSync(published(entry.file), 'utf8'))).toEqual({
      puzzle: expect.not.objectContaining({ unread: expect.anything() }),
      format: 'Open Rules',
      notices: [],
    });
    expect(open(readFileSync(published(entry.file), 'utf8')).puzzle).toEqual(unlisted(entry));
    expect(proofOf(entry)).toMatchObject({ level: entry.level });
  });

  test.each(KINDS)('has paths of %s, above easy, that open soon and use the cages to the end', (kind) => {
    const { tail, bridges } = figuresOf(aboveEasy([kind]).map(proofOf));
    expect(tail).toBeLessThanOrEqual(aimsFor(kind, 'hard').tail);
    expect(bridges).toBeLessThanOrEqual(3);
  });

  test.each([
    ['easy', 500, 100, 4, 5],
    ['medium', 1800, 200, 6, 12],
    ['hard', 4000, 350, 8, 18],
    ['expert', 7000, 600, 10, 18],
  ])('has 9×9 loops at %s that are light to follow, and not trivial', (level, ...aims) => {
    const { words, longestProof, longestWait, cageSteps } = figuresAt(LOOPS, level);
    [words, longestProof, longestWait].forEach((figure, i) => expect(figure).toBeLessThanOrEqual(aims[i]));
    expect(cageSteps).toBeGreaterThanOrEqual(aims[3]);
  });

  test.each(KINDS)(
    'has %s that is plainly longer at medium than at easy, and at hard than at medium',
    (kind) => {
      for (const [lower, higher] of adjacentPairs(
        HUMAN_LEVELS.slice(0, 3).map((level) => figuresAt([kind], level).words),
      ))
        expect(higher).toBeGreaterThan(1.2 * lower);
    },
  );

  test.each(KINDS.flatMap((kind) => HUMAN_LEVELS.map((level) => [kind, level])))(
    'opens %s at %s with three or more different ideas',
    (kind, level) => {
      expect(new Set(fullSize([kind], level).map(({ breakIn }) => breakIn)).size).toBeGreaterThanOrEqual(3);
    },
  );

  test('opens each puzzle of its own rules alone with a named idea', () => {
    const unnamed = library.filter((entry) => !isMixed(entry) && !ideaOf(proofOf(entry).breakIn));
    expect(unnamed.map(({ file }) => file)).toEqual([]);
  });

  test('starts with three short puzzles that use the rule and need their label', () => {
    for (const entry of library.slice(0, 3)) {
      expect(proofOf(entry)).toMatchObject({ kind: 'pigeon', level: 'easy', usesTotal: true });
      expect(proofOf(entry).words).toBeLessThan(400);
      expect(finish(needsLabel(unlisted(entry)))).toBe(true);
      const { givens, rules } = entry.puzzle;
      expect(rules[0].cages.some(({ known }) => known.every((cell) => givens[cell]))).toBe(true);
    }
  });

  test('opens no puzzle above easy with a run of bridges', () => {
    expect(
      aboveEasy(KINDS)
        .filter((entry) => proofOf(entry).bridges > 3)
        .map(({ file }) => file),
    ).toEqual([]);
  });

  test('has several steps of its own level in each puzzle above easy that has givens', () => {
    const few = aboveEasy(KINDS).filter((entry) => !isBare(entry) && proofOf(entry).ownSteps < SEVERAL_STEPS);
    expect(few.map(({ file }) => file)).toEqual([]);
  });

  test.each(['pigeon', 'hidden-pigeon'])(
    'needs the total in half of %s above easy, and on a single loop',
    (kind) => {
      const needing = aboveEasy([kind]).filter((entry) => proofOf(entry).needsTotal);
      expect(needing.length).toBeGreaterThanOrEqual(aboveEasy([kind]).length / 2);
      expect(needing.map(loopCount)).toContain(1);
    },
  );

  test('is one third symmetric', () => {
    expect(library.map(unlisted).filter(isSymmetric).length).toBeGreaterThanOrEqual(library.length / 3);
  });

  test.each(KINDS)('has 6×6 starters of %s, and puzzles with other rules', (kind) => {
    const own = library.filter((entry) => entry.kind === kind);
    expect(own.filter(isSmall).length).toBeGreaterThanOrEqual(3);
    expect(own.filter(isMixed).length).toBeGreaterThanOrEqual(3);
  });

  test('has eight or more with no givens, among them a single loop', () => {
    expect(library.filter(isBare).length).toBeGreaterThanOrEqual(8);
    expect(library.filter(isBare).map(loopCount)).toContain(1);
  });

  test('is as its list of places says', () => {
    expect(library).toMatchObject(
      PLACES.map((place) => ({ file: fileOf(place), kind: place.kind, level: place.level })),
    );
  });

  // Players' saved games carry these titles, whether or not the puzzles are still listed.
  test('gives no released title to another puzzle', () => {
    const kept = library.map(unlisted).filter(({ title }) => title in released.gameKeys);
    expect(released.gameKeys).toMatchObject(
      Object.fromEntries(kept.map((puzzle) => [puzzle.title, gameKey(puzzle)])),
    );
    expect(kept).not.toEqual([]);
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
