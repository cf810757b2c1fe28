// A clue whose ways have no names, such as most formulas. To list them would teach nothing, so a step gives the few
// facts that it rests on.
import type { Cell } from '../../grid/board';
import { bit, digitsOf, setOf, type DigitSet } from '../../grid/digits';
import type { Knowledge } from '../knowledge/knowledge';
import type { Conclusion } from '../knowledge/statement';
import { digitsLeft } from '../proof/candidates';
import { eliminating, keeping, wantedOut, type Finding, type Wanted } from '../proof/deduction';
import { byRule } from './direct';
import { factsBehind, factsText, withFewerCells } from './facts';
import type { Sets } from './ideas';
import { having, lookAt } from './questions';
import { candidatesOf, type Site } from './sites';

/** A fact about an empty cell is as much to take in as so many cases. */
const CASES_IN_A_FACT = 2;

const finding = (
  k: Knowledge,
  site: Site,
  all: Sets,
  conclusions: Conclusion[],
  placesOutright = false,
): Finding => ({
  conclusions,
  tell(kept) {
    const facts = factsBehind(k, site, all, kept, placesOutright);
    return byRule(k, site, {
      text: () => factsText(k, facts),
      lines: () => facts.map(({ cell, among }) => digitsLeft(k, cell, among)),
      placesOutright,
      saysRule: true,
    })(kept);
  },
});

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
      const facts = withFewerCells(k, site, others, (fewer) => fails(cell, bit(digit), fewer));
      const open = facts.filter((set, place) => set !== anything && !k.digits[cells[place]]);
      if (!isSpent() && open.length * CASES_IN_A_FACT <= most)
        return finding(k, site, facts, eliminating(k, [cell], failing(cell, lost[i], facts) | bit(digit)));
    }
  return undefined;
}
