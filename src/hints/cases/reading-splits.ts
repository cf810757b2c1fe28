// Looks at what a pigeon cage's digits can say: the tens digit, the sum, the cell and the next cage.
import { cellName, colOf, rowOf, type Cell } from '../../grid/board';
import { ALL_DIGITS, bit, digitsOf, SET_SIZE, type DigitSet } from '../../grid/digits';
import type { Role } from '../../puzzle/facts';
import { PIGEON_SIZE } from '../../puzzle/puzzle';
import { ascending, unique } from '../../util/lists';
import { allOf, oneOf, oneOfSums } from '../../util/words';
import { loopSums, SPELLING, sumSetOf, sumsIn, tensDigits, type SumSet } from '../knowledge/loop-sums';
import { not } from '../knowledge/statement';
import type { Ground } from '../proof/claim';
import { onBoard } from '../proof/lines';
import { aDigit, anyCell, anyDigit, cagesText } from '../proof/phrases';
import { readingText } from '../proof/statements';
import { cellsWithRoles } from '../tables/targets';
import { addressOf, isFull, saidIn, startingWith, type Case, type Target } from './case';
import {
  citeCell,
  citeHeld,
  decisiveLimits,
  limitsOf,
  standingSums,
  standingTens,
  type DigitLimits,
} from './cite';
import { citeNextsReach, citeTargets } from './cite-targets';
import { deadEnd, LISTED, type Split, type SplitWording } from './split';

export const byReading = ({ cage }: Case): Ground => ({ rule: 'reading', cage: cage.id });

/** Whether the cage can have these digits too, when those of `busy` have other roles. */
const canUse = ({ held, usable }: DigitLimits, digits: DigitSet, busy: DigitSet): boolean =>
  !(digits & (busy | ~usable)) && SET_SIZE[held | digits] <= PIGEON_SIZE;

const addressDigits = ({ k, target }: Case): DigitSet => (target === undefined ? 0 : addressOf(k, target));

const sumDigits = ({ spelt, tens }: Case): DigitSet => (spelt ? SPELLING[spelt] : tens ? bit(tens) : 0);

const nextsOf = (targets: readonly Target[]) => unique(targets.map(({ next }) => next));

/** What the cages that it may point at can sum to. */
const sumsWanted = (c: Case): SumSet => c.targets.reduce((all, { sums }) => all | sums, 0) & c.spellable;

/** Only where at most one tens digit is left, since a choice of two tells a reader little. */
export function tensSplit(c: Case): Split | undefined {
  if (c.tens || c.spelt) return undefined;
  const { k, cage } = c;
  const every = digitsOf(tensDigits(k.board));
  const wanted = sumsWanted(c);
  const usable = (limits: DigitLimits) => every.filter((tens) => canUse(limits, bit(tens), addressDigits(c)));
  const left = (limits: DigitLimits) => usable(limits).filter((tens) => wanted & startingWith(tens));
  const among = left(limitsOf(c));
  if (among.length > 1 || !wanted) return undefined;
  function tell(): SplitWording {
    const { limits, withHeld, absent, why } = decisiveLimits(c, (own) => left(own).length);
    const unwanted = usable(limits).filter((tens) => !among.includes(tens));
    const stray = unwanted.reduce((sums, tens) => sums | startingWith(tens), 0);
    const busy = digitsOf(addressDigits(c) & tensDigits(k.board));
    const reasons = [
      ...(busy.length ? [`uses its ${allOf(busy)} for the address`] : []),
      ...(unwanted.length && c.last?.said.type !== 'spells'
        ? [`has to spell ${oneOfSums(sumsIn(wanted))}`]
        : []),
    ];
    const result = among.length
      ? `needs ${aDigit(among[0])} as its tens digit`
      : `has no tens digit${withHeld}`;
    return {
      says: { type: 'tens', cage: cage.id, among },
      by: byReading(c),
      absent,
      fault: 'spelling',
      clause: (who) => `${who} ${reasons.length ? `${allOf(reasons)}, and so ` : ''}${result}`,
      why: [standingTens(k, cage.id), ...why, ...(stray ? citeTargets(c, () => stray) : [])],
    };
  }
  return {
    id: 'tens',
    options: among.map((tens) => ({ type: 'tens', cage: cage.id, among: [tens] })),
    groups: 0,
    tell,
  };
}

