// The lines that read a cell's possible digits off the board.
import { cellName, cellsOf, type Cell } from '../../grid/board';
import { bit, digitsOf, entryOf, has, setOf, type Digit, type DigitSet } from '../../grid/digits';
import { groupHolding } from '../../puzzle/sight';
import { unique } from '../../util/lists';
import { allOf, oneOf, plural } from '../../util/words';
import type { House } from '../knowledge/house-map';
import type { Knowledge } from '../knowledge/knowledge';
import { all } from '../knowledge/statement';
import { follows, onBoard } from './lines';
import { anyCell, anyDigit, cageText, cellsText, inWhatIf, isOwnNote } from './phrases';
import { LOGIC, type ProofLine } from './step';

/** A few cells that hold the digit, and between them see as many of the cells as any can. */
function witnesses(k: Knowledge, cells: readonly Cell[], digit: Digit): Cell[] {
  const holders = cellsOf(k.board).filter((cell) => k.digits[cell] === entryOf(digit));
  const chosen: Cell[] = [];
  for (let unseen = cells; ;) {
    const sees = (holder: Cell) => unseen.filter((cell) => k.sees(holder, cell)).length;
    const counts = holders.map(sees);
    const best = holders[counts.indexOf(Math.max(1, ...counts))];
    if (best === undefined) return chosen;
    chosen.push(best);
    unseen = unseen.filter((cell) => !k.sees(best, cell));
  }
}

/** ", counting cage A", where some of the cells are not seen along a row, column or box. */
function unusualSight(k: Knowledge, cells: readonly Cell[], seers: readonly Cell[]): string {
  const plainly = (a: Cell, b: Cell) =>
    k.board.houses.some((house) => house.includes(a) && house.includes(b));
  const nameOf = (a: Cell, b: Cell) =>
    groupHolding(k.sight, a, b)?.name() ??
    cageText(
      k,
      k.notes.findIndex(({ known }) => known.includes(a) && known.includes(b)),
    );
  const names = cells.flatMap((cell) => {
    const seeing = seers.filter((seer) => k.sees(seer, cell));
    const plain = seeing.filter((seer) => plainly(seer, cell)).map((seer) => k.digits[seer]);
    return seeing.filter((seer) => !plain.includes(k.digits[seer])).map((seer) => nameOf(seer, cell));
  });
  return names.length ? `, counting ${allOf(unique(names))}` : '';
}

function seenLines(k: Knowledge, cells: readonly Cell[], digits: DigitSet, name?: string): ProofLine[] {
  if (cells.length === 1) {
    const seers = digitsOf(digits).flatMap((digit) => witnesses(k, cells, digit));
    const seen = seers.map((seer) => k.digitAt(seer));
    const text = `${cellName(k.board, cells[0])} sees ${seen.length === 1 ? `the ${seen[0]} in ${cellsText(k, seers)}` : allOf(seen)}${unusualSight(k, cells, seers)}`;
    return seen.length ? [onBoard(k, { type: 'nowhere', cells, digits: setOf(seen) }, text, seers)] : [];
  }
  return digitsOf(digits).flatMap((digit) => {
    const seers = witnesses(k, cells, digit);
    const seen = cells.filter((cell) => seers.some((seer) => k.sees(seer, cell)));
    if (!seen.length) return [];
    const text = `the ${digit}${plural(seers.length, '', 's')} in ${cellsText(k, seers)} ${plural(seers.length, 'sees', 'see')} ${name && seen.length === cells.length && seen.length > 2 ? name : cellsText(k, seen)}${unusualSight(k, seen, seers)}`;
    return onBoard(k, { type: 'nowhere', cells: seen, digits: bit(digit) }, text, seers);
  });
}

