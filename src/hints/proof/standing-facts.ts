// What holds for every pigeon cage of a board, worked out from the rule, with the reasons that a player would give.
import { cellName, cellsOf, colOf, rowOf, type Board, type Cell } from '../../grid/board';
import { digitsOf, SET_SUM, setOf, setsMaking, type DigitSet } from '../../grid/digits';
import type { CageId } from '../../puzzle/cages';
import { PIGEON_SIZE } from '../../puzzle/puzzle';
import { loopReadings, spelledBy } from '../../puzzle/readings';
import { ascending, range, unique } from '../../util/lists';
import { remembered } from '../../util/remember';
import { allOf, oneOf, oneOfSums, rangesOf } from '../../util/words';
import type { Knowledge } from '../knowledge/knowledge';
import { loopSums, SPELLING, tensDigits } from '../knowledge/loop-sums';
import { line, sentence } from './lines';
import { additionText, aDigit, setsText } from './phrases';
import type { ProofLine, Reason, StandingFact } from './step';

export const reason = (text: string, cells: Cell[] = []): Reason => ({
  text: sentence(text),
  lit: { cells, cages: [] },
});

/** A reason, if there is anything that it applies to. */
const forAny = <T>(items: readonly T[], make: (items: readonly T[]) => Reason): Reason[] =>
  items.length ? [make(items)] : [];

const smallest = (board: Board) => setOf(board.digits.slice(0, PIGEON_SIZE));
const largest = (board: Board) => setOf(board.digits.slice(-PIGEON_SIZE));

function tensFact(board: Board): StandingFact {
  const tens = digitsOf(tensDigits(board));
  const most = SET_SUM[largest(board)];
  const lost = range(Math.floor(most / 10) + 1).filter((digit) => digit > Math.max(...tens));
  return {
    id: 'tens',
    title: 'A digit that every cage needs',
    ...reason(`every pigeon cage holds ${oneOf(tens.map(aDigit))}`),
    why: [
      reason(
        `four different digits make at least ${additionText(smallest(board))}, and at most ${additionText(largest(board))}`,
      ),
      ...forAny(lost, () => reason(`no cage on a loop reaches ${lost[0] * 10}: see the possible sums`)),
      reason(
        `so the sum that a cage spells starts with ${oneOf(tens)}, and that tens digit is one of its own four`,
      ),
    ],
  };
}

/** Why each sum goes, in an order where no reason leans on a later one. */
function lostSums(board: Board): Reason[] {
  const setsOf = (sum: number) => setsMaking(board.digits, PIGEON_SIZE, sum);
  const made = ascending(setsMaking(board.digits, PIGEON_SIZE).map((set) => SET_SUM[set]));
  const absent = made.filter(
    (sum) => ![Math.floor(sum / 10), sum % 10].every((digit) => board.digits.includes(digit)),
  );
  const doubled = made.filter((sum) => sum % 11 === 0 && !absent.includes(sum));
  const reasons = [
    reason(`four different digits make ${oneOfSums(made)}, and the cage before has to spell that sum`),
    ...forAny(absent, (sums) =>
      reason(`spelling ${oneOf(sums)} would need a digit that the grid does not have`),
    ),
    ...forAny(doubled, (sums) =>
      reason(`spelling ${oneOf(sums)} would need the same digit twice in one cage`),
    ),
  ];
  let left = made.filter((sum) => !absent.includes(sum) && !doubled.includes(sum));
  for (let before = Infinity; left.length < before;) {
    before = left.length;
    const open = left;
    const readings = open.flatMap(setsOf).flatMap((set) => spelledBy(board, set));
    const speaks = (sum: number) =>
      readings.some((own) => SET_SUM[own.digits] === sum && open.includes(own.sum));
    const spelt = (sum: number) => readings.some((own) => own.sum === sum);
    const mute = open.filter((sum) => !speaks(sum));
    const unspelt = open.filter((sum) => speaks(sum) && !spelt(sum));
    const needs = (sum: number) => `a sum of ${sum} needs ${setsText(setsOf(sum))}`;
    reasons.push(
      ...forAny(mute, (sums) =>
        reason(`${sums.map(needs).join('; ')}: none of those can name a cell and spell a sum that is left`),
      ),
      ...forAny(unspelt, (sums) =>
        reason(`no cage with a sum that is left can name a cell and spell ${oneOf(sums)}`),
      ),
    );
    left = open.filter((sum) => speaks(sum) && spelt(sum));
  }
  return reasons;
}

