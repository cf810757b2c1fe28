// The small changes that the search makes to a design.
import { cellsOf, type Cell } from '../grid/board';
import { SET_SIZE } from '../grid/digits';
import type { Knowledge } from '../hints/knowledge/knowledge';
import type { Clue } from '../kinds/registry';
import { cellsOfClue } from '../puzzle/clues';
import type { Job } from '../util/job';
import { range, total } from '../util/lists';
import type { Random } from '../util/random';
import {
  givenCells,
  withoutCages,
  problemOf,
  OWN_SORTS,
  SORTS,
  without,
  type Design,
  type Sort,
} from './design';
import { extraClue, isToggle } from './extra-clues';
import { sample, type Layout } from './layout';
import { keyCageOf, lacksKey } from './premises';
import { isHiddenEnough, placesPlainDigit } from './proof';
import type { Recipe } from './recipes';
import { openingBridges, startOf } from './sketch';

/** Each as often as it tends to help. Where there is no room to add a clue, one is swapped. */
const CHANGES = ['add', 'add', 'add', 'add', 'swap', 'swap', 'swap', 'swap', 'drop'] as const;
/** Likewise. Moving cages undoes too much to help often. */
const CHANGED = [
  'givens',
  'givens',
  'givens',
  'givens',
  'givens',
  'shown',
  'shown',
  'extras',
  'extras',
  'extras',
  'cages',
] as const;
/** How many are tried for a new clue, until one is fair. */
const TRIED_CLUES = 6;
/** With only one, an extra rule would look like an afterthought. */
const FEWEST_OF_A_RULE = 2;

/** No pigeon cage sums to less than 12, so a loop whose cages average this much has little to spare. */
const TIGHT_SUM = 14.5;
const TIGHTENING_TRIES = 120;

/** How far the cages are from having the break-in's key cage and, where that is wanted, a low total. */
function slackOf({ isTight, premise, board }: Recipe, layout: Layout): number {
  const [loop] = layout.groups;
  const spare = total(loop.flat().map((cell) => layout.grid[cell])) - TIGHT_SUM * loop.length;
  if (lacksKey(premise, board, layout)) return Infinity;
  return isTight ? Math.max(0, spare) : 0;
}

/** A cell at which this sort of clue would be news. */
const isOpen = (k: Knowledge, sort: Sort, cell: Cell): boolean =>
  sort === 'shown'
    ? k.notes.some(({ reach, known }) => reach.includes(cell) && !known.includes(cell))
    : !k.digits[cell];

const countOf = ({ extras }: Design, kind: Clue['kind']): number =>
  extras.filter((clue) => clue.kind === kind).length;

/** The clues of this sort that the design may lose. */
const removable = (design: Design, sort: Sort): (Cell | Clue)[] =>
  sort === 'extras'
    ? design.extras.filter(({ kind }) => countOf(design, kind) > FEWEST_OF_A_RULE)
    : design[sort];

const clueCount = (design: Design, sort: Sort): number =>
  (sort === 'givens' ? givenCells(design) : design[sort]).length;

/** Where a solve is slowest: what is known by then, and the cells that it is about. */
export interface Stall {
  k: Knowledge;
  cells: readonly Cell[];
  /** The clues in these cells open the puzzle in the wrong way, so they are the first to go. */
  spoilers?: readonly Cell[];
}

/** A cell that a cage holds says far more than one that it does not. */
export const stallAt = (design: Design, k: Knowledge): Stall => ({ k, cells: design.groups.flat(2) });

export class Changes {
  constructor(
    readonly recipe: Recipe,
    readonly random: Random,
  ) {}

  /** It has no more clues than the recipe allows, gives nothing away at first sight, and does not open with a run of bridges. */
  isFair(design: Design): boolean {
    const { kind, level, clues, aims } = this.recipe;
    if (SORTS.some((sort) => clueCount(design, sort) > clues[sort].most)) return false;
    const problem = problemOf(design);
    if (!isHiddenEnough(problem, kind)) return false;
    return (
      level === 'easy' ||
      (!placesPlainDigit(problem) && (kind === 'pigeon' || openingBridges(design) <= aims.bridges))
    );
  }

  /** Moves cages until they have no slack, or for a while. */
  *tighten(start: Design): Job<Design> {
    let design = start;
    for (let tries = 0; tries < TIGHTENING_TRIES && slackOf(this.recipe, design); tries++)
      design = (yield* this.moveCages(design)) ?? design;
    return design;
  }

