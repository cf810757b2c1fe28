// How far a design is from its recipe: first as a sketch guesses, and then as the hints have it.
import { cellsOf, type Cell } from '../grid/board';
import type { Knowledge } from '../hints/knowledge/knowledge';
import { isComplete, openness } from '../hints/knowledge/learn';
import { hardest } from '../hints/ladder';
import type { Deduction } from '../hints/proof/deduction';
import type { CageId } from '../puzzle/cages';
import { search } from '../solver/search';
import type { Job } from '../util/job';
import { burdenOf, COST, insists, isWanted, lacksOf, opensAsWanted } from './aims';
import { stallAt, type Stall } from './changes';
import { givenCells, problemOf, type Design } from './design';
import type { Shape } from './layout';
import { lackOfNeed, needsLabel, needsRuleToTheEnd, needsTotal } from './needs';
import { hasOpened, openingOf, shapeOf, waitsOf, walk, type Stride, type Walk } from './path';
import { isTooLong } from './proof';
import type { Recipe } from './recipes';
import { rungsUpTo, sketch, sketchOpening, startOf, UNIQUENESS_NODES } from './sketch';

/** More than any design costs that is solved. */
const UNSOLVED = 1000;
/** The cost of each clue, so that of two designs that are as good, the one with fewer wins. */
const CLUE = 0.02;

/** Roughly how long each takes, in sketches. */
const WORK = { search: 0.1, shortSketch: 0.6, opening: 3, walk: 25, whatIf: 6, expertStep: 20 };

const QUICK_NODES = 100;

/** An opening that waits this many times as long as it should is as good as stuck. */
const SLOW_OPENING = 2;
/** The most that an opening alone may cost. */
const TIRING_OPENING = 5;

export interface Rated {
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

const shapeOfCage = ({ groups }: Design, k: Knowledge, id: CageId): Shape =>
  groups.flat().find(([clue]) => clue === k.cages[id].clue) ?? [...k.cages[id].known];

/** The cells of a cage, and of the one that points at it. */
function withSender(design: Design, k: Knowledge, id: CageId): Cell[] {
  const shape = shapeOfCage(design, k, id);
  const loop = design.kind === 'shapes' ? undefined : design.groups.find((own) => own.includes(shape));
  return [...shape, ...(loop?.at(loop.indexOf(shape) - 1) ?? [])];
}

/** The longest wait of the hints, with the cells and cages that its steps rest on. */
function slowestOf(design: Design, path: Walk['path']): Stall {
  const waits = waitsOf(path).slice(0, -1);
  const longest = waits.indexOf(Math.max(...waits));
  const end = path.indexOf(path.filter(({ placed }) => placed)[longest]);
  const k = startOf(design);
  for (const { cell, digit } of path.slice(0, end).flatMap(({ step }) => step.place)) k.place(cell, digit);
  const cells = path
    .slice(end - waits[longest], end + 1)
    .flatMap(({ step: { where } }) => [
      ...where.cells,
      ...where.cages.flatMap((id) => shapeOfCage(design, k, id)),
    ]);
  return { k, cells };
}

/** Each rating gives nothing, as soon as it is clear that the design costs more than `limit`. */
export class Judge {
  /** In sketches. A search ends by this, and never by the clock. */
  spent = 0;

  private readonly rungs: readonly Deduction[];
  /** Two designs whose sketches take the same way to the same digit nearly always have the same break-in. */
  private readonly openings = new Map<string, boolean>();

  constructor(private readonly recipe: Recipe) {
    this.rungs = rungsUpTo(recipe.level);
  }

  /**
   * How far it is from opening with an idea that will do, whether or not the rest of it can be solved. New clues belong
   * where the idea bites, and those that a rival opening rests on should go.
   */
  *byOpening(design: Design): Job<Rated> {
    const { aims, premise } = this.recipe;
    const isOver = (own: readonly Stride[]) =>
      hasOpened(own) || waitsOf(openingOf(own))[0] > SLOW_OPENING * aims.longestWait;
    const { path, k } = yield* sketch(design, this.rungs, isOver);
    this.spent += WORK.shortSketch;
    const opening = openingOf(path);
    const bitten = opening.filter((stride) => isWanted(stride, aims)).flatMap(({ cages }) => cages);
    const [first] = opening.at(-1)?.cells ?? [];
    const stall: Stall = {
      k: first === undefined ? k : startOf(design),
      cells: bitten.length
        ? bitten.flatMap((id) => withSender(design, k, id))
        : (premise.loop ? design.groups.slice(0, 1) : design.groups).flat(2),
      spoilers: first === undefined ? undefined : cellsOf(design.board).filter((cell) => k.sees(cell, first)),
    };
    const opens = (yield* this.opens(design, path)) && (!insists(aims) || (yield* this.opensBriskly(design)));
    return rated(design, opens ? 0 : bitten.length ? 1 : 2, stall);
  }

