import { cellsIn, eliminating, type Deduction } from '../proof/deduction';
import { seated } from '../knowledge/house-map';
import { aboutHouse, cellsText, houseText } from '../proof/phrases';
import { bit, SET_SIZE } from '../../grid/digits';
import { digitAt, houseAt, houseDigits } from './singles';

export const lockedCandidates: Deduction = {
  technique: 'locked-candidates',
  name: 'Locked candidates',
  level: 'medium',
  idea: 'When all the places for a digit in a box lie in one line, or the reverse, the rest of the other cannot hold it.',
  sites: houseDigits,
  at(k, site) {
    const seats = k.places[site];
    const house = k.houseMap.houses[houseAt(site)];
    if (SET_SIZE[seats] < 2 || !house.full) return undefined;
    const digit = digitAt(site);
    for (const overlap of house.overlaps) {
      if (seats & ~overlap.shared || SET_SIZE[k.places[overlap.house * 9 + digit - 1]] <= SET_SIZE[seats])
        continue;
      const other = k.houseMap.houses[overlap.house];
      const cells = seated(house, seats);
      const conclusions = eliminating(
        k,
        other.cells.filter((cell) => !cells.includes(cell)),
        bit(digit),
      );
      const text = () =>
        `In ${houseText(k, house)}, the ${digit} can only go in ${houseText(k, other)}, so ${cellsText(k, cellsIn(conclusions))} cannot be ${digit}.`;
      return { conclusions, tell: () => aboutHouse(k, house, text(), cells) };
    }
    return undefined;
  },
};
