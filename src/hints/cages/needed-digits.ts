// What the sets left to a cage say of its digits, and what follows from a digit that it must hold.
import { cellName, type Cell } from '../../grid/board';
import { bit, digitsOf, has, SET_SIZE, type Digit } from '../../grid/digits';
import type { Cage, CageId } from '../../puzzle/cages';
import { plural } from '../../util/words';
import { argumentOf } from '../case-wording/argument';
import { citePlaces } from '../case-wording/cells';
import { citeHeld } from '../case-wording/cite';
import { prove } from '../case-wording/prove';
import { boardCase } from '../cases/case';
import { canRefute, refutationOf, type Question } from '../cases/questions';
import type { Fillings, Knowledge } from '../knowledge/knowledge';
import { perCage } from '../knowledge/scopes';
import { cellsIn, holding, membership, opposite, placing, type Conclusion } from '../knowledge/statement';
import {
  eliminating,
  keeping,
  type Deduction,
  type Difficulty,
  type Finder,
  type Finding,
  type Wanted,
  type Wording,
} from '../proof/deduction';
import { aboutCage, casesIn, changesLine, changesText, follows } from '../proof/lines';
import { aDigit, anyCell, cageText, cellsText } from '../proof/phrases';
import { SIGHT, type ProofLine } from '../proof/step';
import { fillingsOf } from '../tables/fillings';
import { fromTables, tellRefuted, unfilled } from './survey';

export const digitSets = fromTables(
  {
    technique: 'digit-sets',
    name: 'Digit sets',
    idea: 'A cell of a cage keeps only the digits that some set of digits for the whole cage can put there.',
  },
  unfilled,
  (k, cage, { support }) => {
    const cells = k.notes[cage.id].known.filter((cell) => support[cell] !== k.candidates[cell]);
    return [
      cells
        .filter((cell) => SET_SIZE[support[cell]] === 1)
        .flatMap((cell) => keeping(k, cell, support[cell])),
      cells.flatMap((cell) => eliminating(k, [cell], ~support[cell])),
    ];
  },
);

export const neededDigit = fromTables(
  {
    technique: 'needed-digit',
    name: 'Digit that a cage needs',
    idea: 'When a cage cannot be filled without a digit, note that it holds that digit.',
  },
  unfilled,
  (k, { id }, { sets, always }) => {
    const unshown = always & ~k.shownDigits(id);
    return [
      sets.length === 1 && SET_SIZE[unshown] > 1 ? [holding(id, always)] : [],
      digitsOf(unshown).map((digit) => holding(id, bit(digit))),
    ];
  },
);

/** Looks at each digit that every filling of a cage has, and that is not yet written in it. */
const eachNeededDigit = (
  at: (k: Knowledge, cage: Cage, digit: Digit, fillings: Fillings, wanted: Wanted) => Finding | undefined,
): Finder => ({
  sites: (k) => k.cages.length * 9,
  scope: perCage(9),
  at(k, site, wanted) {
    const cage = k.cages[(site / 9) | 0];
    const digit = (site % 9) + 1;
    if (cage.repeats) return undefined;
    const fillings = fillingsOf(k, cage);
    if (!has(fillings.always, digit) || !fillings.sets.length || !unfilled(k, cage)) return undefined;
    return k.notes[cage.id].known.some((cell) => k.digits[cell] === digit)
      ? undefined
      : at(k, cage, digit, fillings, wanted);
  },
});

/** The cells in a cage's reach that can take one of the digits, as anyone sees. */
export const placesIn = (k: Knowledge, id: CageId, digits: number): Cell[] =>
  k.notes[id].reach.filter((cell) => k.candidates[cell] & digits);

const lacking = (cage: CageId, digit: Digit): Question => ({
  cage,
  supposed: [{ type: 'lacks', cage, digits: bit(digit) }],
});

const isNeeded = (k: Knowledge, id: CageId, digit: Digit, difficulty: Difficulty): boolean =>
  has(k.notes[id].held, digit) || canRefute(k, lacking(id, digit), difficulty.mostCases);

/** Why the cage holds the digit. `lead` is the start of a sentence that ends "…cage A needs a 1". */
function need(
  k: Knowledge,
  id: CageId,
  digit: Digit,
): { lines: ProofLine[]; lead: string; also?: Conclusion[] } {
  const needs = `${cageText(k, id)} needs ${aDigit(digit)}`;
  if (has(k.notes[id].held, digit)) return { lines: citeHeld(boardCase(k, id), bit(digit)), lead: needs };
  const goals = [holding(id, bit(digit))];
  const { lines, reason, so, also } = prove(k, { cage: id, goals, denials: [lacking(id, digit).supposed] });
  // A digit that took cases to prove is noted, so that no later step goes through them again.
  const held: Conclusion[] = casesIn(lines) ? [...goals] : [];
  return {
    lines,
    lead: `${reason()}. ${so({ it: id })}${also.length ? `it needs ${aDigit(digit)}` : needs}`,
    also: also.length ? also : held,
  };
}

