import type { Constraint } from '../../constraints/constraint';
import { isPossible } from '../../constraints/possible';
import { cellName, type Cell } from '../../grid/board';
import {
  ALL_DIGITS,
  bit,
  digitsOf,
  has,
  SET_SIZE,
  setOf,
  type Digit,
  type DigitSet,
} from '../../grid/digits';
import type { HumanLevel } from '../../puzzle/puzzle';
import { seeingAll } from '../../puzzle/sight';
import { ascending } from '../../util/lists';
import { allOf, oneOf, plural } from '../../util/words';
import type { Knowledge } from '../knowledge/knowledge';
import { perCells } from '../knowledge/scopes';
import { cellsIn, type Conclusion } from '../knowledge/statement';
import { BUDGETS } from '../knowledge/work';
import {
  eliminating,
  wantedOut,
  type Wanted,
  keeping,
  MOST_CASES,
  type Deduction,
  type Finder,
  type Finding,
  type Wording,
} from '../proof/deduction';
import { changesLine, changesText, follows, struckDigits, suppose } from '../proof/lines';
import { aDigit, anyCell, anyDigit, cellsText, fitting } from '../proof/phrases';
import { LOGIC, SIGHT, type ProofLine } from '../proof/step';
import { Prover } from '../prover/prover';
import { shorten } from '../prover/shorten';
import { byRule, leadsOf } from './direct';
import { factsBehind, factsText } from './facts';
import { CONSTRAINT, eitherRow, narrowed, ROWS_AT_A_GLANCE, waysLeft, type Sets } from './ideas';
import { attempt, having, lookAt, settingOf, type CasesAgainst } from './questions';
import { refutationLines } from './refutation-lines';
import {
  aboutClue,
  candidatesOf,
  cited,
  clueSites,
  eachConstraint,
  isSeveral,
  seersOf,
  type Site,
} from './sites';
import { byFewFacts } from './unnamed';

interface CitingProof {
  /** The cells whose digits it rests on. */
  used: Cell[];
  lines: ProofLine[];
}

/** A refutation of `supposed` from as few of the board's facts as will do. */
function disproof(k: Knowledge, site: Site, supposed: Sets, isRuleSaid = false): CitingProof {
  const setting = settingOf(k.board)(site);
  const { cells } = site.constraint;
  let sets: Sets = candidatesOf(k, cells);
  let refutation = attempt(setting, narrowed(sets, supposed), MOST_CASES.hard).refutation!;
  for (let place = 0, spent = 0; place < sets.length && spent <= BUDGETS.wording; place++) {
    const fewer = sets.with(place, setting.anything);
    const other = attempt(setting, narrowed(fewer, supposed), refutation.cases);
    if (other.refutation) [sets, refutation] = [fewer, other.refutation];
    spent += other.work;
  }
  return {
    used: cells.filter((_, place) => sets[place] !== setting.anything),
    lines: refutationLines(k, site, shorten(new Prover(CONSTRAINT, BUDGETS.wording), refutation), isRuleSaid),
  };
}

/** The digits of a cell, with those that fail for one reason together. */
function failingTogether(
  casesAgainst: CasesAgainst,
  { constraint, ground }: Site,
  cell: Cell,
  digits: DigitSet,
): DigitSet[] {
  // A clue's sum is easier to follow digit by digit.
  if (constraint.type === 'sum' && ground.rule === 'declared') return digitsOf(digits).map(bit);
  const cases = (set: DigitSet) => casesAgainst(having(constraint, cell, set));
  const groups: DigitSet[] = [];
  for (const one of digitsOf(digits).map(bit)) {
    const at = groups.findIndex((group) => cases(group | one) <= Math.max(cases(group), cases(one)));
    if (at < 0) groups.push(one);
    else groups[at] |= one;
  }
  return groups;
}

/** The digits of a cell that the constraint refutes, each in at most `most` cases. */
export const failingDigits = (
  k: Knowledge,
  casesAgainst: CasesAgainst,
  site: Site,
  cell: Cell,
  most: number,
  among = k.candidates[cell],
): DigitSet =>
  setOf(digitsOf(among).filter((digit) => casesAgainst(having(site.constraint, cell, bit(digit))) <= most));

