// Makes each puzzle of places.ts that has no file yet, and rewrites the index. It can be stopped and run again.
// Usage: tsx scripts/library/build.ts
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { readPuzzle } from '../../src/formats/read';
import { writePuzzle } from '../../src/formats/write';
import { attempt } from '../../src/generate/attempt';
import { titled } from '../../src/generate/generate';
import type { PathShape } from '../../src/generate/path';
import { cagesFor, recipeFor, type Recipe } from '../../src/generate/recipes';
import { SEVERAL_STEPS, SHORT_TAIL } from '../../src/generate/refine';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { hash } from '../../src/util/hash';
import { finish } from '../../src/util/job';
import { seededRandom } from '../../src/util/random';
import { listed, publish, published } from './listing';
import { fileOf, PLACES, type Place } from './places';

const MORE_EFFORT = 2;
const EXTRAS_FOR_NO_GIVENS = 7;

/** The generator's own recipe, with more time to carry it out. */
function recipeOf(place: Place): Recipe {
  const { kind, level, cages = cagesFor(kind, level, place)[0], noGivens } = place;
  const recipe = recipeFor(kind, level, cages, place);
  return {
    ...recipe,
    patience: recipe.patience * MORE_EFFORT,
    rounds: recipe.rounds * MORE_EFFORT,
    ...(noGivens && {
      filler: 'extras',
      clues: { ...recipe.clues, givens: 0, extras: EXTRAS_FOR_NO_GIVENS },
    }),
  };
}

/** What the generator only aims for, the library insists on. */
const isShapely = ({ level, mostBridges, wantsTotal }: Recipe, shape: PathShape): boolean =>
  level === 'easy' ||
  (shape.tail <= SHORT_TAIL &&
    shape.ownSteps >= SEVERAL_STEPS &&
    shape.bridges <= mostBridges &&
    (shape.usesTotal || !wantsTotal));

/** The title is the seed. */
function make(place: Place): Puzzle {
  const random = seededRandom(Number.parseInt(hash(place.title).slice(0, 6), 36));
  const recipe = recipeOf(place);
  for (;;) {
    const made = finish(attempt(recipe, random));
    if (made && isShapely(recipe, made.shape)) return titled(made.problem, place.title);
  }
}

for (const place of PLACES.filter((own) => !existsSync(published(fileOf(own))))) {
  writeFileSync(published(fileOf(place)), writePuzzle(make(place), 'open-rules'));
  console.log(`${place.title}: made`);
}

const library = PLACES.map((place) => {
  const { puzzle } = readPuzzle(readFileSync(published(fileOf(place)), 'utf8'));
  return { file: fileOf(place), ...listed(place.kind, place.level, puzzle) };
});
publish('index.json', library);
for (const file of readdirSync(published('.')))
  if (file.endsWith('.rules.md') && !library.some((entry) => entry.file === file)) rmSync(published(file));
