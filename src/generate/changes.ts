// The small changes that the searches make to a design.
import { withPartners } from '../draft/symmetry';
import { cellsOf, type Cell } from '../grid/board';
import type { Knowledge } from '../hints/knowledge/knowledge';
import type { Clue } from '../kinds/registry';
import { cellsOfClue } from '../puzzle/clues';
import type { HumanLevel } from '../puzzle/puzzle';
import type { Job } from '../util/job';
import { range, total, unique } from '../util/lists';
import type { Random } from '../util/random';
import { withoutCages, problemOf, SORTS, without, type Design, type Sort } from './design';
import { extraClue, isToggle } from './extra-clues';
import { sample, type Layout } from './layout';
import { giveaway } from './proof';
import type { Recipe } from './recipes';
import { openingBridges } from './path';
import { startOf, tryOn, tryOut, type Tested } from './tested';

/** How many are tried for each new clue. */
const TRIED_CLUES = 4;
/** A cell that is shown to tell two drawings apart often forces a bridge, and nothing else would serve. */
const LAST_RESORT_BRIDGES = 1;
/** With only one, an extra rule would look like an afterthought. */
const FEWEST_OF_A_RULE = 2;

/** No pigeon cage sums to less than 12, so a loop whose cages average this much has little to spare. */
const TIGHT_SUM = 14.5;
const TIGHTENING_TRIES = 120;

const slackOf = ({ grid, groups: [loop] }: Layout): number =>
  Math.max(0, total(loop.flat().map((cell) => grid[cell])) - TIGHT_SUM * loop.length);

/** A cell at which this sort of clue would be news. */
const isOpen = (k: Knowledge, sort: Sort, cell: Cell): boolean =>
  sort === 'shown'
    ? k.notes.some(({ reach, known }) => reach.includes(cell) && !known.includes(cell))
    : !k.digits[cell];

function knowing({ design, k: before }: Tested, sort: Sort, cell: Cell): Knowledge {
  const k = before.copy();
  const owner = design.groups.flat().find((shape) => shape.includes(cell));
  if (sort === 'givens') for (const given of withPartners(design, [cell])) k.place(given, design.grid[given]);
  else
    for (const cage of k.cages)
      if (cage.clue === owner?.[0]) k.include(cage.id, cell);
      else k.exclude(cage.id, cell);
  return k;
}

const bridgesOf = (design: Design): number =>
  design.kind === 'pigeon' ? 0 : openingBridges(startOf(design));

const isFull = ({ k }: Tested): boolean => k.digits.every(Boolean);

const countOf = ({ extras }: Design, kind: Clue['kind']): number =>
  extras.filter((clue) => clue.kind === kind).length;

/** The clues of this sort that the design may lose. */
export const removable = (design: Design, sort: Sort): (Cell | Clue)[] =>
  sort === 'extras'
    ? design.extras.filter(({ kind }) => countOf(design, kind) > FEWEST_OF_A_RULE)
    : design[sort];

export class Changes {
  /** What-ifs are too slow to steer by, so an expert puzzle is made as a hard one, and then loses clues. */
  private readonly level: HumanLevel;

  constructor(
    readonly recipe: Recipe,
    readonly random: Random,
  ) {
    this.level = recipe.level === 'expert' ? 'hard' : recipe.level;
  }

  tryOut(design: Design): Job<Tested> {
    return tryOut(design, this.level);
  }

  /** It gives nothing away at first sight, and does not open with a run of bridges. */
  isFair(design: Design, mostBridges = this.recipe.mostBridges): boolean {
    const { kind, level } = this.recipe;
    if (bridgesOf(design) > mostBridges) return false;
    return !giveaway(problemOf(design), kind, level);
  }

  /** A design that has had to take more bridges than the recipe allows may keep them. */
  bridgesAllowed(design: Design): number {
    return Math.max(this.recipe.mostBridges, bridgesOf(design));
  }

