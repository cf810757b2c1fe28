// Digits and cells that use each other up: locked candidates, pairs, triples and quads.
import { bit, digitsOf, SET_SIZE } from '../../grid/digits';
import { allOf } from '../../util/words';
import { seated } from '../knowledge/house-map';
import { eachDigit, perHouse } from '../knowledge/scopes';
import { digitsLeft, placesLeft } from '../proof/candidates';
import { eliminating, type Deduction } from '../proof/deduction';
import { aboutHouse, changesLine, changesText } from '../proof/lines';
import { cellsText } from '../proof/phrases';
import { SIGHT } from '../proof/step';
import { digitAt, houseAt, houseDigits } from './singles';

/**
 * Among some masks, `size` that have only `size` bits between them, some of which another mask has too.
 * `members` has a bit for each mask chosen, and `values` is their union.
 */
export function findSubset(
  masks: readonly number[],
  size: number,
): { members: number; values: number } | undefined {
  function grow(from: number, left: number, members: number, values: number): ReturnType<typeof findSubset> {
    if (!left) {
      const useful =
        SET_SIZE[values] === size && masks.some((mask, i) => mask & values && !(members & (1 << i)));
      return useful ? { members, values } : undefined;
    }
    for (let i = from; i <= masks.length - left; i++) {
      if (SET_SIZE[masks[i]] < 2 || SET_SIZE[values | masks[i]] > size) continue;
      const found = grow(i + 1, left - 1, members | (1 << i), values | masks[i]);
      if (found) return found;
    }
    return undefined;
  }
  return grow(0, size, 0, 0);
}

export const lockedCandidates: Deduction = {
  technique: 'locked-candidates',
  name: 'Locked candidates',
  level: 'medium',
  idea: 'When all the places for a digit in a box lie in one line, or the reverse, the rest of the other cannot hold it.',
  sites: houseDigits,
  scope: perHouse(eachDigit),
  at(k, site) {
    const seats = k.places[site];
    const house = k.houseMap.houses[houseAt(k, site)];
    if (SET_SIZE[seats] < 2 || !house.full) return undefined;
    const digit = digitAt(k, site);
    const others = house.overlaps
      .filter(
        ({ house: other, shared }) =>
          !(seats & ~shared) && SET_SIZE[k.seatsFor(other, digit)] > SET_SIZE[seats],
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
            placesLeft(k, houseAt(k, site), digit),
            changesLine(k, conclusions, SIGHT, `that is the ${digit} of ${other.name()}, so`),
          ],
        ),
    };
  },
};

const NAMES = { 2: 'pair', 3: 'triple', 4: 'quad' };
const WORDS = { 2: 'two', 3: 'three', 4: 'four' };
type Size = keyof typeof NAMES;

export const nakedSubset = (size: Size): Deduction => ({
  technique: `naked-${NAMES[size]}`,
  name: `Naked ${NAMES[size]}`,
  level: size === 2 ? 'medium' : 'hard',
  isPattern: true,
  idea: `When ${WORDS[size]} cells of a row, column or box have only ${WORDS[size]} digits between them, its other cells cannot take those digits.`,
  sites: (k) => k.placed.length,
  scope: perHouse(),
  at(k, site) {
    const house = k.houseMap.houses[site];
    const found = findSubset(
      house.cells.map((cell) => k.candidates[cell]),
      size,
    );
    if (!found) return undefined;
    const cells = seated(house, found.members);
    return {
      conclusions: eliminating(k, seated(house, ~found.members), found.values),
      tell: (conclusions) =>
        aboutHouse(
          house,
          `In ${house.name()}, ${cellsText(k, cells)} take ${allOf(digitsOf(found.values))} between them, so ${changesText(k, conclusions)}.`,
          [
            ...cells.map((cell) => digitsLeft(k, cell)),
            changesLine(
              k,
              conclusions,
              { rule: 'house', cells: house.cells },
              `that uses up those digits in ${house.name()}, so`,
            ),
          ],
        ),
    };
  },
});

export const hiddenSubset = (size: Size): Deduction => ({
  technique: `hidden-${NAMES[size]}`,
  name: `Hidden ${NAMES[size]}`,
  level: size === 2 ? 'medium' : 'hard',
  isPattern: true,
  idea: `When ${WORDS[size]} digits have only ${WORDS[size]} places in a row, column or box, those cells hold nothing else.`,
  sites: (k) => k.placed.length,
  scope: perHouse(),
  at(k, site) {
    const house = k.houseMap.houses[site];
    const found = house.full && findSubset(k.places.slice(site * k.slots, (site + 1) * k.slots), size);
    if (!found) return undefined;
    const cells = seated(house, found.values);
    const digits = digitsOf(found.members);
    return {
      conclusions: eliminating(k, cells, ~found.members),
      tell: (conclusions) =>
        aboutHouse(
          house,
          `In ${house.name()}, the digits ${allOf(digits)} can only go in ${cellsText(k, cells)}, so ${changesText(k, conclusions)}.`,
          [
            ...digits.map((digit) => placesLeft(k, site, digit)),
            changesLine(
              k,
              conclusions,
              { rule: 'house', cells: house.cells },
              'those digits fill those cells, so',
            ),
          ],
        ),
    };
  },
});