/** The digits that only the player's marks and notes keep out, with the cells that lose the same ones together. */
function markedLines(k: Knowledge, cells: readonly Cell[], digits: DigitSet): ProofLine[] {
  const seen = (cell: Cell) =>
    setOf(k.digits.filter((digit, other) => digit && has(digits, digit) && k.sees(cell, other)));
  const marked = cells.map((cell) => digits & ~seen(cell));
  return unique(marked.filter(Boolean)).map((lost) => {
    const own = cells.filter((_, i) => marked[i] === lost);
    const text = isOwnNote(k, ({ candidates }) => own.every((cell) => !(candidates[cell] & lost)))
      ? `your notes rule out ${allOf(digitsOf(lost))} in ${cellsText(k, own)}`
      : inWhatIf(`${cellsText(k, own)} cannot be ${anyDigit(lost)}`);
    return onBoard(k, { type: 'nowhere', cells: own, digits: lost }, text);
  });
}

/** What on the board keeps all of the digits out of all of the cells. `name` may stand for the empty ones. */
export function keptOut(k: Knowledge, cells: readonly Cell[], digits: DigitSet, name?: string): ProofLine[] {
  const lost = digits & setOf(k.board.digits);
  if (!lost) return [];
  const filled = cells.filter((cell) => k.digits[cell]);
  const empty = cells.filter((cell) => !k.digits[cell]);
  const [first, ...rest] = [...seenLines(k, empty, lost, name), ...markedLines(k, empty, lost)];
  if (!filled.length) return first ? [first, ...rest] : [];
  const says = { type: 'nowhere', cells: filled, digits: lost } as const;
  // Anyone sees that a filled cell has no room, so it needs no words of its own.
  if (first?.claim.kind === 'board' && isOwnNote(k, (own) => filled.every((cell) => own.digits[cell])))
    return [{ ...first, claim: { kind: 'board', says: all([first.claim.says, says]) } }, ...rest];
  const text = `${cellsText(k, filled)} ${filled.length === 1 ? `is ${k.digitAt(filled[0])}` : 'hold other digits'}`;
  return [onBoard(k, says, text), ...(first ? [first, ...rest] : [])];
}

/** The most digits that are always listed. */
const FEW = 4;

/** "r1c1 is 4", "r1c1 can only be 4 or 5", "r1c1 is at least 3" or "r1c1 is not 5". */
export function leftText(k: Knowledge, cell: Cell, among = k.candidates[cell]): string {
  const name = cellName(k.board, cell);
  const [left, gone] = [digitsOf(among), digitsOf(setOf(k.board.digits) & ~among)];
  if (left.length <= FEW || !gone.length)
    return `${name} ${k.digits[cell] ? 'is' : 'can only be'} ${anyDigit(among)}`;
  if (gone.at(-1)! < left[0]) return `${name} is at least ${left[0]}`;
  if (gone[0] > left.at(-1)!) return `${name} is at most ${left.at(-1)}`;
  return gone.length < FEW ? `${name} is not ${oneOf(gone)}` : `${name} can only be ${anyDigit(among)}`;
}

/** "r1c1 can only be 4 or 5." */
export function digitsLeft(k: Knowledge, cell: Cell, among = k.candidates[cell]): ProofLine {
  const says = { type: 'digit', cell, among } as const;
  if (k.digits[cell]) return onBoard(k, says);
  return follows(k, says, LOGIC, { text: leftText(k, cell, among), why: keptOut(k, [cell], ~among) });
}

/** "In box 4, the 9 can only go in r6c1 or r6c2." The house is a full one. */
export function placesIn(k: Knowledge, house: Pick<House, 'cells' | 'name'>, digit: Digit): ProofLine {
  const cells = house.cells.filter((cell) => has(k.candidates[cell], digit));
  const others = house.cells.filter((cell) => !has(k.candidates[cell], digit));
  return follows(
    k,
    { type: 'somewhere', cells, digits: bit(digit) },
    { rule: 'house', cells: house.cells },
    {
      text: `in ${house.name()}, the ${digit} can only go in ${anyCell(k, cells)}`,
      why: keptOut(k, others, bit(digit)),
    },
  );
}

export const placesLeft = (k: Knowledge, index: number, digit: Digit): ProofLine =>
  placesIn(k, k.houseMap.houses[index], digit);
