import { range, total } from '../src/util/lists';
import { casesOf, type BenchCase, type Options } from './cases';
import { report, rounded } from './measure';
import { packedLayout } from './packed-layouts';
import { ourRun, race, us } from './race';

const FAMILIES = ['pigeon', 'hidden', 'shapes', 'hard', 'mixed', 'broken', 'edge'];

const row = (ms: number[], nodes: number[]) => ({
  cases: ms.length,
  'total ms': rounded(total(ms)),
  'worst ms': rounded(Math.max(...ms)),
  nodes: total(nodes),
});

const familyRow = (cases: BenchCase[]) =>
  row(
    race(cases, [us])[0],
    cases.map(({ puzzle }) => ourRun(puzzle).nodes),
  );

export function run(options: Options): boolean {
  const rows = FAMILIES.map((family) => [family, familyRow(casesOf(options, [family]))] as const);
  const packed = range(options.layouts).map((seed) => ourRun(packedLayout(seed)));
  report('Solve and prove unique, warm.', {
    ...Object.fromEntries(rows),
    packed: row(
      packed.map(({ ms }) => ms),
      packed.map(({ nodes }) => nodes),
    ),
  });
  return packed.every(({ grids }) => grids.length > 0 && !grids.includes('broken'));
}
