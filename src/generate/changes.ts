// The small changes that the searches make to a draft.
import { withPartners } from '../draft/symmetry';
import { cellsOf, type Cell } from '../grid/board';
import type { Knowledge } from '../hints/knowledge/knowledge';
import type { Clue } from '../kinds/registry';
import { cellsOfClue } from '../puzzle/clues';
import type { HumanLevel } from '../puzzle/puzzle';
import type { Job } from '../util/job';
import { range, total, unique } from '../util/lists';
import type { Random } from '../util/random';
import { withoutCages, problemOf, SORTS, without, type Draft, type Sort } from './draft';
import { extraClue, isToggle } from './extra-clues';
import { sample, type Layout } from './layout';
import { giveaway } from './proof';
import type { Recipe } from './recipes';
import { openingBridges } from './path';
import { startOf, tryOn, tryOut, type Trial } from './trial';

/** How many are tried for each new clue. */
const TRIED_CLUES = 4;
/** A cell that is shown to tell two drawings apart often forces a bridge, and nothing else would serve. */
const LAST_RESORT_BRIDGES = 1;
/** With only one, an extra rule would look like an afterthought. */
export const FEWEST_OF_A_RULE = 2;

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

function knowing({ draft, k: before }: Trial, sort: Sort, cell: Cell): Knowledge {
  const k = before.copy();
  const owner = draft.groups.flat().find((shape) => shape.includes(cell));
  if (sort === 'givens') for (const given of withPartners(draft, [cell])) k.place(given, draft.grid[given]);
  else
    for (const cage of k.cages)
      if (cage.clue === owner?.[0]) k.include(cage.id, cell);
      else k.exclude(cage.id, cell);
  return k;
}

const bridgesOf = (draft: Draft): number => (draft.kind === 'pigeon' ? 0 : openingBridges(startOf(draft)));

const isFull = ({ k }: Trial): boolean => k.digits.every(Boolean);

const countOf = ({ extras }: Draft, kind: Clue['kind']): number =>
  extras.filter((clue) => clue.kind === kind).length;

/** The clues of this sort that the draft may lose. */
export const removable = (draft: Draft, sort: Sort): (Cell | Clue)[] =>
  sort === 'extras'
    ? draft.extras.filter(({ kind }) => countOf(draft, kind) > FEWEST_OF_A_RULE)
    : draft[sort];

export class Changes {
  /** What-ifs are too slow to steer by, so an expert puzzle is made as a hard one, and then loses clues. */
  private readonly level: HumanLevel;

  constructor(
    readonly recipe: Recipe,
    readonly random: Random,
  ) {
    this.level = recipe.level === 'expert' ? 'hard' : recipe.level;
  }

  tryOut(draft: Draft): Job<Trial> {
    return tryOut(draft, this.level);
  }

  /** It gives nothing away at first sight, and does not open with a run of bridges. */
  isFair(draft: Draft, mostBridges = this.recipe.mostBridges): boolean {
    const { kind, level } = this.recipe;
    if (bridgesOf(draft) > mostBridges) return false;
    return !giveaway(problemOf(draft), kind, level);
  }

  /** A draft that has had to take more bridges than the recipe allows may keep them. */
  bridgesAllowed(draft: Draft): number {
    return Math.max(this.recipe.mostBridges, bridgesOf(draft));
  }

  /** Moves a few cages. Where the total should matter, it may not move away from being tight. */
  *moveCages(draft: Draft): Job<Draft | undefined> {
    const layout = yield* this.recipe.planner.vary(draft, withoutCages(draft), this.random);
    if (!layout || (this.recipe.wantsTotal && slackOf(layout) > slackOf(draft))) return undefined;
    return { ...draft, ...layout };
  }

  /** Moves cages until the first loop's total is low enough to say much about its sums, or for a while. */
  *tighten(start: Draft): Job<Draft> {
    let draft = start;
    for (let tries = 0; tries < TIGHTENING_TRIES && slackOf(draft); tries++) {
      const moved = yield* this.moveCages(draft);
      if (moved && this.isFair(moved)) draft = moved;
    }
    return draft;
  }

  /** Takes a clue away, and finds another grid that fits the rest, which offers other clues to give. */
  *dropClue(draft: Draft): Job<{ draft: Draft; sort: Sort } | undefined> {
    const clues = SORTS.flatMap((sort) => removable(draft, sort).map((clue) => ({ sort, clue })));
    if (!clues.length) return undefined;
    const { sort, clue } = this.random.pick(clues);
    const fewer = without(draft, sort, clue);
    const other = yield* sample(withoutCages(fewer), draft.grid, draft.groups.flat(), this.random);
    return { sort, draft: { ...fewer, grid: other?.digits ?? draft.grid } };
  }

  /** Prints any fair clue, without asking what it does. */
  addAny(draft: Draft, sort: Sort): Draft {
    return this.options(draft, startOf(draft), sort).find((more) => this.isFair(more)) ?? draft;
  }

  /** Prints whichever of a few clues takes the ladder furthest. Nothing, if none is fair. */
  *add(trial: Trial, sort: Sort): Job<Trial | undefined> {
    const mostBridges = this.bridgesAllowed(trial.draft) + (isFull(trial) ? LAST_RESORT_BRIDGES : 0);
    let best: Trial | undefined;
    for (const draft of this.options(trial.draft, trial.k, sort)) {
      if (!this.isFair(draft, mostBridges)) continue;
      const tried = yield* sort === 'extras'
        ? this.tryOut(draft)
        : tryOn(draft, knowing(trial, sort, draft[sort].at(-1)!), this.level);
      if (tried.solved) return tried;
      if (!best || tried.open < best.open) best = tried;
    }
    return best;
  }

  /** Adds a clue of the recipe's usual sort, or else shows a cell. */
  *fill(trial: Trial): Job<Trial | undefined> {
    const { filler } = this.recipe;
    if (!filler) return undefined;
    return (isFull(trial) ? undefined : yield* this.add(trial, filler)) ?? (yield* this.add(trial, 'shown'));
  }

  /** A few drafts, each with one more clue that says something new. An extra is of the rule that has the fewest. */
  private options(draft: Draft, k: Knowledge, sort: Sort): Draft[] {
    const { random } = this;
    if (sort !== 'extras') {
      const open = random.shuffled(cellsOf(draft.board).filter((cell) => isOpen(k, sort, cell)));
      // A cell that a cage holds says far more than one that it does not, so those come first.
      const held = sort === 'shown' ? open.filter((cell) => draft.groups.flat(2).includes(cell)) : [];
      return unique([...held.slice(0, TRIED_CLUES - 1), ...open])
        .slice(0, TRIED_CLUES)
        .map((cell) => ({ ...draft, [sort]: [...draft[sort], cell] }));
    }
    const rule = random
      .shuffled(this.recipe.rules.filter((own) => !isToggle(own)))
      .reduce((a, b) => (countOf(draft, b) < countOf(draft, a) ? b : a));
    return range(2 * TRIED_CLUES)
      .flatMap(() => extraClue(draft, rule, random) ?? [])
      .filter((clue) => cellsOfClue(draft.board, clue).some((cell) => !k.digits[cell]))
      .slice(0, TRIED_CLUES)
      .map((clue) => ({ ...draft, extras: [...draft.extras, clue] }));
  }
}
