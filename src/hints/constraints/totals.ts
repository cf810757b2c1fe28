// Totals that a step works out for some empty cells, such as what is left of a cage's sum.
import type { Constraint } from '../../constraints/constraint';
import type { Cell } from '../../grid/board';
import { digitsOf, SET_SIZE, SET_SUM, type Digit, type DigitSet } from '../../grid/digits';
import type { CageId } from '../../puzzle/cages';
import { total } from '../../util/lists';
import { remembered } from '../../util/remember';
import { oneOf, plural } from '../../util/words';
import { notedSumsLine } from '../case-wording/cite';
import type { Knowledge } from '../knowledge/knowledge';
import { perCage } from '../knowledge/scopes';
import { placing, type Conclusion, type StatementOf } from '../knowledge/statement';
import type { Work } from '../knowledge/work';
import { eliminating, MOST_CASES, type Deduction, type Difficulty, type Finder } from '../proof/deduction';
import { aboutCage, changesLine, changesText, follows, impossible, onBoard } from '../proof/lines';
import { cageText, cellsText, stated } from '../proof/phrases';
import type { Ground, ProofLine } from '../proof/step';
import { failingDigits, struckProof } from './cases';
import { lookAt } from './questions';
import { type Site } from './sites';

/** The same object for the same total, so that what the prover found of it is kept. */
const totalsIn = remembered<Work, Map<string, Constraint>>(() => new Map());

export function totalConstraint(
  { cells, weights = cells.map(() => 1), among }: Total,
  reason: () => string,
): Constraint {
  if (among.length === 1) return { type: 'sum', cells, weights, total: among[0], reason };
  const next = (made: number, digit: Digit) => made + digit;
  return { type: 'automaton', cells, next, accepts: (made) => among.includes(made), reason };
}

type Total = StatementOf<'total'>;

/** The digits that a total rules out, each in at most `most` cases, with the lines that follow one which gives the total. */
export function narrowedBy(k: Knowledge, says: Total, most: number) {
  const { cells, weights, among } = says;
  const text = () => (weights ? stated(k, says) : `the total must be ${oneOf(among)}`);
  const [known, key] = [totalsIn(k.work), JSON.stringify(says)];
  if (!known.has(key)) known.set(key, totalConstraint(says, text));
  const isPeer: boolean[][] = [];
  for (const a of cells) for (const b of cells) (isPeer[a] ??= [])[b] = k.sees(a, b);
  function rest(sets: readonly DigitSet[]): string {
    const open = cells.filter((_, place) => SET_SIZE[sets[place]] > 1);
    const made = total(sets.map((set) => (SET_SIZE[set] > 1 ? 0 : SET_SUM[set])));
    return `${cellsText(k, open)} must ${plural(open.length, 'be', 'make')} ${oneOf(among.map((sum) => sum - made))}`;
  }
  const ground: Ground = { rule: 'addition', totals: [{ says, times: 1 }] };
  const site: Site = {
    constraint: known.get(key)!,
    sight: { isPeer },
    ground,
    name: () => cellsText(k, cells),
    text,
    rest: weights ? undefined : rest,
  };
  if (cells.length === 1 && among.length === 1) {
    const digit = digitsOf(k.candidates[cells[0]]).find((own) => own * (weights?.[0] ?? 1) === among[0]);
    const lines = (kept: readonly Conclusion[]) => [changesLine(k, kept, ground)];
    return { conclusions: digit === undefined ? [] : [placing(cells[0], digit)], lines };
  }
  const { casesAgainst, isSpent } = lookAt(k, site);
  const failing = (cell: Cell) => failingDigits(k, casesAgainst, site, cell, Math.min(most, MOST_CASES.hard));
  return {
    conclusions: cells.flatMap((cell) => (isSpent() ? [] : eliminating(k, [cell], failing(cell)))),
    lines: (kept: readonly Conclusion[]) => struckProof(k, site, kept).lines,
  };
}

const writtenIn = (k: Knowledge, cells: readonly Cell[]): number =>
  total(cells.map((cell) => k.digitAt(cell)));

const emptyOf = (k: Knowledge, cells: readonly Cell[]): Cell[] => cells.filter((cell) => !k.digits[cell]);

/** The digits written in the cells, if there are any. */
export function citeWritten(k: Knowledge, cells: readonly Cell[], place?: string): ProofLine[] {
  const facts = cells.filter((cell) => k.digits[cell]).map((cell) => placing(cell, k.digits[cell]));
  const text = place && `the digits written in ${place} add up to ${writtenIn(k, cells)}`;
  return facts.length ? [onBoard(k, { type: 'all', of: facts }, text)] : [];
}

const citeCage = (k: Knowledge, id: CageId): ProofLine[] => [
  notedSumsLine(k, id),
  ...citeWritten(k, k.notes[id].known, cageText(k, id)),
];

export const repeatingCage = (difficulty: Difficulty): Deduction => ({
  technique: 'cage-sum',
  name: 'What is left of a sum',
  idea: 'Even where digits may repeat, a cage’s empty cells have to make up the rest of its sum.',
  ...difficulty,
  sites: (k) => k.cages.length,
  scope: perCage(),
  at(k, id) {
    const { known, sums } = k.notes[id];
    if (!k.cages[id].repeats || !sums) return undefined;
    const left = sums.map((sum) => sum - writtenIn(k, known));
    const says: Total = { type: 'total', cells: emptyOf(k, known), among: left };
    const { conclusions, lines } = narrowedBy(k, says, difficulty.mostCases);
    const tell = (kept: readonly Conclusion[]) => {
      const name = cageText(k, id);
      const rest = says.cells.length < known.length ? `, with ${oneOf(left)} still to make` : '';
      const extras = { text: `the empty cells of ${name} must make ${oneOf(left)}`, why: citeCage(k, id) };
      return aboutCage(k, id, `${name} sums to ${oneOf(sums)}${rest}. So ${changesText(k, kept)}.`, [
        follows(k, says, { rule: 'addition', cages: [id] }, extras),
        ...lines(kept),
      ]);
    };
    return conclusions.length ? { conclusions, tell } : undefined;
  },
});

export const missedSum: Finder = {
  sites: (k) => k.cages.length,
  scope: perCage(),
  at(k, id) {
    const { known, sums } = k.notes[id];
    if (!k.cages[id].repeats || !sums || emptyOf(k, known).length || sums.includes(writtenIn(k, known)))
      return undefined;
    const tell = () => {
      const text = `${cageText(k, id)} makes ${writtenIn(k, known)}, not ${oneOf(sums)}`;
      return aboutCage(k, id, `${text}.`, [
        impossible({ rule: 'addition', cages: [id] }, text, { cages: [id], why: citeCage(k, id) }),
      ]);
    };
    return { conclusions: [], tell };
  },
};
