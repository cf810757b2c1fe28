// Killer cages whose digits may repeat.
import { total } from '../../util/lists';
import { oneOf } from '../../util/words';
import { notedSumsLine } from '../case-wording/cite';
import { perCage } from '../knowledge/scopes';
import type { Conclusion } from '../knowledge/statement';
import type { Deduction, Difficulty, Finder } from '../proof/deduction';
import { follows, impossible } from '../proof/lines';
import { cageText } from '../proof/phrases';
import { aboutCage, changesText } from '../proof/wording';
import { citeWritten, summingLines, summingTo } from './sum-cells';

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
    const left = sums.map((sum) => sum - total(known.map((cell) => k.digits[cell])));
    const open = known.filter((cell) => !k.digits[cell]);
    const conclusions = summingTo(k, open, left, difficulty.mostCases);
    const tell = (kept: readonly Conclusion[]) =>
      aboutCage(
        k,
        id,
        `${cageText(k, id)} sums to ${oneOf(sums)}${open.length < known.length ? `, with ${oneOf(left)} still to make` : ''}. So ${changesText(k, kept)}.`,
        [
          follows(
            k,
            { type: 'total', cells: open, among: left },
            { rule: 'addition', cages: [id] },
            {
              text: `the empty cells of ${cageText(k, id)} must make ${oneOf(left)}`,
              why: [notedSumsLine(k, id), ...citeWritten(k, known, cageText(k, id))],
            },
          ),
          ...summingLines(k, open, left, kept),
        ],
      );
    return conclusions.length ? { conclusions, tell } : undefined;
  },
});

export const missedSum: Finder = {
  sites: (k) => k.cages.length,
  scope: perCage(),
  at(k, id) {
    const { known, sums } = k.notes[id];
    if (!k.cages[id].repeats || !sums || !known.every((cell) => k.digits[cell])) return undefined;
    const made = total(known.map((cell) => k.digits[cell]));
    if (sums.includes(made)) return undefined;
    const tell = () => {
      const text = `${cageText(k, id)} makes ${made}, not ${oneOf(sums)}`;
      const why = [notedSumsLine(k, id), ...citeWritten(k, known, cageText(k, id))];
      return aboutCage(k, id, `${text}.`, [
        impossible({ rule: 'addition', cages: [id] }, text, { cages: [id], why }),
      ]);
    };
    return { conclusions: [], tell };
  },
};