  /** By the hints themselves. An opening that was asked for is hard to change later, so it has to be good now. */
  private *opensBriskly(design: Design): Job<boolean> {
    const { aims } = this.recipe;
    const isTiring = (path: readonly Stride[]) => burdenOf(path, aims, Infinity) > TIRING_OPENING;
    this.spent += WORK.opening;
    const { path } = yield* walk(problemOf(design), (own) => hasOpened(own) || isTiring(own));
    return !isTiring(path) && hasOpened(path) && opensAsWanted(path, aims);
  }

  *bySketch(design: Design, limit: number): Job<Sketched | undefined> {
    const { level, aims, needsRule } = this.recipe;
    const problem = problemOf(design);
    // The solver shows a second solution far sooner than the steps run out.
    if (limit < UNSOLVED) {
      this.spent += WORK.search;
      const found = yield* search(problem, { distinct: 'drawings', maxNodes: QUICK_NODES });
      if (found.solutions.length > 1) return undefined;
    }
    const burden = this.burden(design);
    const { path, k, stall, whatIfs } = yield* sketch(design, this.rungs, (own) => burden(own) > limit);
    this.spent += 1 + WORK.whatIf * whatIfs;
    const isSolved = isComplete(k);
    let faults = isSolved ? burden(path) + lacksOf(path, aims) : UNSOLVED + openness(k) / 4;
    if (faults > limit) return undefined;
    // It is far harder to come by a need for the rule than to keep one, so no design is worse than one without it.
    const lack = needsRule ? yield* lackOfNeed(problem) : 0;
    this.spent += WORK.search;
    faults += 2 * UNSOLVED * lack;
    const idle = isSolved && faults <= limit ? yield* this.idleClues(design, path) : 0;
    faults += idle;
    const endsEarly = isSolved && faults <= limit && (yield* this.endsEarly(design, path));
    if (endsEarly) faults += COST.brokenPromise;
    if (faults > limit) return undefined;
    const opens = yield* this.opens(design, path);
    if (!opens && insists(aims)) return undefined;
    const isPromising =
      isSolved &&
      hardest(path.map((stride) => stride.level)) === level &&
      idle < COST.brokenPromise &&
      !lack &&
      !endsEarly;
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
      !path.some(({ step }) => isTooLong(step)) &&
      !(yield* this.endsEarly(design, path));
    const faults =
      idle +
      burden(path) +
      lacksOf(path, aims) +
      (opens ? 0 : COST.noBreakIn) +
      (isSound ? 0 : COST.brokenPromise);
    const own = { ...rated(design, faults, slowestOf(design, path)), walk: walked, isSound };
    return own.cost <= limit ? own : undefined;
  }

  private *endsEarly(design: Design, path: readonly Stride[]): Job<boolean> {
    return this.recipe.needsRule && !(yield* needsRuleToTheEnd(problemOf(design), path, design.grid));
  }

  private burden(design: Design): (path: readonly Stride[]) => number {
    const empty = design.grid.length - givenCells(design).length;
    return (path) => burdenOf(path, this.recipe.aims, empty);
  }

  /** The cost of an extra rule, or a loop's label, that the level's steps can do without. */
  private *idleClues(design: Design, path: readonly Stride[]): Job<number> {
    const { level, rules, aims } = this.recipe;
    for (const rule of rules) {
      const fewer = { ...design, extras: design.extras.filter(({ kind }) => kind !== rule) };
      this.spent += WORK.search;
      if ((yield* search(problemOf(fewer), { maxNodes: UNIQUENESS_NODES })).solutions.length > 1) continue;
      // An expert's steps solve most puzzles with one solution, which a sketch cannot show.
      if (level === 'expert') return COST.brokenPromise;
      this.spent++;
      if (isComplete((yield* sketch(fewer, this.rungs)).k)) return COST.brokenPromise;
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
    const key = openingOf(sketched)
      .map(({ technique, cells }) => `${technique} ${cells.join()}`)
      .join();
    // A break-in that was asked for is a promise, so only a refusal is taken on trust.
    if (!this.openings.has(key) || (insists(aims) && this.openings.get(key))) {
      this.spent += WORK.opening;
      this.openings.set(key, opensAsWanted(yield* sketchOpening(design), aims));
    }
    return this.openings.get(key)!;
  }
}
