// Ideas about what a pigeon cage's digits can say: the tens digit, the sum, the cell and the next cage.
import { colOf, rowOf, type Cell } from '../../grid/board';
import { ALL_DIGITS, bit, digitsOf, SET_SIZE, SET_SUM, type Digit, type DigitSet } from '../../grid/digits';
import type { Role } from '../../puzzle/facts';
import { PIGEON_SIZE } from '../../puzzle/puzzle';
import { unique } from '../../util/lists';
import { loopSums, SPELLING, sumsIn, tensDigits, type SumSet } from '../knowledge/loop-sums';
import { all, membership, summing, type Statement } from '../knowledge/statement';
import { END } from '../prover/argument';
import { fillingsOf } from '../tables/fillings';
import { cellsWithRoles } from '../tables/targets';
import {
  addressOf,
  limitsOf,
  startingWith,
  type CageSplit,
  type Case,
  type DigitLimits,
  type Target,
} from './case';

/** Whether the cage can have these digits too, when those of `busy` have other roles. */
export const canUse = ({ held, usable }: DigitLimits, digits: DigitSet, busy: DigitSet): boolean =>
  !(digits & (busy | ~usable)) && SET_SIZE[held | digits] <= PIGEON_SIZE;

export const addressDigits = ({ k, target }: Case): DigitSet =>
  target === undefined ? 0 : addressOf(k, target);

export const sumDigits = ({ spelt, tens }: Case): DigitSet =>
  spelt ? SPELLING[spelt] : tens ? bit(tens) : 0;

export const nextsOf = (targets: readonly Target[]) => unique(targets.map(({ next }) => next));

/** What the cages that it may point at can sum to. */
export const sumsWanted = (c: Case): SumSet =>
  c.targets.reduce((all, { sums }) => all | sums, 0) & c.spellable;

/** The tens digits that the cage's own digits allow. */
export const usableTens = (c: Case, limits: DigitLimits): Digit[] =>
  digitsOf(tensDigits(c.k.board)).filter((tens) => canUse(limits, bit(tens), addressDigits(c)));

export const tensLeft = (c: Case, limits: DigitLimits): Digit[] =>
  usableTens(c, limits).filter((tens) => sumsWanted(c) & startingWith(tens));

const choice = (c: Case, type: 'tens' | 'spells' | 'names' | 'points', values: readonly number[]) =>
  values.map((value): Statement => ({ type, cage: c.cage.id, among: [value] }));

/** Only where at most one tens digit is left, since a choice of two tells a reader little. */
export function tensDigitLeft(c: Case): CageSplit | undefined {
  if (c.tens || c.spelt || !sumsWanted(c)) return undefined;
  const values = tensLeft(c, limitsOf(c));
  return values.length > 1
    ? undefined
    : { idea: 'tens', values, options: choice(c, 'tens', values), groups: 0 };
}

/** Those of the sums that the cage's digits can spell. */
export function spellable(c: Case, limits: DigitLimits, sums: SumSet): number[] {
  const busy = addressDigits(c);
  return sumsIn(sums).filter((sum) => canUse(limits, SPELLING[sum], busy));
}

export function sumsSpelt(c: Case): CageSplit | undefined {
  if (c.spelt) return undefined;
  const values = spellable(c, limitsOf(c), sumsWanted(c));
  return { idea: 'spelt', values, options: choice(c, 'spells', values), groups: 0 };
}

/** Whether the digits, which an address leaves over, can all be in the sum that a cage spells. */
const fitInSum = ({ k }: Case, digits: DigitSet): boolean =>
  SET_SIZE[digits] < 2 || loopSums(k.board).some((sum) => SPELLING[sum] === digits);

export function nameable(c: Case, limits: DigitLimits): Target[] {
  const busy = sumDigits(c);
  return c.targets.filter(({ address }) => canUse(limits, address, busy));
}

export function cellsNamed(c: Case): CageSplit | undefined {
  if (c.target !== undefined) return undefined;
  const values: Cell[] = [];
  const spoilt: Cell[] = [];
  for (const { cell, address } of nameable(c, limitsOf(c))) {
    const list = fitInSum(c, c.held & ~address) ? values : spoilt;
    if (!list.includes(cell)) list.push(cell);
  }
  const noted = values.length === 1 && c.k.notes[c.cage.id].target !== undefined;
  return {
    idea: 'target',
    values,
    spoilt,
    noted,
    options: choice(c, 'names', values),
    groups: spoilt.length ? 1 : 0,
  };
}

export function nextCages(c: Case): CageSplit | undefined {
  if (c.target !== undefined || c.targets.every(({ next }) => next === c.targets[0].next)) return undefined;
  const values = nextsOf(nameable(c, limitsOf(c)));
  return values.length
    ? { idea: 'next', values, options: choice(c, 'points', values), groups: 0 }
    : undefined;
}

/** A finished reading asks the next cage for a cell and a sum together. */
export function intoNextCage({ k, target, spelt, targets, second }: Case): CageSplit | undefined {
  if (second?.link !== 'points' || target === undefined || !spelt) return undefined;
  const next = second.to;
  const { id } = next.cage;
  if (targets.some((own) => own.next !== id)) return undefined;
  // The tables tell at once where there is no proof to find.
  const answered = fillingsOf(k, next.cage).fits.some(
    ({ shape, sets }) =>
      shape.includes(target) &&
      next.layout.shapes.includes(shape) &&
      sets.some((set) => SET_SUM[set] === spelt && next.sets.includes(set)),
  );
  if (answered) return undefined;
  const options = [all([...membership(id, [target], true), summing(id, spelt)])];
  return { idea: 'next-cage', options, groups: 0, movesOn: true };
}

export function struckReading({ k, cage, target, spelt }: Case): CageSplit | undefined {
  const reading = k.notes[cage.id].struckReadings.find((own) => own.target === target && own.sum === spelt);
  return reading && { idea: 'struck-reading', reading, ...END };
}

function digitsInRole({ k, target, spelt, tens }: Case, role: Role): DigitSet {
  if (role === 'tens') return spelt ? bit(Math.floor(spelt / 10)) : tens ? bit(tens) : tensDigits(k.board);
  if (role === 'ones') return spelt ? bit(spelt % 10) : ALL_DIGITS;
  return target === undefined ? ALL_DIGITS : bit((role === 'row' ? rowOf : colOf)(k.board, target));
}

/** The digits that a cell's noted roles ask for. */
export const digitsByRole = (c: Case, cell: Cell): DigitSet =>
  (c.k.roles.get(cell) ?? []).reduce((digits, role) => digits | digitsInRole(c, role), 0);

export function unplayedRole(c: Case): CageSplit | undefined {
  const cell = cellsWithRoles(c.k, c.cage).find((own) => !(digitsByRole(c, own) & c.layout.candidates[own]));
  return cell === undefined ? undefined : { idea: 'unplayed-role', cell, ...END };
}
