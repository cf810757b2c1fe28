import { generate } from '../src/engine';
import { HUMAN_LEVELS } from '../src/puzzle/catalogue';
import { range } from '../src/util/lists';
import { KINDS } from '../src/puzzle/puzzle';
import { search } from '../src/solver/search';
import type { Options } from './cases';
import { percentile, report, rounded, timed } from './measure';

export function run({ seeds }: Options): boolean {
  let right = true;
  const rows = KINDS.flatMap((kind) =>
    HUMAN_LEVELS.map((level) => {
      const runs = range(seeds).map((seed) => timed(generate(kind, level, seed + 1)));
      right &&= runs.every(
        ({ result }) => timed(search(result, { distinct: 'drawings' })).result.solutions.length === 1,
      );
      const seconds = runs.map(({ ms }) => ms / 1000);
      const givens = runs.map(({ result }) => result.givens.filter(Boolean).length);
      const row = {
        'median s': rounded(percentile(seconds, 0.5)),
        'worst s': rounded(Math.max(...seconds)),
        givens: `${Math.min(...givens)}-${Math.max(...givens)}`,
      };
      return [`${kind} ${level}`, row] as const;
    }),
  );
  report(`Generate a puzzle, seeds 1 to ${seeds}.`, Object.fromEntries(rows));
  return right;
}
