// The ways to prove a thing about a cage with nothing supposed.
import { cellName, type Cell } from '../../grid/board';
import { allDigitsOf, SET_SIZE, type DigitSet } from '../../grid/digits';
import { leastBy } from '../../util/lists';
import { CAGE, isPlain } from '../cases/cage';
import { isFull, unsettledCells, type CageSplit, type Case } from '../cases/case';
import { NOTED_SETS, type Listing } from '../cases/listing';
import { isAbout, reaches } from '../cases/outlook';
import { cheapestListing } from '../cases/questions';
import { shows } from '../knowledge/learn';
import { being, partsOf, type Statement, type StatementOf } from '../knowledge/statement';
import { follows } from '../proof/lines';
import { anyDigit, stated } from '../proof/phrases';
import type { Ground, ProofLine } from '../proof/step';
import { isForced } from '../prover/argument';
import { Prover } from '../prover/prover';
import { fillingsOf } from '../tables/fillings';
import { lineOf, tellSplit, twoSentences } from './argument';
import { citeOffer } from './cells';
import { after, byCage, citeCell, citeHeld, clauseOf, type Context } from './cite';
import { listingArgument } from './listing';
import { byOwnRule, byReading, drawn } from './remarks';

export interface CageProof {
  /** Ends with a line that says the goals. */
  lines: ProofLine[];
  /** Ways to give the reason, the fullest first, as sentences without the first capital or the last full stop. */
  reasons: () => string[];
  /** Ways to give the reason and then the result, as whole sentences. */
  texts: (result: string) => string[];
  /** The cage's few sets, as a note, if the proof finds them out on its way. */
  also: StatementOf<'set'>[];
  /** How many things it supposes in turn, to refute them. */
  supposes?: number;
}

const isOfReading = (goal: Statement): boolean =>
  goal.type === 'all' ? goal.of.some(isOfReading) : isAbout(goal, ['points', 'names', 'spells']);

export const groundOf = (c: Case, goal: Statement): Ground =>
  isOfReading(goal) ? { rule: 'reading', cage: c.cage.id } : byCage(c);

const cellsOf = (goal: Statement) =>
  goal.type === 'digit' ? [goal.cell] : goal.type === 'nowhere' || goal.type === 'avoids' ? goal.cells : [];

/** What the cells of a goal can be, where the sets alone do not settle it. */
function citeCells(c: Case, goal: Statement, sets: readonly DigitSet[]): ProofLine[] {
  const { candidates, settled } = c.layout;
  return partsOf(goal)
    .filter((part) => part.type !== 'nowhere' || sets.some((set) => set & part.digits))
    .flatMap(cellsOf)
    .flatMap((cell) => [...citeCell(c, cell), ...citeHeld(c, candidates[cell] & settled)]);
}

/** The sets that a listing leaves, as a note, if they are few and new. */
function setsNoted({ outlook: { c }, left }: Listing): CageProof['also'] {
  const note = left && left.length <= NOTED_SETS && !c.last && being(c.cage.id, left);
  return note && !shows(c.k, note) ? [note] : [];
}

/** The listing, down to the sets that it leaves where those are wanted. */
function listed(listing: Listing, saysSets: boolean): CageProof {
  const { c } = listing.outlook;
  const { cited, lines, gists } = listingArgument(listing);
  const also = setsNoted(listing);
  const { left } = listing;
  const links = listing.outlook.links().filter(({ digits }) => left?.includes(digits));
  const summed =
    left && (saysSets || also.length)
      ? [follows(c.k, being(c.cage.id, left), byOwnRule(listing.outlook), drawn(c.cage.id, links))]
      : [];
  return {
    lines: [...cited, ...lines, ...summed],
    reasons: gists,
    texts: (result) => gists().map((gist) => `${gist}. So ${result}.`),
    also,
  };
}

/** `aim` is what the listing is to reach: the goal, or more than that. */
function byListing(c: Case, goal: Statement, most: number, aim = goal): CageProof | undefined {
  const listing = cheapestListing(c, most, aim);
  if (!listing) return undefined;
  const { left } = listing;
  const isOfSets = !!left && !isOfReading(goal);
  const proof = listed(listing, isOfSets);
  const by: Ground = isOfSets ? byCage(c) : byReading(listing.outlook);
  const why = isOfSets ? citeCells(c, goal, left) : [];
  return {
    ...proof,
    lines: [
      ...proof.lines,
      ...(goal.type === 'set' && left?.length === goal.among.length ? [] : [follows(c.k, goal, by, { why })]),
    ],
  };
}

