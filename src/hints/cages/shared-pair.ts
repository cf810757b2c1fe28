import type { Board, Cell } from '../../grid/board';
import { digitsOf, ONE_TO_NINE, setOf, subsetsOf, type DigitSet } from '../../grid/digits';
import type { Cage, CageId } from '../../puzzle/cages';
import { unique } from '../../util/lists';
import { remembered } from '../../util/remember';
import { oneOf } from '../../util/words';
import { caseLines } from '../case-wording/argument';
import { argumentAgainst } from '../case-wording/prove';
import { canRefuteAll, type Question } from '../cases/questions';
import type { House } from '../knowledge/house-map';
import type { Knowledge } from '../knowledge/knowledge';
import type { Conclusion } from '../knowledge/statement';
import { digitsLeft } from '../proof/candidates';
import { eliminating, type Deduction, type Difficulty, type Finding, type Wording } from '../proof/deduction';
import { aboutHouse, changesLine, changesText } from '../proof/lines';
import { aDigit, cagesText, cageText, cellsText } from '../proof/phrases';
import { SIGHT, type ProofLine } from '../proof/step';
import { fillingsOf } from '../tables/fillings';
import { placesIn, placesLine } from './needed-digits';
import { eachCage, unfilled } from './survey';

/** What uses up a pair of digits in a house: two cages, or a cage and a cell. */
interface Sharers {
  cages: CageId[];
  cells: Cell[];
}

const lackingBoth = (cage: CageId, digits: DigitSet): Question => ({
  cage,
  supposed: [{ type: 'lacks', cage, digits }],
});

/** The cells where a cage can put either digit, if it needs one of them and has neither written. */
function placesOfPair(k: Knowledge, cage: Cage, pair: DigitSet): Cell[] | undefined {
  const { sets } = fillingsOf(k, cage);
  if (!sets.length || !sets.every((set) => set & pair)) return undefined;
  const places = placesIn(k, cage.id, pair);
  return places.some((cell) => k.digits[cell]) ? undefined : places;
}

/** Each second cage or cell that needs one of the pair in the house, and cannot be using the same cell for it. */
function partnersIn(k: Knowledge, house: House, cage: Cage, pair: DigitSet, places: Cell[]): Sharers[] {
  const cells = house.cells.filter((own) => k.candidates[own] === pair && !places.includes(own));
  const near = k.cagesNear(house.cells);
  k.work.spent += 20 * near.length;
  const cages = near.filter((other) => {
    const theirs = other !== cage && !other.repeats && placesOfPair(k, other, pair);
    if (!theirs || !theirs.every((own) => house.cells.includes(own))) return false;
    return other.rule === cage.rule || !theirs.some((own) => places.includes(own));
  });
  return [
    ...cells.map((cell) => ({ cages: [cage.id], cells: [cell] })),
    ...cages.map(({ id }) => ({ cages: [cage.id, id], cells: [] })),
  ];
}

function needLine(k: Knowledge, id: CageId, pair: DigitSet): ProofLine {
  const question = lackingBoth(id, pair);
  return placesLine(
    k,
    id,
    pair,
    caseLines(k, [{ says: question.supposed[0], argument: argumentAgainst(k, question) }]),
  );
}

function tell(
  k: Knowledge,
  house: House,
  pair: DigitSet,
  { cages, cells }: Sharers,
  kept: readonly Conclusion[],
): Wording {
  const users = cells.length ? `${cageText(k, cages[0])} and ${cellsText(k, cells)}` : cagesText(k, cages);
  const text = `${users} each need ${oneOf(digitsOf(pair).map(aDigit))} from ${house.name()}. That uses up the two digits, so ${changesText(k, kept)}.`;
  const needs = cages.map((id) => needLine(k, id, pair));
  const places = cages.flatMap((id) => placesIn(k, id, pair));
  const apart = unique(places).length < places.length ? 'the cages do not overlap, and ' : '';
  return aboutHouse(house, text, [
    ...needs,
    ...cells.map((cell) => digitsLeft(k, cell)),
    changesLine(k, kept, SIGHT, `${apart}that uses up both digits in ${house.name()}, so`),
  ]);
}

function share(k: Knowledge, cage: Cage, pair: DigitSet, difficulty: Difficulty): Finding | undefined {
  const places = placesOfPair(k, cage, pair);
  if (!places) return undefined;
  for (const seat of k.houseMap.seats[places[0]]) {
    const house = k.houseMap.houses[seat.house];
    if (!places.every((cell) => house.cells.includes(cell))) continue;
    for (const sharers of partnersIn(k, house, cage, pair, places)) {
      const used = [...sharers.cells, ...sharers.cages.flatMap((id) => placesIn(k, id, pair))];
      const others = house.cells.filter((cell) => !used.includes(cell));
      const conclusions = eliminating(k, others, pair);
      const questions = sharers.cages.map((id) => lackingBoth(id, pair));
      if (conclusions.length && canRefuteAll(k, questions, difficulty.mostCases))
        return { conclusions, tell: (kept) => tell(k, house, pair, sharers, kept) };
    }
  }
  return undefined;
}

const pairsOn = remembered(({ digits }: Board) => subsetsOf(setOf(digits) | ONE_TO_NINE, 2));

export const sharedPair = (difficulty: Difficulty): Deduction => ({
  technique: 'shared-pair',
  name: 'Shared pair',
  idea: 'When two cages, or a cage and a cell, each need one of two digits from the same row, column or box, they take one each and leave none.',
  ...difficulty,
  ...eachCage((k, cage, _, wanted) => {
    for (const pair of pairsOn(k.board)) {
      const finding = share(k, cage, pair, difficulty);
      if (finding?.conclusions.some(wanted)) return finding;
    }
    return undefined;
  }, unfilled),
});