/** The proof that the constraint strikes out the digits. */
export function struckProof(k: Knowledge, site: Site, conclusions: readonly Conclusion[]): CitingProof {
  const { casesAgainst } = lookAt(k, site);
  const cases = struckDigits(conclusions)
    .flatMap(({ cells, digits }) =>
      cells.flatMap((cell) =>
        failingTogether(casesAgainst, site, cell, digits).map((among) => ({ cell, among })),
      ),
    )
    .map(({ cell, among }, i) => {
      const { used, lines } = disproof(k, site, having(site.constraint, cell, among), i > 0);
      return { used, line: suppose(k, { type: 'digit', cell, among }, lines) };
    });
  const used = ascending(cases.flatMap((own) => own.used));
  return {
    used,
    lines: [...cited(k, used), ...cases.map(({ line }) => line), changesLine(k, conclusions, LOGIC)],
  };
}

function tellCases(k: Knowledge, site: Site, conclusions: readonly Conclusion[]): Wording {
  const gone = struckDigits(conclusions).map(
    ({ cells, digits }) => `${anyDigit(digits)} in ${anyCell(k, cells)}`,
  );
  const { used, lines } = struckProof(k, site, conclusions);
  const known = site.constraint.cells.map((cell) =>
    used.includes(cell) ? k.candidates[cell] : setOf(k.board.digits),
  );
  const facts = factsBehind(k, site, known, conclusions);
  const text = fitting([
    ...leadsOf(site, factsText(k, facts)).map((lead) => `${lead} ${changesText(k, conclusions)}.`),
    `${site.text()}. No way to do that is left with ${gone.join(', or with ')}.`,
  ]);
  return aboutClue(site, text, lines);
}

export const clueCases = (level: HumanLevel): Deduction => ({
  technique: 'clue-cases',
  name: 'Ways to keep a clue',
  level,
  idea: 'Go through the ways that are left to keep a clue: the runs of a renban, the places of a sandwich’s crusts, the pairs that make a sum. A digit that is in none of them goes.',
  ...eachConstraint(['sum', 'table', 'automaton', 'test'], (k, site, wanted) => {
    if (settingOf(k.board)(site).isUnnamed) return byFewFacts(k, site, wanted, MOST_CASES[level]);
    const { constraint } = site;
    const { casesAgainst, isSpent } = lookAt(k, site);
    // One cell at a time, and only as many of its digits as the level has cases for.
    for (const cell of constraint.cells.filter((own) => !k.digits[own])) {
      if (isSpent()) break;
      let left = MOST_CASES[level];
      const failing = failingDigits(k, casesAgainst, site, cell, left, wantedOut(k, cell, wanted));
      const groups = failingTogether(casesAgainst, site, cell, failing).filter(
        (group) => (left -= casesAgainst(having(constraint, cell, group))) >= 0,
      );
      if (groups.length)
        return {
          conclusions: groups.flatMap((group) => eliminating(k, [cell], group)),
          tell: (conclusions) => tellCases(k, site, conclusions),
        };
    }
    return undefined;
  }),
});

/** For each cell outside that could hold the digit, the places for it that it sees, where those are two or more. */
function placesInSight(k: Knowledge, site: Site, digit: Digit, wanted: Wanted): Cell[][] {
  const { cells } = site.constraint;
  const takes = (cell: Cell) => !k.digits[cell] && has(k.candidates[cell], digit);
  let places = 0;
  for (let i = 0; i < cells.length; i++) if (takes(cells[i])) places |= 1 << i;
  if (!isSeveral(places)) return [];
  const seers = seersOf(k.sight)(cells).several;
  k.work.spent += seers.length;
  const groups: number[] = [];
  for (const { seer, seen } of seers) {
    const group = seen & places;
    if (isSeveral(group) && !groups.includes(group) && takes(seer) && has(wantedOut(k, seer, wanted), digit))
      groups.push(group);
  }
  return groups.map((group) => cells.filter((_, i) => group & (1 << i)));
}

/** That none of the places holds the digit. */
const without = ({ cells }: Constraint, places: readonly Cell[], digit: Digit): Sets =>
  cells.map((cell) => ALL_DIGITS & ~(places.includes(cell) ? bit(digit) : 0));

