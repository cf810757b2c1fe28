import type { Job } from '../util/job';
import type { Random } from '../util/random';
import { stepFrom, type Board, type Cell } from '../grid/board';
import { SET_SUM, setOf, subsetsOf } from '../grid/digits';
import { range } from '../util/lists';
import type { Problem } from '../puzzle/problem';
import { openings, sample, setIn, type Layout, type Planner, type Shape } from './layout';

const LAYING_TRIES = 60;
const CAGES_PER_FILL = 3;

export interface SumCages {
  size: number;
  count: number;
  /** Each cage is the best of this many at random: the one whose sum has the fewest digit sets. */
  choice: number;
  /** The most clues that may have only one way to grow, which makes for a forced bridge. */
  mostCramped: number;
}

function crampedCount(board: Board, clues: readonly Cell[]): number {
  const isBlocked = (cell?: Cell) => cell === undefined || clues.includes(cell);
  return clues.filter(
    (clue) => isBlocked(stepFrom(board, clue, 0, 1)) || isBlocked(stepFrom(board, clue, 1, 0)),
  ).length;
}

/** Lays out Cage Shapes. */
export function sumPlanner(board: Board, { size, count, choice, mostCramped }: SumCages): Planner {
  const sums = subsetsOf(setOf(board.digits), size).map((set) => SET_SUM[set]);
  const ways = range(Math.max(...sums) + 1).map((sum) => sums.filter((own) => own === sum).length);

  /** Refills the grid round the cages that stay, and adds cages until there are `wanted` or there is no room. */
  function* extend(
    layout: Layout,
    stay: Shape[],
    wanted: number,
    cageless: Problem,
    random: Random,
  ): Job<Layout | undefined> {
    const grid = (yield* sample(cageless, layout.grid, stay, random))?.digits;
    if (!grid) return undefined;
    const waysOf = (shape: Shape) => ways[SET_SUM[setIn(grid, shape)]];
    const cages = [...stay];
    let open = openings(board, grid, size, cages);
    while (cages.length < wanted && open.length) {
      const best = range(choice)
        .map(() => random.pick(open))
        .reduce((a, b) => (waysOf(b) < waysOf(a) ? b : a));
      const fits =
        crampedCount(
          board,
          [...cages, best].map(([clue]) => clue),
        ) <= mostCramped;
      if (fits) cages.push(best);
      open = open.filter((shape) =>
        fits ? !shape.some((cell) => best.includes(cell)) : shape[0] !== best[0],
      );
    }
    return { grid, groups: [cages] };
  }

  const thinned = (cages: Shape[], random: Random) => random.shuffled(cages).slice(1 + random.below(2));

  return {
    *lay(cageless, random, start = { grid: [], groups: [[]] }) {
      let layout = start;
      const [kept] = start.groups;
      for (let tries = 0, crowded = false; tries < LAYING_TRIES; tries++) {
        const [cages] = layout.groups;
        if (cages.length >= count) return layout;
        const wanted = Math.min(count, cages.length + CAGES_PER_FILL);
        const grown: Layout | undefined = yield* extend(
          layout,
          crowded ? [...kept, ...thinned(cages.slice(kept.length), random)] : cages,
          wanted,
          cageless,
          random,
        );
        crowded = !grown || grown.groups[0].length < wanted;
        if (grown && grown.groups[0].length >= cages.length) layout = grown;
        yield { doing: 'Laying out the cages', done: tries };
      }
      return undefined;
    },

    *vary(layout, cageless, random) {
      const varied = yield* extend(layout, thinned(layout.groups[0], random), count, cageless, random);
      return varied?.groups[0].length === count ? varied : undefined;
    },
  };
}
