import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { total, unique } from '../src/util/lists';
import { gridText } from '../src/puzzle/solution';
import { isSolution } from '../src/checking/literal/is-solution';
import { search } from '../src/solver/search';
import { casesOf, puzzleIn, type BenchCase, type Options } from './cases';
import { report, rounded, timed } from './measure';

const ISS_CAP_SECONDS = 30;

interface PeerAnswer {
  ms: number;
  capped?: boolean;
}

/** A peer's answers by case, for the cases that `fileFor` has a file for. */
function askPeer(command: string[], cases: BenchCase[], fileFor: (each: BenchCase) => string | false) {
  const asked = cases.filter(fileFor);
  const lines = execFileSync(process.execPath, [...command, ...asked.map((each) => String(fileFor(each)))], {
    encoding: 'utf8',
  });
  const answers = lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as PeerAnswer);
  return new Map(asked.map((each, i) => [each.file, answers[i]]));
}

function peerAnswers(
  { tools, cadical, iss }: Options,
  cases: BenchCase[],
): Record<string, Map<string, PeerAnswer>> {
  const twin = ({ file }: BenchCase) => file.replace(/\.rules\.md$/, '.iss');
  return {
    ...(cadical && {
      CaDiCaL: askPeer(
        [join(tools, 'time-sat.mjs')],
        cases,
        ({ file, family }) => family !== 'killer' && file,
      ),
    }),
    ...(iss && {
      ISS: askPeer(
        [join(tools, 'time-iss.mjs'), iss, String(ISS_CAP_SECONDS)],
        cases,
        (each) => existsSync(twin(each)) && twin(each),
      ),
    }),
  };
}

function solve({ file, family, puzzle, solutions, grid }: BenchCase) {
  const { result, ms } = timed(search(puzzle));
  const right =
    result.solutions.length === solutions &&
    result.solutions.every((solution) => isSolution(puzzle, solution)) &&
    (solutions !== 1 || !grid || gridText(result.solutions[0].digits) === grid);
  if (!right) console.error(`${file}: WRONG answer`);
  return { file, family, ms, nodes: result.nodes, right };
}

/** Solves each case once, in one process and with no warm-up, which is how ISS is timed too. */
export function run(options: Options): boolean {
  const cases = [
    ...casesOf(options, ['pigeon', 'hidden', 'shapes', 'hard', 'mixed', 'broken', 'edge']),
    ...options.killers.map((file) => ({ file, family: 'killer', solutions: 1, puzzle: puzzleIn(file) })),
  ];
  const ours = cases.map(solve);
  const peers = peerAnswers(options, cases);
  const row = (family: string) => {
    const runs = ours.filter((each) => each.family === family);
    const ratios = Object.entries(peers).flatMap(([peer, answers]) => {
      const both = runs.filter(({ file }) => answers.has(file));
      if (both.length === 0) return [];
      const theirs = both.flatMap(({ file }) => answers.get(file) ?? []);
      const ms = total(theirs.map((answer) => answer.ms));
      const atLeast = theirs.some(({ capped }) => capped) ? '>' : '';
      const part = both.length < runs.length ? `, ${both.length} cases` : '';
      return [
        [peer, `${atLeast}${rounded(ms / total(both.map((each) => each.ms)))}× (${rounded(ms)} ms${part})`],
      ];
    });
    return {
      cases: runs.length,
      'total ms': rounded(total(runs.map(({ ms }) => ms))),
      'worst ms': rounded(Math.max(...runs.map(({ ms }) => ms))),
      nodes: total(runs.map(({ nodes }) => nodes)),
      ...Object.fromEntries(ratios),
    } as object;
  };
  const families = unique(cases.map(({ family }) => family));
  report(
    "Solve and prove unique. A peer's column is its time over ours.",
    Object.fromEntries(families.map((family) => [family, row(family)])),
  );
  return ours.every(({ right }) => right);
}
