// The ways to make a line of a proof. Unless it is given words, a line says its statement.
import { total } from '../../util/lists';
import { capital } from '../../util/words';
import type { Knowledge } from '../knowledge/knowledge';
import type { Statement } from '../knowledge/statement';
import type { Claim, Ground } from './claim';
import { focusOf, stated, together } from './statements';
import type { Focus, ProofLine } from './step';

/** What a line has besides its claim. It lights what its statement speaks of, and `cells` and `cages` too. */
export interface Extras extends Partial<Focus> {
  /** With no capital or full stop. */
  text?: string;
  why?: ProofLine[];
}

export const sentence = (text: string): string => `${capital(text)}.`;

const keyOf = ({ claim }: ProofLine): string =>
  JSON.stringify('says' in claim ? [claim.kind === 'suppose', claim.says] : claim);

/** Leaves out the lines that only say again what one before them has said. */
export function withoutRepeats(lines: readonly ProofLine[]): ProofLine[] {
  if (lines.length < 2) return [...lines];
  const keys = lines.map(keyOf);
  return lines.filter(({ claim }, i) => claim.kind === 'split' || keys.indexOf(keys[i]) === i);
}

export function line(claim: Claim, text: string, { why, ...lit }: Extras = {}): ProofLine {
  return {
    text: sentence(text),
    lit: together('says' in claim ? [focusOf(claim.says), lit] : [lit]),
    claim,
    ...(why?.length && { why: withoutRepeats(why) }),
  };
}

export const onBoard = (k: Knowledge, says: Statement, extras: Extras = {}): ProofLine =>
  line({ kind: 'board', says }, extras.text ?? stated(k, says), extras);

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
  total(lines.map(({ claim, why }) => Math.max(claim.kind === 'suppose' ? 1 : 0, casesIn(why))));
