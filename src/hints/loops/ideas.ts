// The ideas that solvers use on pigeon cages, worked out for a board, as the Rules panel teaches them.
import { cellAt, cellName, type Board } from '../../grid/board';
import { bit, SET_SUM, setText } from '../../grid/digits';
import { loopReadings } from '../../puzzle/readings';
import { oneOf, oneOfSums } from '../../util/words';
import { loopSets, loopSums, SPELLING, tensDigits } from '../knowledge/loop-sums';
import { anyDigit, everyDigit, setsText } from '../proof/phrases';
import { reason } from '../proof/standing-facts';
import type { StandingFact } from '../proof/step';
import { bigCagesOn } from './big-cages';

const idea = (id: string, title: string, text: string, ...why: string[]): StandingFact => ({
  id,
  title,
  ...reason(text),
  why: why.map((own) => reason(own)),
});

function postcodeIdea(board: Board): StandingFact {
  const digit = Math.min(board.cols, board.digits.length) - 2;
  const lost = loopSums(board).filter((sum) => SPELLING[sum] & bit(digit));
  return idea(
    'postcode',
    'The postcode',
    'a cage that lies in one row or column puts that digit in its sender, the cage that points at it',
    `say that it lies in column ${digit}. Every one of its addresses has the digit ${digit}`,
    `the sender has only one ${digit}, so the sum that it spells is not ${oneOf(lost)}`,
  );
}

function envelopeIdea(board: Board): StandingFact {
  const { target, sum, digits } = loopReadings(board).at(-1)!;
  const example = idea(
    'envelope',
    'The envelope',
    'a cell and a sum fix all four digits of the sender, whichever cage that is',
    `to name ${cellName(board, target)} and spell ${sum} takes ${setText(digits)}`,
    'if no cage can be those digits, that cell and that sum do not go together',
    `only ${loopSets(board).length} sets of digits can be pigeon cages at all`,
  );
  return { ...example, lit: { cells: [], cages: [], readings: [{ target, sum }] } };
}

/** Only a board with sums in the twenties has these. */
function twentiesIdeas(board: Board): StandingFact[] {
  const { sums, sets, needed, unused } = bigCagesOn(board);
  if (!sums.length) return [];
  const withoutTwo = loopSums(board).filter((sum) => !(SPELLING[sum] & bit(2)));
  const makers = sums.map((sum) => `${sum} is ${setsText(sets.filter((set) => SET_SUM[set] === sum))}`);
  const edge = idea(
    'edge',
    'The edge',
    `a cage that is named in row or column 1 sums to ${oneOf(sums)}; in row or column 2, to ${oneOfSums(withoutTwo)}`,
    `the tens digit is ${anyDigit(tensDigits(board))}, and an address that spends one of them leaves the other`,
  );
  const cells = board.digits.flatMap((line) =>
    [1, 2].flatMap((own) => [cellAt(board, own, line), cellAt(board, line, own)]),
  );
  return [
    { ...edge, lit: { cells: cells.filter((cell) => cell !== undefined), cages: [] } },
    idea(
      'no-one',
      'A cage with no 1',
      `a cage without a 1 points at a cage of ${oneOf(sums)}`,
      'every other sum needs a 1 to spell it',
      'so if none of the cages that it may point at can be that big, it holds a 1',
    ),
    idea(
      'big-cage',
      'Big cages',
      `a cage of ${oneOf(sums)} holds ${everyDigit(needed)}, and no ${anyDigit(unused)}`,
      ...makers,
    ),
  ];
}

const LOOP_IDEAS = [
  idea(
    'loop-of-two',
    'A loop of two',
    'on a loop of two, each cage points at the other, and the label’s total leaves few ways to do it',
    'split the total into two possible sums. Each cage spells the other’s, so the rest of its own sum is its address',
    'most splits ask for an address that the other cage does not have',
  ),
  idea(
    'rule-of-nine',
    'The rule of nine',
    'round a loop, the rows and columns that are named add up to nine times the tens digits',
    'a cage’s sum is its row, column, tens and ones digits added up',
    'the sum that it spells is ten times that tens digit, plus the ones digit',
    'round a loop, the sums that the cages have are the sums that they spell. So the rows and columns make up the other nine of each ten',
  ),
];

/** Nothing where the board is too small for any loop. */
export const pigeonIdeas = (board: Board): StandingFact[] =>
  loopSums(board).length
    ? [postcodeIdea(board), ...twentiesIdeas(board), envelopeIdea(board), ...LOOP_IDEAS]
    : [];
