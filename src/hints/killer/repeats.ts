import type { Deduction } from '../proof/deduction';
import { aboutCage, cageText, changesText } from '../proof/phrases';
import { total } from '../../util/lists';
import { oneOf } from '../../util/words';
import { summingTo } from './sum-cells';

export const repeatingCage: Deduction = {
  technique: 'cage-sum',
  name: 'What is left of a sum',
  level: 'easy',
  idea: 'Even where digits may repeat, a cage’s empty cells have to make up the rest of its sum.',
  sites: (k) => k.cages.length,
  at(k, id) {
    const { known, sums } = k.notes[id];
    if (!k.cages[id].repeats || !sums) return undefined;
    const left = sums.map((sum) => sum - total(known.map((cell) => k.digits[cell])));
    const open = known.filter((cell) => !k.digits[cell]);
    const conclusions = summingTo(k, open, left);
    const text = () =>
      `${cageText(k, id)} sums to ${oneOf(sums)}${open.length < known.length ? `, with ${oneOf(left)} still to make` : ''}. So ${changesText(k, conclusions)}.`;
    return conclusions.length ? { conclusions, tell: () => aboutCage(k, id, text(), known) } : undefined;
  },
};