function neededIn(k: Knowledge, site: Site, digit: Digit, places: Cell[]): Finding {
  const seers = seeingAll(k.sight, places);
  const where = { cells: places, digits: bit(digit) };
  const needed = `${aDigit(digit)} in ${anyCell(k, places)}`;
  return {
    conclusions: eliminating(k, seers, bit(digit)),
    tell(conclusions) {
      const losers = cellsIn(conclusions);
      const { used, lines } = disproof(k, site, without(site.constraint, places, digit));
      const gist = `${site.name()} cannot do without ${needed}, so ${cellsText(k, losers)}, which ${plural(losers.length, 'sees', 'see')} all of those, cannot be ${digit}.`;
      return aboutClue(site, gist, [
        ...cited(k, used),
        suppose(k, { type: 'nowhere', ...where }, lines, {
          text: `suppose that there is no ${digit} in ${anyCell(k, places)}`,
        }),
        follows(k, { type: 'somewhere', ...where }, LOGIC, { text: `so there is ${needed}` }),
        changesLine(k, conclusions, SIGHT),
      ]);
    },
  };
}

export const unsparedDigit = (level: HumanLevel): Deduction => ({
  technique: 'clue-needs',
  name: 'A digit that a clue cannot spare',
  level,
  idea: 'When every way to keep a clue uses some digit, a cell that sees all the places for it cannot hold it.',
  ...eachConstraint(['pair', 'sum', 'table'], (k, site, wanted) => {
    const { casesAgainst, isSpent } = lookAt(k, site);
    for (const digit of k.board.digits)
      for (const places of placesInSight(k, site, digit, wanted))
        if (!isSpent() && casesAgainst(without(site.constraint, places, digit)) <= MOST_CASES[level])
          return neededIn(k, site, digit, places);
    return undefined;
  }),
});

/** A constraint that plainly cannot hold, which ends a what-if. */
export const brokenClue: Finder = {
  sites: (k) => k.constraints.length,
  scope: perCells((k, index) => k.constraints[index].constraint.cells),
  at(k, index) {
    const site = clueSites(k)[index];
    const { constraint } = site;
    const sets = candidatesOf(k, constraint.cells);
    if (isPossible(constraint, sets) || !attempt(settingOf(k.board)(site), sets, 1).refutation)
      return undefined;
    function tell() {
      const { used, lines } = disproof(
        k,
        site,
        sets.map(() => ALL_DIGITS),
      );
      return aboutClue(site, `${site.name()} can no longer be kept.`, [...cited(k, used), ...lines]);
    }
    return { conclusions: [], tell };
  },
};

export const agreeingWays: Deduction = {
  technique: 'clue-ways',
  name: 'What every way agrees on',
  level: 'easy',
  idea: 'When the digits so far leave a clue only a few ways to be kept, whatever they all agree on holds.',
  ...eachConstraint(['table'], (k, site, wanted) => {
    const { cells } = site.constraint;
    k.work.spent += cells.length * site.constraint.rows.length;
    const written = cells.filter((cell) => k.digits[cell]);
    const ways = waysLeft(
      site.constraint,
      cells.map((cell) => (k.digits[cell] ? bit(k.digits[cell]) : ALL_DIGITS)),
    );
    if (!ways.length || ways.length > ROWS_AT_A_GLANCE) return undefined;
    const [[{ isSpelt }]] = ways;
    // To spell out one way would be to say the conclusion twice. Its few facts say more.
    if (isSpelt && ways.length === 1) return undefined;
    const agreed = eitherRow(ways.flat());
    const narrowing = (isWanted: (place: number) => boolean) =>
      cells.flatMap((cell, place) =>
        !k.digits[cell] && isWanted(place) ? keeping(k, cell, agreed[place]) : [],
      );
    // Digits that the clue settles come first: much of the rest then follows by the plain rules.
    const settled = narrowing((place) => SET_SIZE[agreed[place]] === 1).filter(wanted);
    const premise = () => {
      const given = written.map((cell) => `${k.digitAt(cell)} in ${cellName(k.board, cell)}`);
      const names = ways.map(([row]) => row.name(written));
      const left = isSpelt ? `either ${names.join(', or ')}` : oneOf(names);
      return `${given.length ? `with ${allOf(given)}, ` : ''}${left}`;
    };
    return {
      conclusions: settled.length ? settled : narrowing(() => true),
      tell: byRule(k, site, {
        text: premise,
        lines: () => cited(k, written),
        placesOutright: settled.length > 0,
        saysRule: isSpelt,
      }),
    };
  }),
};
