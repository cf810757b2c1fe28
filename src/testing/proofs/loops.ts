// Whether the pigeon cages can still be put in loops. Each test is one that a true order must pass.
import { cagesOf, type Cage } from '../../puzzle/cages';
import { rivalsOf, sum, type State } from './state';

const labelOf = ({ label }: Cage): string | undefined => label && `${label.cages}-${label.total}`;

function declarationOf({ problem }: State, id: number): Cage[] {
  const cage = cagesOf(problem)[id];
  return [cage, ...rivalsOf(problem, cage)];
}

/** By cage: the cages that it may point at. */
type Nexts = Map<Cage, Cage[]>;

const nextsOf = (state: State, cages: Cage[]): Nexts =>
  new Map(cages.map((cage) => [cage, cages.filter(({ id }) => state.cages[cage.id].nexts.includes(id))]));

/** Every cage can point at a different one. */
function canMatch(nexts: Nexts): boolean {
  const pointer = new Map<Cage, Cage>();
  function seat(from: Cage, tried: Set<Cage>): boolean {
    return nexts.get(from)!.some((to) => {
      if (tried.has(to)) return false;
      tried.add(to);
      return (!pointer.has(to) || seat(pointer.get(to)!, tried)) && pointer.set(to, from);
    });
  }
  return [...nexts.keys()].every((from) => seat(from, new Set()));
}

/** The cages that certain arrows join to this one, in order, and whether they close. */
function runThrough(nexts: Nexts, cage: Cage): { run: Cage[]; closed: boolean } {
  const after = (own: Cage) => (nexts.get(own)!.length === 1 ? nexts.get(own)![0] : undefined);
  const before = (own: Cage) => [...nexts.keys()].find((other) => after(other) === own);
  const run = [cage];
  for (let next; (next = after(run.at(-1)!)) && !run.includes(next);) run.push(next);
  for (let previous; (previous = before(run[0])) && !run.includes(previous);) run.unshift(previous);
  return { run, closed: after(run.at(-1)!) === run[0] };
}

/** Some loop that the labels allow has the run in it. A loop is tried as its cages' labels, with the labelled pair first. */
function fitsSomeLoop({ run, closed }: ReturnType<typeof runThrough>, cages: Cage[]): boolean {
  const loops = cages.flatMap((cage) =>
    cage.label
      ? [Array.from({ length: cage.label.cages }, (_, i) => (i < 2 ? labelOf(cage) : undefined))]
      : [],
  );
  if (!loops.length) return !closed || run.length === cages.length;
  return loops.some(
    (loop) =>
      (closed ? run.length === loop.length : run.length <= loop.length) &&
      loop.some((_, start) => run.every((cage, i) => labelOf(cage) === loop[(start + i) % loop.length])),
  );
}

const withLink = (nexts: Nexts, from: Cage, to: Cage): Nexts =>
  new Map([...nexts].map(([cage, own]) => [cage, cage === from ? [to] : own.filter((next) => next !== to)]));

export function canOrderLoops(state: State, id: number): boolean {
  const cages = declarationOf(state, id);
  const [cage] = cages;
  const nexts = nextsOf(state, cages);
  return nexts.get(cage)!.some((after) => {
    const linked = withLink(nexts, cage, after);
    return cages.some((before) => {
      if (!linked.get(before)!.includes(cage)) return false;
      const both = withLink(linked, before, cage);
      const paired = !cage.label || [before, after].some((other) => labelOf(other) === labelOf(cage));
      return paired && canMatch(both) && fitsSomeLoop(runThrough(both, cage), cages);
    });
  });
}

export const canMake = (lists: number[][], total: number): boolean =>
  lists
    .reduce((made, sums) => new Set([...made].flatMap((a) => sums.map((b) => a + b))), new Set([0]))
    .has(total);

export function canTotalLoops(state: State, id: number): boolean {
  const cages = declarationOf(state, id);
  const sumsOf = (cage: Cage) => state.cages[cage.id].sums;
  const labels = cages.flatMap(({ label }) => label ?? []);
  if (!labels.length) return true;
  if (!canMake(cages.map(sumsOf), sum(labels.map(({ total }) => total)) / 2)) return false;
  const nexts = nextsOf(state, cages);
  const { run } = runThrough(nexts, cages[0]);
  const labelled = run.find(({ label }) => label);
  if (!labelled?.label) return true;
  const partners = cages.filter((other) => other !== labelled && labelOf(other) === labelOf(labelled));
  const members = [
    ...new Set([...run, ...(partners.length === 1 ? runThrough(nexts, partners[0]).run : [])]),
  ];
  const anyOther = cages.filter((cage) => !members.includes(cage)).flatMap(sumsOf);
  const unknown = Array.from({ length: Math.max(0, labelled.label.cages - members.length) }, () => [
    ...new Set(anyOther),
  ]);
  return canMake([...members.map(sumsOf), ...unknown], labelled.label.total);
}
