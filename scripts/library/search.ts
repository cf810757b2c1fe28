// Adds candidates for the library to a pool, until it is stopped. Run again, it carries on from its last seed.
// Usage: tsx scripts/library/search.ts POOL [showpieces | KIND [LEVEL]]
import { finish } from '../../src/util/job';
import { seededRandom } from '../../src/util/random';
import { attempt } from '../../src/generate/attempt';
import { givenCount } from '../../src/generate/proof';
import { HUMAN_LEVELS } from '../../src/puzzle/catalogue';
import { KINDS } from '../../src/puzzle/puzzle';
import { ambitiousRecipes, SHOWPIECE_RECIPES } from './ambitions';
import { listed } from './listing';
import { addToPool, readPool } from './pool';

const [pool, onlyKind, onlyLevel] = process.argv.slice(2);
const turns =
  onlyKind === 'showpieces'
    ? SHOWPIECE_RECIPES.map((recipe) => [recipe])
    : KINDS.filter((kind) => kind === (onlyKind ?? kind)).flatMap((kind) =>
        HUMAN_LEVELS.filter((level) => level === (onlyLevel ?? level)).map((level) =>
          ambitiousRecipes(kind, level),
        ),
      );
if (!pool || !turns.length) throw new Error('Usage: search.ts POOL [showpieces | KIND [LEVEL]]');

for (let seed = (readPool(pool).at(-1)?.seed ?? -1) + 1; ; seed++) {
  const recipes = turns[seed % turns.length];
  const recipe = recipes[Math.floor(seed / turns.length) % recipes.length];
  const puzzle = finish(attempt(recipe, seededRandom(seed)));
  if (puzzle) addToPool(pool, { seed, ...listed(recipe.kind, recipe.level, puzzle) });
  console.log(seed, recipe.kind, recipe.level, puzzle ? `${givenCount(puzzle)} givens` : 'discarded');
}
