// Clues that bring a draft nearer to a puzzle of a chosen level: a few to choose from, or all that it needs.
import { withOwnAnswer, type Draft } from '../draft/draft';
import { cellCount, cellsOf, type Cell } from '../grid/board';
import { atMost } from '../hints/ladder';
import { levelBelow } from '../puzzle/catalogue';
import { afterMoves, startPosition } from '../puzzle/position';
import { asStated } from '../puzzle/problem';
import { LEVELS, type HumanLevel } from '../puzzle/puzzle';
import { search } from '../solver/search';
import type { Job } from '../util/job';
import { groupedBy, total, unique } from '../util/lists';
import { seededRandom } from '../util/random';
import { additionsOf, givensAt, sourcesOf, withAdditions, type Addition, type Setting } from './additions';
import type { ClueRequest, Finishing, PathSummary, Suggestion, Suggestions } from './answers';
import { countSolutions } from './count';
import { reachOf, type PathOf, type Reach } from './reach';
import {
  anySolution,
  differingCells,
  following,
  PROBE_NODES,
  reporting,
  searchDraft,
  unpinned,
  withoutNeedless,
} from './searches';
import { summaryOf } from './path-summary';

type Source = ReturnType<typeof sourcesOf>[number];

const MOST_SUGGESTED = 4;
/** How many clues are weighed for the suggestions, and for each one that finishing adds. */
const WEIGHED = { suggesting: 30, finishing: 6 };
const MOST_COUNTED = 50;
const QUICK_NODES = 200;
/** For each cell of the board. */
const MOST_ADDED = 1.5;
/** How many more clues may follow, where the hints turn out to need them. */
const MOST_MENDED = 12;
const ATTEMPTS = 4;
/** How many clues an expert puzzle is tried without, once it has those that a hard one needs. */
const TRIED_AT_EXPERT = 4;

/** What-ifs are too slow to try for every clue. */
const quickFor = (level: HumanLevel): HumanLevel => (level === 'expert' ? 'hard' : level);

/** The draft as a player would have it, with a solution that keeps the pins and any answer of the setter's. */
function* begin(draft: Draft, { sorts, seed = 0 }: ClueRequest): Job<[Setting, Source[]] | undefined> {
  const goal = yield* anySolution(withOwnAnswer(draft), seed);
  if (!goal) return undefined;
  const start = unpinned(following(draft, goal));
  const sources = sourcesOf(draft).filter(({ id }) => sorts?.includes(id) ?? true);
  return [{ start, goal, draft: start, added: [], random: seededRandom(seed) }, sources];
}

const withMore = (setting: Setting, ...more: Addition[]): Setting => {
  const added = [...setting.added, ...more];
  return { ...setting, added, draft: withAdditions(setting.start, added) };
};

interface Weighed extends Reach {
  addition: Addition;
  /** The level below would finish it. */
  tooEasy: boolean;
}

/** Best first: those that help the steps up to `by` most, but still leave work for the level. */
function* weigh(setting: Setting, additions: Addition[], level: HumanLevel, by: HumanLevel): Job<Weighed[]> {
  const below = levelBelow(level);
  const weighed: Weighed[] = [];
  for (const [done, addition] of additions.entries()) {
    const { draft } = withMore(setting, addition);
    const progress = { doing: 'Trying clues', done, of: additions.length };
    const reach = yield* reporting(progress, reachOf(draft, by));
    const tooEasy =
      !!below &&
      !reach.stuck.length &&
      (by !== level || !(yield* reporting(progress, reachOf(draft, below))).stuck.length);
    weighed.push({ ...reach, addition, tooEasy });
  }
  return weighed.sort((a, b) => Number(a.tooEasy) - Number(b.tooEasy) || a.open - b.open);
}

function* suggestionOf(
  setting: Setting,
  before: Reach,
  addition: Addition,
  level: HumanLevel,
  pathOf: PathOf,
): Job<Suggestion> {
  const { draft } = withMore(setting, addition);
  const { stuck } = yield* reachOf(draft, level);
  const path: PathSummary | undefined = stuck.length ? undefined : summaryOf(yield* pathOf(draft));
  return {
    text: addition.text,
    cells: addition.cells,
    change: { givens: draft.givens, rules: draft.rules, plan: draft.plan },
    gained: before.stuck.filter((cell) => !stuck.includes(cell)),
    solutions: yield* countSolutions(asStated(draft), MOST_COUNTED, PROBE_NODES),
    path,
  };
}

/** The cells in which some other solution differs, since a clue that tells no two apart cannot make one the only one. */
function* disputedCells({ draft, goal }: Setting): Job<Cell[]> {
  const { solutions, gaveUp } = yield* searchDraft(draft, { limit: MOST_COUNTED, maxNodes: PROBE_NODES });
  if (gaveUp || solutions.length === MOST_COUNTED) return [];
  return unique(solutions.flatMap(({ digits }) => differingCells(goal.digits, digits)));
}

/** The best clue of each sort, and then the next best. Nothing, if the draft has no solution. */
export function* suggestClues(
  draft: Draft,
  request: ClueRequest,
  pathOf: PathOf,
): Job<Suggestions | undefined> {
  const [setting, sources = []] = (yield* begin(draft, request)) ?? [];
  if (!setting) return undefined;
  const { level } = request;
  const before = yield* reachOf(setting.draft, level);
  const disputed = yield* disputedCells(setting);
  const each = Math.ceil(WEIGHED.suggesting / sources.length);
  const additions: Addition[] = [];
  for (const source of sources)
    additions.push(...(yield* additionsOf(source, disputed.length ? disputed : before.stuck, each, setting)));
  const bySort = groupedBy(
    yield* weigh(setting, additions, level, quickFor(level)),
    ({ addition }) => addition.sort,
  );
  const best = bySort
    .flatMap((sort) => sort.map((weighed, place) => ({ ...weighed, place })))
    .sort((a, b) => a.place - b.place)
    .slice(0, MOST_SUGGESTED);
  const clues: Suggestion[] = [];
  for (const [done, { addition }] of best.entries()) {
    const progress = { doing: 'Following each path', done, of: best.length };
    clues.push(yield* reporting(progress, suggestionOf(setting, before, addition, level, pathOf)));
  }
  return { stuck: before.stuck.length, clues };
}

