// Proves the library, or the dailies from FIRST to LAST, and prints the figures of docs/puzzles.md.
// Usage: tsx scripts/library/measure.ts [FIRST LAST]    (as YYYY-MM-DD)
import { datesBetween } from '../../app/library/calendar';
import { givenCount } from '../../src/puzzle/givens';
import { HUMAN_LEVELS, unlisted, type Listed } from '../../src/puzzle/catalogue';
import { figuresOf, isSymmetric, measured, type Measured } from './figures';
import { readPublished, type Month } from './listing';

const [first, last] = process.argv.slice(2);
const entries = first
  ? datesBetween(first, last).flatMap(
      (date) => readPublished<Month>(`daily/${date.slice(0, 7)}.json`)?.[date] ?? [],
    )
  : readPublished<Listed[]>('index.json')!;

const sound = entries.flatMap((entry) => {
  const result = measured(entry);
  if (typeof result !== 'string') return [result];
  console.error(`${entry.puzzle.title}, listed as ${entry.level}: ${result}`);
  process.exitCode = 1;
  return [];
});

function row(puzzles: Measured[]) {
  const figures = figuresOf(puzzles);
  const givens = puzzles.map(({ puzzle }) => givenCount(puzzle));
  return {
    ...figures,
    tail: `${Math.round(100 * figures.tail)}%`,
    givens: `${Math.min(...givens)}-${Math.max(...givens)}`,
  };
}

const FAMILIES = { loops: ['pigeon', 'hidden-pigeon'], shapes: ['shapes'] };
const fullSize = sound.filter(({ puzzle }) => puzzle.givens.length === 81);
const rows = Object.entries(FAMILIES).flatMap(([family, kinds]) =>
  HUMAN_LEVELS.map(
    (level) =>
      [
        `${family} ${level}`,
        fullSize.filter((own) => kinds.includes(own.kind) && own.level === level),
      ] as const,
  ),
);
console.table(
  Object.fromEntries(rows.filter(([, own]) => own.length).map(([name, own]) => [name, row(own)])),
);
console.log(`${entries.map(unlisted).filter(isSymmetric).length} of ${entries.length} are symmetric.`);
