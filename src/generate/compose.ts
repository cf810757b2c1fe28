import type { Job } from '../util/job';
import type { Knowledge } from '../hints/knowledge/knowledge';
import type { Random } from '../util/random';
import type { Cell } from '../grid/board';
import type { HumanLevel } from '../puzzle/puzzle';
import { puzzleOf, type Clue, type Draft } from './draft';
import { CELLS, refill, type Layout } from './layout';
import { giveaway, mostGivens } from './proof';
import type { Recipe } from './recipes';
import { tryOn, tryOut, type Trial } from './trial';

/** How many cells are tried for each new clue. */
const TRIED_CELLS = 6;
/** A change may lose up to this many bits and still be kept, which lets the search off a plateau. */
const TOLERANCE = 2;
/** What-ifs are too slow to steer by, so an expert puzzle is composed as a hard one, and then loses givens. */
const EXPERT_SPARE_GIVENS = 2;

/** A cell at which this kind of clue would be news. */
const isOpen = (k: Knowledge, clue: Clue, cell: Cell): boolean =>
  clue === 'givens'
    ? !k.digits[cell]
    : k.notes.some(({ reach, known }) => reach.includes(cell) && !known.includes(cell));

function knowing({ k, draft }: Trial, clue: Clue, cell: Cell): Knowledge {
  const more = k.copy();
  const owner = draft.groups.flat().find((shape) => shape.includes(cell));
  if (clue === 'givens') more.place(cell, draft.grid[cell]);
  else
    for (const cage of k.cages)
      if (cage.clue === owner?.[0]) more.include(cage.id, cell);
      else more.exclude(cage.id, cell);
  return more;
}

/** A local search over one layout's cages and clues, for a draft that the ladder solves. */
class Composer {
  private readonly level: HumanLevel;

  constructor(
    private readonly recipe: Recipe,
    private readonly random: Random,
  ) {
    this.level = recipe.level === 'expert' ? 'hard' : recipe.level;
  }

  *compose(layout: Layout): Job<Draft | undefined> {
    const { kind, level, givens, shown } = this.recipe;
    const most = mostGivens(kind, level) + (level === 'expert' ? EXPERT_SPARE_GIVENS : 0);
    let trial = yield* tryOut({ ...layout, kind, givens: [], shown: [] }, this.level);
    for (let i = 0; i < shown; i++) trial = yield* this.add(trial, 'shown');
    for (let i = 0; i < givens; i++) trial = yield* this.add(trial, 'givens');
    for (let allowed = givens; allowed <= most; allowed++) {
      trial = yield* this.improve(allowed > givens ? yield* this.add(trial, 'givens') : trial);
      if (trial.solved) return trial.draft;
    }
    return undefined;
  }

  /** Keeps changing the draft until it is solved, or nothing has helped for a while. */
  private *improve(start: Trial): Job<Trial> {
    let [trial, best] = [start, start];
    for (let idle = 0; !best.solved && idle < this.recipe.patience; idle++) {
      const changed = yield* this.change(trial);
      if (!changed || changed.open > trial.open + this.random.below(TOLERANCE + 1)) continue;
      if (!this.isFair(changed.draft)) continue;
      trial = changed;
      if (trial.open < best.open) idle = 0;
      if (trial.open <= best.open) best = trial;
    }
    return best;
  }

  /** Moves a few cages, a given or a shown cell. */
  private *change({ draft }: Trial): Job<Trial | undefined> {
    const { random } = this;
    const clues = (['givens', 'shown'] as const).filter((clue) => draft[clue].length);
    if (!clues.length || random.below(5) < 3) {
      const layout = yield* this.recipe.planner.vary(draft, draft.givens, random);
      return layout && (yield* tryOut({ ...draft, ...layout }, this.level));
    }
    const clue = random.pick(clues);
    const fewer = { ...draft, [clue]: random.shuffled(draft[clue]).slice(1) };
    // Another grid that fits the same clues offers other digits to give.
    const grid = yield* refill(draft.grid, draft.groups.flat(), fewer.givens, random);
    return yield* this.add(yield* tryOut({ ...fewer, grid: grid ?? draft.grid }, this.level), clue);
  }

  /** Prints whichever of a few cells takes the ladder furthest. */
  private *add(trial: Trial, clue: Clue): Job<Trial> {
    const cells = this.random.shuffled(CELLS.filter((cell) => isOpen(trial.k, clue, cell)));
    let best: Trial | undefined;
    for (const cell of cells.slice(0, TRIED_CELLS)) {
      const draft = { ...trial.draft, [clue]: [...trial.draft[clue], cell] };
      const tried = yield* tryOn(draft, knowing(trial, clue, cell), this.level);
      if ((!best || tried.open < best.open) && this.isFair(draft)) best = tried;
      if (best?.solved) break;
    }
    return best ?? trial;
  }

  private isFair(draft: Draft): boolean {
    return !giveaway(puzzleOf(draft), this.recipe.kind, this.recipe.level);
  }
}

/** Chooses clues for a layout, changing it on the way, until the ladder solves it. Gives nothing if it never does. */
export const compose = (layout: Layout, recipe: Recipe, random: Random): Job<Draft | undefined> =>
  new Composer(recipe, random).compose(layout);