/** The fewest steps with no choice in them, and at most `most`, after which the goal is plain. */
function forcedSteps(c: Case, goal: Statement, most: number): { c: Case; split?: CageSplit }[] | undefined {
  if (isPlain(c, goal)) return [{ c }];
  const splits = most ? new Prover(CAGE).splitsOf(c).filter(isForced) : [];
  const ways = splits.map((split) => {
    const rest = forcedSteps(CAGE.after(c, split, 0), goal, most - 1);
    return rest && [{ c, split }, ...rest];
  });
  return leastBy(ways, (way) => way.length);
}

const MOST_FORCED = 3;

/** Goes straight on from the cage's cells. */
function byForcedSteps(start: Case, goal: Statement): CageProof | undefined {
  const way = forcedSteps(start, goal, MOST_FORCED);
  if (!way || way.length < 2) return undefined;
  const steps = way.flatMap(({ c, split }) => (split ? { c, split, told: tellSplit(c, split) } : []));
  const end = way[way.length - 1].c;
  const isOfDigits = partsOf(goal).some((part) => part.type !== 'takes' && !cellsOf(part).length);
  const why = [
    ...partsOf(goal)
      .flatMap(cellsOf)
      .flatMap((cell) => citeOffer(end, cell)),
    ...(isOfDigits ? citeHeld(end, goal.type === 'holds' ? goal.digits : end.held) : []),
  ];
  function chain(): string {
    let context: Context = {};
    const clauses = steps.map(({ c, told }) => {
      const clause = clauseOf(c, told, context);
      context = after(c, told, context);
      return clause;
    });
    return clauses.join(clauses.length > 2 ? '; then ' : ', and then ');
  }
  const hasSet = isFull(end) && steps.some(({ split }) => split.idea === 'sets');
  const note = being(end.cage.id, [end.held]);
  return {
    lines: [
      ...steps.map(({ c, split, told }) => lineOf(c, split, told)),
      follows(end.k, goal, byCage(end), { why }),
    ],
    texts: (result) => [
      `${chain()}. So ${result}.`,
      ...(steps.at(-1)!.split.idea === 'bridge' ? [`${chain()}.`] : []),
    ],
    reasons: () => [chain()],
    also: hasSet && !start.last && !shows(end.k, note) ? [note] : [],
  };
}

/** Each set has just one of the digits that another cell can be, so no other cell of the cage has any of them. */
function byNeededElsewhere(
  c: Case,
  goal: Statement,
  sets: readonly DigitSet[],
  most: number,
): CageProof | undefined {
  const { k, cage, layout } = c;
  const takesAll = (cell: Cell) => {
    const offered = layout.candidates[cell] & ~layout.settled;
    const isTaken = (part: Statement) =>
      part.type === 'nowhere' && !part.cells.includes(cell) && !(part.digits & allDigitsOf(sets) & ~offered);
    return sets.every((set) => SET_SIZE[set & offered] === 1) && partsOf(goal).every(isTaken);
  };
  const cell = unsettledCells(c).find(takesAll);
  const listing = cell !== undefined && cheapestListing(c, most, being(cage.id, sets));
  if (!listing) return undefined;
  const proof = listed(listing, true);
  const digits = layout.candidates[cell] & allDigitsOf(sets) & ~layout.settled;
  const taken = `${cellName(k.board, cell)} takes its ${SET_SIZE[digits] > 1 ? 'only ' : ''}${anyDigit(digits)}`;
  const why = [...citeCell(c, cell), ...citeHeld(c, layout.candidates[cell] & layout.settled)];
  const reasons = () => proof.reasons().map((reason) => twoSentences(reason, taken));
  return {
    lines: [
      ...proof.lines,
      follows(k, goal, byCage(c), { text: `${taken}, so ${stated(k, goal)}`, why, cells: [cell] }),
    ],
    reasons,
    texts: (result) => reasons().map((reason) => `${reason}, so ${result}.`),
    also: proof.also,
  };
}

export function forwards(c: Case, goal: Statement, most: number): (CageProof | undefined)[] {
  const { sets } = fillingsOf(c.k, c.cage);
  const exact = being(c.cage.id, sets);
  const isFew = !c.last && sets.length <= NOTED_SETS && goal.type !== 'set';
  const isOfSets = !isOfReading(goal) && sets.every((digits) => reaches(c, goal, { digits }));
  return [
    byListing(c, goal, most),
    isFew && isOfSets ? byListing(c, goal, most, exact) : undefined,
    isFew && !isOfSets ? byNeededElsewhere(c, goal, sets, most) : undefined,
    isOfReading(goal) || goal.type === 'set' ? undefined : byForcedSteps(c, goal),
  ];
}