  /** Moves a few cages. Where the total should matter, it may not move away from being tight. */
  *moveCages(design: Design): Job<Design | undefined> {
    const layout = yield* this.recipe.planner.vary(design, withoutCages(design), this.random);
    if (!layout || (this.recipe.wantsTotal && slackOf(layout) > slackOf(design))) return undefined;
    return { ...design, ...layout };
  }

  /** Moves cages until the first loop's total is low enough to say much about its sums, or for a while. */
  *tighten(start: Design): Job<Design> {
    let design = start;
    for (let tries = 0; tries < TIGHTENING_TRIES && slackOf(design); tries++) {
      const moved = yield* this.moveCages(design);
      if (moved && this.isFair(moved)) design = moved;
    }
    return design;
  }

  /** Takes a clue away, and finds another grid that fits the rest, which offers other clues to give. */
  *dropClue(design: Design): Job<{ design: Design; sort: Sort } | undefined> {
    const clues = SORTS.flatMap((sort) => removable(design, sort).map((clue) => ({ sort, clue })));
    if (!clues.length) return undefined;
    const { sort, clue } = this.random.pick(clues);
    const fewer = without(design, sort, clue);
    const other = yield* sample(withoutCages(fewer), design.grid, design.groups.flat(), this.random);
    return { sort, design: { ...fewer, grid: other?.digits ?? design.grid } };
  }

  /** Prints any fair clue, without asking what it does. */
  addAny(design: Design, sort: Sort): Design {
    return this.options(design, startOf(design), sort).find((more) => this.isFair(more)) ?? design;
  }

  /** Prints whichever of a few clues takes the ladder furthest. Nothing, if none is fair. */
  *add(tested: Tested, sort: Sort): Job<Tested | undefined> {
    const mostBridges = this.bridgesAllowed(tested.design) + (isFull(tested) ? LAST_RESORT_BRIDGES : 0);
    let best: Tested | undefined;
    for (const design of this.options(tested.design, tested.k, sort)) {
      if (!this.isFair(design, mostBridges)) continue;
      const tried = yield* sort === 'extras'
        ? this.tryOut(design)
        : tryOn(design, knowing(tested, sort, design[sort].at(-1)!), this.level);
      if (tried.solved) return tried;
      if (!best || tried.open < best.open) best = tried;
    }
    return best;
  }

  /** Adds a clue of the recipe's usual sort, or else shows a cell. */
  *fill(tested: Tested): Job<Tested | undefined> {
    const { filler } = this.recipe;
    if (!filler) return undefined;
    return (
      (isFull(tested) ? undefined : yield* this.add(tested, filler)) ?? (yield* this.add(tested, 'shown'))
    );
  }

  /** A few designs, each with one more clue that says something new. An extra is of the rule that has the fewest. */
  private options(design: Design, k: Knowledge, sort: Sort): Design[] {
    const { random } = this;
    if (sort !== 'extras') {
      const open = random.shuffled(cellsOf(design.board).filter((cell) => isOpen(k, sort, cell)));
      // A cell that a cage holds says far more than one that it does not, so those come first.
      const held = sort === 'shown' ? open.filter((cell) => design.groups.flat(2).includes(cell)) : [];
      return unique([...held.slice(0, TRIED_CLUES - 1), ...open])
        .slice(0, TRIED_CLUES)
        .map((cell) => ({ ...design, [sort]: [...design[sort], cell] }));
    }
    const rule = random
      .shuffled(this.recipe.rules.filter((own) => !isToggle(own)))
      .reduce((a, b) => (countOf(design, b) < countOf(design, a) ? b : a));
    return range(2 * TRIED_CLUES)
      .flatMap(() => extraClue(design, rule, random) ?? [])
      .filter((clue) => cellsOfClue(design.board, clue).some((cell) => !k.digits[cell]))
      .slice(0, TRIED_CLUES)
      .map((clue) => ({ ...design, extras: [...design.extras, clue] }));
  }
}