export function speltSplit(c: Case): Split | undefined {
  if (c.spelt) return undefined;
  const { k, cage } = c;
  const wanted = sumsIn(sumsWanted(c));
  const busy = addressDigits(c);
  const spells = (limits: DigitLimits, sum: number) => canUse(limits, SPELLING[sum], busy);
  const left = (limits: DigitLimits) => wanted.filter((sum) => spells(limits, sum));
  const among = left(limitsOf(c));
  function tell(): SplitWording {
    const { limits, withHeld, absent, why } = decisiveLimits(c, (own) => left(own).length);
    const unlisted = sumsIn(~0 >>> 1).filter((sum) => spells(limits, sum) && !among.includes(sum));
    const nexts = nextsOf(c.targets);
    const whose = nexts.length === 1 ? cagesText(k, nexts) : 'its next cage';
    const demand =
      wanted.length <= LISTED ? `${oneOfSums(wanted)} for ${whose}` : `a sum that ${whose} can have`;
    const leftOver = busy && isFull(c) ? c.held & ~busy : 0;
    const rest = `has ${allOf(digitsOf(leftOver))} left over`;
    const using = `${withHeld}${busy ? ' beside that address' : ''}`;
    function verb(): string {
      if (!c.targets.length) return 'has no cage left to point at';
      const made = loopSums(k.board).filter((sum) => SPELLING[sum] === leftOver);
      if (leftOver && among.length) return `${rest}, which spell ${oneOf(among)}`;
      if (leftOver && !made.length) return `${rest}, which spell no possible sum`;
      if (leftOver && !(c.spellable & sumSetOf(made))) return `${rest}, which spell ${oneOf(made)} after all`;
      if (leftOver) return `${rest}, and ${whose} cannot sum to ${oneOf(made)}`;
      if (among.length === wanted.length)
        return `has to spell ${wanted.length <= LISTED ? demand : oneOfSums(among)}`;
      if (!among.length) return `cannot spell ${demand}${using}`;
      const ofThose = c.last?.said.type === 'spells' ? ' out of those' : '';
      return `can only spell ${oneOfSums(among)}${ofThose}${using}`;
    }
    return {
      says: { type: 'spells', cage: cage.id, among },
      by: byReading(c),
      absent,
      fault: c.targets.length ? 'spelling' : 'address',
      clause: (who) => `${who} ${verb()}`,
      restates: c.last?.said.type === 'spells' && among.length === c.last.said.among.length,
      summary: (who) => `each sum that ${who} can spell fails`,
      cages: nexts.length <= LISTED ? nexts : [],
      why: [...citeTargets(c, () => sumSetOf(unlisted)), ...why, ...citeHeld(c, leftOver & ~limits.held)],
    };
  }
  return {
    id: 'spelt',
    options: among.map((sum) => ({ type: 'spells', cage: cage.id, among: [sum] })),
    groups: 0,
    tell,
  };
}

/** Whether the digits, which an address leaves over, can all be in the sum that a cage spells. */
const fitInSum = ({ k }: Case, digits: DigitSet): boolean =>
  SET_SIZE[digits] < 2 || loopSums(k.board).some((sum) => SPELLING[sum] === digits);

/** "2 and 8, which spell no possible sum". */
function leftOverText(c: Case, cells: readonly Cell[]): string {
  const pairs = unique(cells.map((cell) => c.held & ~addressOf(c.k, cell)));
  const left = pairs.map((pair) => allOf(digitsOf(pair))).sort();
  return `${left.join(', or ')}, which spell no possible sum`;
}

const leftOverGroup = (c: Case, cells: readonly Cell[]) => ({
  says: { type: 'names', cage: c.cage.id, among: cells } as const,
  by: byReading(c),
  fault: 'spelling' as const,
  clause: () => `that leaves ${leftOverText(c, cells)}`,
  why: [...citeHeld(c, c.held), standingSums(c.k, 'spells', c.cage.id)],
});

function nameable(c: Case, limits: DigitLimits): Target[] {
  const busy = sumDigits(c);
  return c.targets.filter(({ address }) => canUse(limits, address, busy));
}

/** What both the split by cell and the split by cage cite. */
function citeNameable(c: Case, count: (targets: Target[]) => number, isListed: (aim: Target) => boolean) {
  const { limits, withHeld, absent, why } = decisiveLimits(c, (own) => count(nameable(c, own)));
  const stray = (aim: Target) => (canUse(limits, aim.address, sumDigits(c)) && !isListed(aim) ? -1 : 0);
  const busy = c.targets.some(({ address }) => address & sumDigits(c) && canUse(limits, address, 0));
  const others = limits.held & ~sumDigits(c);
  const given = withHeld && others ? `, given its ${allOf(digitsOf(others))}` : '';
  const justSaid = c.last?.said.type === 'spells' || c.last?.said.type === 'tens';
  const spelling = justSaid
    ? ' with its other digits'
    : c.spelt
      ? ` while spelling ${c.spelt}`
      : ` while ${c.tens} is the tens digit`;
  const using = `${busy || others !== limits.held ? spelling : ''}${given}`;
  return {
    by: byReading(c),
    absent,
    using,
    why: [
      ...why,
      ...citeTargets(c, stray),
      ...(c.k.notes[c.cage.id].target === undefined ? citeNextsReach(c) : []),
    ],
  };
}

const cellsOf = (targets: readonly Target[]): Cell[] => ascending(targets.map(({ cell }) => cell));

