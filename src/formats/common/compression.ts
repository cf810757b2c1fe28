import lz from 'lz-string';
import { checkInflatedSize, MAX_INFLATED, TOO_INFLATED } from './limits';
import { refuse } from './refusal';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** Codes 0 and 1 announce a character of 8 or 16 bits; 2 ends the stream; the rest name earlier phrases. */
const END = 2;

/**
 * How long a payload would be once unpacked (counting no further than the limit), or undefined if it is damaged.
 * lz-string has no limit of its own, and a few kilobytes can stand for hundreds of megabytes, so this walks the
 * same codes as it does but keeps only the length of each phrase.
 */
export function unpackedLength(payload: string): number | undefined {
  let position = 0;
  const read = (bits: number) => {
    let value = 0;
    for (let bit = 0; bit < bits; bit++, position++) {
      const sextet = Math.max(0, ALPHABET.indexOf(payload.charAt(Math.floor(position / 6))));
      value |= ((sextet >> (5 - (position % 6))) & 1) << bit;
    }
    return value;
  };
  const phrases = [0, 0, 0];
  let previous = 0;
  let total = 0;
  while (total <= MAX_INFLATED) {
    let code = read(32 - Math.clz32(phrases.length));
    if (position > payload.length * 6) return undefined;
    if (code === END) break;
    if (code < END) {
      read(code ? 16 : 8);
      code = phrases.push(1) - 1;
    }
    if (previous) phrases.push(previous + 1);
    if (code >= phrases.length) return undefined;
    previous = phrases[code];
    total += previous;
  }
  return total;
}

/** The text in an lz-string Base64 payload, or undefined if it is damaged. Whatever follows its end is ignored. */
export function unpack(payload: string): string | undefined {
  const length = unpackedLength(payload);
  if (!length) return undefined;
  if (length > MAX_INFLATED) refuse(TOO_INFLATED);
  const text = lz.decompressFromBase64(payload);
  checkInflatedSize(text);
  return text;
}

export function pack(text: string): string {
  checkInflatedSize(text);
  return lz.compressToBase64(text);
}
