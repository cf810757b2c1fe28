import { eliminating, type Deduction } from '../proof/deduction';
import { findSubset } from './find-subset';
import { seated } from '../knowledge/house-map';
import { byHouse } from '../knowledge/scopes';
import { digitsLeft, placesLeft } from '../proof/candidates';
import { cellsText } from '../proof/phrases';
import { aboutHouse, changesLine, changesText } from '../proof/telling';
import { digitsOf } from '../../grid/digits';
import { allOf } from '../../util/words';

const NAMES = { 2: 'pair', 3: 'triple', 4: 'quad' };
const WORDS = { 2: 'two', 3: 'three', 4: 'four' };
type Size = keyof typeof NAMES;

export const nakedSubset = (size: Size): Deduction => ({
  technique: `naked-${NAMES[size]}`,
  name: `Naked ${NAMES[size]}`,
  level: size === 2 ? 'medium' : 'hard',
  idea: `When ${WORDS[size]} cells of a row, column or box have only ${WORDS[size]} digits between them, its other cells cannot take those digits.`,
  sites: (k) => k.placed.length,
  scope: byHouse(),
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
  idea: `When ${WORDS[size]} digits have only ${WORDS[size]} places in a row, column or box, those cells hold nothing else.`,
  sites: (k) => k.placed.length,
  scope: byHouse(),
  at(k, site) {
    const house = k.houseMap.houses[site];
    const found = house.full && findSubset(k.places.slice(site * 9, site * 9 + 9), size);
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