export function targetSplit(c: Case): Split | undefined {
  if (c.target !== undefined) return undefined;
  const { k, cage } = c;
  const fitting: Cell[] = [];
  const spoilt: Cell[] = [];
  for (const { cell, address } of nameable(c, limitsOf(c))) {
    const list = fitInSum(c, c.held & ~address) ? fitting : spoilt;
    if (!list.includes(cell)) list.push(cell);
  }
  const noted = fitting.length === 1 && k.notes[cage.id].target !== undefined;
  function tell(): SplitWording {
    const among = ascending([...fitting, ...spoilt]);
    const { using, ...cited } = citeNameable(
      c,
      (own) => cellsOf(own).length,
      ({ cell }) => among.includes(cell),
    );
    const nexts = nextsOf(c.targets);
    const few = nexts.length > 0 && nexts.length <= LISTED;
    const denied = saidIn(c).flatMap((said) => (said.type === 'not' ? said.of.type : []));
    const elsewhere = denied.includes('names') || denied.includes('points') ? 'else ' : '';
    function verb(): string {
      if (noted) return `names ${anyCell(k, among)}`;
      if (among.length) return `can point only at ${anyCell(k, among)}${using}`;
      return few && !denied.includes('names')
        ? `cannot name any cell of ${cagesText(k, nexts, oneOf)}${using}`
        : `has nowhere ${elsewhere}to point${using}`;
    }
    const aimed = k.notes[cage.id].target;
    return {
      ...cited,
      says: { type: 'names', cage: cage.id, among },
      fault: 'address',
      clause: (who) =>
        aimed !== undefined && !among.length
          ? `${who} cannot name ${anyCell(k, [aimed])}${using}`
          : `${who} ${verb()}`,
      summary: (who) =>
        `each cell that ${who} can ${few ? `name in ${cagesText(k, nexts, oneOf)}` : 'point at'} fails`,
      cages: nexts.length <= LISTED ? nexts : [],
      ungrouped: (who) =>
        fitting.length
          ? `${who} can point only at ${anyCell(k, fitting)} (any other cell that it can name leaves ${leftOverText(c, spoilt)})`
          : `every cell that ${who} can name${few ? ` in ${cagesText(k, nexts, oneOf)}` : ''} leaves ${leftOverText(c, spoilt)}`,
      groups: spoilt.length ? [leftOverGroup(c, spoilt)] : [],
    };
  }
  return {
    id: 'target',
    noted,
    options: fitting.map((cell) => ({ type: 'names', cage: cage.id, among: [cell] })),
    groups: spoilt.length ? 1 : 0,
    tell,
  };
}

export function nextSplit(c: Case): Split | undefined {
  const { k, cage, targets } = c;
  if (c.target !== undefined || targets.every(({ next }) => next === targets[0].next)) return undefined;
  const among = nextsOf(nameable(c, limitsOf(c)));
  if (!among.length) return undefined;
  function tell(): SplitWording {
    const { using, ...cited } = citeNameable(
      c,
      (own) => nextsOf(own).length,
      ({ next }) => among.includes(next),
    );
    return {
      ...cited,
      says: { type: 'points', cage: cage.id, among },
      clause: (who) => `${who} can name a cell only in ${cagesText(k, among, oneOf)}${using}`,
      summary: (who) => `each cage that ${who} can point at fails`,
    };
  }
  return {
    id: 'next',
    options: among.map((next) => ({ type: 'points', cage: cage.id, among: [next] })),
    groups: 0,
    tell,
  };
}

export function struckReading(c: Case): Split | undefined {
  const { k, cage } = c;
  const reading = k.notes[cage.id].struckReadings.find(
    ({ target, sum }) => target === c.target && sum === c.spelt,
  );
  if (!reading) return undefined;
  const text = `your notes strike out ${readingText(k, reading)}`;
  return deadEnd('struck', () => ({
    by: byReading(c),
    clause: (who) => `${who} reads ${readingText(k, reading)}, which is struck out`,
    why: [onBoard(k, not({ type: 'reads', cage: cage.id, among: [reading] }), { text })],
  }));
}

function digitsInRole({ k, target, spelt, tens }: Case, role: Role): DigitSet {
  if (role === 'tens') return spelt ? bit(Math.floor(spelt / 10)) : tens ? bit(tens) : tensDigits(k.board);
  if (role === 'ones') return spelt ? bit(spelt % 10) : ALL_DIGITS;
  return target === undefined ? ALL_DIGITS : bit((role === 'row' ? rowOf : colOf)(k.board, target));
}

/** A cell cannot hold the digit that its noted role asks for. */
export function unplayedRole(c: Case): Split | undefined {
  const { k, cage } = c;
  for (const cell of cellsWithRoles(k, cage)) {
    const among = k.roles.get(cell) ?? [];
    const digits = among.reduce((all, role) => all | digitsInRole(c, role), 0);
    if (digits & c.layout.candidates[cell]) continue;
    const name = cellName(k.board, cell);
    return deadEnd('role', () => ({
      by: byReading(c),
      clause: () => `${name}, the ${oneOf(among)} digit, has to be ${anyDigit(digits)}, and cannot`,
      why: [
        onBoard(k, { type: 'role', cell, among }),
        ...(among.includes('tens') && !c.spelt && !c.tens ? [standingTens(k, cage.id)] : []),
        ...citeCell(c, cell),
      ],
    }));
  }
  return undefined;
}
