// Cages, labels and givens that make a chosen idea the way in to a draft. The search is the generator's.
import type { Draft } from '../draft/draft';
import { leadsTo } from '../generate/aims';
import { Changes } from '../generate/changes';
import { problemOf, without, withoutCages, type Design } from '../generate/design';
import { Judge } from '../generate/judge';
import { breakInOf, hasOpened, openingOf, walk, type Walk } from '../generate/path';
import { cagesFor, recipeFor, type Recipe } from '../generate/recipes';
import { draft as chooseClues, open, refine } from '../generate/search';
import { ideaOf, ideasFor } from '../puzzle/break-ins';
import { cagesOf } from '../puzzle/cages';
import { givenCount } from '../puzzle/givens';
import { asStated } from '../puzzle/problem';
import type { HumanLevel } from '../puzzle/puzzle';
import type { Wishes } from '../puzzle/wishes';
import type { Job } from '../util/job';
import { range, sameList, uniqueBy } from '../util/lists';
import { seededRandom, type Random } from '../util/random';
import { givensAt, withAdditions } from './additions';
import type { BreakInDesign, BreakInWish, Opening } from './answers';
import { declarationOf, emptyDesign, keeping, kindOfDraft } from './kept-cages';
import { isImpossible, PROBE_NODES, reporting, searchDraft, unpinned, withoutNeedless } from './searches';
import { openingIn } from './way-in';

/** The generator lays cages out on these boards, and chooses their digits itself. */
const takesCages = ({ board: { rows, cols, digits, holes }, ownAnswer }: Draft): boolean =>
  !ownAnswer?.some(Boolean) &&
  (rows === 6 || rows === 9) &&
  cols === rows &&
  !holes?.length &&
  sameList(
    digits,
    range(rows).map((n) => n + 1),
  );

/** Those that turn up in good time for the draft's kind of cage. */
export function breakInIdeas(draft: Draft, level: HumanLevel): { technique: string; name: string }[] {
  const { rule } = declarationOf(draft);
  const cages = { size: draft.board.rows, cageSize: rule.kind === 'shapes' ? rule.size : undefined };
  return takesCages(draft) ? ideasFor(kindOfDraft(draft), level, cages) : [];
}

/** A named idea must be the deepest of the opening. Any other technique need only be in it. */
function opensAs(path: Walk['path'], { technique, cell }: BreakInWish): boolean {
  const keys = ideaOf(technique) ? [breakInOf(path)] : openingOf(path);
  return (
    hasOpened(path) && leadsTo(path, cell) && (!technique || keys.some((key) => key?.technique === technique))
  );
}

/** By the hints themselves. */
function* openingAs(draft: Draft, wish: BreakInWish): Job<Opening | undefined> {
  const { path } = yield* walk(asStated(draft), hasOpened);
  return opensAs(path, wish) ? openingIn(path, wish.technique) : undefined;
}

function* described(start: Draft, draft: Draft, wish: BreakInWish): Job<BreakInDesign | undefined> {
  const opening = yield* openingAs(draft, wish);
  // Only the pins can be against it.
  if (!opening || (draft.pins?.length && (yield* isImpossible(draft, PROBE_NODES)))) return undefined;
  const countsOf = (own: Draft) => ({
    cages: cagesOf(own).length,
    labels: cagesOf(own).filter(({ label }) => label).length,
    givens: givenCount(own),
  });
  const [before, after] = [countsOf(start), countsOf(draft)];
  const added = {
    cages: after.cages - before.cages,
    labels: after.labels - before.labels,
    givens: after.givens - before.givens,
  };
  return { change: { givens: draft.givens, rules: draft.rules, plan: [] }, opening, added };
}

const MOST_PLACES = 4;

/** Where a finished puzzle has the idea later on, the digits that come before it bring it to the front. */
function* byGivens(draft: Draft, wish: BreakInWish): Job<BreakInDesign | undefined> {
  const { solutions, gaveUp } = yield* searchDraft(unpinned(draft), { limit: 2, maxNodes: PROBE_NODES });
  if (gaveUp || solutions.length !== 1) return undefined;
  const { path } = yield* reporting({ doing: 'Following the path', done: 0 }, walk(asStated(draft)));
  const digitsBefore = (end: number) => path.slice(0, end).flatMap(({ cells }) => cells);
  const places = [...path.keys()].filter(
    (at) =>
      (!wish.technique || path[at].technique === wish.technique) &&
      (wish.cell === undefined ||
        path
          .slice(at)
          .find(({ placed }) => placed)
          ?.cells.includes(wish.cell)),
  );
  for (const cells of uniqueBy(places.map(digitsBefore), String).slice(0, MOST_PLACES)) {
    const givens = cells.map((cell) => givensAt(draft, solutions[0], [cell]));
    const suffice = function* (rest: typeof givens): Job<boolean> {
      return !!(yield* openingAs(withAdditions(draft, rest), wish));
    };
    if (yield* suffice(givens))
      return yield* described(draft, withAdditions(draft, yield* withoutNeedless(givens, suffice)), wish);
  }
  return undefined;
}

/** What the setter has drawn may give more away than a new puzzle is allowed to. */
class LenientChanges extends Changes {
  override isFair(design: Design): boolean {
    return (
      design.givens.length <= this.recipe.clues.givens.most &&
      design.shown.length <= this.recipe.clues.shown.most
    );
  }
}

