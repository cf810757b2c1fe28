import { bit, SET_SIZE } from '../../grid/digits';
import { seated } from '../knowledge/house-map';
import { byHouse } from '../knowledge/scopes';
import { placesLeft } from '../proof/candidates';
import { SIGHT } from '../proof/claim';
import { eliminating, type Deduction } from '../proof/deduction';
import { aboutHouse, changesLine, changesText } from '../proof/telling';
import { digitAt, houseAt, houseDigits } from './singles';

export const lockedCandidates: Deduction = {
  technique: 'locked-candidates',
  name: 'Locked candidates',
  level: 'medium',
  idea: 'When all the places for a digit in a box lie in one line, or the reverse, the rest of the other cannot hold it.',
  sites: houseDigits,
  scope: byHouse(9),
  at(k, site) {
    const seats = k.places[site];
    const house = k.houseMap.houses[houseAt(site)];
    if (SET_SIZE[seats] < 2 || !house.full) return undefined;
    const digit = digitAt(site);
    const others = house.overlaps
      .filter(
        ({ house: other, shared }) =>
          !(seats & ~shared) && SET_SIZE[k.places[other * 9 + digit - 1]] > SET_SIZE[seats],
      )
      .map((overlap) => k.houseMap.houses[overlap.house]);
    if (!others.length) return undefined;
    const [other] = others;
    const places = seated(house, seats);
    return {
      conclusions: eliminating(
        k,
        other.cells.filter((cell) => !places.includes(cell)),
        bit(digit),
      ),
      tell: (conclusions) =>
        aboutHouse(
          house,
          `In ${house.name()}, the ${digit} can only go in ${other.name()}, so ${changesText(k, conclusions)}.`,
          [
            placesLeft(k, houseAt(site), digit),
            changesLine(k, conclusions, SIGHT, `that is the ${digit} of ${other.name()}, so`),
          ],
        ),
    };
  },
};
