// What the words for every idea about a cage share: a clause, and the lines that back what a case knows of its cage.
// What was supposed or derived has been said already.
import { cellName, type Cell } from '../../grid/board';
import { SET_SIZE, SET_SUM, setOf, type DigitSet } from '../../grid/digits';
import type { CageId } from '../../puzzle/cages';
import { unique } from '../../util/lists';
import { oneOfSums } from '../../util/words';
import { reachIn, saidIn, type CageSplit, type Case } from '../cases/case';
import type { Knowledge } from '../knowledge/knowledge';
import { shows } from '../knowledge/learn';
import { being, holding, not, type Statement, type StatementOf } from '../knowledge/statement';
import { digitsLeft, keptOut } from '../proof/candidates';
import { follows, fromNotes, onBoard, type Extras } from '../proof/lines';
import { anyCell, anyDigit, cageText, cellsText, everyDigit, stated } from '../proof/phrases';
import { standingSums } from '../proof/standing-facts';
import type { Ground, ProofLine } from '../proof/step';

/** Words about a cage, given what to call it: "cage A" in a line of its own, and "it" within a longer sentence. */
export type Clause = (who: string) => string;

/** One inference in words, with the lines that it cites and what it lights. */
export interface Inference extends Omit<Extras, 'text'> {
  by: Ground;
  clause: Clause;
  /** The digits that it relies on the cage not having. They are said with it, unless they just have been. */
  absent?: DigitSet;
}

export interface SplitWording extends Inference {
  /** What it leaves, unless that is nothing or just its one option. */
  says?: Statement;
  /** One for each of the split's `groups`. */
  groups?: (Inference & { says: Statement })[];
}

/** By idea: the words for what it found. */
export type IdeaWords = {
  [Name in CageSplit['idea']]: (c: Case, split: CageSplit & { idea: Name }) => SplitWording;
};

/** What a reader has just been told: the cage that "it" would be taken to mean, and digits that it does not have. */
export interface Context {
  it?: CageId;
  absent?: DigitSet;
  /** The sentence has already supposed or inferred something. */
  underWay?: boolean;
  /** What the sentence is to suppose. */
  supposed?: Statement;
  /** The facts of the board have been cited, and need no saying. */
  isCited?: boolean;
}

export const whoText = ({ k, cage }: Case, { it }: Context = {}): string =>
  it === cage.id ? 'it' : cageText(k, cage.id);

export function clauseOf(c: Case, { clause, absent = 0 }: Inference, context: Context = {}): string {
  const supposed = c.barred & ~c.k.notes[c.cage.id].barred;
  const news = absent & ~supposed & ~(context.it === c.cage.id ? (context.absent ?? 0) : 0);
  const who = whoText(c, context);
  if (!news) return clause(who);
  const lacks = `has no ${news & c.barred ? '' : 'place for '}${anyDigit(news)}`;
  // Said first in mid-sentence, a fact of the board would read as following from what came before.
  return context.underWay ? `${clause(who)} (it ${lacks})` : `${who} ${lacks}, so ${clause('it')}`;
}

/** The context once an inference about the cage has been told. */
export const after = (c: Case, { absent = 0 }: Inference, context: Context = {}): Context => ({
  it: c.cage.id,
  underWay: true,
  absent: absent | (context.it === c.cage.id ? (context.absent ?? 0) : 0),
});

export const byCage = ({ cage }: Case): Ground => ({ rule: 'cage', cage: cage.id });

/** The most cells that a line names; any more are only lit. */
const NAMED_CELLS = 4;

/** A cell whose digits were stated, so that the board adds nothing. */
const isStated = (c: Case, cell: Cell): boolean =>
  saidIn(c).some((said) =>
    said.type === 'digit' ? said.cell === cell : said.type === 'somewhere' && said.cells[0] === cell,
  );

/** The notes that narrow a cage's shapes without being a cell or a wall of it. */
export function citeShapeNotes(k: Knowledge, cage: CageId): ProofLine[] {
  const { takesOne, struckShapes, known } = k.notes[cage];
  const open = takesOne.filter((cells) => !cells.some((cell) => known.includes(cell)));
  const struck = not({ type: 'shape', cage, among: struckShapes });
  return [
    ...open.map((cells) => onBoard(k, not({ type: 'avoids', cage, cells }))),
    ...(struckShapes.length ? [fromNotes(k, struck, () => true)] : []),
  ];
}

/** Nothing for a cage whose cells are all known. */
export function citeReach(c: Case): ProofLine[] {
  const { k, cage, layout } = c;
  if (!layout.open.length) return [];
  const places = layout.open.length > NAMED_CELLS ? 'the cells that are lit' : anyCell(k, layout.open);
  const says = { type: 'within', cage: cage.id, cells: reachIn(c) } as const;
  const text = `besides ${cellsText(k, layout.known)}, ${cageText(k, cage.id)} can only reach ${places}`;
  return [follows(k, says, { rule: 'shape', cage: cage.id }, { text, why: citeShapeNotes(k, cage.id) })];
}

