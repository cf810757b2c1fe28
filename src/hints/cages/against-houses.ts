// Sets a cage against the rows, columns and boxes around it.
import type { Cell } from '../../grid/board';
import { ALL_DIGITS, bit, digitAtSlot, digitsOf, has, SET_SIZE, type Digit } from '../../grid/digits';
import type { Cage } from '../../puzzle/cages';
import { unique } from '../../util/lists';
import type { Knowledge } from '../knowledge/knowledge';
import { all, holding, merged, type Conclusion } from '../knowledge/statement';
import { placesLeft } from '../proof/candidates';
import { eliminating, type Deduction, type Difficulty, type Finding } from '../proof/deduction';
import { aboutHouse, conclusionsText, follows } from '../proof/lines';
import { cageText } from '../proof/phrases';
import { placesIn } from './needed-digits';
import { eachCage, provable, unfilled } from './survey';

function lockedIn(k: Knowledge, { id }: Cage, index: number, digit: Digit): Finding | undefined {
  const house = k.houseMap.houses[index];
  const outside = k.notes[id].known.filter((cell) => !house.cells.includes(cell));
  const held: Conclusion[] = has(k.notes[id].held, digit) ? [] : [holding(id, bit(digit))];
  const conclusions = [...held, ...eliminating(k, outside, bit(digit))];
  function tell(kept: readonly Conclusion[]) {
    const result = conclusionsText(k, kept);
    const only = kept.some(({ type }) => type === 'holds') ? '' : ', which cannot have it twice';
    return aboutHouse(
      house,
      `In ${house.name()}, the ${digit} can only go in ${cageText(k, id)}${only}. So ${result}.`,
      [
        placesLeft(k, index, digit),
        follows(
          k,
          all(merged(kept)),
          { rule: 'cage', cage: id },
          { text: `those cells are in ${cageText(k, id)}, so ${result}`, cages: [id] },
        ),
      ],
    );
  }
  return conclusions.length ? { conclusions, tell } : undefined;
}

/** The seats that these cells have in a house. */
function seatsOf({ houseMap }: Knowledge, cells: readonly Cell[], house: number): number {
  let seats = 0;
  for (const cell of cells)
    for (const own of houseMap.seats[cell]) if (own.house === house) seats |= own.seat;
  return seats;
}

export const digitLockedInCage: Deduction = {
  technique: 'locked-in-cage',
  name: 'Digit locked in a cage',
  level: 'medium',
  idea: 'When all the places for a digit in a row, column or box lie in one cage, the cage holds it there.',
  sites: (k) => k.cages.length * k.slots,
  at(k, site) {
    const cage = k.cages[(site / k.slots) | 0];
    const digit = digitAtSlot(site % k.slots);
    if (cage.repeats) return undefined;
    const { known } = k.notes[cage.id];
    const { seats, houses } = k.houseMap;
    for (const cell of known) {
      if (k.digits[cell] || !has(k.candidates[cell], digit)) continue;
      for (const { house } of seats[cell]) {
        const places = k.seatsFor(house, digit);
        if (SET_SIZE[places] > known.length || !houses[house].full) continue;
        const finding = !(places & ~seatsOf(k, known, house)) && lockedIn(k, cage, house, digit);
        if (finding) return finding;
      }
    }
    return undefined;
  },
};

/** The empty cells that see every place which the cage has for each of their digits. */
function watchersOf(k: Knowledge, { id }: Cage): Cell[] {
  const { known } = k.notes[id];
  const open = known.filter((cell) => !k.digits[cell]);
  const { peers, isPeer } = k.sight;
  return unique(open.flatMap((cell) => peers[cell])).filter(
    (cell) =>
      !k.digits[cell] &&
      SET_SIZE[k.candidates[cell]] <= open.length &&
      !known.includes(cell) &&
      placesIn(k, id, k.candidates[cell]).every((place) => isPeer[cell][place]),
  );
}

export const setClash = (difficulty: Difficulty): Deduction => ({
  technique: 'set-clash',
  name: 'Set that empties a cell',
  idea: 'A cage cannot hold a set of digits that would leave a cell beside it with no digit at all.',
  ...difficulty,
  ...eachCage(
    (k, cage, { sets, always, ever }, wanted) => {
      const watched = sets.length > 1 ? watchersOf(k, cage) : [];
      const left = sets.filter((set) => watched.every((cell) => k.candidates[cell] & ~set));
      if (left.length === sets.length || !left.length) return undefined;
      const needed = left.reduce((digits, set) => digits & set, ALL_DIGITS) & ~always;
      const lost = ever & ~left.reduce((digits, set) => digits | set, 0);
      const noting = (type: 'holds' | 'lacks', digits: number) =>
        digitsOf(digits).map((digit): Conclusion => ({ type, cage: cage.id, digits: bit(digit) }));
      return provable(k, cage, difficulty, wanted, [[...noting('holds', needed), ...noting('lacks', lost)]], {
        watched,
      });
    },
    (k, cage) => unfilled(k, cage) && k.notes[cage.id].known.length === cage.size,
  ),
});