/** The sorts take turns, so that givens, which say most, do not crowd out the puzzle's own clues. */
function* nextClue(
  setting: Setting,
  sources: Source[],
  cells: Cell[],
  level: HumanLevel,
): Job<Addition | undefined> {
  // Hard steps take several times as long on a loose draft, and rank its clues much the same.
  const by = level === 'easy' ? level : 'medium';
  for (const turn of sources.keys()) {
    const source = sources[(setting.added.length + turn) % sources.length];
    const additions = yield* additionsOf(source, cells, WEIGHED.finishing, setting);
    const [best] = yield* weigh(setting, additions, level, by);
    if (best) return best.addition;
  }
  return undefined;
}

/** Clues with which the steps up to the level find every digit, less any that the others make needless. */
function* cluesUpTo(begun: Setting, sources: Source[], level: HumanLevel): Job<Setting | undefined> {
  const quick = quickFor(level);
  const fillsAt = (own: HumanLevel) =>
    function* (clues: Addition[]): Job<boolean> {
      const { draft } = withMore(begun, ...clues);
      // The solver shows a second solution far sooner than the steps run out.
      const { solutions } = yield* search(asStated(draft), { maxNodes: QUICK_NODES });
      return solutions.length < 2 && !(yield* reachOf(draft, own)).stuck.length;
    };
  if (yield* fillsAt(level)([])) return begun;
  let setting = begun;
  for (;;) {
    const progress = { doing: 'Adding clues', done: setting.added.length };
    const { stuck } = yield* reporting(progress, reachOf(setting.draft, quick));
    if (!stuck.length) break;
    const clue = yield* reporting(progress, nextClue(setting, sources, stuck, level));
    if (!clue || setting.added.length > MOST_ADDED * cellCount(setting.draft.board)) return undefined;
    setting = withMore(setting, clue);
  }
  const isGiven = ({ sort }: Addition) => Number(sort === 'given');
  const givensFirst = setting.added.slice(begun.added.length).sort((a, b) => isGiven(b) - isGiven(a));
  const needed = yield* withoutNeedless(givensFirst, fillsAt(quick));
  if (level === quick) return withMore(begun, ...needed);
  const [tried, rest] = [needed.slice(0, TRIED_AT_EXPERT), needed.slice(TRIED_AT_EXPERT)];
  return withMore(
    begun,
    ...rest,
    ...(yield* withoutNeedless(tried, (left) => fillsAt(level)([...left, ...rest]))),
  );
}

/** Goes on to add a clue wherever the hints' own path still needs a harder step for a digit. */
function* attempt(
  begun: Setting,
  sources: Source[],
  level: HumanLevel,
  pathOf: PathOf,
): Job<Finishing | undefined> {
  let setting = yield* cluesUpTo(begun, sources, level);
  for (let mended = 0; setting; mended++) {
    const { draft, goal, added }: Setting = setting;
    const path = yield* pathOf(draft);
    const hard = mended === MOST_MENDED ? undefined : path.steps.find((step) => !atMost(step.level, level));
    const before = path.steps.slice(0, hard && path.steps.indexOf(hard)).map(({ move }) => move);
    const empty = differingCells(goal.digits, afterMoves(startPosition(draft), before).digits);
    const used = empty.filter((cell) => hard?.because.cells.includes(cell));
    const clue: Addition | undefined =
      hard &&
      ((yield* nextClue(setting, sources, used, level)) ?? (yield* nextClue(setting, sources, empty, level)));
    if (!clue) {
      const counts = sources.map(({ id, name }) => ({
        name,
        count: total(added.map(({ sort, count = 1 }) => (sort === id ? count : 0))),
      }));
      return {
        change: { givens: draft.givens, rules: draft.rules, plan: draft.plan },
        added: counts.filter(({ count }) => count),
        path: summaryOf(path),
      };
    }
    setting = withMore(setting, clue);
  }
  return undefined;
}

/**
 * Clues that leave one solution, which keeps the pins, at the level asked for or else as near it as was found. Givens
 * get their partners. Nothing, if there is no solution or these sorts of clue are not enough.
 */
export function* finishWithClues(
  draft: Draft,
  request: ClueRequest,
  pathOf: PathOf,
): Job<Finishing | undefined> {
  const [setting, sources = []] = (yield* begin(draft, request)) ?? [];
  if (!setting) return undefined;
  const { level } = request;
  const lone = cellsOf(draft.board).filter(
    (cell) => draft.givens[cell] && givensAt(draft, setting.goal, [cell]).cells.length,
  );
  const partners =
    sources.some(({ id }) => id === 'given') && lone.length ? [givensAt(draft, setting.goal, lone)] : [];
  /** Too hard is worse than too easy. */
  const miss = ({ path }: Finishing) =>
    Math.abs(LEVELS.indexOf(path.level) - LEVELS.indexOf(level)) *
    (atMost(path.level, level) ? 1 : LEVELS.length);
  let best: Finishing | undefined;
  for (let done = 0; done < ATTEMPTS && (!best || (miss(best) && best.added.length)); done++) {
    const found = yield* attempt(withMore(setting, ...partners), sources, level, pathOf);
    if (found && (!best || miss(found) < miss(best))) best = found;
  }
  return best;
}
