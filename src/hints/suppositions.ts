// What a what-if can try.
import { cellsOf } from '../grid/board';
import { bit, digitsOf, SET_SIZE, setOf } from '../grid/digits';
import type { Cage } from '../puzzle/cages';
import type { Solution } from '../puzzle/solution';
import { total } from '../util/lists';
import { reachOf } from './knowledge/cage-notes';
import type { Conclusion } from './knowledge/conclusion';
import type { Knowledge } from './knowledge/knowledge';
import { notedSums } from './knowledge/loop-sums';
import { ableNexts } from './loops/pointers';
import { fillingsOf } from './tables/fillings';

/** A conclusion with an opposite that the board can show as well. */
export type Supposable = Extract<
  Conclusion,
  { type: 'place' | 'link' | 'member' | 'sum' | 'no-sum' | 'holds' | 'lacks' }
>;

export function opposite(supposed: Supposable): Conclusion {
  switch (supposed.type) {
    case 'place':
      return { ...supposed, type: 'struck-digit' };
    case 'link':
      return { type: 'no-link', from: supposed.from, to: supposed.to };
    case 'member':
      return { ...supposed, inside: !supposed.inside };
    case 'sum':
    case 'no-sum':
      return { ...supposed, type: supposed.type === 'sum' ? 'no-sum' : 'sum' };
    case 'holds':
    case 'lacks':
      return { ...supposed, type: supposed.type === 'holds' ? 'lacks' : 'holds' };
  }
}

export function holdsIn({ digits, shapes, loops }: Solution, supposed: Supposable): boolean {
  if (supposed.type === 'place') return digits[supposed.cell] === supposed.digit;
  if (supposed.type === 'link')
    return loops.flat().some(({ from, to }) => from === supposed.from && to === supposed.to);
  const shape = shapes[supposed.cage];
  if (supposed.type === 'member') return shape.includes(supposed.cell) === supposed.inside;
  const own = shape.map((cell) => digits[cell]);
  if ('sum' in supposed) return (total(own) === supposed.sum) === (supposed.type === 'sum');
  return !(supposed.digits & (supposed.type === 'holds' ? ~setOf(own) : setOf(own)));
}

/** Things to suppose, each one of `among` alternatives. The fewer, the more is gained by ruling one out. */
interface Choice {
  among: number;
  supposed: Supposable[];
}

function digitChoices(k: Knowledge): Choice[] {
  const { seats, houses } = k.houseMap;
  return cellsOf(k.board)
    .filter((cell) => !k.digits[cell])
    .sort((a, b) => SET_SIZE[k.candidates[a]] - SET_SIZE[k.candidates[b]])
    .flatMap((cell) =>
      digitsOf(k.candidates[cell]).map((digit) => {
        const places = seats[cell]
          .filter(({ house }) => houses[house].full)
          .map(({ house }) => SET_SIZE[k.places[house * 9 + digit - 1]]);
        return {
          among: Math.min(SET_SIZE[k.candidates[cell]], ...places),
          supposed: [{ type: 'place', cell, digit }],
        };
      }),
    );
}

function linkChoice(k: Knowledge, cage: Cage): Choice {
  const nexts = ableNexts(k, cage);
  return { among: nexts.length, supposed: nexts.map((to) => ({ type: 'link', from: cage.id, to })) };
}

function shapeChoice(k: Knowledge, cage: Cage): Choice {
  const shapes = fillingsOf(k, cage).fits.map(({ shape }) => shape);
  const cells = reachOf(shapes).filter((cell) => !shapes.every((shape) => shape.includes(cell)));
  const members = (inside: boolean) =>
    cells.map((cell): Supposable => ({ type: 'member', cage: cage.id, cell, inside }));
  return { among: shapes.length, supposed: [...members(true), ...(shapes.length > 2 ? members(false) : [])] };
}

function sumChoice(k: Knowledge, { id, kind }: Cage): Choice {
  const sums = kind === 'pigeon' ? notedSums(k, id) : [];
  return { among: sums.length, supposed: sums.map((sum) => ({ type: 'sum', cage: id, sum })) };
}

function setChoice(k: Knowledge, cage: Cage): Choice {
  const { sets, always, ever } = fillingsOf(k, cage);
  const supposed = digitsOf(ever & ~always).map((digit): Supposable => ({
    type: 'holds',
    cage: cage.id,
    digits: bit(digit),
  }));
  return { among: sets.length, supposed };
}

/** Those that are one of at most `most` alternatives, the most promising first. */
export function suppositionsOf(k: Knowledge, most: number): Supposable[] {
  const cages = k.cages.filter(({ repeats }) => !repeats);
  const each = (choiceOf: (k: Knowledge, cage: Cage) => Choice) => cages.map((cage) => choiceOf(k, cage));
  return [
    ...each(linkChoice),
    ...each(shapeChoice),
    ...digitChoices(k),
    ...each(sumChoice),
    ...each(setChoice),
  ]
    .filter(({ among }) => among > 1 && among <= most)
    .sort((a, b) => a.among - b.among)
    .flatMap(({ supposed }) => supposed);
}
