import type { Constraint } from '../../constraints/constraint';
import { isPossible } from '../../constraints/possible';
import type { Cell } from '../../grid/board';
import { bit, digitsOf, has, setOf, type Digit } from '../../grid/digits';
import { constraintsOf, type ClueConstraint } from '../../puzzle/clues';
import { range, unique } from '../../util/lists';
import { plural } from '../../util/words';
import type { Knowledge } from '../knowledge/knowledge';
import { LOGIC } from '../proof/claim';
import { cellsIn, type Conclusion, type Deduction, type Probe, type Telling } from '../proof/deduction';
import { suppose } from '../proof/lines';
import { aDigit, anyCell, anyDigit, cellsText } from '../proof/phrases';
import { changesLine, struckDigits } from '../proof/telling';
import { refute, type Refutation, type Sets, type Setting } from './refutation';
import { Teller } from './refutation-lines';
import { aboutClue, candidatesOf, cited, demandOf, eachConstraint, nameOf } from './sites';

const MOST_CASES = { easy: 4, medium: 8, hard: 16 };

type Rung = keyof typeof MOST_CASES;

/** A digit that cannot go in a cell, whether that is one of the constraint's or sees some of them. */
interface Refuted {
  cell: Cell;
  digit: Digit;
  effort: number;
}

const settingOf = (k: Knowledge, constraint: Constraint): Setting => ({
  constraint,
  sight: k.sight,
  anything: setOf(k.board.digits),
});

/** What the constraint's cells have left once the cell holds the digit. */
const supposing = (k: Knowledge, cells: readonly Cell[], sets: Sets, cell: Cell, digit: Digit): Sets =>
  sets.map((set, place) =>
    cells[place] === cell ? bit(digit) : k.sight.isPeer[cell][cells[place]] ? set & ~bit(digit) : set,
  );

/** Each constraint's efforts, by what its cells have left. The ladder asks the same of it again and again. */
const efforts = new WeakMap<Constraint, Map<string, number>>();
const MOST_REMEMBERED = 2000;

/** Infinity where there is no short refutation. */
function effortToRefute(k: Knowledge, constraint: Constraint, sets: Sets): number {
  let known = efforts.get(constraint);
  if (!known || known.size > MOST_REMEMBERED) efforts.set(constraint, (known = new Map()));
  const key = String.fromCharCode(...sets);
  const effort =
    known.get(key) ?? refute(settingOf(k, constraint), sets, MOST_CASES.hard)?.effort ?? Infinity;
  known.set(key, effort);
  return effort;
}

function refutedIn(k: Knowledge, constraint: Constraint, targets: readonly Cell[], level: Rung): Refuted[] {
  const sets = candidatesOf(k, constraint.cells);
  return targets
    .filter((cell) => !k.digits[cell])
    .flatMap((cell) =>
      digitsOf(k.candidates[cell]).map((digit) => ({
        cell,
        digit,
        left: supposing(k, constraint.cells, sets, cell, digit),
      })),
    )
    .filter(({ left }) => left.some((set, place) => set !== sets[place]))
    .map(({ cell, digit, left }) => ({ cell, digit, effort: effortToRefute(k, constraint, left) }))
    .filter(({ effort }) => effort <= MOST_CASES[level]);
}

/** The same refutation from as few of the board's facts as will do. */
function leanest(
  k: Knowledge,
  constraint: Constraint,
  cell: Cell,
  digit: Digit,
): { sets: Sets; refutation: Refutation } {
  const setting = settingOf(k, constraint);
  const from = (sets: Sets, budget: number) =>
    refute(setting, supposing(k, constraint.cells, sets, cell, digit), budget);
  let sets: Sets = candidatesOf(k, constraint.cells).map((set, place) =>
    constraint.cells[place] === cell ? setting.anything : set,
  );
  let refutation = from(sets, MOST_CASES.hard)!;
  for (const place of range(sets.length)) {
    const fewer = sets.with(place, setting.anything);
    const other = from(fewer, refutation.effort);
    if (other) [sets, refutation] = [fewer, other];
  }
  return { sets, refutation };
}