/** "Cage A can have its 1 only in r1c1 or r1c2", once it is known to hold one of the digits. */
export function placesLine(k: Knowledge, id: CageId, digits: number, why: ProofLine[] = []): ProofLine {
  const cells = placesIn(k, id, digits);
  return follows(
    k,
    { type: 'somewhere', cells, digits, cage: id },
    { rule: 'cage', cage: id },
    {
      text: `${cageText(k, id)} has ${digitsOf(digits).map(aDigit).join(' or ')}, and can have it only in ${anyCell(k, cells)}`,
      why: [...why, ...citePlaces(boardCase(k, id), digits)],
    },
  );
}

export const onlyPlaceInCage = (difficulty: Difficulty): Deduction => ({
  technique: 'only-place-in-cage',
  name: 'Only place in a cage',
  idea: 'When a cage must hold a digit and only one of its possible cells can take it, it goes there.',
  ...difficulty,
  ...eachNeededDigit((k, { id }, digit) => {
    const [cell, other] = placesIn(k, id, bit(digit));
    if (other !== undefined || !isNeeded(k, id, digit, difficulty)) return undefined;
    const joins = !k.notes[id].known.includes(cell);
    function tell(): Wording {
      const { lines, lead, also } = need(k, id, digit);
      const name = cellName(k.board, cell);
      const place = k.digits[cell]
        ? `the only ${digit} that it can have is the one in ${name}`
        : `its only place for one is ${name}`;
      const text = `${lead}; ${place}${joins ? ', which it takes' : ''}.`;
      return { ...aboutCage(k, id, text, [...lines, placesLine(k, id, bit(digit))]), also };
    }
    const placed: Conclusion[] = k.digits[cell] ? [] : [placing(cell, digit)];
    return { conclusions: [...membership(id, joins ? [cell] : [], true), ...placed], tell };
  }),
});

/** The cell sees some of the cage's places for the digit, and the others have to be argued away. */
function crowdedOut(k: Knowledge, id: CageId, digit: Digit, cell: Cell): Question | undefined {
  const places = placesIn(k, id, bit(digit));
  const cells = places.filter((place) => k.sight.isPeer[cell][place]);
  return cells.length < places.length
    ? { cage: id, supposed: [{ type: 'nowhere', cells, digits: bit(digit) }] }
    : undefined;
}

function tellSeen(k: Knowledge, id: CageId, digit: Digit, conclusions: readonly Conclusion[]): Wording {
  const losers = cellsIn(conclusions);
  const result = changesText(k, conclusions);
  if (!losers.some((cell) => crowdedOut(k, id, digit, cell))) {
    const { lines, lead, also } = need(k, id, digit);
    const places = anyCell(k, placesIn(k, id, bit(digit)));
    const seeing = `${cellsText(k, losers)} ${plural(losers.length, 'sees', 'see')} each of those cells, so`;
    const why = [...lines, placesLine(k, id, bit(digit)), changesLine(k, conclusions, SIGHT, seeing)];
    return { ...aboutCage(k, id, `${lead} in ${places}, which means that ${result}.`, why), also };
  }
  const cases = losers.map((cell) => {
    const cells = placesIn(k, id, bit(digit)).filter((place) => k.sight.isPeer[cell][place]);
    const blocked = { type: 'nowhere', cells, digits: bit(digit) } as const;
    const { lines, gist } = argumentOf(refutationOf(k, { cage: id, supposed: [blocked] }));
    const text = `that keeps ${digit} out of ${cellsText(k, cells)}`;
    const argument = {
      lines: [follows(k, blocked, SIGHT, { text }), ...lines],
      gist: () => `${text}; then ${gist({ underWay: true })}`,
    };
    return { says: placing(cell, digit), argument };
  });
  return tellRefuted(k, id, cases, result, changesLine(k, conclusions, SIGHT));
}

export const digitInCage = (difficulty: Difficulty): Deduction => ({
  technique: 'digit-in-cage',
  name: 'Digit that a cage must hold',
  idea: 'When a cage must hold a digit, a cell that sees all of its places in the cage cannot hold it.',
  ...difficulty,
  ...eachNeededDigit((k, { id }, digit, { support }, wanted) => {
    const { peers, isPeer } = k.sight;
    const places = k.notes[id].reach.filter((cell) => has(support[cell], digit));
    const conclusions: Conclusion[] = [];
    for (const cell of peers[places[0]]) {
      if (!has(k.candidates[cell], digit) || !places.every((place) => isPeer[cell][place])) continue;
      const conclusion: Conclusion = opposite(placing(cell, digit));
      if (!wanted(conclusion)) continue;
      const question = crowdedOut(k, id, digit, cell);
      if (question ? canRefute(k, question, difficulty.mostCases) : isNeeded(k, id, digit, difficulty))
        conclusions.push(conclusion);
    }
    return conclusions.length ? { conclusions, tell: (kept) => tellSeen(k, id, digit, kept) } : undefined;
  }),
});
