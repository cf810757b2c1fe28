import type { Job } from '../util/job';
import { seededRandom, type Random } from '../util/random';
import type { Cell } from '../grid/board';
import { cagesOf, cagesOfRule } from '../puzzle/cages';
import type { Reading } from '../puzzle/facts';
import { afterMoves, startPosition, type Move } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';
import type { SearchResult, Query } from '../solver/query';
import { search } from '../solver/search';

/*
 * Finding a long loop on a nearly empty grid is hard, but the setter changes one thing at a time, so most of the last
 * loop found still works. A plan is that loop, with cages named by their clues so that it outlives edits. Plans only
 * choose where to look first: no answer rests on one.
 */
type Plan = (Reading & { from: Cell; to: Cell })[];

const MOST_PLANS = 32;
const PLANNED_NODES = 300;
/** How many flights to leave open in each try before a search from scratch. */
const OPENINGS = [0, 2, 3, 3, 4, 4, 5, 5];

let plans: Plan[] = [];

export function rememberPlans(puzzle: Puzzle, solution: Solution): void {
  const clueOf = (cage: number) => solution.shapes[cage][0];
  const found = puzzle.rules.map((_, rule) =>
    solution.loops
      .flat()
      .filter(({ from }) => cagesOf(puzzle)[from].rule === rule)
      .map(({ from, to, target, sum }) => ({ from: clueOf(from), to: clueOf(to), target, sum })),
  );
  const distinct = new Map([...found, ...plans].map((plan) => [JSON.stringify(plan), plan]));
  plans = [...distinct.values()].filter((plan) => plan.length > 0).slice(0, MOST_PLANS);
}

/** The notes for each flight of the plan that suits a declaration best, in flying order. */
function plannedFlights(puzzle: Puzzle, rule: number): Move[] {
  const cages = cagesOfRule(puzzle, rule).filter((cage) => cage.kind === 'pigeon');
  const notesFor = (flight: Plan[number]): Move[] => {
    const [from, to] = [flight.from, flight.to].map((clue) => cages.find((cage) => cage.clue === clue));
    if (!from || !to) return [];
    const arrow = { type: 'arrow', from: from.id, to: { cell: flight.target }, state: 'certain' } as const;
    return [[{ note: arrow }, { note: { type: 'sum', cage: to.id, sum: flight.sum } }]];
  };
  return plans
    .map((plan) => plan.flatMap(notesFor))
    .reduce((best, next) => (next.length > best.length ? next : best), []);
}

/** Notes that follow the plans but for a random run of `open` flights in each. */
export function plannedNotes(puzzle: Puzzle, open: number, random: Random): Move[] {
  return puzzle.rules.flatMap((_, rule) => {
    const flights = plannedFlights(puzzle, rule);
    const start = random.below(flights.length + 1);
    return [...flights.slice(start), ...flights.slice(0, start)].slice(open);
  });
}

/** As `search`, but looks near the plans first. */
export function* plannedSearch(puzzle: Puzzle, query: Query & { limit: number }): Job<SearchResult> {
  const random = seededRandom(query.seed ?? 0);
  let result: SearchResult | undefined;
  for (const open of OPENINGS) {
    const notes = plannedNotes(puzzle, open, random);
    if (!notes.length) break;
    const position = afterMoves(query.position ?? startPosition(puzzle), notes);
    const near = yield* search(puzzle, { ...query, position, maxNodes: PLANNED_NODES });
    if (near.solutions.length < query.limit) continue;
    result = near;
    break;
  }
  result ??= yield* search(puzzle, query);
  for (const solution of result.solutions.slice(0, 1)) rememberPlans(puzzle, solution);
  return result;
}
