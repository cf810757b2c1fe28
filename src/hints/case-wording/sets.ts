// The digit sets that a cage can still be, in words.
import { cellName, type Cell } from '../../grid/board';
import { digitsOf, SET_SIZE, SET_SUM, type DigitSet } from '../../grid/digits';
import { ascending } from '../../util/lists';
import { allOf, oneOfSums, rangesOf } from '../../util/words';
import { ruleSets, type Case } from '../cases/case';
import { allPremises, fewestPremises, Outlook } from '../cases/outlook';
import { loopSums } from '../knowledge/loop-sums';
import { being } from '../knowledge/statement';
import { additionText, anyDigit, setsText } from '../proof/phrases';
import { LISTED } from '../prover/argument';
import { byCage, citeCell, citeHeld, type IdeaWords, type Inference } from './cite';
import { citePremises } from './premises';

/** The cage's own sums, if the argument limits them. */
export function ownSumsOf(outlook: Outlook): number[] | undefined {
  const every = ruleSets(outlook.c.k, outlook.c.cage);
  const summing = every.filter((set) => outlook.makesOwnSum(set));
  return summing.length < every.length ? ascending(summing.map((set) => SET_SUM[set])) : undefined;
}

const sumsText = (sums: readonly number[]): string =>
  sums.length && rangesOf(sums).length <= LISTED ? oneOfSums(sums) : 'one of its sums';

/** What is wrong with the cage making any of these sums: ", not 14", ", which no pigeon cage can". */
export function objectionTo(outlook: Outlook, made: readonly number[]): string {
  const { k, cage } = outlook.c;
  const sums = ownSumsOf(outlook);
  return !sums || (cage.kind === 'pigeon' && !made.some((sum) => loopSums(k.board).includes(sum)))
    ? ', which no pigeon cage can'
    : `, not ${sumsText(sums)}`;
}

/** "makes at least 1 + 2 + 6 = 9, and ", where all that the cage's digits allow lies to one side of its sums. */
function extremeText({ c, premises }: Outlook, sums: readonly number[]): string {
  const sets = ruleSets(c.k, c.cage)
    .filter((set) => !(premises.held & ~set) && !(set & premises.absent))
    .sort((a, b) => SET_SUM[a] - SET_SUM[b]);
  const [least, most] = [sets[0], sets[sets.length - 1]];
  if (SET_SUM[least] > Math.max(...sums)) return `makes at least ${additionText(least)}, and `;
  return SET_SUM[most] < Math.min(...sums) ? `makes at most ${additionText(most)}, and ` : '';
}

/** "can make 14 only as 1238 or 1247", given the sets that the outlook leaves. */
export function setsVerb(outlook: Outlook, sets: readonly DigitSet[]): string {
  const { c, premises } = outlook;
  // A sum that has just been supposed needs no saying again.
  const sums = c.last?.said.type === 'sum' ? undefined : ownSumsOf(outlook);
  const isStruck =
    premises.struckSets ||
    c.k.notes[c.cage.id].sets ||
    !ruleSets(c.k, c.cage).every((set) => outlook.allows('set', set));
  if (sets.length) return `can ${sums ? `make ${sumsText(sums)} only as` : 'only be'} ${setsText(sets)}`;
  const none = c.cage.kind === 'pigeon' ? 'has no set that a pigeon cage can be' : undefined;
  if (c.last?.said.type === 'sum' && SET_SIZE[premises.held] < c.cage.size)
    return (!isStruck && none) || 'has no set';
  if (isStruck) return `has no set left${sums ? ` that makes ${sumsText(sums)}` : ''}`;
  const { held } = premises;
  const made = SET_SUM[held];
  if (SET_SIZE[held] === c.cage.size && !(ownSumsOf(outlook) ?? loopSums(c.k.board)).includes(made))
    return `makes ${additionText(held)}${objectionTo(outlook, [made])}`;
  if (sums) return `${extremeText(outlook, sums)}cannot make ${sumsText(sums)}`;
  return none ?? 'has too few different digits';
}

/** The sets, or whatever `who` is, leave the cell no digit. */
export function emptying(c: Case, cell: Cell): Inference {
  const { candidates, settled } = c.layout;
  const offered = candidates[cell] & ~settled;
  const needed = offered && SET_SIZE[offered] < LISTED ? anyDigit(offered) : 'digit';
  return {
    by: byCage(c),
    clause: (who) => `${who} has no ${needed} for ${cellName(c.k.board, cell)}`,
    cells: [cell],
    why: [...citeCell(c, cell), ...citeHeld(c, candidates[cell] & settled)],
  };
}

export const SET_WORDS = {
  sets(c, { sets, emptiers }) {
    const { cage, layout } = c;
    const premises = fewestPremises(
      allPremises(c),
      (own) => new Outlook(c, own).sets().length === sets.length,
    );
    const outlook = new Outlook(c, premises);
    const { cited, supposed } = citePremises(outlook);
    const isPartial = premises.held && SET_SIZE[premises.held] < cage.size;
    const given = isPartial ? `with its ${allOf(digitsOf(premises.held))}, ` : '';
    const empties = (cell: Cell, set: DigitSet) => !(layout.candidates[cell] & set & ~layout.settled);
    return {
      by: byCage(c),
      absent: premises.absent,
      why: [...cited, ...supposed],
      says: being(cage.id, sets),
      clause: (who) => `${given}${who} ${setsVerb(outlook, sets)}`,
      groups: emptiers.map((cell, index) => ({
        ...emptying(c, cell),
        says: being(
          cage.id,
          sets.filter((set) => emptiers.findIndex((own) => empties(own, set)) === index),
        ),
      })),
    };
  },
} satisfies Partial<IdeaWords>;
