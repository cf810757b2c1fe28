import { cellsIn, eliminating, membership, type Conclusion, type Deduction } from '../../../core/deduction';
import type { Knowledge } from '../../../core/knowledge/knowledge';
import { seated } from '../../../core/knowledge/layout';
import {
  aboutCage,
  aboutHouse,
  aDigit,
  cageText,
  cellNames,
  cellsText,
  houseText,
  plural,
  setText,
} from '../../../core/phrases';
import { cellName, type Cell } from '../../../puzzle/board';
import type { Cage } from '../../../puzzle/cages';
import { bit, digitsOf, has, SET_SIZE, setOf, type Digit } from '../../../puzzle/digits';
import { allOf, oneOf } from '../../../puzzle/words';
import { fillingsOf } from './fillings';
import { eachCage, SURVEY, unfilled, type Rung } from './survey';
import { LISTED, setsText } from './wording';

/** Where a cage could put a digit: after trying its shapes if they are few, or else at a glance. */
function placesFor(k: Knowledge, cage: Cage, digit: Digit, level: Rung): Cell[] {
  const { reach, shapes } = k.notes[cage.id];
  const digits = shapes.length <= SURVEY[level] ? fillingsOf(k, cage).support : k.candidates;
  return reach.filter((cell) => has(digits[cell], digit));
}

/** The digits that every set holds, other than those written in the cage. */
function needed(k: Knowledge, cage: Cage, level: Rung): readonly Digit[] {
  const { sets, always } = fillingsOf(k, cage);
  const { known, held } = k.notes[cage.id];
  let digits = sets.length <= SURVEY[level] ? always : held;
  for (const cell of known) if (k.digits[cell]) digits &= ~k.candidates[cell];
  return digitsOf(digits);
}

function needText(k: Knowledge, cage: Cage, digits: readonly Digit[]): string {
  const { sets } = fillingsOf(k, cage);
  const wanted = digits.length === 1 ? aDigit(digits[0]) : allOf(digits);
  if (!(setOf(digits) & ~k.notes[cage.id].held)) return `${cageText(k, cage.id)} must hold ${wanted}`;
  return `${setsText(k, cage)}, ${sets.length > LISTED ? 'all with' : 'so it needs'} ${wanted}`;
}

export const onlyPlaceInCage = (level: Rung): Deduction => ({
  technique: 'only-place-in-cage',
  name: 'Only place in a cage',
  level,
  idea: 'When a cage must hold a digit and only one of its possible cells can take it, it goes there.',
  ...eachCage((k, cage) => {
    const homes = needed(k, cage, level).flatMap((digit) => {
      const places = placesFor(k, cage, digit, level);
      return places.length === 1 ? [{ cell: places[0], digit }] : [];
    });
    if (!homes.length) return undefined;
    const cells = homes.map(({ cell }) => cell);
    const joining = cells.filter((cell) => !k.notes[cage.id].known.includes(cell));
    const placed = homes
      .filter(({ cell }) => !k.digits[cell])
      .map((home): Conclusion => ({ type: 'place', ...home }));
    const text = () => {
      const need = needText(
        k,
        cage,
        homes.map(({ digit }) => digit),
      );
      const [first, ...rest] = homes.map(({ cell, digit }) => ({ digit, name: cellName(k.board, cell) }));
      const places = allOf([
        `Its only place for ${first.digit} is ${first.name}`,
        ...rest.map(({ digit, name }) => `for ${digit} is ${name}`),
      ]);
      return `${need}. ${places}${joining.length ? `, so it takes ${cellsText(k, joining)}` : ''}.`;
    };
    return {
      conclusions: [...membership(cage.id, joining, true), ...placed],
      tell: () => aboutCage(k, cage.id, text(), cells),
    };
  }, unfilled),
});

export const digitInCage = (level: Rung): Deduction => ({
  technique: 'digit-in-cage',
  name: 'Digit that a cage must hold',
  level,
  idea: 'When a cage must hold a digit, a cell that sees all of its places in the cage cannot hold it.',
  ...eachCage((k, cage) => {
    const found = needed(k, cage, level).flatMap((digit) => {
      const places = placesFor(k, cage, digit, level);
      const { peers, isPeer } = k.layout;
      const seeing = peers[places[0]].filter(
        (peer) => has(k.candidates[peer], digit) && places.every((cell) => isPeer[peer][cell]),
      );
      return seeing.length ? [{ digit, places, conclusions: eliminating(k, seeing, bit(digit)) }] : [];
    });
    if (!found.length) return undefined;
    const [{ digit, places, conclusions }] = found;
    const text = () =>
      `${needText(k, cage, [digit])}. That goes in ${oneOf(cellNames(k, places))}, so ${cellsText(k, cellsIn(conclusions))} cannot be ${digit}.`;
    return { conclusions, tell: () => aboutCage(k, cage.id, text(), places) };
  }, unfilled),
});

export const digitLockedInCage: Deduction = {
  technique: 'locked-in-cage',
  name: 'Digit locked in a cage',
  level: 'medium',
  idea: 'When all the places for a digit in a row, column or box lie in one cage, the cage holds it there.',
  ...eachCage((k, cage, { always, ever }) => {
    const { known } = k.notes[cage.id];
    for (const cell of known)
      for (const { house: index } of k.layout.seats[cell]) {
        const house = k.layout.houses[index];
        let inside = 0;
        for (const own of known)
          for (const { house: other, seat } of k.layout.seats[own]) if (other === index) inside |= seat;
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
            `In ${houseText(k, house)}, ${digit} can only go in ${cageText(k, cage.id)}, so the cage holds ${aDigit(digit)}${lost.length ? `, and ${cellsText(k, cellsIn(lost))} cannot be another` : ''}.`;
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
    const { peers, isPeer } = k.layout;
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
        `${cellName(k.board, cell)} must be ${oneOf(digitsOf(k.candidates[cell]))}, and sees every place for those digits in ${cageText(k, cage.id)}. So the cage cannot hold them all, which rules out the ${plural(struck.length, 'set', 'sets')} ${struck.map(setText).join(', ')}.`;
      return {
        conclusions: struck.map((digits) => ({ type: 'struck-set', cage: cage.id, digits })),
        tell: () => aboutCage(k, cage.id, text(), [cell]),
      };
    }
    return undefined;
  }, unfilled),
};
