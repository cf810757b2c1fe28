// The ways to make the lines of a proof, and to word a finding. Unless it is given words, a line says its statement.
import { cellName, type Cell } from '../../grid/board';
import { SET_SIZE, setOf, type DigitSet } from '../../grid/digits';
import type { CageId } from '../../puzzle/cages';
import type { PartReading } from '../../puzzle/facts';
import { total, unique } from '../../util/lists';
import { allOf, capital, rangesOf } from '../../util/words';
import type { House } from '../knowledge/house-map';
import type { Knowledge } from '../knowledge/knowledge';
import { notedSums } from '../knowledge/loop-sums';
import { all, digitsIn, merged, summing, type Conclusion, type Statement } from '../knowledge/statement';
import type { Wording } from './deduction';
import {
  anyDigit,
  cageText,
  cellsText,
  focusOf,
  inWhatIf,
  isOwnNote,
  stated,
  together,
  wordCount,
  type Shown,
} from './phrases';
import type { Claim, Focus, Ground, ProofLine } from './step';

/** What a line has besides its claim. It lights what its statement speaks of, and `cells` and `cages` too. */
export interface Extras extends Partial<Focus> {
  /** With no capital or full stop. */
  text?: string;
  why?: ProofLine[];
}

export const sentence = (text: string): string => `${capital(text)}.`;

const isCase = ({ kind }: Claim): boolean => kind === 'suppose' || kind === 'case';

const keyOf = ({ claim }: ProofLine): string =>
  JSON.stringify('says' in claim ? [isCase(claim), claim.says] : claim);

/**
 * Leaves out the lines that only say again what one before them has said, at any depth. What is said inside a
 * supposition is forgotten when that ends.
 */
export function withoutRepeats(lines: readonly ProofLine[], said = new Set<string>()): ProofLine[] {
  return lines.flatMap(({ why = [], ...own }) => {
    const { kind } = own.claim;
    const key = keyOf(own);
    const isRepeat = said.has(key) && (kind === 'board' || kind === 'standing' || kind === 'follows');
    const reasons = withoutRepeats(why, isCase(own.claim) ? new Set(said) : said);
    // A later line may lean on a reason that only this one cites.
    if (isRepeat) return reasons;
    said.add(key);
    return reasons.length ? { ...own, why: reasons } : own;
  });
}

export const wordsIn = (lines: readonly ProofLine[] = []): number =>
  total(lines.map(({ text, why }) => wordCount(text) + wordsIn(why)));

const deniedBy = (claim: Claim) =>
  claim.kind === 'follows' && claim.says.type === 'not' ? claim.says.of : undefined;

/** Marks the readings that a line shows only to rule them out. */
function judged(claim: Claim, lit: Focus): Focus {
  const denied = deniedBy(claim);
  const isRefuted = ({ sum }: PartReading) =>
    denied?.type === 'sum'
      ? sum !== undefined && denied.among.includes(sum)
      : claim.kind === 'suppose' || claim.kind === 'impossible' || (!!denied && denied.type !== 'all');
  const readings = lit.readings?.map((own): PartReading =>
    isRefuted(own) ? { ...own, refuted: true } : own,
  );
  return readings ? { ...lit, readings } : lit;
}

export function line(claim: Claim, text: string, { why, ...lit }: Extras = {}): ProofLine {
  const focus = together('says' in claim ? [focusOf(claim.says), lit] : [lit]);
  return {
    text: sentence(text),
    lit: judged(claim, focus),
    claim,
    ...(why?.length && { why }),
  };
}

export const onBoard = (k: Knowledge, says: Statement, text = stated(k, says), cells?: Cell[]): ProofLine =>
  line({ kind: 'board', says }, text, { cells });

/** "Your notes say that cage A holds a 5", where the player's own board shows that. */
export const fromNotes = (
  k: Knowledge,
  says: Statement,
  isShown: Shown,
  clause = stated(k, says),
): ProofLine => onBoard(k, says, isOwnNote(k, isShown) ? `your notes say that ${clause}` : inWhatIf(clause));

export const follows = (k: Knowledge, says: Statement, by: Ground, extras: Extras = {}): ProofLine =>
  line({ kind: 'follows', says, by }, extras.text ?? `so ${stated(k, says)}`, extras);

/** To be followed by a supposition for each of the values that it leaves. */
export const split = (k: Knowledge, says: Statement, by: Ground, extras: Extras = {}): ProofLine =>
  line({ kind: 'split', says, by }, extras.text ?? stated(k, says), extras);

export const impossible = (by: Ground, text: string, extras: Extras = {}): ProofLine =>
  line({ kind: 'impossible', by }, text, extras);

/** `why` ends with an `impossible` line, or with a split and its cases. */
export const suppose = (k: Knowledge, says: Statement, why: ProofLine[], extras: Extras = {}): ProofLine =>
  line({ kind: 'suppose', says }, extras.text ?? `suppose that ${stated(k, says)}`, { ...extras, why });

/** A supposition that one rule ends at once, in one line. */
export const supposeInVain = (
  says: Statement,
  endsBy: Ground,
  text: string,
  extras: Extras = {},
): ProofLine => line({ kind: 'suppose', says, endsBy }, text, extras);