/** Cages that cannot be moved may need the help of more givens. */
const SPARE_GIVENS = 4;

function recipeOf(draft: Draft, { level, technique, cell }: BreakInWish, random: Random): Recipe {
  const { board, symmetry } = draft;
  const { rule } = declarationOf(draft);
  const kind = kindOfDraft(draft);
  const cageSize = rule.kind === 'shapes' ? rule.size : undefined;
  // Its planners take any symmetry, though only some are offered for a new puzzle.
  const wishes = { size: board.rows, breakIn: technique, cageSize, symmetry } as Wishes;
  const wanted = random.pick(cagesFor(kind, level, wishes));
  const recipe = recipeFor(kind, level, wanted, wishes);
  const { first, most } = recipe.clues.givens;
  const drawn = givenCount(draft) + emptyDesign(draft).kept!.rules.length;
  return {
    ...recipe,
    board,
    planner: keeping(draft, recipe.planner, wanted),
    clues: {
      ...recipe.clues,
      givens: {
        first: Math.max(0, first - drawn - 2) + random.below(5),
        most: most + (rule.cages.length && SPARE_GIVENS),
      },
    },
    // What the setter has drawn may already do the rule's work.
    needsRule: !drawn && !rule.cages.length,
    aims: { ...recipe.aims, firstCell: cell },
  };
}

/** A layout and clues with which the idea comes first. */
function* opened(draft: Draft, wish: BreakInWish, random: Random): Job<[Changes, Design] | undefined> {
  const recipe = recipeOf(draft, wish, random);
  const empty = emptyDesign(draft);
  const layout = yield* recipe.planner.lay(withoutCages(empty), random);
  if (!layout) return undefined;
  // A break-in seldom leads far from its cages.
  const { cell } = wish;
  if (cell !== undefined && !layout.groups.flat(2).includes(cell) && random.below(4)) return undefined;
  const bare = { ...empty, ...layout };
  const strict = new Changes(recipe, random);
  const changes = strict.isFair(bare) ? strict : new LenientChanges(recipe, random);
  const design = yield* open(changes, yield* changes.tighten(bare));
  return design && [changes, design];
}

/** The design with only the clues that its opening needs. */
function* openingOnly(design: Design, recipe: Recipe): Job<Design> {
  const judge = new Judge(recipe);
  let least = design;
  for (const sort of ['givens', 'shown'] as const)
    for (const cell of design[sort])
      if (!(yield* judge.byOpening(without(least, sort, cell))).faults) least = without(least, sort, cell);
  return least;
}

const drafted = (draft: Draft, design: Design): Draft => ({ ...draft, ...problemOf(design) });

const MOST_LAYOUTS = 120;
/** How many openings it tries to make a whole puzzle of. */
const MOST_OPENINGS = 6;

/** Each has a stream of its own, so that a later search can begin at any. Nothing, if the hints do not open it as asked. */
function* openedLayout(draft: Draft, wish: BreakInWish, layout: number): Job<[Changes, Design] | undefined> {
  const random = seededRandom((wish.seed ?? 0) * MOST_LAYOUTS + layout);
  const found = yield* opened(draft, wish, random);
  // The search goes by a sketch of the path, which the hints do not always bear out.
  return found && (yield* openingAs(drafted(draft, found[1]), wish)) && found;
}

/**
 * The opening alone, or for a finished puzzle perhaps the givens that bring the idea to the front. Whatever is drawn
 * is kept.
 */
export function* designBreakIn(draft: Draft, wish: BreakInWish): Job<BreakInDesign | undefined> {
  const given = yield* byGivens(draft, wish);
  if (given || !takesCages(draft) || (wish.technique && !ideaOf(wish.technique))) return given;
  for (let layout = 0; layout < MOST_LAYOUTS; layout++) {
    const progress = { doing: 'Trying layouts', done: layout, of: MOST_LAYOUTS };
    const [changes, design] = (yield* reporting(progress, openedLayout(draft, wish, layout))) ?? [];
    if (!changes || !design) continue;
    for (const own of [yield* reporting(progress, openingOnly(design, changes.recipe)), design]) {
      const alone = yield* described(draft, drafted(draft, own), wish);
      if (alone) return { ...alone, layout };
    }
  }
  return undefined;
}

/** A whole puzzle with the opening, which takes far longer. No layout before the `first` opens as asked. */
export function* designWhole(draft: Draft, wish: BreakInWish, first: number): Job<BreakInDesign | undefined> {
  for (let layout = first, done = 0; layout < MOST_LAYOUTS && done < MOST_OPENINGS; layout++) {
    const progress = { doing: 'Making a whole puzzle of an opening', done, of: MOST_OPENINGS };
    const [changes, design] = (yield* reporting(progress, openedLayout(draft, wish, layout))) ?? [];
    if (!changes || !design) continue;
    done++;
    const sketched = yield* reporting(progress, chooseClues(changes, design));
    const best = sketched && (yield* reporting(progress, refine(changes, sketched)));
    const whole = best?.isSound && (yield* described(draft, drafted(draft, best.design), wish));
    if (whole) return whole;
  }
  return undefined;
}
