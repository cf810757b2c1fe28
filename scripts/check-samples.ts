// Holds every file in a folder of published puzzles against that folder's expected.json.
// Usage: tsx scripts/check-samples.ts FOLDER
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { asStated } from '../src/puzzle/problem';
import { finish } from '../src/util/job';
import { open } from '../src/engine/files';
import type { Opened } from '../src/formats/common/opened';
import { unreadOf } from '../src/drawings/motifs';
import { cluesOf } from '../src/puzzle/clues';
import { gridText } from '../src/puzzle/solution';
import { search } from '../src/solver/search';

interface Sample {
  file: string;
  title: string | null;
  author: string | null;
  /** Null unless the grid is 9×9. */
  givens: string | null;
  cageCount: number;
  unknownRules: string[];
  solution?: string;
  solutionCount?: string;
}

const COUNTS = ['none', 'one', 'many'];

/** Each fact that can be checked: its name, what we found and what is expected. */
function facts(sample: Sample, { puzzle }: Opened): [string, unknown, unknown][] {
  const { answer } = puzzle;
  const unknown = unreadOf(puzzle);
  const hasMore = unknown.length > 0 || !!puzzle.fog || cluesOf(puzzle).length > 0;
  const checks: [string, unknown, unknown][] = [
    ['title', puzzle.title || null, sample.title],
    ['author', puzzle.setter || null, sample.author],
    ['givens', puzzle.givens.length === 81 ? gridText(puzzle.givens) : null, sample.givens],
    ['cages', puzzle.rules.filter((rule) => rule.kind === 'killer').length, sample.cageCount],
    ['more than cages', hasMore, sample.unknownRules.length > 0],
  ];
  if (answer) checks.push(['published solution', gridText(answer), sample.solution]);
  if (unknown.length || !(sample.solution ?? sample.solutionCount)) return checks;
  const { solutions } = finish(search(asStated(puzzle)));
  checks.push(['solutions', COUNTS[solutions.length], sample.solutionCount ?? 'one']);
  if (sample.solution) checks.push(['solution', gridText(solutions[0]?.digits ?? []), sample.solution]);
  return checks;
}

function faults(folder: string, sample: Sample): string[] {
  const opened = open(readFileSync(join(folder, sample.file), 'utf8'));
  if ('error' in opened) return [opened.error];
  return facts(sample, opened)
    .filter(([, found, expected]) => found !== expected)
    .map(
      ([name, found, expected]) =>
        `${name}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(found)}`,
    );
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Usage: tsx scripts/check-samples.ts FOLDER');
const samples = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')) as Sample[];
const unlisted = readdirSync(folder).filter(
  (file) => !['README.md', 'expected.json', ...samples.map((sample) => sample.file)].includes(file),
);
const failures = [
  ...samples.map((sample) => ({ file: sample.file, found: faults(folder, sample) })),
  ...unlisted.map((file) => ({ file, found: ['not in expected.json'] })),
].filter(({ found }) => found.length);

for (const { file, found } of failures) console.log(`${file}: ${found.join('; ')}`);
console.log(`${samples.length + unlisted.length - failures.length} passed, ${failures.length} failed`);
process.exitCode = failures.length ? 1 : 0;
