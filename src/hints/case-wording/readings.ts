// The ideas about what a pigeon cage's digits can say, in words.
import { cellName, type Cell } from '../../grid/board';
import { digitsOf } from '../../grid/digits';
import { ascending, unique } from '../../util/lists';
import { allOf, oneOf, oneOfSums } from '../../util/words';
import { addressOf, isFull, saidIn, startingWith, type Case, type Target } from '../cases/case';
import {
  addressDigits,
  canUse,
  digitsByRole,
  nameable,
  nextsOf,
  spellable,
  sumDigits,
  sumsWanted,
  tensLeft,
  usableTens,
} from '../cases/reading-ideas';
import { loopSums, SPELLING, sumSetOf, sumsIn, tensDigits } from '../knowledge/loop-sums';
import { not } from '../knowledge/statement';
import { onBoard } from '../proof/lines';
import { aDigit, anyCell, anyDigit, cagesText, cageText, readingText } from '../proof/phrases';
import { standingSums, standingTens } from '../proof/standing-facts';
import type { Ground } from '../proof/step';
import { LISTED } from '../prover/argument';
import { citeCell, citeHeld, decisiveLimits, type IdeaWords } from './cite';
import { cellsAmong, citeNextsReach, citeTargets } from './cite-targets';

const byReading = ({ cage }: Case): Ground => ({ rule: 'reading', cage: cage.id });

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

export const READING_WORDS = {
  'struck-reading'(c, { reading }) {
    const { k, cage } = c;
    const text = `your notes rule out ${readingText(k, reading)}`;
    return {
      by: byReading(c),
      clause: (who) => `${who} reads ${readingText(k, reading)}, which is struck out`,
      why: [onBoard(k, not({ type: 'reads', cage: cage.id, among: [reading] }), text)],
    };
  },

  'unplayed-role'(c, { cell }) {
    const { k, cage } = c;
    const among = k.roles.get(cell) ?? [];
    const [name, digits] = [cellName(k.board, cell), digitsByRole(c, cell)];
    return {
      by: byReading(c),
      clause: () => `${name}, the ${oneOf(among)} digit, has to be ${anyDigit(digits)}, and cannot`,
      why: [
        onBoard(k, { type: 'role', cell, among }),
        ...(among.includes('tens') && !c.spelt && !c.tens ? [standingTens(k, cage.id)] : []),
        ...citeCell(c, cell),
      ],
    };
  },

  tens(c, { values: among }) {
    const { k, cage } = c;
    const { limits, withHeld, absent, why } = decisiveLimits(c, (own) => tensLeft(c, own).length);
    const unwanted = usableTens(c, limits).filter((tens) => !among.includes(tens));
    const stray = unwanted.reduce((sums, tens) => sums | startingWith(tens), 0);
    const busy = digitsOf(addressDigits(c) & tensDigits(k.board));
    const reasons = [
      ...(busy.length ? [`uses its ${allOf(busy)} for the address`] : []),
      ...(unwanted.length && c.last?.said.type !== 'spells'
        ? [`has to spell ${oneOfSums(sumsIn(sumsWanted(c)))}`]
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
  },

  spelt(c, { values: among }) {
    const { k, cage } = c;
    const wanted = sumsIn(sumsWanted(c));
    const busy = addressDigits(c);
    const { limits, withHeld, absent, why } = decisiveLimits(
      c,
      (own) => spellable(c, own, sumsWanted(c)).length,
    );
    const unlisted = spellable(c, limits, ~0 >>> 1).filter((sum) => !among.includes(sum));
    const nexts = nextsOf(c.targets);
    const whose = nexts.length === 1 ? cagesText(k, nexts) : 'its next cage';
    const asked =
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
        return `has to spell ${wanted.length <= LISTED ? asked : oneOfSums(among)}`;
      if (!among.length) return `cannot spell ${asked}${using}`;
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
  },

  target(c, { values: fitting, spoilt, noted }) {
    const { k, cage } = c;
    const among = ascending([...fitting, ...spoilt]);
    const { using, ...cited } = citeNameable(
      c,
      (own) => cellsAmong(own).length,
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
  },

  next(c, { values: among }) {
    const { k, cage } = c;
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
  },

  'next-cage'(c) {
    const { k, target, spelt } = c;
    const { id } = c.second!.to.cage;
    return {
      by: byReading(c),
      clause: () => `${cageText(k, id)} takes ${cellName(k.board, target!)} and sums to ${spelt}`,
      why: citeTargets(c, ({ next }) => (next === id ? 0 : -1)),
    };
  },
} satisfies Partial<IdeaWords>;
