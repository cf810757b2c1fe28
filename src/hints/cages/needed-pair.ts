import { bit, digitsOf, subsetsOf } from '../../grid/digits';
import { eliminating, type Deduction, type Difficulty, type Wording } from '../proof/deduction';
import { aboutCage, follows } from '../proof/lines';
import { all, membership, merged } from '../knowledge/statement';
import { anyDigit, cageText, cellsText, fitting } from '../proof/phrases';
import { isNeeded, need, placesIn, placesLine } from './needed-digits';
import { eachCageAlone, unfilled } from './survey';

export const neededPair = (difficulty: Difficulty): Deduction => ({
  technique: 'pair-in-cage',
  name: 'Pair in a cage',
  idea: 'When a cage needs two digits and only two cells can take them, those cells are in the cage and hold nothing else.',
  ...difficulty,
  ...eachCageAlone((k, { id }, { always }, wanted) => {
    for (const pair of subsetsOf(always, 2)) {
      const cells = placesIn(k, id, pair);
      if (cells.length !== 2 || digitsOf(pair).some((digit) => placesIn(k, id, bit(digit)).length < 2))
        continue;
      const joining = cells.filter((cell) => !k.notes[id].known.includes(cell));
      const conclusions = [...membership(id, joining, true), ...eliminating(k, cells, ~pair)];
      if (!conclusions.some(wanted) || !digitsOf(pair).every((digit) => isNeeded(k, id, digit, difficulty)))
        continue;
      function tell(): Wording {
        const { lines, texts, also, supposes } = need(k, id, pair, difficulty);
        const place = `fit only ${cellsText(k, cells)}, so ${joining.length ? 'it takes both, and ' : ''}each is ${anyDigit(pair)}.`;
        const text = `so ${cellsText(k, cells)} are both in ${cageText(k, id)}, and take one each`;
        const why = [
          ...lines,
          ...digitsOf(pair).map((digit) => placesLine(k, id, bit(digit))),
          follows(k, all(merged(conclusions)), { rule: 'cage', cage: id }, { text }),
        ];
        return { ...aboutCage(k, id, fitting(texts(place)), why), also: [...also, ...conclusions], supposes };
      }
      return { conclusions, tell };
    }
    return undefined;
  }, unfilled),
});
