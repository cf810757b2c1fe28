// The least that has to be known of a clue's cells for some conclusions to follow, and how to say it.
import type { Cell } from '../../grid/board';
import { bit, digitsOf, SET_SIZE, setOf, type DigitSet } from '../../grid/digits';
import { groupedBy, range } from '../../util/lists';
import { allOf } from '../../util/words';
import type { Knowledge } from '../knowledge/knowledge';
import { digitsIn, type Conclusion } from '../knowledge/statement';
import { BUDGETS } from '../knowledge/work';
import { leftText } from '../proof/candidates';
import { struckDigits } from '../proof/lines';
import { anyDigit, cellsText } from '../proof/phrases';
import { narrowed, type Sets } from './ideas';
import { having, settingOf } from './questions';
import type { Site } from './sites';
import { fullWitness } from './witness';

export interface CellFact {
  cell: Cell;
  among: DigitSet;
}

/** Allows anything in each cell that the rest `suffice` without. A written digit is the last to go. */
export function withFewerCells(k: Knowledge, site: Site, all: Sets, suffice: (facts: Sets) => boolean): Sets {
  const { cells } = site.constraint;
  const anything = setOf(k.board.digits);
  const breadth = (place: number) => (k.digits[cells[place]] ? 0 : SET_SIZE[all[place]]);
  let facts = all;
  for (const place of range(cells.length).sort((a, b) => breadth(b) - breadth(a))) {
    const fewer = facts.with(place, anything);
    if (facts[place] !== anything && suffice(fewer)) facts = fewer;
  }
  return facts;
}

/**
 * Of `all` the facts, the cells and the digits that the conclusions rest on. A digit that is placed rests on its cell's
 * candidates too, unless it is placed outright.
 */
export function factsBehind(
  k: Knowledge,
  site: Site,
  all: Sets,
  conclusions: readonly Conclusion[],
  placesOutright = false,
): CellFact[] {
  const { constraint } = site;
  const setting = settingOf(k.board)(site);
  const { anything } = setting;
  const denied = [
    ...struckDigits(conclusions).flatMap(({ cells, digits }) =>
      cells.map((cell) => having(constraint, cell, digits)),
    ),
    ...digitsIn(conclusions, 'digit').map(({ cell, digit }) =>
      having(constraint, cell, (placesOutright ? anything : k.candidates[cell]) & ~bit(digit)),
    ),
  ];
  const search = { work: 0 };
  const suffice = (facts: Sets) =>
    search.work <= BUDGETS.wording &&
    denied.every((supposed) => fullWitness(setting, search, narrowed(facts, supposed)) === 'none');
  let facts = withFewerCells(k, site, all, suffice);
  for (const [place, cell] of constraint.cells.entries())
    for (const digit of k.digits[cell] ? [] : digitsOf(anything & ~facts[place])) {
      const wider = facts.with(place, facts[place] | bit(digit));
      if (suffice(wider)) facts = wider;
    }
  return constraint.cells
    .map((cell, place) => ({ cell, among: facts[place] }))
    .filter(({ among }) => among !== anything);
}

/** The most digits that a cell is said to lack. */
const FEW = 3;

/** "r1c1 is 9, and r1c2 and r1c3 cannot be 4". */
export function factsText(k: Knowledge, facts: readonly CellFact[]): string {
  const clauses = groupedBy(facts, ({ among }) => among).flatMap((alike) => {
    const [cells, lacked] = [alike.map(({ cell }) => cell), setOf(k.board.digits) & ~alike[0].among];
    return SET_SIZE[lacked] <= FEW && !cells.some((cell) => k.digits[cell])
      ? `${cellsText(k, cells)} cannot be ${anyDigit(lacked)}`
      : alike.map(({ cell, among }) => leftText(k, cell, among));
  });
  const hasLists = clauses.length > 1 && clauses.some((clause) => / (and|or) /.test(clause));
  return hasLists ? `${clauses.slice(0, -1).join(', ')}, and ${clauses.at(-1)}` : allOf(clauses);
}
