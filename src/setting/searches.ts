import { pigeonAt, pinsOf, type Draft } from '../draft/draft';
import type { Cell } from '../grid/board';
import type { Digit } from '../grid/digits';
import { cagesOf } from '../puzzle/cages';
import { afterMoves, startPosition, type Move, type Position } from '../puzzle/position';
import { asStated } from '../puzzle/problem';
import type { Solution } from '../puzzle/solution';
import { search, type Query, type SearchResult } from '../solver/search';
import { reworded, type Job, type Progress } from '../util/job';
import { seededRandom, type Random } from '../util/random';

/** For a question that the setter waits on. */
export const ANSWER_NODES = 1_000_000;

/** For each of the many searches behind one answer. */
export const PROBE_NODES = 10_000;

const PLANNED_NODES = 300;
/** How many flights to leave open in each try before a search from scratch. */
const OPENINGS = [0, 2, 3, 3, 4, 4, 5, 5];

/**
 * The draft with a solution's loops as its plan. Finding a long loop on a nearly empty grid is hard, but the setter
 * changes one thing at a time, so most of the last loop found still works.
 */
export function following(draft: Draft, { loops, shapes }: Solution): Draft {
  const found = loops
    .flat()
    .map(({ from, to, target, sum }) => ({ from: shapes[from][0], to: shapes[to][0], target, sum }));
  const others = draft.plan?.filter((old) => found.every(({ from }) => from !== old.from)) ?? [];
  return { ...draft, plan: [...found, ...others] };
}

/** Players see no pins, so whatever counts their solutions leaves the pins out. */
export const unpinned = (draft: Draft): Draft => ({ ...draft, pins: [] });

/** The notes for each planned flight between cages of one declaration, in flying order. */
function plannedFlights(draft: Draft, rule: number): Move[] {
  return (draft.plan ?? []).flatMap(({ target, sum, ...clues }): Move[] => {
    const [from, to] = [pigeonAt(draft, clues.from), pigeonAt(draft, clues.to)];
    if (from?.rule !== rule || to?.rule !== rule) return [];
    // Two sums noted on a cage mean "either", which would loosen a pin.
    if (draft.pins?.some((pin) => pin.cage === to.clue && 'sum' in pin && pin.sum !== sum)) return [];
    const arrow = { type: 'arrow', from: from.id, to: { cell: target }, state: 'certain' } as const;
    return [[{ note: arrow }, { note: { type: 'sum', cage: to.id, sum } }]];
  });
}

const pinned = (draft: Draft, position = startPosition(draft)): Position =>
  afterMoves(position, [pinsOf(draft).map(({ fact }) => ({ note: fact }))]);

/** A position that keeps the pins, and follows the plan but for a random run of `open` flights in each loop. */
export function nearPlan(draft: Draft, open: number, random: Random, start?: Position): Position {
  const notes = draft.rules.flatMap((_, rule) => {
    const flights = plannedFlights(draft, rule);
    const first = random.below(flights.length + 1);
    return [...flights.slice(first), ...flights.slice(0, first)].slice(open);
  });
  return afterMoves(pinned(draft, start), notes);
}

/** As `search`, but it keeps the pins and looks near the plan first. Unseeded, it would count 123456789 along row 1. */
export function* searchDraft(draft: Draft, query: Query & { limit: number }): Job<SearchResult> {
  const seeded = { seed: 0, ...query };
  const random = seededRandom(seeded.seed);
  const planned = cagesOf(draft).filter(({ clue }) => draft.plan?.some(({ from }) => from === clue)).length;
  let nodes = 0;
  for (const open of OPENINGS.filter((flights) => flights < planned)) {
    const position = nearPlan(draft, open, random, query.position);
    const near = yield* search(asStated(draft), { ...seeded, position, maxNodes: PLANNED_NODES });
    nodes += near.nodes;
    if (near.solutions.length === query.limit) return { ...near, nodes };
  }
  const far = yield* search(asStated(draft), { ...seeded, position: pinned(draft, query.position) });
  return { ...far, nodes: nodes + far.nodes };
}

export function* anySolution(draft: Draft, seed = 0): Job<Solution | undefined> {
  return (yield* searchDraft(draft, { limit: 1, maxNodes: ANSWER_NODES, seed })).solutions.at(0);
}

/** It is proved to have no solution. */
export function* isImpossible(draft: Draft, maxNodes = ANSWER_NODES): Job<boolean> {
  const { solutions, gaveUp } = yield* searchDraft(draft, { limit: 1, maxNodes });
  return !solutions.length && !gaveUp;
}

/** Runs one part of a job, which reports the whole job's progress in place of its own. */
export const reporting = <T>(progress: Progress, part: Job<T>): Job<T> => reworded(part, () => progress);

export const differingCells = (a: Digit[], b: Digit[]): Cell[] =>
  a.flatMap((digit, cell) => (digit === b[cell] ? [] : cell));

/** Drops, one at a time, each clue that the rest can do without. */
export function* withoutNeedless<T>(clues: T[], suffice: (rest: T[], dropped: T) => Job<boolean>): Job<T[]> {
  let kept = clues;
  for (const [done, clue] of clues.entries()) {
    const progress = { doing: 'Leaving out what is not needed', done, of: clues.length };
    const rest = kept.filter((other) => other !== clue);
    if (yield* reporting(progress, suffice(rest, clue))) kept = rest;
  }
  return kept;
}
