import { make } from '../src/generate/generate';
import { givenCount } from '../src/generate/proof';
import { HUMAN_LEVELS } from '../src/puzzle/catalogue';
import { range } from '../src/util/lists';
import { finish } from '../src/util/job';
import { KINDS, type HumanLevel, type Kind } from '../src/puzzle/puzzle';
import { search } from '../src/solver/search';
import type { Options } from './cases';
import { percentile, report, rounded } from './measure';

/** In processor time, which a busy machine stretches less than the clock's. */
function timedPuzzle(kind: Kind, level: HumanLevel, seed: number) {
  const before = process.cpuUsage();
  const made = finish(make(kind, level, seed));
  const { user, system } = process.cpuUsage(before);
  return { ...made, seconds: (user + system) / 1e6 };
}

export function run({ seeds }: Options): boolean {
  let right = true;
  const rows = KINDS.flatMap((kind) =>
    HUMAN_LEVELS.map((level) => {
      const runs = range(seeds).map((seed) => timedPuzzle(kind, level, seed + 1));
      right &&= runs.every(
        ({ puzzle }) => finish(search(puzzle, { distinct: 'drawings' })).solutions.length === 1,
      );
      const seconds = runs.map((own) => own.seconds);
      const shapes = runs.map(({ shape }) => shape);
      const givens = runs.map(({ puzzle }) => givenCount(puzzle));
      const row = {
        'median s': rounded(percentile(seconds, 0.5)),
        'worst s': rounded(Math.max(...seconds)),
        givens: `${Math.min(...givens)}-${Math.max(...givens)}`,
        'median tail %': Math.round(
          100 *
            percentile(
              shapes.map(({ tail }) => tail),
              0.5,
            ),
        ),
        'median bridges': percentile(
          shapes.map(({ bridges }) => bridges),
          0.5,
        ),
        'median own steps': percentile(
          shapes.map(({ ownSteps }) => ownSteps),
          0.5,
        ),
        'use the total': shapes.filter(({ usesTotal }) => usesTotal).length,
      };
      return [`${kind} ${level}`, row] as const;
    }),
  );
  report(`Generate a puzzle, seeds 1 to ${seeds}.`, Object.fromEntries(rows));
  return right;
}
