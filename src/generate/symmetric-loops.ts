// Drawn loops whose cages make a symmetric picture. The picture comes first, and the solver finds digits for it.
import { copiesOf, overlap, type Symmetry } from '../draft/symmetry';
import type { Board } from '../grid/board';
import type { Problem } from '../puzzle/problem';
import { PIGEON_SIZE, type Rule } from '../puzzle/puzzle';
import type { Job } from '../util/job';
import { sameList, total } from '../util/lists';
import type { Random } from '../util/random';
import { placesFor, sample, type Layout, type Planner, type Shape } from './layout';
import { turned } from './loops';

const LAYING_TRIES = 400;
/** How many cages in a row may change their digit sets at once. */
const STRETCH = 4;

/** With no labels, a declaration's cages make one loop of any total. */
const loopThrough = (cages: Shape[]): Rule => ({
  kind: 'pigeon',
  cages: cages.map((known) => ({ clue: known[0], known })),
  free: [],
});

/** Digits and a flying order for these cages. Each loop starts where it did. */
function* fly(
  { grid, groups }: Layout,
  kept: readonly Shape[],
  cageless: Problem,
  random: Random,
): Job<Layout | undefined> {
  const problem = { ...cageless, rules: [...groups.map(loopThrough), ...cageless.rules] };
  const solution = yield* sample(problem, grid, kept, random);
  if (!solution) return undefined;
  const loops = solution.loops.map((loop) => loop.map(({ from }) => solution.shapes[from]));
  const flown = groups.map(([first]) => {
    const isFirst = (shape: Shape) => sameList(shape, first);
    const loop = loops.find((own) => own.some(isFirst))!;
    return turned(loop, loop.findIndex(isFirst));
  });
  return { grid: solution.digits, groups: flown };
}

export function symmetricPlanner(board: Board, lengths: readonly number[], symmetry: Symmetry): Planner {
  const count = total(lengths);
  const sets = placesFor(board, PIGEON_SIZE)
    .map((shape) => copiesOf({ board, symmetry }, shape))
    .filter((copies) => !overlap(copies));

  /** The cages that it takes, beside those that stay, to make up the count. */
  function completing(stay: readonly Shape[], random: Random): Shape[] | undefined {
    const taken = new Set(stay.flat());
    const added: Shape[] = [];
    for (const copies of random.shuffled(sets)) {
      const left = count - stay.length - added.length - copies.length;
      if (left < 0 || copies.some((shape) => shape.some((cell) => taken.has(cell)))) continue;
      added.push(...copies);
      if (!left) return added;
      for (const cell of copies.flat()) taken.add(cell);
    }
    return undefined;
  }

  return {
    *lay(cageless, random) {
      for (let tries = 0; tries < LAYING_TRIES; tries++) {
        yield { doing: 'Laying out the cages', done: tries };
        const cages = random.shuffled(completing([], random) ?? []);
        if (!cages.length) continue;
        const groups = lengths.map((length) => cages.splice(0, length));
        const layout = yield* fly({ grid: [], groups }, [], cageless, random);
        if (layout) return layout;
      }
      return undefined;
    },

    *vary({ grid, groups }, cageless, random) {
      const cages = groups.flat();
      const first = random.pick(cages);
      const partners = copiesOf({ board, symmetry }, first);
      const moved = random.below(2) ? cages.filter((own) => partners.some((one) => sameList(one, own))) : [];
      const added = moved.length
        ? completing(
            cages.filter((own) => !moved.includes(own)),
            random,
          )
        : [];
      if (!added) return undefined;
      // The cages before one that changes must spell something else.
      const isLoose = (loop: Shape[], at: number) =>
        turned(loop, at)
          .slice(0, moved.length > 1 ? STRETCH - 1 : STRETCH)
          .some((own) => own === first || moved.includes(own));
      const kept = groups.flatMap((loop) => loop.filter((_, at) => !isLoose(loop, at)));
      const changed = groups.map((loop) => loop.map((own) => added[moved.indexOf(own)] ?? own));
      return yield* fly({ grid, groups: changed }, kept, cageless, random);
    },
  };
}
