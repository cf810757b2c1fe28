// Rewrites the library in public/puzzles with the best of its present puzzles and those in the pools.
// Usage: tsx scripts/library/pick.ts [POOL…]
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { finish } from '../../src/util/job';
import { writePuzzle } from '../../src/formats/write';
import { SETTER } from '../../src/generate/generate';
import { givenCount } from '../../src/generate/proof';
import { grade } from '../../src/hints/grade';
import { HUMAN_LEVELS, type Listed } from '../../src/puzzle/catalogue';
import { KINDS, type HumanLevel, type Kind } from '../../src/puzzle/puzzle';
import { cluesOf, listedFlaw, publish, published, readPublished, unlisted, type Shelved } from './listing';
import { formOf, meritOf, shownCount } from './merit';
import { readPool } from './pool';
import { TITLES } from './titles';

/** What a puzzle loses for each one on its shelf with the same form. */
const SAMENESS = 2.5;
const FEWEST_ON_A_SHELF = 5;
/** Puzzles with hardly a given all open in much the same way, and would otherwise fill their shelves. */
const MOST_BARE_ON_A_SHELF = 2;

const isBare = ({ puzzle }: Listed): boolean => givenCount(puzzle) < 3;

/** At the level that today's ladder gives it, which need not be the one that it was made for. */
function regraded(entry: Listed): Listed[] {
  const { solved, level } = finish(grade(unlisted(entry)));
  return solved ? [{ ...entry, level }] : [];
}

function best(entries: Listed[], count: number): Listed[] {
  let rest = entries
    .filter((entry) => !listedFlaw(entry))
    .map((entry) => ({ entry, form: formOf(unlisted(entry)), merit: meritOf(unlisted(entry)) }));
  const chosen: Listed[] = [];
  while (chosen.length < count && rest.length) {
    const [top, ...others] = rest.toSorted((a, b) => b.merit - a.merit);
    chosen.push(top.entry);
    rest = others
      .filter(({ entry }) => !isBare(entry) || chosen.filter(isBare).length < MOST_BARE_ON_A_SHELF)
      .map((other) => (other.form === top.form ? { ...other, merit: other.merit - SAMENESS } : other));
  }
  return chosen;
}

const slug = (title: string): string =>
  title
    .toLowerCase()
    .match(/[a-z]+/g)!
    .join('-');

function shelf(entries: Listed[], kind: Kind, level: HumanLevel): Shelved[] {
  const titles = TITLES[kind][level];
  const own = entries.filter((entry) => entry.kind === kind && entry.level === level);
  const chosen = best(own, titles.length).sort((a, b) => givenCount(b.puzzle) - givenCount(a.puzzle));
  const summaries = chosen
    .map(unlisted)
    .map((one) => `${givenCount(one)}/${shownCount(one)} (${formOf(one)})`);
  console.log(`${kind} ${level}, of ${own.length}; givens/shown: ${summaries.join(', ')}`);
  if (chosen.length < FEWEST_ON_A_SHELF) throw new Error(`Too few sound candidates for ${kind} ${level}.`);
  return chosen.map(({ puzzle }, i) => ({
    file: `${slug(titles[i])}.rules.md`,
    kind,
    level,
    puzzle: { ...puzzle, title: titles[i], setter: SETTER },
  }));
}

const found = [...(readPublished<Shelved[]>('index.json') ?? []), ...process.argv.slice(2).flatMap(readPool)];
const entries = [...new Map(found.map((entry) => [cluesOf(entry), entry])).values()].flatMap(regraded);
const library = KINDS.flatMap((kind) => HUMAN_LEVELS.flatMap((level) => shelf(entries, kind, level)));

publish('index.json', library);
for (const file of readdirSync(published('.'))) if (file.endsWith('.rules.md')) rmSync(published(file));
for (const entry of library) writeFileSync(published(entry.file), writePuzzle(unlisted(entry), 'open-rules'));
