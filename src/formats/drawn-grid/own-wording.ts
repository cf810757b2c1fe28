// An export's rules text is the setter's prose followed by our wording, which changes between releases. Ours is not
// prose, since it adds no rule. A fingerprint in the metadata tells it apart, and fails if anyone has changed it.
import { hash } from '../../util/hash';

export const fingerprint = (wording: string): string => `${wording.length} ${hash(wording)}`;

export const shortPrint = (text: string): string => hash(text).slice(-6);

/** Of a sentence's words, without the numbers, cells and lists of them that vary with the puzzle. */
function sentencePrint(sentence: string): string {
  const words = sentence.split(/[\s,;]+/).filter((word) => !/^(r\dc\d|[\d-]*|and|or)$/.test(word));
  return words.length ? shortPrint(words.join(' ')) : '';
}

/** Version 0.1 wrote no fingerprint. These are the prints of all its sentences: for a plain killer, and beside rule lines. */
const PLAIN = `zpdh08 hn28m7 eac785 ps7z3y ma1v89 s0pruh e3cius lvdm5d n9em7g bu4cwc z64650 603b8f
  q9674g ob87ho rlldep`;
const BESIDE_LINES = `${PLAIN}
  jjdfql 9qw7kq kyar8a 3db52x stcuua 7drian yjcx5p jsutpi ihwpdb 7m4ws8 kl41ly o8z5xs
  9e5t98 9verbz qwv7pp ffwt0e oiwu0h qxbgas cd9mq1 ob6vor knzmi5 ui45ew nvw7ss 4nju1o
  qosml4 nsihq1 za6nsq 4q60lw 2gofkb 8dmql9 zy2yc8 av0ciw mdzazi 0lmwcy`;

/** Where our wording starts, if it is there as we wrote it. `hasLines` says that our rule lines came with it. */
export function wordingStart(text: string, print: string | undefined, hasLines: boolean): number | undefined {
  if (print) {
    const start = text.length - parseInt(print);
    return fingerprint(text.slice(start)) === print ? start : undefined;
  }
  const start = Math.max(text.lastIndexOf('Sudoku: Put '), text.lastIndexOf('Digits: Put '));
  const isOurs = (sentence: string) => (hasLines ? BESIDE_LINES : PLAIN).includes(sentencePrint(sentence));
  return start >= 0 && text.slice(start).split(/[.:]/).every(isOurs) ? start : undefined;
}
