import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { Argument, program } from 'commander';
import type { Options } from './cases';

/** Each is loaded only when it runs, and says whether its answers were right. */
const SECTIONS: Record<string, () => Promise<{ run: (options: Options) => boolean | Promise<boolean> }>> = {
  solve: () => import('./solve'),
  wrong: () => import('./wrong'),
  open: () => import('./open-grids'),
  hints: () => import('./hints'),
  generate: () => import('./generate'),
  memory: () => import('./memory'),
  page: () => import('./page'),
};

program
  .name('npm run bench --')
  .addArgument(
    new Argument('[sections...]', 'what to measure; all by default').choices(Object.keys(SECTIONS)),
  )
  .option(
    '--cases <folder>',
    'case files and their expected.json; NAME.iss twins are given to ISS',
    'src/testing/cases',
  )
  .option('--killers <files...>', '3x3::k: files to solve as one more family', [])
  .option('--tools <folder>', 'where time-sat.mjs and time-iss.mjs are', '../shared/tools')
  .option('--cadical', 'time CaDiCaL too')
  .option('--iss <checkout>', 'time Interactive Sudoku Solver too')
  .option('--seeds <count>', 'puzzles to generate for each kind and level', Number, 5)
  .parse();

const chosen = program.args.length ? program.args : Object.keys(SECTIONS);
const section = process.env.BENCH_SECTION;
if (section) {
  const { run } = await SECTIONS[section]();
  // The worker's scheduler keeps a message port open.
  process.exit((await run(program.opts<Options>())) ? 0 : 1);
}

console.log(`Node ${process.version}, ${process.arch}, ${cpus().length} cores`);
for (const name of chosen) {
  // A process each, so that no section is warmed up by another.
  const env = { ...process.env, BENCH_SECTION: name };
  const { status } = spawnSync(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    env,
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
