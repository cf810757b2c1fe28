// What follows for empty cells whose total is known, when their digits may repeat unless they see each other.
import { cellName, type Cell } from '../../grid/board';
import { bit, digitsOf, has, SET_SIZE, setOf, type Digit } from '../../grid/digits';
import { total } from '../../util/lists';
import { oneOf } from '../../util/words';
import type { Knowledge } from '../knowledge/knowledge';
import { placing, type Conclusion } from '../knowledge/statement';
import { digitsLeft } from '../proof/candidates';
import { LOGIC, type Ground } from '../proof/claim';
import { eliminating } from '../proof/deduction';
import { onBoard, split, suppose, supposeInVain } from '../proof/lines';
import { anyDigit, cellsText } from '../proof/phrases';
import type { ProofLine } from '../proof/step';
import { changesLine, struckDigits } from '../proof/wording';

/** The most empty cells whose digits a player is asked to try in every combination. */
export const TRIED = 4;

const ADDITION: Ground = { rule: 'addition' };

/** Cells with the digits that each can take, and the totals that they may make. */
interface Sum {
  cells: readonly Cell[];
  options: readonly number[];
  totals: readonly number[];
}

const sumOf = (k: Knowledge, cells: readonly Cell[], totals: readonly number[]): Sum => ({
  cells,
  options: cells.map((cell) => k.candidates[cell]),
  totals,
});

/** What is left for the other cells when one has the digit. */
function given(k: Knowledge, sum: Sum, cell: Cell, digit: Digit): Sum {
  const others = sum.cells.flatMap((own, i) => (own === cell ? [] : i));
  return {
    cells: others.map((i) => sum.cells[i]),
    options: others.map((i) => (k.sees(cell, sum.cells[i]) ? sum.options[i] & ~bit(digit) : sum.options[i])),
    totals: sum.totals.map((own) => own - digit),
  };
}

function canMake(k: Knowledge, sum: Sum): boolean {
  if (!sum.cells.length) return sum.totals.includes(0);
  return digitsOf(sum.options[0]).some((digit) => canMake(k, given(k, sum, sum.cells[0], digit)));
}

const bound = ({ options }: Sum, end: 0 | -1): number =>
  total(options.map((own) => digitsOf(own).at(end) ?? 0));

/** Why the cells cannot make their total, if a glance shows it: by their extremes, or since there are only two. */
function glance(k: Knowledge, sum: Sum): 'high' | 'low' | 'missed' | undefined {
  if (!sum.options.every(Boolean)) return 'missed';
  if (sum.cells.length) {
    if (sum.totals.every((own) => own < bound(sum, 0))) return 'high';
    if (sum.totals.every((own) => own > bound(sum, -1))) return 'low';
  }
  return sum.cells.length <= 2 && !canMake(k, sum) ? 'missed' : undefined;
}

const narrowest = ({ options }: Sum): number =>
  options.reduce((best, own, i) => (SET_SIZE[own] < SET_SIZE[options[best]] ? i : best), 0);

/** How many cases show that the cells cannot make their total. */
function casesAgainst(k: Knowledge, sum: Sum): number {
  if (glance(k, sum)) return 1;
  return sum.cells.length < TRIED && !canMake(k, sum) ? SET_SIZE[sum.options[narrowest(sum)]] : Infinity;
}

/** The digits that go, each in at most `mostCases`. */
export function summingTo(
  k: Knowledge,
  cells: readonly Cell[],
  totals: readonly number[],
  mostCases: number,
): Conclusion[] {
  const sum = sumOf(k, cells, totals);
  if (cells.length === 1 && totals.length === 1)
    return has(k.candidates[cells[0]], totals[0]) && totals[0] > 0 && totals[0] <= 9
      ? [placing(cells[0], totals[0])]
      : [];
  return cells.flatMap((cell) => {
    const cases = (digit: Digit) => casesAgainst(k, given(k, sum, cell, digit));
    const lost = digitsOf(k.candidates[cell]).filter((digit) => cases(digit) <= Math.min(mostCases, 9));
    return eliminating(k, [cell], setOf(lost));
  });
}