const sumsFact = (board: Board): StandingFact => ({
  id: 'sums',
  title: 'The possible sums',
  ...reason(`a pigeon cage can only sum to ${oneOf(rangesOf(loopSums(board)))}`),
  why: lostSums(board),
});

/** Why the cells with this address cannot be named: each sum that could go with it gives the cage no possible sum. */
function unspeltReason(board: Board, address: DigitSet): Reason {
  const cells = cellsOf(board).filter((cell) => setOf([rowOf(board, cell), colOf(board, cell)]) === address);
  const names = oneOf(cells.map((cell) => cellName(board, cell)));
  const spelt = loopSums(board).filter((sum) => !(SPELLING[sum] & address));
  const made = ascending(spelt.map((sum) => SET_SUM[SPELLING[sum] | address]));
  return reason(
    spelt.length
      ? `a cage that names ${names} can only spell ${oneOf(spelt)}, and would then sum to ${oneOf(made)}, which no cage can`
      : `a cage that names ${names} has no possible sum left to spell`,
    cells,
  );
}

function unnamedFact(board: Board): StandingFact {
  const named = new Set(loopReadings(board).map(({ target }) => target));
  const unnamed = cellsOf(board).filter((cell) => !named.has(cell));
  const address = (cell: Cell) => [rowOf(board, cell), colOf(board, cell)];
  const diagonal = unnamed.filter((cell) => rowOf(board, cell) === colOf(board, cell));
  const others = unnamed.filter((cell) => !diagonal.includes(cell));
  const foreign = others.filter((cell) => address(cell).some((digit) => !board.digits.includes(digit)));
  const tensUsed = others.filter(
    (cell) => !foreign.includes(cell) && !(tensDigits(board) & ~setOf(address(cell))),
  );
  const unspelt = others.filter((cell) => !foreign.includes(cell) && !tensUsed.includes(cell));
  const names = (cells: readonly Cell[], join = oneOf) => join(cells.map((cell) => cellName(board, cell)));
  const list = others.length > 4 ? `${others.length} other cells` : names(others);
  return {
    id: 'unnamed',
    title: 'Cells that cannot be named',
    ...reason(
      `no cage can point at a cell of the main diagonal${others.length ? `, nor at ${list}` : ''}`,
      unnamed,
    ),
    why: [
      reason('a cell of the diagonal has the same row and column, and a cage’s digits all differ', diagonal),
      ...forAny(foreign, (cells) =>
        reason(`${names(cells, allOf)} would need a digit that the grid does not have`, foreign),
      ),
      ...forAny(tensUsed, (cells) =>
        reason(
          `to name ${names(cells)} uses up the ${allOf(digitsOf(tensDigits(board)))}, which leaves no tens digit`,
          tensUsed,
        ),
      ),
      ...unique(unspelt.map((cell) => setOf(address(cell)))).map((digits) => unspeltReason(board, digits)),
    ],
  };
}

/** Nothing where the board is too small for any loop. */
export const standingFacts = remembered((board: Board): StandingFact[] =>
  loopSums(board).length ? [tensFact(board), sumsFact(board), unnamedFact(board)] : [],
);

/** A line of a proof that recalls a fact, where it is the point. The reasons for it are in the Rules panel. */
export const standingSums = (k: Knowledge, cage: CageId): ProofLine =>
  line(
    { kind: 'standing', says: { type: 'sum', cage, among: loopSums(k.board) } },
    `a pigeon cage can only sum to ${oneOfSums(loopSums(k.board))}`,
  );

export function standingTens(k: Knowledge, cage: CageId): ProofLine {
  const among = digitsOf(tensDigits(k.board));
  const text = `the sum that a pigeon cage spells starts with ${oneOf(among)}`;
  return line({ kind: 'standing', says: { type: 'tens', cage, among } }, text);
}