  /** Prints the clues of its own rule that the recipe starts with, and first those that set its break-in off. */
  furnish(bare: Design): Design {
    const { premise, board } = this.recipe;
    const key = keyCageOf(premise, board, bare);
    const primed = { ...bare, givens: (key && premise.givens?.(key, board, bare.grid)) ?? [] };
    let design = this.isFair(primed) ? primed : bare;
    for (const sort of OWN_SORTS)
      for (let tries = 0; tries < this.recipe.clues[sort].first; tries++)
        design = this.towardsFirst(design, sort) ?? design;
    return design;
  }

  /** A fair design with one more clue of the sort, while it has fewer than the recipe starts with. */
  towardsFirst(design: Design, sort: Sort): Design | undefined {
    if (clueCount(design, sort) >= this.recipe.clues[sort].first) return undefined;
    return this.add(design, sort, stallAt(design, startOf(design)));
  }

  /** A fair design that differs in a few cages or a clue. A new clue says something that `stall` does not show. */
  *vary(design: Design, stall: Stall, sorts: readonly Sort[] = SORTS): Job<Design | undefined> {
    const { random } = this;
    const { clues } = this.recipe;
    const sort = random.pick(
      CHANGED.filter((own) => own === 'cages' || (sorts.includes(own) && clues[own].most)),
    );
    if (sort === 'cages') return yield* this.moveCages(design);
    const change = random.pick(CHANGES);
    if (change === 'add' && !stall.spoilers && clueCount(design, sort) < clues[sort].most)
      return this.add(design, sort, stall);
    const fewer = (yield* this.drop(design, sort, stall)) ?? design;
    return change === 'drop' && fewer !== design && this.isFair(fewer) ? fewer : this.add(fewer, sort, stall);
  }

  /** Moves a few cages. They may not gain slack. */
  private *moveCages(design: Design): Job<Design | undefined> {
    const layout = yield* this.recipe.planner.vary(design, withoutCages(design), this.random);
    if (!layout || slackOf(this.recipe, layout) > slackOf(this.recipe, design)) return undefined;
    const moved = { ...design, ...layout };
    return this.isFair(moved) ? moved : undefined;
  }

  /** Takes a clue away, and finds another grid that fits the rest, which offers other clues to give. */
  private *drop(design: Design, sort: Sort, { spoilers }: Stall): Job<Design | undefined> {
    const clues = removable(design, sort);
    if (!clues.length) return undefined;
    const spoiling = clues.filter((clue) => spoilers?.some((cell) => cell === clue));
    const fewer = without(design, sort, this.random.pick(spoiling.length ? spoiling : clues));
    const other = yield* sample(withoutCages(fewer), design.grid, design.groups.flat(), this.random);
    return { ...fewer, grid: other?.digits ?? design.grid };
  }

  private add(design: Design, sort: Sort, stall: Stall): Design | undefined {
    return this.options(design, sort, stall).find((more) => this.isFair(more));
  }

  /** A few designs, each with one more clue that says something new. An extra is of the rule that has the fewest. */
  private options(design: Design, sort: Sort, { k, cells }: Stall): Design[] {
    const { random } = this;
    if (sort !== 'extras') {
      const open = cellsOf(design.board).filter((cell) => isOpen(k, sort, cell));
      const near = open.filter((cell) => cells.includes(cell));
      return random
        .shuffled(near.length && random.below(2) ? near : open)
        .slice(0, TRIED_CLUES)
        .sort((a, b) => SET_SIZE[k.candidates[b]] - SET_SIZE[k.candidates[a]])
        .map((cell) => ({ ...design, [sort]: [...design[sort], cell] }));
    }
    const drawn = this.recipe.rules.filter((own) => !isToggle(own));
    if (!drawn.length) return [];
    const rule = random.shuffled(drawn).reduce((a, b) => (countOf(design, b) < countOf(design, a) ? b : a));
    return range(TRIED_CLUES)
      .flatMap(() => extraClue(design, rule, random) ?? [])
      .filter((clue) => cellsOfClue(design.board, clue).some((cell) => !k.digits[cell]))
      .map((clue) => ({ ...design, extras: [...design.extras, clue] }));
  }
}
