import { cellsIn, eliminating, membership, type Conclusion, type Deduction } from '../proof/deduction';
import type { Knowledge } from '../knowledge/knowledge';
import { aboutCage, aDigit, cageText, cellNames, cellsText, houseText } from '../proof/phrases';
import { cellName, type Cell } from '../../grid/board';
import type { Cage } from '../../puzzle/cages';
import { digitsOf, has, setOf, type Digit } from '../../grid/digits';
import { sameList } from '../../util/lists';
import { allOf, oneOf, plural } from '../../util/words';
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
  const { effort, always } = fillingsOf(k, cage);
  const { known, held } = k.notes[cage.id];
  let digits = effort <= SURVEY[level] ? always : held;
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
      const [{ cell, digit }] = homes;
      const places =
        homes.length > 1
          ? `It can have ${allOf(homes.map((home) => `${home.digit} only in ${cellName(k.board, home.cell)}`))}`
          : `${k.digits[cell] ? `The only ${digit} in its reach` : `Its only place for ${digit}`} is ${cellName(k.board, cell)}`;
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
    const { peers, isPeer } = k.sight;
    const { houses } = k.houseMap;
    const digits = needed(k, cage, level);
    for (const digit of digits) {
      const places = placesFor(k, cage, digit, level);
      const seesAll = (peer: Cell) => places.every((cell) => isPeer[peer][cell]);
      if (
        places.length < 2 ||
        !peers[places[0]].some((peer) => has(k.candidates[peer], digit) && seesAll(peer))
      )
        continue;
      const together = digits.filter((other) => sameList(placesFor(k, cage, other, level), places));
      const conclusions = eliminating(k, peers[places[0]].filter(seesAll), setOf(together));
      const text = () => {
        const losers = cellsIn(conclusions);
        const homes = houses.filter(
          ({ cells }) =>
            places.every((cell) => cells.includes(cell)) && losers.some((cell) => cells.includes(cell)),
        );
        const result =
          losers.length > 3 && losers.every((cell) => homes.some(({ cells }) => cells.includes(cell)))
            ? `no other cell of ${oneOf(homes.map((house) => houseText(k, house)))} can`
            : `${cellsText(k, losers)} cannot`;
        return `${needText(k, cage, together)}. ${plural(together.length, 'That has', 'Those have')} to go in ${oneOf(cellNames(k, places))}, so ${result} be ${oneOf(together)}.`;
      };
      return { conclusions, tell: () => aboutCage(k, cage.id, text(), places) };
    }
    return undefined;
  }, unfilled),
});