/** The suppositions that have none inside them. */
export const casesIn = (lines: readonly ProofLine[] = []): number =>
  total(lines.map(({ claim, why }) => Math.max(isCase(claim) ? 1 : 0, casesIn(why))));

/** Where the first line would only say the gist again, its reasons come before it. */
function reasonsFirst(text: string, lines: ProofLine[]): ProofLine[] {
  const [{ why, ...first }, ...rest] = lines;
  const isRepeat = capital(text).startsWith(first.text);
  return why && isRepeat && first.claim.kind !== 'suppose' ? [...why, first, ...rest] : lines;
}

/** `subject` ends "Look at…", and `text` is whole sentences. */
export function about(subject: string, where: Partial<Focus>, text: string, lines: ProofLine[]): Wording {
  const why = withoutRepeats(lines);
  // Deeper lines would light most of the board, and each line's readings at once would hide one another.
  const near = why.flatMap(({ lit, claim, why: inner = [] }) => [
    { lit, claim },
    ...inner.map((own) => (claim.kind === 'suppose' ? { ...own, lit: judged(claim, own.lit) } : own)),
  ]);
  const { cells, cages } = together(near.map(({ lit }) => lit));
  // One case of several, drawn alone, would pass for the answer.
  const readings = near.findLast(({ lit, claim }) => lit.readings && deniedBy(claim)?.type !== 'all')?.lit
    .readings;
  return {
    look: `Look at ${subject}.`,
    where: together([where]),
    text: capital(text),
    because: { cells, cages, ...(readings && { readings }) },
    why: why.length ? reasonsFirst(text, why) : why,
  };
}

export const aboutHouse = (house: House, text: string, why: ProofLine[]): Wording =>
  about(house.name(), { cells: house.cells }, text, why);

export const aboutCell = (k: Knowledge, cell: Cell, text: string, why: ProofLine[]): Wording =>
  about(cellName(k.board, cell), { cells: [cell] }, text, why);

/** A proof whose first line is the start of its gist begins instead with the cage's printed sum. */
export function aboutCage(k: Knowledge, id: CageId, text: string, why: ProofLine[]): Wording {
  const told = about(cageText(k, id), { cages: [id] }, text, why);
  const { sum, size } = k.cages[id];
  if (sum === undefined || !told.why.length || !told.text.startsWith(told.why[0].text)) return told;
  const printed = onBoard(k, summing(id, sum), `${cageText(k, id)} has ${size} digits that make ${sum}`);
  return { ...told, why: [printed, ...told.why] };
}

/** The digits that the conclusions strike out, with the cells that lose the same ones together. */
export function struckDigits(conclusions: readonly Conclusion[]): { cells: Cell[]; digits: DigitSet }[] {
  const struck = digitsIn(conclusions, 'nowhere');
  const cells = unique(struck.map(({ cell }) => cell));
  const lost = cells.map((cell) =>
    setOf(struck.filter((own) => own.cell === cell).map(({ digit }) => digit)),
  );
  return unique(lost).map((digits) => ({ digits, cells: cells.filter((_, i) => lost[i] === digits) }));
}

/** "r1c1 is 3", "r1c1 and r1c2 cannot be 1 or 2; r2c1 cannot be 9". */
export function changesText(k: Knowledge, conclusions: readonly Conclusion[]): string {
  const struck = struckDigits(conclusions);
  const clauses = [
    ...digitsIn(conclusions, 'digit').map(({ cell, digit }) => `${cellName(k.board, cell)} is ${digit}`),
    ...struck.map(({ cells, digits }) => `${cellsText(k, cells)} cannot be ${anyDigit(digits)}`),
  ];
  const hasLists = struck.some(({ cells, digits }) => cells.length > 1 || SET_SIZE[digits] > 2);
  return hasLists ? clauses.join('; ') : allOf(clauses);
}

/** The last line of a proof of digits that are placed or struck out: "So r1c1 cannot be 9." */
export function changesLine(
  k: Knowledge,
  conclusions: readonly Conclusion[],
  by: Ground,
  lead = 'so',
): ProofLine {
  const placed = conclusions.filter(({ type }) => type === 'digit');
  const struck = struckDigits(conclusions).map((group): Statement => ({ type: 'nowhere', ...group }));
  return follows(k, all([...placed, ...struck]), by, { text: `${lead} ${changesText(k, conclusions)}` });
}

const FEW_SUMS = 3;

/** "cage A does not sum to 24 or 25", "r1c1 is 3". Of a cage's sums, it names those that go or those that stay: the fewer. */
export function conclusionsText(k: Knowledge, conclusions: readonly Conclusion[]): string {
  const digits = conclusions.filter(({ type }) => type === 'digit' || type === 'nowhere');
  const others = merged(conclusions.filter((own) => !digits.includes(own))).map((says): Statement => {
    if (says.type !== 'not' || says.of.type !== 'sum') return says;
    const { cage, among: lost } = says.of;
    const among = notedSums(k, cage).filter((sum) => !lost.includes(sum));
    return among.length && rangesOf(among).length <= Math.max(FEW_SUMS, rangesOf(lost).length)
      ? { type: 'sum', cage, among }
      : says;
  });
  return allOf([
    ...(others.length ? [stated(k, all(others))] : []),
    ...(digits.length ? [changesText(k, digits)] : []),
  ]);
}