function failureText(k: Knowledge, rest: Sum): string {
  if (!rest.cells.length) return 'the total is wrong';
  const [cells, one] = [cellsText(k, rest.cells), rest.cells.length === 1];
  const must = `${cells} must ${one ? 'be' : 'make'} ${oneOf(rest.totals)}`;
  const reason = glance(k, rest);
  if (reason === 'high') return `${must}, but ${one ? 'is' : 'make'} at least ${bound(rest, 0)}`;
  return reason === 'low'
    ? `${must}, but ${one ? 'is' : 'make'} at most ${bound(rest, -1)}`
    : `${must}, and cannot`;
}

function digitCase(k: Knowledge, sum: Sum, cell: Cell, digit: Digit): ProofLine {
  const says = placing(cell, digit);
  const rest = given(k, sum, cell, digit);
  const text = `if ${cellName(k.board, cell)} is ${digit}, ${failureText(k, rest)}`;
  if (glance(k, rest)) return supposeInVain(says, ADDITION, text, { cells: [...rest.cells] });
  const [pivot, among] = [rest.cells[narrowest(rest)], rest.options[narrowest(rest)]];
  const cases = digitsOf(among).map((own) => digitCase(k, rest, pivot, own));
  return suppose(k, says, [split(k, { type: 'digit', cell: pivot, among }, ADDITION), ...cases], { text });
}

/** The digits that are too big for the total, or too small, go in one case. */
function cellCases(k: Knowledge, sum: Sum, cell: Cell, lost: readonly Digit[]): ProofLine[] {
  const reason = (digit: Digit) => glance(k, given(k, sum, cell, digit));
  const together = (kind: 'high' | 'low') => {
    const digits = lost.filter((digit) => reason(digit) === kind);
    if (digits.length < 2) return digits.map((digit) => digitCase(k, sum, cell, digit));
    const rest = given(k, sum, cell, kind === 'high' ? digits[0] : digits[digits.length - 1]);
    const text = `if ${cellName(k.board, cell)} is ${anyDigit(setOf(digits))}, the total is too ${kind}: even at best, ${failureText(k, rest)}`;
    return [
      supposeInVain({ type: 'digit', cell, among: setOf(digits) }, ADDITION, text, {
        cells: [...rest.cells],
      }),
    ];
  };
  const others = lost.filter((digit) => reason(digit) !== 'high' && reason(digit) !== 'low');
  return [...together('low'), ...others.map((digit) => digitCase(k, sum, cell, digit)), ...together('high')];
}

/** The proof of what `summingTo` found, to follow a line that gives the total. */
export function summingLines(
  k: Knowledge,
  cells: readonly Cell[],
  totals: readonly number[],
  kept: readonly Conclusion[],
): ProofLine[] {
  if (cells.length === 1) return [changesLine(k, kept, ADDITION)];
  const sum = sumOf(k, cells, totals);
  const cases = struckDigits(kept).flatMap((group) =>
    group.cells.flatMap((cell) => cellCases(k, sum, cell, digitsOf(group.digits))),
  );
  return [...cells.map((cell) => digitsLeft(k, cell)), ...cases, changesLine(k, kept, LOGIC)];
}

/** The digits written in the cells, if there are any. */
export function citeWritten(k: Knowledge, cells: readonly Cell[], place: string): ProofLine[] {
  const filled = cells.filter((cell) => k.digits[cell]);
  const facts = filled.map((cell) => ({ type: 'digit', cell, among: k.candidates[cell] }) as const);
  const text = `the digits written in ${place} add up to ${total(filled.map((cell) => k.digits[cell]))}`;
  return filled.length ? [onBoard(k, { type: 'all', of: facts }, { text })] : [];
}