function tell(k: Knowledge, site: ClueConstraint, conclusions: readonly Conclusion[], gist: string): Telling {
  const { constraint } = site;
  const teller = new Teller(k, site);
  const proofs = conclusions.flatMap((own) =>
    own.type === 'struck-digit' ? { ...own, ...leanest(k, constraint, own.cell, own.digit) } : [],
  );
  const used = constraint.cells.filter((cell, place) =>
    proofs.some(({ sets }) => sets[place] === k.candidates[cell]),
  );
  const cases = proofs.map(({ cell, digit, sets, refutation }) => {
    const before = sets.map((set, place) => (constraint.cells[place] === cell ? bit(digit) : set));
    return suppose(k, { type: 'digit', cell, among: bit(digit) }, teller.afterSight(before, refutation));
  });
  return aboutClue(k, site, gist, [...cited(k, used), ...cases, changesLine(k, conclusions, LOGIC)]);
}

const striking = (refuted: readonly Refuted[]): Conclusion[] =>
  refuted.map(({ cell, digit }) => ({ type: 'struck-digit', cell, digit }));

/** "4 or 6 in r1c1, or with 9 in r1c2". */
const struckText = (k: Knowledge, conclusions: readonly Conclusion[]): string =>
  struckDigits(conclusions)
    .map(({ cells, digits }) => `${anyDigit(digits)} in ${anyCell(k, cells)}`)
    .join(', or with ');

export const clueCases = (level: Rung): Deduction => ({
  technique: 'clue-cases',
  name: 'Ways to keep a clue',
  level,
  idea: 'Go through the ways that are left to keep a clue: the runs of a renban, the places of a sandwich’s crusts, the pairs that make a sum. A digit that is in none of them goes.',
  ...eachConstraint(['sum', 'table', 'automaton'], (k, site) => ({
    conclusions: striking(refutedIn(k, site.constraint, site.constraint.cells, level)),
    tell: (conclusions) =>
      tell(
        k,
        site,
        conclusions,
        `${demandOf(k, site)}. No way to do that is left with ${struckText(k, conclusions)}.`,
      ),
  })),
});

/** The cells outside a constraint that see two or more of its empty ones. A cell that sees one is the plain rules' affair. */
function onlookers(k: Knowledge, cells: readonly Cell[]): Cell[] {
  const open = cells.filter((cell) => !k.digits[cell]);
  return unique(open.flatMap((cell) => k.sight.peers[cell])).filter(
    (seer) => !cells.includes(seer) && open.filter((cell) => k.sight.isPeer[seer][cell]).length > 1,
  );
}

export const neededDigit = (level: Rung): Deduction => ({
  technique: 'clue-needs',
  name: 'A digit that a clue cannot spare',
  level,
  idea: 'When every way to keep a clue uses some digit, a cell that sees all the places for it cannot hold it.',
  ...eachConstraint(['pair', 'sum', 'table'], (k, site) => {
    const { cells } = site.constraint;
    const refuted = refutedIn(k, site.constraint, onlookers(k, cells), level);
    const digit = refuted.at(0)?.digit ?? 0;
    return {
      conclusions: striking(refuted.filter((each) => each.digit === digit)),
      tell(conclusions) {
        const losers = cellsIn(conclusions);
        const seen = cells.filter(
          (cell) => has(k.candidates[cell], digit) && losers.some((loser) => k.sight.isPeer[loser][cell]),
        );
        const gist = `${nameOf(k, site)} cannot do without ${aDigit(digit)} in ${anyCell(k, seen)}, so ${cellsText(k, losers)}, which ${plural(losers.length, 'sees', 'see')} ${plural(seen.length, 'it', 'those')}, cannot be ${digit}.`;
        return tell(k, site, conclusions, gist);
      },
    };
  }),
});

/** A constraint that plainly cannot hold, which ends a what-if. */
export const brokenClue: Probe = {
  sites: (k) => constraintsOf(k.puzzle).length,
  at(k, index) {
    const site = constraintsOf(k.puzzle)[index];
    const { constraint } = site;
    const sets = candidatesOf(k, constraint.cells);
    const refutation = !isPossible(constraint, sets) && refute(settingOf(k, constraint), sets, 1);
    if (!refutation) return undefined;
    const why = () => [...cited(k, constraint.cells), ...new Teller(k, site).lines(refutation, sets)];
    return {
      conclusions: [],
      tell: () => aboutClue(k, site, `${nameOf(k, site)} can no longer be kept.`, why()),
    };
  },
};
