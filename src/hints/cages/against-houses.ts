import { cellsIn, eliminating, type Conclusion, type Deduction } from '../proof/deduction';
import { seated } from '../knowledge/house-map';
import { aboutCage, aboutHouse, aDigit, cageText, cellsText, houseText, setText } from '../proof/phrases';
import { cellName } from '../../grid/board';
import { bit, digitsOf, has, SET_SIZE } from '../../grid/digits';
import { allOf, oneOf, plural } from '../../util/words';
import { eachCage, SURVEY, unfilled } from './survey';

export const digitLockedInCage: Deduction = {
  technique: 'locked-in-cage',
  name: 'Digit locked in a cage',
  level: 'medium',
  idea: 'When all the places for a digit in a row, column or box lie in one cage, the cage holds it there.',
  ...eachCage((k, cage, { always, ever }) => {
    const { known } = k.notes[cage.id];
    for (const cell of known)
      for (const { house: index } of k.houseMap.seats[cell]) {
        const house = k.houseMap.houses[index];
        let inside = 0;
        for (const own of known)
          for (const { house: other, seat } of k.houseMap.seats[own]) if (other === index) inside |= seat;
        if (!house.full || SET_SIZE[inside] < 2) continue;
        for (const digit of digitsOf(k.candidates[cell] & ever & ~k.placed[index])) {
          const seats = k.places[index * 9 + digit - 1];
          if (seats & ~inside) continue;
          const lost = eliminating(
            k,
            known.filter((own) => !house.cells.includes(own)),
            bit(digit),
          );
          const held: Conclusion[] = has(always, digit)
            ? []
            : [{ type: 'digit', cage: cage.id, digit, held: true }];
          if (!lost.length && !held.length) continue;
          const text = () =>
            `In ${houseText(k, house)}, the ${digit} can only go in ${cageText(k, cage.id)}, so the cage holds ${aDigit(digit)}${lost.length ? `, and ${cellsText(k, cellsIn(lost))} cannot be ${digit}` : ''}.`;
          return {
            conclusions: [...held, ...lost],
            tell: () => aboutHouse(k, house, text(), seated(house, seats), [cage.id]),
          };
        }
      }
    return undefined;
  }, unfilled),
};

export const setClash: Deduction = {
  technique: 'set-clash',
  name: 'Set that empties a cell',
  level: 'hard',
  idea: 'A cage cannot hold a set of digits that would leave a cell beside it with no digit at all.',
  ...eachCage((k, cage, { sets, fits }) => {
    if (sets.length < 2 || sets.length > SURVEY.medium || fits.length > 1) return undefined;
    const { known } = k.notes[cage.id];
    const { peers, isPeer } = k.sight;
    const open = known.filter((cell) => !k.digits[cell]);
    if (known.length < cage.size) return undefined;
    for (const cell of new Set(open.flatMap((own) => peers[own]))) {
      if (k.digits[cell] || SET_SIZE[k.candidates[cell]] > open.length || known.includes(cell)) continue;
      const unseen = known.reduce(
        (digits, own) => (isPeer[cell][own] ? digits : digits | k.candidates[own]),
        0,
      );
      const struck = k.candidates[cell] & unseen ? [] : sets.filter((set) => !(k.candidates[cell] & ~set));
      if (!struck.length) continue;
      const text = () =>
        `${cellName(k.board, cell)} must be ${oneOf(digitsOf(k.candidates[cell]))}, and sees every place for those digits in ${cageText(k, cage.id)}. So the cage cannot hold them all, which rules out the ${plural(struck.length, 'set', 'sets')} ${allOf(struck.map(setText))}.`;
      return {
        conclusions: struck.map((digits) => ({ type: 'struck-set', cage: cage.id, digits })),
        tell: () => aboutCage(k, cage.id, text(), [cell]),
      };
    }
    return undefined;
  }, unfilled),
};
