import { finishWithClues } from '../src/engine/setting';
import { generate, make } from '../src/generate/generate';
import { givenCount } from '../src/puzzle/givens';
import { asStated } from '../src/puzzle/problem';
import { range } from '../src/util/lists';
import { finish } from '../src/util/job';
import { KINDS, type HumanLevel, type Kind } from '../src/puzzle/puzzle';
import {
  choicesFor,
  MOST_EXTRA_RULES,
  OFFERED_SYMMETRIES,
  faultWith,
  SIZES,
  type Wishes,
} from '../src/puzzle/wishes';
import { seededRandom, type Random } from '../src/util/random';
import { search } from '../src/solver/search';
import type { Options } from './cases';
import { measured, percentile, report, rounded } from './measure';

/** In processor time, which a busy machine stretches less than the clock's. */
function timedPuzzle(kind: Kind, level: HumanLevel, seed: number, wishes?: Wishes) {
  const before = process.cpuUsage();
  const made = finish(make(kind, level, seed, wishes));
  const { user, system } = process.cpuUsage(before);
  return { ...made, seconds: (user + system) / 1e6 };
}

type Figure = 'words' | 'longestProof' | 'longestWait' | 'cageSteps' | 'tail' | 'bridges' | 'ownSteps';

type Run = ReturnType<typeof timedPuzzle>;

const isUnique = ({ puzzle }: Run): boolean =>
  finish(search(asStated(puzzle), { distinct: 'drawings' })).solutions.length === 1;

const timesOf = (runs: readonly { seconds: number }[]) => {
  const seconds = runs.map((own) => own.seconds);
  return { 'median s': rounded(percentile(seconds, 0.5)), 'worst s': rounded(Math.max(...seconds)) };
};

/** One or two extra rules, and now and then each other flag. */
function randomWishes(kind: Kind, level: HumanLevel, random: Random): Wishes {
  const sometimes = <T>(options: readonly T[]) =>
    options.length && !random.below(3) ? random.pick(options) : undefined;
  for (;;) {
    const frame = { size: sometimes(SIZES), symmetry: sometimes(OFFERED_SYMMETRIES) };
    const { loops, cageSizes, breakIns, rules } = choicesFor(kind, level, frame);
    const wishes = {
      ...frame,
      loop: sometimes(loops),
      cageSize: sometimes(cageSizes),
      breakIn: sometimes(breakIns),
      rules: random.shuffled(rules).slice(0, 1 + random.below(MOST_EXTRA_RULES)),
    };
    if (!faultWith(kind, level, wishes)) return wishes;
  }
}

export function runRequests({ seeds, levels }: Options): boolean {
  const rows = KINDS.flatMap((kind) =>
    levels.flatMap((level) => {
      const { breakIns } = choicesFor(kind, level, {});
      return breakIns.map((breakIn) => ({
        name: `${kind} ${level} ${breakIn}`,
        breakIn,
        runs: range(seeds).map((seed) => timedPuzzle(kind, level, seed + 1, { breakIn })),
      }));
    }),
  );
  report(
    `Generate a puzzle with each break-in that can be asked for, seeds 1 to ${seeds}.`,
    Object.fromEntries(rows.map(({ name, runs }) => [name, timesOf(runs)])),
  );
  return rows.every(({ breakIn, runs }) => runs.every(({ shape }) => shape.breakIn === breakIn));
}

/** The editor's Make it unique, on a new puzzle's cages with the givens taken away. */
export function runFinishing({ seeds, levels }: Options): boolean {
  let right = true;
  const rows = levels.map((level) => {
    const seconds = range(seeds).map((seed) => {
      const puzzle = finish(generate(KINDS[seed % KINDS.length], 'medium', seed + 1));
      const draft = { ...puzzle, givens: puzzle.givens.map(() => 0) };
      const { result, ms } = measured(() => finish(finishWithClues(draft, { level, seed })));
      right &&= !!result;
      return { seconds: ms / 1000 };
    });
    return [level, timesOf(seconds)] as const;
  });
  report(`Make it unique, seeds 1 to ${seeds}.`, Object.fromEntries(rows));
  return right;
}

export function run({ seeds, levels }: Options): boolean {
  let right = true;
  const random = seededRandom(1);
  const rows = KINDS.flatMap((kind) =>
    levels.map((level) => {
      const runs = range(seeds).map((seed) => timedPuzzle(kind, level, seed + 1));
      const mixed = range(seeds).map((seed) =>
        timedPuzzle(kind, level, seed + 1, randomWishes(kind, level, random)),
      );
      right &&= [...runs, ...mixed].every(isUnique);
      const shapes = runs.map(({ shape }) => shape);
      const givens = runs.map(({ puzzle }) => givenCount(puzzle));
      const median = (figure: Figure) =>
        percentile(
          shapes.map((shape) => shape[figure]),
          0.5,
        );
      const row = {
        ...timesOf(runs),
        givens: `${Math.min(...givens)}-${Math.max(...givens)}`,
        words: median('words'),
        'longest proof': median('longestProof'),
        'longest wait': median('longestWait'),
        'cage steps': median('cageSteps'),
        'tail %': Math.round(100 * median('tail')),
        bridges: median('bridges'),
        'own steps': median('ownSteps'),
        'use the total': shapes.filter(({ usesTotal }) => usesTotal).length,
      };
      return { name: `${kind} ${level}`, row, mixedRow: timesOf(mixed) };
    }),
  );
  report(
    `Generate a puzzle, seeds 1 to ${seeds}.`,
    Object.fromEntries(rows.map(({ name, row }) => [name, row])),
  );
  report(
    'The same, with extra rules and other flags at random.',
    Object.fromEntries(rows.map(({ name, mixedRow }) => [name, mixedRow])),
  );
  return right;
}
