// What one constraint rules out with no cases to go through.
import type { Pair } from '../../constraints/constraint';
import { cellName } from '../../grid/board';
import { bit, digitsWhere, has, SET_SIZE, setOf, slotOf, type Digit, type DigitSet } from '../../grid/digits';
import { seeingAll } from '../../puzzle/sight';
import { lowest } from '../../util/bits';
import { range } from '../../util/lists';
import { remembered } from '../../util/remember';
import { capital, counted } from '../../util/words';
import type { Knowledge } from '../knowledge/knowledge';
import { digitsIn, placing, type Conclusion } from '../knowledge/statement';
import { keptOut, leftText } from '../proof/candidates';
import { eliminating, keeping, type Deduction } from '../proof/deduction';
import { changesLine, changesText, follows } from '../proof/lines';
import { anyCell, anyDigit, cellsText, fitting } from '../proof/phrases';
import { SIGHT, type ProofLine } from '../proof/step';
import { aboutClue, candidatesOf, cited, eachConstraint, type Site } from './sites';
import { extremeParts, extremeTotal, partsText, termsOf } from './sum-bounds';

/** Says what goes even where that leaves one digit: "r3c6 cannot be 4 or 8, which leaves 3". */
function outcomeText(k: Knowledge, conclusions: readonly Conclusion[], placesOutright: boolean): string {
  const placed = placesOutright ? [] : digitsIn(conclusions, 'digit');
  const rest = conclusions.filter(({ type }) => placesOutright || type !== 'digit');
  const narrowed = placed.map(
    ({ cell, digit }) =>
      `${cellName(k.board, cell)} cannot be ${anyDigit(k.candidates[cell] & ~bit(digit))}, which leaves ${digit}`,
  );
  return [...narrowed, ...(rest.length ? [changesText(k, rest)] : [])].join('; ');
}

interface Premise {
  /** As a clause. */
  text?: () => string;
  lines?: () => ProofLine[];
  /** It gives a placed digit by itself, whatever else the cell had left. */
  placesOutright?: boolean;
  /** The clue's name would not tell a reader its rule, so the gist says that however long it is. */
  saysRule?: boolean;
}

/** How a gist may start, fullest first. Each ends with "so". */
export const leadsOf = (site: Site, premise?: string): string[] =>
  premise
    ? [`${site.text()}. ${capital(premise)}, so`, `by ${site.name()}: ${premise}, so`]
    : [`${site.text()}, so`];

/** Tells what follows from the rule and one premise. */
export const byRule =
  (k: Knowledge, site: Site, { text, lines, placesOutright = false, saysRule }: Premise) =>
  (conclusions: readonly Conclusion[]) => {
    const leads = leadsOf(site, text?.()).slice(0, saysRule ? 1 : undefined);
    const placed = placesOutright ? [] : conclusions.flatMap((own) => (own.type === 'digit' ? own.cell : []));
    return aboutClue(
      site,
      fitting(leads.map((own) => `${own} ${outcomeText(k, conclusions, placesOutright)}.`)),
      [...(lines?.() ?? []), ...cited(k, placed), changesLine(k, conclusions, site.ground, leads[0])],
    );
  };

export const allowedDigits: Deduction = {
  technique: 'clue-digits',
  name: 'Digits that a clue allows',
  level: 'easy',
  idea: 'Some clues rule digits out by themselves: a thermometer needs room to rise, and no digit is far enough from 5 for a whisper.',
  ...eachConstraint(['allowed'], (k, site) => ({
    conclusions: site.constraint.cells.flatMap((cell) =>
      k.digits[cell] ? [] : keeping(k, cell, site.constraint.digits),
    ),
    tell: byRule(k, site, {}),
    thought: `${site.rule}`,
  })),
};

/** By side, and then by the slot of a digit there: the digits that the pair allows on its other side. */
const partnerTables = remembered<Pair, DigitSet[][]>(() => []);

function tabulate({ board, slots }: Knowledge, { allows }: Pair, side: number): DigitSet[] {
  const table = range(slots).fill(0);
  for (const own of board.digits)
    for (const other of board.digits)
      if (side ? allows(other, own) : allows(own, other)) table[slotOf(own)] |= bit(other);
  return table;
}

/** What the digits of one cell of a pair leave for the other. */
export function partnerDigits(
  k: Knowledge,
  pair: Pair,
  side: number,
  digits: DigitSet,
  among = k.candidates[pair.cells[1 - side]],
): DigitSet {
  const table = (partnerTables(pair)[side] ??= tabulate(k, pair, side));
  const apart = k.sight.isPeer[pair.cells[0]][pair.cells[1]];
  let partners = 0;
  for (let left = digits; left; left &= left - 1)
    partners |= table[lowest(left)] & (apart ? ~(left & -left) : -1);
  return partners & among;
}

