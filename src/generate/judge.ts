// How far a design is from its recipe: first as a sketch guesses, and then as the hints have it.
import { isComplete, openness } from '../hints/knowledge/learn';
import { hardest } from '../hints/ladder';
import type { Deduction } from '../hints/proof/deduction';
import type { CageId } from '../puzzle/cages';
import type { Job } from '../util/job';
import { burdenOf, COST, insists, isWanted, lacksOf, opensAsWanted } from './aims';
import { stallAt, type Stall } from './changes';
import { givenCells, problemOf, type Design } from './design';
import { needsLabel, needsTotal } from './needs';
import { hasOpened, openingOf, shapeOf, waitsOf, walk, type Stride, type Walk } from './path';
import { isTooLong } from './proof';
import type { Recipe } from './recipes';
import { rungsUpTo, sketch, sketchOpening, startOf } from './sketch';

/** More than any design costs that is solved. */
const UNSOLVED = 1000;
/** The cost of each clue, so that of two designs that are as good, the one with fewer wins. */
const CLUE = 0.02;

/** Roughly how long each takes, in sketches. */
const WORK = { opening: 2, walk: 25, whatIf: 6, expertStep: 20 };

interface Rated {
  design: Design;
  faults: number;
  /** Its faults and its clues. */
  cost: number;
  /** Where another clue would help most. */
  stall: Stall;
}

export interface Sketched extends Rated {
  /** The faults of clues that it does not need, which no path shows. */
  idle: number;
  /** As far as a sketch can tell, it keeps the promises. */
  isPromising: boolean;
}

export interface Walked extends Rated {
  walk: Walk;
  /** Its path keeps the promises, and opens as was asked. */
  isSound: boolean;
}

const rated = (design: Design, faults: number, stall: Stall): Rated => ({
  design,
  stall,
  faults,
  cost: faults + CLUE * (givenCells(design).length + design.shown.length + design.extras.length),
});

/** The longest wait of the hints, with the cells and cages that its steps rest on. */
function slowestOf(design: Design, path: Walk['path']): Stall {
  const waits = waitsOf(path).slice(0, -1);
  const longest = waits.indexOf(Math.max(...waits));
  const end = path.indexOf(path.filter(({ placed }) => placed)[longest]);
  const k = startOf(design);
  for (const { cell, digit } of path.slice(0, end).flatMap(({ step }) => step.place)) k.place(cell, digit);
  const shapeOfCage = (id: CageId) => design.groups.flat().find(([clue]) => clue === k.cages[id].clue)!;
  const cells = path
    .slice(end - waits[longest], end + 1)
    .flatMap(({ step: { where } }) => [...where.cells, ...where.cages.flatMap(shapeOfCage)]);
  return { k, cells };
}

/** Each rating gives nothing, as soon as it is clear that the design costs more than `limit`. */
export class Judge {
  /** In sketches. A search ends by this, and never by the clock. */
  spent = 0;

  private readonly rungs: readonly Deduction[];

  constructor(private readonly recipe: Recipe) {
    this.rungs = rungsUpTo(recipe.level);
  }

  /** It opens with an idea that will do, whether or not the rest of it can be solved. */
  *hasBreakIn(design: Design): Job<boolean> {
    return yield* this.opens(design, (yield* sketch(design, this.rungs, hasOpened)).path);
  }

  *bySketch(design: Design, limit: number): Job<Sketched | undefined> {
    const { level, aims } = this.recipe;
    const burden = this.burden(design);
    const { path, k, stall, whatIfs } = yield* sketch(design, this.rungs, (own) => burden(own) > limit);
    this.spent += 1 + WORK.whatIf * whatIfs;
    const isSolved = isComplete(k);
    let faults = isSolved ? burden(path) + lacksOf(path, aims) : UNSOLVED + openness(k) / 4;
    const idle = isSolved && faults <= limit ? yield* this.idleClues(design, path) : 0;
    faults += idle;
    if (faults > limit) return undefined;
    const opens = yield* this.opens(design, path);
    if (!opens && insists(aims)) return undefined;
    const isPromising =
      isSolved && hardest(path.map((stride) => stride.level)) === level && idle < COST.brokenPromise;
    const own = {
      ...rated(design, faults + (opens ? 0 : COST.noBreakIn), stallAt(design, stall)),
      idle,
      isPromising,
    };
    return own.cost <= limit ? own : undefined;
  }

  *byHints({ design, idle }: Sketched, limit: number): Job<Walked | undefined> {
    const { aims, level } = this.recipe;
    const burden = this.burden(design);
    const walked = yield* walk(problemOf(design), (own) => idle + burden(own) > limit);
    const { path, finished } = walked;
    this.spent +=
      WORK.walk * (finished ? 1 : 0.5) +
      WORK.expertStep * path.filter((own) => own.level === 'expert').length;
    if (!finished) return undefined;
    const shape = shapeOf(path);
    const opens = opensAsWanted(path, aims);
    const isSound =
      shape.level === level &&
      shape.ownSteps >= this.recipe.fewestOwnSteps &&
      shape.words <= aims.words.most &&
      (opens || !insists(aims)) &&
      !path.some(({ step }) => isTooLong(step));
    const faults =
      idle +
      burden(path) +
      lacksOf(path, aims) +
      (opens ? 0 : COST.noBreakIn) +
      (isSound ? 0 : COST.brokenPromise);
    const own = { ...rated(design, faults, slowestOf(design, path)), walk: walked, isSound };
    return own.cost <= limit ? own : undefined;
  }

  private burden(design: Design): (path: readonly Stride[]) => number {
    const empty = design.grid.length - givenCells(design).length;
    return (path) => burdenOf(path, this.recipe.aims, empty);
  }

  /** The cost of an extra rule, or a loop's label, that the level's steps can do without. */
  private *idleClues(design: Design, path: readonly Stride[]): Job<number> {
    const { level, rules, aims } = this.recipe;
    for (const rule of rules) {
      const extras = design.extras.filter(({ kind }) => kind !== rule);
      const { k, whatIfs } = yield* sketch({ ...design, extras }, this.rungs);
      this.spent += 1 + WORK.whatIf * whatIfs;
      if (isComplete(k)) return COST.brokenPromise;
    }
    if (!aims.wantsTotal) return 0;
    this.spent++;
    const isNeeded =
      level === 'easy'
        ? yield* needsLabel(problemOf(design))
        : path.some(({ readsTotal }) => readsTotal) && needsTotal(startOf(design), level);
    return isNeeded ? 0 : COST.noTotal;
  }

  /** A sketch finds all the ideas that the opening might use, and most of them it does not. */
  private *opens(design: Design, sketched: readonly Stride[]): Job<boolean> {
    const { aims } = this.recipe;
    if (!hasOpened(sketched) || !openingOf(sketched).some((stride) => isWanted(stride, aims))) return false;
    this.spent += WORK.opening;
    return opensAsWanted(yield* sketchOpening(design), aims);
  }
}
