// What a setter's own words say about a kind of rule.
import { COLOUR_WORDS, colourNames } from '../drawings/colour-names';
import type { Rule } from '../puzzle/puzzle';

const DIAGONAL = /(main|long|marked|indicated|positive|negative|both|blue) diagonal|diagonal.{0,30}repeat/;

/** How setters put a rule when they do not call it by its name. A kind that is not here is known by its name alone. */
const PHRASES: Partial<Record<Rule['kind'], RegExp>> = {
  killer: /cage/,
  'allowed-digits': /candidate|pencil ?mark|one of (those|these|the) (digits|numbers)/,
  'anti-king': /king['’]?s? move|anti.?king|touch(ing)? diagonally|diagonally (adjacent|touch)/,
  'anti-knight': /knight/,
  between: /between (those|these|the (digits|values|numbers|two|circle))|strictly between/,
  clone: /identical|same (digits|numbers) in the same/,
  'column-indexer': /index|(indicates?|tells?|gives?|shows?) .{0,20}(column|(position|location) .{0,30}row)/,
  'row-indexer': /index|(indicates?|tells?|gives?|shows?) .{0,20}(row|(position|location) .{0,30}column)/,
  'counting-circles':
    /how many circles|number of circles|that (many|number of) circles|times .* in (a )?circle/,
  difference: /consecutive|differ|kropki/,
  'disjoint-groups': /disjoint|same (relative )?(position|place|location) (in|within|of)/,
  'double-arrow': /sum of the (two )?(digits|numbers) in the (two )?circles|same sum as .*circle/,
  entropic: /entrop|low.*(medium|middle|mid).*high|high.*(medium|middle|mid).*low/,
  'equal-sums': /same (sum|total)|equal sum/,
  'extra-region':
    /(extra|additional) region|windoku|(not|never|no|without) (be )?repeat|^(?!.*\brow).*contains? (all )?(the )?(digits|numbers) (from )?1\D{1,9}[69]/,
  'falling-diagonal': DIAGONAL,
  'rising-diagonal': DIAGONAL,
  'greater-than': /inequalit|greater|smaller|lower|less than|larger/,
  'little-killer': /diagonal/,
  maximum: /greater|larger|higher|bigger|fortress/,
  minimum: /smaller|lower|less than/,
  modular: /modul|\bmod\b|remainder|1.{0,2}4.{0,2}7/,
  nabner: /no two .*consecutive|not? .*consecutive/,
  'no-ratio': /\ball (possible |such )?(black |kropki )?(dots|ratios)|negative constraint/,
  'no-xv': /\ball (possible |such )?(x|v)|negative constraint|(not|never|cannot) (sum|add)( up)? to (5|10)/,
  'non-consecutive':
    /non.?consecutive|(not|never|cannot|no two).{0,50}consecutive|consecutive.{0,40}(not|never)|\ball (possible |such )?(white |kropki )?dots|negative constraint/,
  'numbered-room': /room|nth|xth/,
  palindrome: /palindrom|same (in both|forwards?|from (both|either))/,
  'parity-line': /parity|alternat|odd and (one )?even|even and (one )?odd/,
  quadruple: /quad|(four|4) (surrounding |adjacent )?cells|surrounding|2.?x.?2/,
  ratio: /double|twice|kropki|1:2|2:1/,
  'region-sum': /(same|equal) (sum|total)|sum (to )?the same|box borders|equal .*each (3x3 )?box/,
  renban: /consecutive/,
  sandwich: /between (the )?(digits? |numbers? )?(1|one|smallest|lowest|highest|largest) and/,
  skyscraper: /building|visible/,
  'slow-thermometer': /slow|(stay|remain) the same|not decrease|never decrease/,
  thermometer: /thermo|increas/,
  whispers: /whisper|differ.{0,40}(at least|or (more|greater|higher))|at least \w+ apart|minimum difference/,
  'x-sum': /first ['"]?[xn]\b|first (cell|digit) .*how many/,
  xv: /\b[xv]\b|(sum|add)s?( up)? to/,
  zipper: /equal distance|equidistant|same distance/,
};

export const sentencesOf = (prose: string): string[] =>
  prose
    .slice(0, 20_000)
    // A heading belongs with the sentence below it.
    .replace(/^([^\n.!?]{1,30}?):?\n+(?=\S)/gm, '$1: ')
    .split(/\n|(?<=[.!?])\s+(?=\p{Lu})/u)
    .map((sentence) =>
      sentence
        .replace(/^[\s•*+-]+/, '')
        .trim()
        .slice(0, 400),
    )
    .filter(Boolean);

export const namesKind = (sentence: string, kind: Rule['kind']): boolean =>
  new RegExp(`\\b${kind.replaceAll('-', '.?')}`, 'i').test(sentence);

export const speaksOf = (sentence: string, kind: Rule['kind']): boolean =>
  namesKind(sentence, kind) || !!PHRASES[kind]?.test(sentence.toLowerCase());

/** "Not all dots are given" names a rule only to say that it does not apply. */
export const denies = (sentence: string): boolean =>
  /not all|no negative|not necessarily|(may|might) (not )?be (given|other|consecutive)|does not apply|doesn.t apply/i.test(
    sentence,
  );

const wordsOf = (sentence: string): string[] => sentence.toLowerCase().split(/\P{L}+/u);

/** 1 if it names this colour, -1 if it names only others, and 0 if it names none. */
export function colourAgreement(sentence: string, colour: string): number {
  const named = wordsOf(sentence).filter((word) => COLOUR_WORDS.includes(word));
  return named.some((word) => colourNames(colour).includes(word)) ? 1 : -Math.sign(named.length);
}

const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** The digits from 1 to 9 that it mentions, in figures or in words. */
export const digitsNamed = (sentence: string): string[] => [
  ...(sentence.match(/\b[1-9]\b/g) ?? []),
  ...wordsOf(sentence).flatMap((word) =>
    NUMBER_WORDS.includes(word) ? String(NUMBER_WORDS.indexOf(word) + 1) : [],
  ),
];
