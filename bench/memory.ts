import * as engine from '../src/engine';
import { startPosition } from '../src/puzzle/position';
import { serve } from '../src/worker/serve';
import { casesOf, type Options } from './cases';
import { report, rounded } from './measure';

const JOBS = 1000;
const SAMPLE_EVERY = 200;

function megabytes(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

/** Drives the worker's own API with fresh copies of the puzzles, as messages would bring them. */
export async function run(options: Options): Promise<boolean> {
  const worker = serve(engine);
  const puzzles = casesOf(options, ['pigeon', 'shapes', 'hidden']).map(({ puzzle }) => puzzle);
  const rows: Record<string, object> = {};
  let peak = 0;
  for (let job = 1; job <= JOBS; job++) {
    const puzzle = puzzles[Math.floor(job / 4) % puzzles.length];
    const calls: [string, unknown[]][] = [
      ['conflicts', [puzzle, startPosition(puzzle)]],
      ['hint', [puzzle, []]],
      ['check', [puzzle, startPosition(puzzle)]],
      ['solve', [puzzle]],
    ];
    const id = 3 * puzzles.indexOf(puzzle);
    await worker.call(job, ...structuredClone(calls[job % calls.length]), [
      { puzzle: id, board: id + 1, rules: id + 2 },
    ]);
    peak = Math.max(peak, megabytes());
    if (job % SAMPLE_EVERY) continue;
    gc?.();
    rows[`after ${job} jobs`] = { 'kept MB': rounded(megabytes()), 'peak MB': rounded(peak) };
    peak = 0;
  }
  report("The worker's heap and buffers.", rows);
  return true;
}
