// A clue whose ways have no names, such as most formulas. To list them would teach nothing, so a step gives the few
// facts that it rests on.
import type { Cell } from '../../grid/board';
import { bit, digitsOf, SET_SIZE, setOf, type DigitSet } from '../../grid/digits';
import { groupedBy, range } from '../../util/lists';
import { allOf } from '../../util/words';
import type { Knowledge } from '../knowledge/knowledge';
import { digitsIn, type Conclusion } from '../knowledge/statement';
import { digitsLeft, leftText } from '../proof/candidates';
import { eliminating, keeping, wantedOut, type Finding, type Wanted } from '../proof/deduction';
import { struckDigits } from '../proof/lines';
import { anyDigit, cellsText } from '../proof/phrases';
import { byRule } from './direct';
import type { Sets } from './ideas';
import { having, lookAt } from './questions';
import { candidatesOf, type Site } from './sites';

/** A fact about an empty cell is as much to take in as so many cases. */
const CASES_IN_A_FACT = 2;

/** The most digits that a cell is said to lack. */
const FEW = 3;

/** Allows anything in each cell that the facts `suffice` without. A written digit is the last to go. */
function neededFacts(
  k: Knowledge,
  cells: readonly Cell[],
  all: Sets,
  suffice: (facts: Sets) => boolean,
): Sets {
  const anything = setOf(k.board.digits);
  const breadth = (place: number) => (k.digits[cells[place]] ? 0 : SET_SIZE[all[place]]);
  let facts = all;
  for (const place of range(cells.length).sort((a, b) => breadth(b) - breadth(a))) {
    const fewer = facts.with(place, anything);
    if (facts[place] !== anything && suffice(fewer)) facts = fewer;
  }
  return facts;
}

/** "r1c1 is 9 and r1c2 and r1c3 cannot be 4". */
function factsText(k: Knowledge, facts: readonly { cell: Cell; among: DigitSet }[]): string {
  const clauses = groupedBy(facts, ({ among }) => among).flatMap((alike) => {
    const [cells, lacked] = [alike.map(({ cell }) => cell), setOf(k.board.digits) & ~alike[0].among];
    return SET_SIZE[lacked] <= FEW && !cells.some((cell) => k.digits[cell])
      ? `${cellsText(k, cells)} cannot be ${anyDigit(lacked)}`
      : alike.map(({ cell, among }) => leftText(k, cell, among));
  });
  return allOf(clauses);
}

/** `all` are facts that the conclusions follow from. It cites only the cells, and the digits of those, that matter. */
function finding(k: Knowledge, site: Site, all: Sets, found: Conclusion[], placesOutright = false): Finding {
  const { constraint } = site;
  const { cells } = constraint;
  const anything = setOf(k.board.digits);
  function tell(conclusions: readonly Conclusion[]) {
    const { casesAgainst } = lookAt(k, site);
    const denied = [
      ...struckDigits(conclusions).flatMap((own) =>
        own.cells.map((cell) => having(constraint, cell, own.digits)),
      ),
      ...digitsIn(conclusions, 'digit').map(({ cell, digit }) =>
        having(constraint, cell, (placesOutright ? anything : k.candidates[cell]) & ~bit(digit)),
      ),
    ];
    const suffice = (facts: Sets) => denied.every((supposed) => casesAgainst(supposed, facts) < Infinity);
    let facts = neededFacts(k, cells, all, suffice);
    for (const [place, cell] of cells.entries())
      for (const digit of k.digits[cell] ? [] : digitsOf(anything & ~facts[place])) {
        const wider = facts.with(place, facts[place] | bit(digit));
        if (suffice(wider)) facts = wider;
      }
    const used = cells
      .map((cell, place) => ({ cell, among: facts[place] }))
      .filter(({ among }) => among !== anything);
    return byRule(k, site, {
      text: () => factsText(k, used),
      lines: () => used.map(({ cell, among }) => digitsLeft(k, cell, among)),
      placesOutright,
    })(conclusions);
  }
  return { conclusions: found, tell };
}

/** What the written digits settle, or else rule out; or else what one cell loses to facts that are worth `most` cases. */
export function byFewFacts(k: Knowledge, site: Site, wanted: Wanted, most: number): Finding | undefined {
  const { constraint } = site;
  const { cells } = constraint;
  const anything = setOf(k.board.digits);
  const { casesAgainst, isSpent } = lookAt(k, site);
  const fails = (cell: Cell, digits: DigitSet, facts: Sets) =>
    !isSpent() && casesAgainst(having(constraint, cell, digits), facts) < Infinity;
  const failing = (cell: Cell, among: DigitSet, facts: Sets) =>
    setOf(digitsOf(among).filter((digit) => fails(cell, bit(digit), facts)));
  const candidates = candidatesOf(k, cells);
  const empty = cells.filter((cell) => !k.digits[cell]);
  const lost = empty.map((cell) => failing(cell, k.candidates[cell], candidates));

  const written = candidates.map((set, place) => (k.digits[cells[place]] ? set : anything));
  const plain = empty.flatMap((cell, i) => keeping(k, cell, ~failing(cell, lost[i], written))).filter(wanted);
  const placed = plain.filter((own) => own.type === 'digit');
  const settled = placed.filter(({ cell, among }) => fails(cell, anything & ~among, written));
  if (settled.length) return finding(k, site, written, settled, true);
  if (plain.length) return finding(k, site, written, placed.length ? [placed[0]] : plain);

  for (const [i, cell] of empty.entries())
    for (const digit of digitsOf(lost[i] & wantedOut(k, cell, wanted))) {
      const others = candidates.with(cells.indexOf(cell), anything);
      const facts = neededFacts(k, cells, others, (fewer) => fails(cell, bit(digit), fewer));
      const open = facts.filter((set, place) => set !== anything && !k.digits[cells[place]]);
      if (!isSpent() && open.length * CASES_IN_A_FACT <= most)
        return finding(k, site, facts, eliminating(k, [cell], failing(cell, lost[i], facts) | bit(digit)));
    }
  return undefined;
}
