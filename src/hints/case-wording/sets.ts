// The digit sets that a cage can still be, in words.
import { cellName, type Cell } from '../../grid/board';
import { SET_SUM, type DigitSet } from '../../grid/digits';
import { strikesSet } from '../../puzzle/cage-state';
import { ascending } from '../../util/lists';
import { oneOf, oneOfSums, rangesOf } from '../../util/words';
import { isFull, type Case } from '../cases/case';
import { setsWithin } from '../cases/cell-ideas';
import { loopSums, tensDigits } from '../knowledge/loop-sums';
import { not } from '../knowledge/statement';
import { onBoard } from '../proof/lines';
import { additionText, anyDigit, setsText } from '../proof/phrases';
import { standingTens } from '../proof/standing-facts';
import type { ProofLine } from '../proof/step';
import { LISTED } from '../prover/argument';
import { allSets } from '../tables/fillings';
import { byCage, citeCell, citeHeld, citeSums, decisiveLimits, type IdeaWords } from './cite';

const hasWrongSum = ({ sums }: Case, set: DigitSet): boolean => !!sums && !sums.includes(SET_SUM[set]);

const lacksTens = ({ k, cage }: Case, set: DigitSet): boolean =>
  cage.kind === 'pigeon' && !(set & tensDigits(k.board));

/** The sets that are not among the case's, by the first reason that each has. */
function byReason(c: Case, sets: readonly DigitSet[]) {
  const summing = sets.filter((set) => !hasWrongSum(c, set));
  return {
    wrongSum: sets.filter((set) => hasWrongSum(c, set)),
    noTens: summing.filter((set) => lacksTens(c, set)),
    named: summing.filter((set) => !lacksTens(c, set)),
  };
}

function citeExcluded(c: Case, sets: readonly DigitSet[]): ProofLine[] {
  const { k, cage } = c;
  const { wrongSum, noTens, named } = byReason(c, sets);
  const struck = named.filter((set) => strikesSet(k.notes[cage.id], set));
  const text = `your notes rule out ${setsText(struck)}`;
  return [
    ...citeSums(c, ascending(wrongSum.map((set) => SET_SUM[set]))),
    ...(noTens.length ? [standingTens(k, cage.id)] : []),
    ...(struck.length ? [onBoard(k, not({ type: 'set', cage: cage.id, among: struck }), text)] : []),
  ];
}

/** "sum to 14 or 15". */
function sumText({ k, cage, sums = [], last }: Case): string {
  if (last?.said.type === 'sum') return 'make that';
  const anyLoopSum = cage.kind === 'pigeon' && sums.length === loopSums(k.board).length;
  if (anyLoopSum || !sums.length) return 'make a possible sum';
  return rangesOf(sums).length > LISTED ? 'make one of its sums' : `sum to ${oneOfSums(sums)}`;
}

/** Why none of the sets, which are all that the cage's digits allow, makes its sum. */
function wrongSumText(c: Case, sets: readonly DigitSet[], withHeld: string): string {
  const { k, cage, sums = [] } = c;
  const made = sets.map((set) => SET_SUM[set]);
  if (sets.length === 1) {
    const objection =
      cage.kind === 'pigeon' && !loopSums(k.board).includes(made[0])
        ? 'which no pigeon cage can'
        : sums.length && sums.length <= LISTED
          ? `not ${oneOfSums(sums)}`
          : 'which is not one of its sums';
    return `makes ${additionText(sets[0])}, ${objection}`;
  }
  const extreme = (word: string, sum: number) =>
    `makes at ${word} ${additionText(sets[made.indexOf(sum)])}, and cannot ${sumText(c)}`;
  if (Math.min(...made) > Math.max(...sums)) return extreme('least', Math.min(...made));
  if (Math.max(...made) < Math.min(...sums)) return extreme('most', Math.max(...made));
  const could = ascending(made);
  return could.length <= LISTED
    ? `can only make ${oneOf(could)}${withHeld}, and cannot ${sumText(c)}`
    : `cannot ${sumText(c)}${withHeld}`;
}

function failureText(c: Case, excluded: readonly DigitSet[], withHeld: string): string {
  const { k, cage } = c;
  const { wrongSum, noTens, named } = byReason(c, excluded);
  if (!isFull(c) && lacksTens(c, c.layout.usable) && noTens.length) return 'has no tens digit';
  if (!excluded.length) return 'has too few different digits';
  if (named.length) {
    const struck = named.some((set) => strikesSet(k.notes[cage.id], set));
    const only = wrongSum.length ? `can ${sumText(c)}${withHeld} only as` : 'can only be';
    return `${only} ${setsText(named)}${struck ? ', which is struck out' : ' after all'}`;
  }
  if (!noTens.length) return wrongSumText(c, wrongSum, withHeld);
  const tens = `${anyDigit(tensDigits(k.board))} for its tens digit`;
  if (!wrongSum.length) return `has no ${tens}`;
  return `cannot ${sumText(c)}${withHeld} and still hold a ${tens}`;
}

export const SET_WORDS = {
  sets(c, { sets, emptiers }) {
    const { k, cage, layout } = c;
    const every = allSets(k, cage);
    const summing =
      c.held & tensDigits(k.board)
        ? every.filter((set) => c.sets.includes(set) || (lacksTens(c, set) && !hasWrongSum(c, set)))
        : c.sets;
    // A full set is quicker to add up than any argument from fewer of its digits.
    const { limits, withHeld, absent, why } = decisiveLimits(
      c,
      (own) => setsWithin(isFull(c) ? every : summing, own).length,
    );
    const excluded = setsWithin(every, limits).filter((set) => !sets.includes(set));
    const cited = { by: byCage(c), absent, why: [...citeExcluded(c, excluded), ...why] };
    const { wrongSum, noTens, named } = byReason(c, excluded);
    if (!sets.length)
      return {
        ...cited,
        fault: wrongSum.length && wrongSum.length === excluded.length ? 'sum' : 'digits',
        clause: (who) => `${who} ${failureText(c, excluded, withHeld)}`,
      };

    const tens = noTens.length
      ? `${withHeld ? ' and' : ' with'} a ${anyDigit(tensDigits(k.board) & limits.usable)}`
      : '';
    const given = `${withHeld}${tens}`.trim();
    const only = wrongSum.length ? `can ${sumText(c)} only as` : 'can only be';
    const empties = (cell: Cell, set: DigitSet) => !(layout.candidates[cell] & set & ~layout.settled);
    return {
      ...cited,
      says: { type: 'set', cage: cage.id, among: sets },
      clause: (who) =>
        `${given && `${given}, `}${who} ${only} ${setsText(sets)}${named.length ? ` (leaving ${setsText(named)} aside)` : ''}`,
      summary: (who) => `each set that ${who} can be fails`,
      groups: emptiers.map((cell, index) => {
        const among = sets.filter((set) => emptiers.findIndex((own) => empties(own, set)) === index);
        const offered = layout.candidates[cell] & ~layout.settled;
        return {
          says: { type: 'set', cage: cage.id, among },
          by: byCage(c),
          clause: () => `there is no digit for ${cellName(k.board, cell)}, which needs ${anyDigit(offered)}`,
          cells: [cell],
          why: [...citeCell(c, cell), ...citeHeld(c, layout.candidates[cell] & layout.settled)],
        };
      }),
    };
  },
} satisfies Partial<IdeaWords>;