/** "Your notes say that cage A is 1479 or 1578." */
export function notedSetsLine(k: Knowledge, id: CageId): ProofLine {
  const { sets } = k.notes[id];
  return fromNotes(k, being(id, sets!), (own) => own.notes[id].sets === sets);
}

/** The note that says so: the cage's sets, or else a note of its own. */
function notedDigitsLine(k: Knowledge, says: StatementOf<'holds' | 'lacks'>): ProofLine {
  const isOfSets = k.notes[says.cage].sets?.every(
    (set) => (set & says.digits) === (says.type === 'holds' ? says.digits : 0),
  );
  return isOfSets ? notedSetsLine(k, says.cage) : fromNotes(k, says, (own) => shows(own, says));
}

/** Why the cells cannot give the cage any of the digits. */
export function citeKeptOut(c: Case, cells: readonly Cell[], digits: DigitSet): ProofLine[] {
  const { k, cage } = c;
  const noted = k.notes[cage.id].barred & digits;
  const unstated = cells.filter((cell) => !isStated(c, cell));
  const lost = unstated.map((cell) => digits & ~c.barred & ~k.candidates[cell]);
  const lacks = { type: 'lacks', cage: cage.id, digits: noted } as const;
  const losing = (own: DigitSet) => unstated.filter((_, i) => lost[i] === own);
  const isAll = (own: DigitSet) => losing(own).length === reachIn(c).length;
  const name = `every empty cell ${c.layout.open.length ? 'in reach ' : ''}of ${cageText(k, cage.id)}`;
  return [
    ...(noted ? [notedDigitsLine(k, lacks)] : []),
    ...unique(lost).flatMap((own) => keptOut(k, losing(own), own, isAll(own) ? name : undefined)),
  ];
}

/** What a cell in the cage's reach can be. */
export function citeCell(c: Case, cell: Cell): ProofLine[] {
  if (isStated(c, cell)) return [];
  return [digitsLeft(c.k, cell), ...citeKeptOut(c, [], c.k.candidates[cell] & c.barred)];
}

/** Why the cage has none of the digits. */
export function citeUnusable(c: Case, digits: DigitSet): ProofLine[] {
  const { k, cage } = c;
  const placeless = digits & setOf(k.board.digits) & ~c.barred;
  const noted = citeKeptOut(c, [], digits);
  if (!placeless) return noted;
  return [
    ...noted,
    follows(k, { type: 'lacks', cage: cage.id, digits: placeless }, byCage(c), {
      text: `${cageText(k, cage.id)} has no place for ${anyDigit(placeless)}`,
      cells: [...c.layout.open],
      why: [...citeShapeNotes(k, cage.id), ...citeKeptOut(c, reachIn(c), placeless)],
    }),
  ];
}

/** Why a cell of the cage has only one digit, where the case may have taken its others away. */
function citeSettled(c: Case, cell: Cell): ProofLine[] {
  const among = c.layout.candidates[cell];
  const why = citeCell(c, cell);
  if (!why.length || among === c.k.candidates[cell]) return why;
  const text = `that leaves ${cellName(c.k.board, cell)} only ${anyDigit(among)}`;
  return [...why, follows(c.k, { type: 'digit', cell, among }, byCage(c), { text })];
}

/** Why the cage holds the digits. */
export function citeHeld(c: Case, digits: DigitSet): ProofLine[] {
  const { k, cage, layout } = c;
  const name = cageText(k, cage.id);
  const cells = layout.known.filter(
    (cell) => SET_SIZE[layout.candidates[cell]] === 1 && layout.candidates[cell] & digits,
  );
  const written = cells.filter((cell) => k.digits[cell] && k.notes[cage.id].known.includes(cell));
  const noted = k.notes[cage.id].held & digits & ~layout.settled;
  const facts = written.map((cell) => ({ type: 'digit', cell, among: k.candidates[cell] }) as const);
  const text = `${name} already has ${everyDigit(setOf(written.map((cell) => k.digits[cell])))}`;
  return [
    ...(written.length ? [onBoard(k, { type: 'all', of: facts }, text)] : []),
    ...cells.filter((cell) => !written.includes(cell)).flatMap((cell) => citeSettled(c, cell)),
    ...(noted ? [notedDigitsLine(k, holding(cage.id, noted))] : []),
  ];
}

/** The sums that the puzzle, the cage's digits or a note give it. */
export function notedSumsLine(k: Knowledge, id: CageId): ProofLine {
  const { sums, sets } = k.notes[id];
  if (!sums) return standingSums(k, id);
  const says = { type: 'sum', cage: id, among: sums } as const;
  if (k.cages[id].sum !== undefined || k.isFilled(id)) return onBoard(k, says);
  const isShown = (own: Knowledge) => own.notes[id].sums === sums;
  if (!sets?.every((set) => sums.includes(SET_SUM[set]))) return fromNotes(k, says, isShown);
  return fromNotes(k, says, isShown, `${stated(k, being(id, sets))}, which makes ${oneOfSums(sums)}`);
}

/** The note on the cage's sums, unless its sum is printed. */
export const citeSums = ({ k, cage }: Case): ProofLine[] =>
  cage.sum === undefined ? [notedSumsLine(k, cage.id)] : [];
