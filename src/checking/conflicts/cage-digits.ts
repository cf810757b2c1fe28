// A cage's digits against its rule, and against the notes on them.
import type { Board } from '../../grid/board';
import { digitsOf, entryOf, SET_SUM, setOf, setText, subsetsOf } from '../../grid/digits';
import { allowsSet } from '../../puzzle/cage-state';
import { ascending, total } from '../../util/lists';
import { allOf, oneOf } from '../../util/words';
import { blame, YOUR_NOTES, type Conflict } from './conflict';
import type { CageSnapshot, Snapshot } from './snapshot';

/** The sums that a cage could reach from the digits inside it, whatever sum it shows. */
function sumsInReach(board: Board, { cage, placed }: CageSnapshot): number[] {
  const empty = cage.size - placed.length;
  if (!cage.repeats)
    return ascending(
      subsetsOf(setOf(board.digits) & ~setOf(placed), empty).map((set) => total(placed) + SET_SUM[set]),
    );
  let sums = [total(placed)];
  for (let n = 0; n < empty; n++)
    sums = ascending(sums.flatMap((sum) => board.digits.map((digit) => sum + digit)));
  return sums;
}

function repeatsIn({ problem, position }: Snapshot, snapshot: CageSnapshot): Conflict[] {
  if (snapshot.cage.repeats) return [];
  return problem.board.digits.flatMap((digit) => {
    const cells = snapshot.inside.filter((cell) => position.digits[cell] === entryOf(digit));
    return cells.length > 1
      ? blame(snapshot, `The digit ${digit} repeats in cage ${snapshot.cage.name}.`, { cells })
      : [];
  });
}

function sumFault({ problem }: Snapshot, snapshot: CageSnapshot): string | undefined {
  const { cage, placed } = snapshot;
  if (cage.sum !== undefined && !sumsInReach(problem.board, snapshot).includes(cage.sum)) {
    if (placed.length === cage.size) return `Cage ${cage.name} adds up to ${total(placed)}, not ${cage.sum}.`;
    const given = placed.length ? `with ${allOf(placed)} in it` : `in ${cage.size} cells`;
    return `Cage ${cage.name} cannot add up to ${cage.sum} ${given}.`;
  }
  if (cage.repeats || snapshot.fillings.length) return undefined;
  const sum = cage.sum === undefined ? '' : ` that add up to ${cage.sum}`;
  return `${cage.hidden ? 'However it is drawn, cage' : 'Cage'} ${cage.name} cannot hold ${cage.size} different digits${sum}.`;
}

/** Every kind of cage is a killer cage as far as its digits go. */
export const cageDigitConflicts = (board: Snapshot): Conflict[] =>
  board.cages.flatMap((snapshot) => {
    const repeats = repeatsIn(board, snapshot);
    if (repeats.length || !snapshot.shapes.length) return repeats;
    const fault = sumFault(board, snapshot);
    return fault ? blame(snapshot, fault) : [];
  });

function faultWith({ problem }: Snapshot, snapshot: CageSnapshot): string | undefined {
  const { cage, placed, fillings, open, sums, sets, held, barred, struckSets } = snapshot;
  const full = placed.length === cage.size;
  const [unwanted] = digitsOf(barred & setOf(placed));
  if (unwanted !== undefined)
    return `Cage ${cage.name} holds the digit ${unwanted}, which is ruled out of it.`;
  const [lacking] = digitsOf(held & ~setOf(placed));
  if (full && lacking !== undefined)
    return `Cage ${cage.name} lacks the digit ${lacking}, which it must hold.`;
  const reach = cage.sum === undefined ? sumsInReach(problem.board, snapshot) : [cage.sum];
  if (sums.length && !sums.some((sum) => reach.includes(sum)))
    return `Cage ${cage.name} cannot add up to ${oneOf(sums)}.`;
  if (full && struckSets.includes(setOf(placed)))
    return `Cage ${cage.name} holds a set of digits that is struck out.`;
  if (sets.length && sets.every((set) => setOf(placed) & ~set))
    return `With ${allOf(ascending(placed))} in it, cage ${cage.name} cannot be ${oneOf(sets.map(setText))}.`;
  if (cage.repeats || open.length) return undefined;
  return fillings.some(
    ({ digits }) => allowsSet(snapshot.state, digits) && (!sets.length || sets.includes(digits)),
  )
    ? `Every way left to draw and fill cage ${cage.name} is struck out.`
    : `No digits fit everything that is noted for cage ${cage.name}.`;
}

/** Notes on a cage's digits, sums and shapes. A cage that breaks a rule is left to that rule. */
export const cageNoteConflicts = (board: Snapshot): Conflict[] =>
  board.cages.flatMap((snapshot) => {
    const lawful = snapshot.cage.repeats ? snapshot.shapes.length : snapshot.fillings.length;
    const fault = lawful ? faultWith(board, snapshot) : undefined;
    return fault ? blame(snapshot, fault, { rule: YOUR_NOTES }) : [];
  });
