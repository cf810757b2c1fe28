// The search for the refutation of a case with the fewest cases of its own.
import { digitsOf } from '../../grid/digits';
import { total } from '../../util/lists';
import { BUDGETS } from '../knowledge/work';
import { isFull, supposing, unsettledCells, type Case } from './case';
import {
  crowdedDigits,
  digitOf,
  emptiedCell,
  emptiedNeighbour,
  placeOf,
  repeatedDigit,
  starvedRival,
  sumOutOfReach,
} from './cell-splits';
import { secondCageSplit } from './second-cage';
import { nextSplit, speltSplit, struckReading, targetSplit, tensSplit, unplayedRole } from './reading-splits';
import { setSplit } from './set-split';
import { forcedCells, growthSplits, noRoom, shapeSplit, uselessCells } from './shape-splits';
import { isForced, sizeOf, type Split } from './split';

export interface Refutation {
  c: Case;
  split: Split;
  /** One for each of the split's options. */
  branches: Refutation[];
  cases: number;
}

/** How deep a reader is asked to nest cases. */
const NESTING = 3;
/** The most digits of a cell, or places of a digit, that are tried one by one. */
const TRIED = 3;

/** The work of looking at a case, besides one unit for each cell of each of its shapes. */
const LOOKING = 300;

/** What the search in hand may still spend. It never pauses, so there is only one at a time. */
let workLeft = Infinity;

/** Once the budget is spent, every look fails, and the search ends with the best that it has. */
export function withinBudget<T>(search: () => T): { found: T; gaveUp: boolean; work: number } {
  workLeft = BUDGETS.cage;
  try {
    const found = search();
    return { found, gaveUp: workLeft < 0, work: BUDGETS.cage - workLeft };
  } finally {
    workLeft = Infinity;
  }
}

const endOf = (c: Case): Split | undefined =>
  noRoom(c) ??
  emptiedCell(c) ??
  repeatedDigit(c) ??
  crowdedDigits(c) ??
  emptiedNeighbour(c) ??
  starvedRival(c) ??
  struckReading(c) ??
  unplayedRole(c) ??
  sumOutOfReach(c);

/** Offers each way to look at a case in turn, until `take` has had enough. `tried` bounds the splits on one cell or digit. */
function eachSplit(c: Case, tried: number, take: (split: Split) => boolean): void {
  const offer = (split?: Split) => !!split && take(split);
  const { layout, cage } = c;
  const hidden = layout.open.length > 0;
  const pigeon = cage.kind === 'pigeon';
  const aimed = c.k.notes[cage.id].target !== undefined;
  if (offer(endOf(c)) || (aimed && offer(targetSplit(c))) || offer(setSplit(c))) return;
  if (pigeon && (offer(speltSplit(c)) || offer(tensSplit(c)) || (!aimed && offer(targetSplit(c))))) return;
  if (hidden && (offer(uselessCells(c)) || offer(forcedCells(c)))) return;
  for (const digit of digitsOf(c.held & ~layout.settled)) if (offer(placeOf(c, digit, tried))) return;
  for (const cell of unsettledCells(c)) if (offer(digitOf(c, cell, tried))) return;
  if (pigeon && offer(nextSplit(c))) return;
  if (hidden && (growthSplits(c).some(offer) || offer(shapeSplit(c)))) return;
  offer(secondCageSplit(c));
}

/** Every way to look at a case; only the first, if that ends it before any other can be trusted. */
export function splitsOf(c: Case, tried = TRIED): Split[] {
  const end = endOf(c);
  if (end) return [end];
  const splits: Split[] = [];
  eachSplit(c, tried, (split) => !splits.push(split));
  return splits;
}

export const caseAfter = (c: Case, split: Split, option: number): Case =>
  supposing(split.goesOnIn ?? c, split.options[option]);

export const joined = (c: Case, split: Split, branches: Refutation[]): Refutation => ({
  c,
  split,
  branches,
  cases: Math.max(1, split.groups + total(branches.map(({ cases }) => cases))),
});

/** Refutes each option of a split, within `most` cases in all. */
export function refuteBy(c: Case, split: Split, most: number, nesting = NESTING): Refutation | undefined {
  const branches: Refutation[] = [];
  let spare = most - sizeOf(split);
  if (spare < 0) return undefined;
  const deeper = sizeOf(split) > 1 ? nesting - 1 : nesting;
  for (let option = 0; option < split.options.length; option++) {
    const branch = refute(caseAfter(c, split, option), spare + 1, deeper);
    if (!branch) return undefined;
    spare -= branch.cases - 1;
    branches.push(branch);
  }
  return joined(c, split, branches);
}

/**
 * The refutation with the fewest cases, if there is one with at most `most`; or the first found with at most `enough`.
 * Knowing more never makes it longer, which grading relies on. So a forced step is always worth taking.
 */
export function refute(c: Case, most: number, nesting = NESTING, enough = 1): Refutation | undefined {
  workLeft -= LOOKING + c.layout.shapes.length * c.cage.size;
  if (workLeft < 0) return undefined;
  const splits: Split[] = [];
  let decisive: Split | undefined;
  eachSplit(c, nesting === NESTING || isFull(c) ? TRIED : 1, (split) => {
    if (isForced(split) || (sizeOf(split) <= 1 && !split.options.length)) decisive = split;
    else if (sizeOf(split) <= (nesting ? most : 1)) splits.push(split);
    return !!decisive;
  });
  if (decisive) {
    if (!decisive.options.length) return joined(c, decisive, []);
    const rest = refute(caseAfter(c, decisive, 0), most, nesting, enough);
    return rest && joined(c, decisive, [rest]);
  }
  let best: Refutation | undefined;
  for (const split of splits.sort((a, b) => sizeOf(a) - sizeOf(b))) {
    best = refuteBy(c, split, best ? best.cases - 1 : most, nesting) ?? best;
    if (best && best.cases <= enough) break;
  }
  return best;
}

/** The most cases for which a long refutation looks for the best way to end a branch. */
const SHORT = 8;

/** A guess at how long the refutation by a split will be. */
function promise(c: Case, split: Split): number {
  const next = (option: number) => Math.min(...splitsOf(caseAfter(c, split, option)).map(sizeOf), SHORT);
  return split.groups + total(split.options.map((_, option) => Math.max(1, next(option))));
}

/** A refutation of any length up to `most`, found whenever the cage's own rule allows one, but not always the shortest. */
export function refuteAtLength(c: Case, most = Infinity): Refutation | undefined {
  const short = refute(c, Math.min(most, SHORT));
  if (short || most <= SHORT || workLeft < 0) return short;
  const splits = splitsOf(c);
  const open = splits.length ? splits : splitsOf(c, Infinity);
  const split =
    open.find(isForced) ??
    open.find((own) => own.goesOnIn) ??
    open.map((own) => ({ own, cost: promise(c, own) })).sort((a, b) => a.cost - b.cost)[0]?.own;
  if (!split) return undefined;
  const branches: Refutation[] = [];
  let spare = most - sizeOf(split);
  for (const option of split.options.keys()) {
    const branch = spare >= 0 && refuteAtLength(caseAfter(c, split, option), spare + 1);
    if (!branch) return undefined;
    spare -= branch.cases - 1;
    branches.push(branch);
  }
  return joined(c, split, branches);
}