export const partnerDigit: Deduction = {
  technique: 'clue-pair',
  name: 'No partner',
  level: 'easy',
  idea: 'Where a clue ties two cells together, each keeps only the digits that go with some digit of the other.',
  ...eachConstraint(['pair'], (k, site, wanted) => {
    const { cells } = site.constraint;
    for (const side of [0, 1]) {
      const [from, to] = [cells[side], cells[1 - side]];
      if (k.digits[to]) continue;
      const conclusions = keeping(k, to, partnerDigits(k, site.constraint, side, k.candidates[from]));
      if (!conclusions.some(wanted)) continue;
      const placesOutright =
        SET_SIZE[partnerDigits(k, site.constraint, side, k.candidates[from], setOf(k.board.digits))] === 1;
      const premise = () =>
        k.candidates[from] === setOf(k.board.digits)
          ? `${cellName(k.board, from)} needs a digit to match`
          : leftText(k, from);
      return {
        conclusions,
        tell: byRule(k, site, { text: premise, lines: () => cited(k, [from]), placesOutright }),
        thought: `${site.rule} ${from}`,
      };
    }
    return undefined;
  }),
};

export const countedDigit: Deduction = {
  technique: 'clue-count',
  name: 'A digit that a clue needs',
  level: 'easy',
  idea: 'When a clue needs a digit among its cells, the digit goes in the only places left, and in no cell that sees them all.',
  ...eachConstraint(['count'], (k, site) => {
    const { cells, digit, counts } = site.constraint;
    const places = cells.filter((cell) => has(k.candidates[cell], digit));
    const written = places.filter((cell) => k.digits[cell]);
    const open = places.filter((cell) => !k.digits[cell]);
    const possible = counts.filter((count) => written.length <= count && count <= places.length);
    if (!open.length || !possible.length) return undefined;
    const others = cells.filter((cell) => !places.includes(cell));
    const grounds = () => [...cited(k, written), ...keptOut(k, others, bit(digit))];
    const only = () => `it can only go in ${anyCell(k, places)}`;
    if (possible[0] === places.length)
      return {
        conclusions: open.map((cell) => placing(cell, digit)),
        tell: byRule(k, site, {
          text: () => `only ${cellsText(k, places)} can hold the ${digit}`,
          lines: grounds,
          placesOutright: true,
        }),
      };
    if (possible.at(-1) === written.length) {
      const premise = () => (written.length ? `it is in ${counted(written.length, 'cell')} already` : only());
      return {
        conclusions: eliminating(k, open, bit(digit)),
        tell: byRule(k, site, { text: premise, lines: grounds }),
      };
    }
    if (possible[0] === written.length) return undefined;
    const seers = seeingAll(k.sight, open);
    const needed = `the ${digit} is in ${anyCell(k, open)}`;
    return {
      conclusions: eliminating(k, seers, bit(digit)),
      tell: (conclusions) =>
        aboutClue(
          site,
          `${site.text()}, so ${needed}. No cell that sees ${open.length > 1 ? 'all of those' : 'it'} can hold one: ${changesText(k, conclusions)}.`,
          [
            follows(k, { type: 'somewhere', cells: open, digits: bit(digit) }, site.ground, {
              text: `${site.text()}, so ${needed}`,
              why: grounds(),
            }),
            changesLine(k, conclusions, SIGHT),
          ],
        ),
    };
  }),
};

/** The work, for each term, of finding the bounds on one cell. */
const BOUNDING = 15;

export const sumBounds: Deduction = {
  technique: 'clue-sum',
  name: 'Least and greatest sum',
  level: 'easy',
  idea: 'In a sum, such as an arrow’s, the least and the most that the other cells can make set limits to each cell.',
  ...eachConstraint(['sum'], (k, site, wanted) => {
    const sum = site.constraint;
    const sets = candidatesOf(k, sum.cells);
    if (sets.includes(0)) return undefined;
    for (const [place, cell] of sum.cells.entries()) {
      if (k.digits[cell]) continue;
      k.work.spent += BOUNDING * sets.length;
      const others = range(sets.length).toSpliced(place, 1);
      const exact = others.every((other) => k.digits[sum.cells[other]]);
      const terms = termsOf(k.sight, sum, others);
      for (const sign of [1, -1]) {
        const rest = extremeTotal(terms, sets, sign) - sum.total;
        const excess = (digit: Digit) => sign * (rest + digit * sum.weights[place]);
        const conclusions = keeping(
          k,
          cell,
          digitsWhere((digit) => (exact ? excess(digit) === 0 : excess(digit) <= 0)),
        );
        if (!conclusions.some(wanted)) continue;
        const premise = () =>
          partsText(k, extremeParts(k.sight, sum, sets, others, sign), sign, (other) => k.digits[other] > 0);
        const lines = () => cited(k, sum.cells.toSpliced(place, 1));
        return {
          conclusions,
          tell: byRule(k, site, { text: premise, lines, placesOutright: exact }),
          thought: `${site.rule} ${sum.cells.join()} ${sign} ${sum.weights[place]}`,
        };
      }
    }
    return undefined;
  }),
};
