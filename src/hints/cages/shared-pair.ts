import { cellsIn, eliminating, type Conclusion, type Deduction, type Finding } from '../proof/deduction';
import { Knowledge } from '../knowledge/knowledge';
import type { House } from '../knowledge/house-map';
import { aboutHouse, aDigit, cagesText, cageText, cellsText, houseText } from '../proof/phrases';
import type { Cell } from '../../grid/board';
import type { Cage } from '../../puzzle/cages';
import { ALL_DIGITS, digitsOf, SET_SIZE, subsetsOf, type DigitSet } from '../../grid/digits';
import { oneOf } from '../../util/words';
import { tensDigits } from './landing';
import { fillingsOf } from './fillings';
import { eachCage, SURVEY, unfilled, type Rung } from './survey';

/** The cells where a cage can put either digit, if every one of its sets has at least one of them. */
function needing(k: Knowledge, cage: Cage, pair: DigitSet): Cell[] | undefined {
  const { sets, always, support } = fillingsOf(k, cage);
  if (always & pair || !sets.length || !sets.every((set) => set & pair)) return undefined;
  return k.notes[cage.id].reach.filter((cell) => support[cell] & pair);
}

/** A second cage or a cell that needs one of the pair in the house, and cannot be using the same cell for it. */
function partnerIn(k: Knowledge, house: House, cage: Cage, pair: DigitSet, places: Cell[]) {
  const cell = house.cells.find((own) => k.candidates[own] === pair && !places.includes(own));
  if (cell !== undefined) return { cages: [], cells: [cell] };
  for (const other of k.cages) {
    if (other === cage || other.repeats) continue;
    const cells = needing(k, other, pair);
    const apart = other.rule === cage.rule || !cells?.some((own) => places.includes(own));
    if (apart && cells?.every((own) => house.cells.includes(own))) return { cages: [other], cells };
  }
  return undefined;
}

function share(k: Knowledge, cage: Cage, pair: DigitSet): Finding | undefined {
  const places = needing(k, cage, pair);
  if (!places) return undefined;
  for (const seat of k.houseMap.seats[places[0]]) {
    const house = k.houseMap.houses[seat.house];
    const partner =
      places.every((cell) => house.cells.includes(cell)) && partnerIn(k, house, cage, pair, places);
    if (!partner) continue;
    const cells = [...places, ...partner.cells];
    const lost = eliminating(
      k,
      house.cells.filter((cell) => !cells.includes(cell)),
      pair,
    );
    const struck = [cage, ...partner.cages].flatMap((own) =>
      fillingsOf(k, own).sets.flatMap((digits): Conclusion[] =>
        pair & ~digits ? [] : [{ type: 'struck-set', cage: own.id, digits }],
      ),
    );
    if (!lost.length && !struck.length) continue;
    const ids = [cage, ...partner.cages].map(({ id }) => id);
    const tell = () => {
      const either = oneOf(digitsOf(pair));
      const users =
        ids.length > 1 ? cagesText(k, ids) : `${cageText(k, cage.id)} and ${cellsText(k, partner.cells)}`;
      const results = [
        struck.length ? `${ids.length > 1 ? 'neither cage holds' : 'the cage does not hold'} both` : '',
        lost.length ? `${cellsText(k, cellsIn(lost))} cannot be ${either}` : '',
      ];
      const text = `${users} each need ${oneOf(digitsOf(pair).map(aDigit))} from ${houseText(k, house)}. That uses up the two digits, so ${results.filter(Boolean).join(', and ')}.`;
      return aboutHouse(k, house, text, cells, ids);
    };
    return { conclusions: [...lost, ...struck], tell };
  }
  return undefined;
}

const PAIRS = subsetsOf(ALL_DIGITS, 2);

/** At `medium`, only the pair that every pigeon cage needs for its tens digit. */
export const sharedPair = (level: Rung): Deduction => ({
  technique: 'shared-pair',
  name: 'Shared pair',
  level,
  idea: 'When two cages, or a cage and a cell, each need one of two digits from the same row, column or box, they take one each and leave none.',
  ...eachCage((k, cage, { sets, always, ever }) => {
    const tens = cage.kind === 'pigeon' ? tensDigits(k.board) : 0;
    const any = level === 'hard' && sets.length <= SURVEY.medium;
    for (const pair of any ? PAIRS : SET_SIZE[tens] === 2 ? [tens] : []) {
      const finding = pair & (always | ~ever) ? undefined : share(k, cage, pair);
      if (finding) return finding;
    }
    return undefined;
  }, unfilled),
});
