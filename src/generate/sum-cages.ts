import type { Job } from '../util/job';
import type { Random } from '../util/random';
import type { Cell } from '../grid/board';
import { ALL_DIGITS, SET_SUM, subsetsOf } from '../grid/digits';
import { range } from '../util/lists';
import { openings, refill, setIn, type Layout, type Planner, type Shape } from './layout';

const LAYING_TRIES = 60;
const CAGES_PER_FILL = 3;

/** Lays out Cage Shapes. Each cage is the best of `choice` at random: the one whose sum has the fewest digit sets. */
export function sumPlanner(size: number, count: number, choice: number): Planner {
  const sets = subsetsOf(ALL_DIGITS, size);
  const ways = range(ALL_DIGITS + 1).map((own) => sets.filter((set) => SET_SUM[set] === SET_SUM[own]).length);

  /** Refills the grid round the cages that stay, and adds cages until there are `wanted` or there is no room. */
  function* extend(
    layout: Layout,
    stay: Shape[],
    wanted: number,
    pinned: readonly Cell[],
    random: Random,
  ): Job<Layout | undefined> {
    const grid = yield* refill(layout.grid, stay, pinned, random);
    if (!grid) return undefined;
    const cages = [...stay];
    let open = openings(grid, size, cages);
    while (cages.length < wanted && open.length) {
      const best = range(choice)
        .map(() => random.pick(open))
        .reduce((a, b) => (ways[setIn(grid, b)] < ways[setIn(grid, a)] ? b : a));
      cages.push(best);
      open = open.filter((shape) => !shape.some((cell) => best.includes(cell)));
    }
    return { grid, groups: [cages] };
  }

  const thinned = (cages: Shape[], random: Random) => random.shuffled(cages).slice(1 + random.below(2));

  return {
    *lay(random) {
      let layout: Layout = { grid: [], groups: [[]] };
      for (let tries = 0, crowded = false; tries < LAYING_TRIES; tries++) {
        const [cages] = layout.groups;
        if (cages.length === count) return layout;
        const wanted = Math.min(count, cages.length + CAGES_PER_FILL);
        const grown: Layout | undefined = yield* extend(
          layout,
          crowded ? thinned(cages, random) : cages,
          wanted,
          [],
          random,
        );
        crowded = !grown || grown.groups[0].length < wanted;
        if (grown && grown.groups[0].length >= cages.length) layout = grown;
        yield { doing: 'Laying out the cages', done: tries };
      }
      return undefined;
    },

    *vary(layout, pinned, random) {
      const varied = yield* extend(layout, thinned(layout.groups[0], random), count, pinned, random);
      return varied?.groups[0].length === count ? varied : undefined;
    },
  };
}
