// What one part of a sentence says of one rule.
import type { Outline } from '../drawings/figures';
import type { Wording } from '../kinds/parts/wording';
import type { Part } from './sentences';
import { bare, isColour, isDemand, isFigure, isName, isUnknown } from './terms';
import { remembered } from '../util/remember';

/** A rule, as a sentence would know it. */
export interface Subject {
  wording: Wording;
  /** How it is drawn, where that is the setter's own picture. */
  outline?: Outline;
  /** What its colour may be called, where that is known. */
  colours?: string[];
}

export type Stance =
  /** The rule, and nothing else. */
  | 'states'
  /** The rule, with words that may change it or add another. */
  | 'says'
  /** Something that is true of the rule, and nothing else. */
  | 'agrees'
  | 'denies'
  /** It gives the rule's figure another rule, which may be in its place or beside it. */
  | 'differs'
  /** It speaks of the rule's figure, and was not understood. */
  | 'mentions'
  | undefined;

/** What a sentence calls a figure of each outline. */
export const NOUNS: Record<Outline, string[]> = {
  line: ['line', 'loop', 'loops', 'snake'],
  'bulb-line': ['thermo', 'bulb', 'line'],
  'ended-line': ['line'],
  arrow: ['arrow'],
  shade: ['shaded', 'square'],
  circle: ['circle'],
  square: ['square', 'shaded'],
  note: ['candidates', 'pencil', 'pencilmarks'],
  dot: ['dot', 'circle'],
  letter: [],
  sign: ['sign', 'arrow'],
  corner: ['circle'],
  outside: ['outside', 'clue'],
  diagonal: ['outside', 'arrow', 'diagonal'],
  cage: ['cage'],
  other: ['diagonal'],
};

const wordsOf = (...patterns: (string | undefined)[]): string[] =>
  patterns
    .flatMap((pattern) => pattern?.split(/[\s|]+/) ?? [])
    .filter((word) => word && !word.startsWith('-'));

/** "The number in the circle" and "the rule" say nothing by themselves. */
const IN_ANY_RULE = ['digit', 'rule', 'sudoku', 'clue'];

const namesFigureAndRule = (term: string): boolean =>
  ['thermo', 'arrow', 'diagonal', 'cage', 'odd', 'even'].includes(term);

const isNumber = (term: string): boolean => /^\d/.test(term);

function matches(pattern: string, terms: string[]): boolean {
  const has = (item: string): boolean => (item === '#' ? terms.some(isNumber) : terms.includes(item));
  return pattern
    .trim()
    .split(/\s+/)
    .every((item) => (item.startsWith('-') ? !has(item.slice(1)) : item.split('|').some(has)));
}

/** The pattern, with its demand in each of the other moods. */
function inOtherMoods(pattern: string): string[] {
  const [first, ...rest] = pattern.split(' ');
  const [demand] = first.split('|');
  if (!isDemand(demand) || demand.startsWith('?')) return [];
  const moods = demand.startsWith('!') ? ['?'] : ['!', '?'];
  return moods.map((mood) => [mood + bare(demand), ...rest].join(' '));
}

/** The terms that a subject is known by, and those that may stand beside them. */
const vocabularyOf = remembered(
  ({ wording: { names = [], figure, says, details = [], also }, outline }: Subject) => {
    const nouns = outline ? NOUNS[outline] : [];
    const drawn = nouns.length
      ? [...nouns, ...wordsOf(figure).filter((term) => !isFigure(term))]
      : wordsOf(figure);
    const called = figure === undefined ? [] : [...drawn, ...wordsOf(...names).filter(isName)];
    const naming = [...called, ...IN_ANY_RULE, ...wordsOf(figure, ...names)];
    const beside = [...naming, ...wordsOf(also)];
    return { called, naming, beside, all: [...beside, ...wordsOf(...says, ...details)] };
  },
);

export function stanceOf({ terms: own, topic }: Part, subject: Subject): Stance {
  const { names = [], says, details = [], against = [], instead = [], figure } = subject.wording;
  const { called, naming, beside, all } = vocabularyOf(subject);
  const fits = (terms: string[]) => (pattern: string) => matches(pattern, terms);
  const within = (allowed: string[]) => own.every((term) => allowed.includes(term) || isColour(term));
  const hasOtherTopic = own.some((term) => (isFigure(term) || isName(term)) && !all.includes(term));
  const byName = names.some(fits(own));
  const named = (byName && !own.includes('digit')) || own.some((term) => called.includes(term));
  if (hasOtherTopic && !named && !byName) return undefined;
  // "Cells with no dot" are not the dot's.
  if (figure && own.includes('unmarked')) return undefined;
  // A setter may call their own picture anything: "the snowflake".
  if (
    figure &&
    !named &&
    !(byName && own.some((term) => isName(term) || term === '159')) &&
    !topic.some((term) => called.includes(term))
  )
    return subject.outline && own.some(isUnknown) && says.some(fits(own)) ? 'says' : undefined;

  const terms =
    named || !figure ? own : [...own, ...topic.filter((term) => called.includes(term) || isColour(term))];
  const colours = terms.filter(isColour);
  if (colours.length && subject.colours?.every((colour) => !colours.includes(colour))) return undefined;

  const said = says.filter(fits(terms));
  const found = [...said, ...details.filter(fits(terms))];
  // "The digit in the circle is on its arrow" names an arrow, and is not its rule.
  const isItsName =
    byName && !(own.includes('digit') && !own.includes('rule') && own.some(namesFigureAndRule));
  const opposites = [...against, ...(figure ? ['lying|?lying'] : [])];
  if (found.length && within([...beside, ...wordsOf(...found)]))
    return said.length || isItsName ? 'states' : 'agrees';
  if (isItsName && within(naming)) return 'states';
  if (!hasOtherTopic && (named || !own.some(isUnknown))) {
    const flipped = [...says, ...details]
      .flatMap(inOtherMoods)
      .filter((pattern) => !all.includes(pattern.split(' ')[0]));
    // That digits "may be consecutive", with no word of the dot, is said of other cells.
    if (
      [...opposites, ...flipped.filter((pattern) => named || !figure || pattern.startsWith('!'))].some(
        fits(terms),
      )
    )
      return 'denies';
    if ([...instead, 'decoration'].some(fits(terms))) return 'differs';
  }
  if (said.length || (isItsName && !own.some((term) => term === 'not' || /^[!?]/.test(term)))) return 'says';
  return figure ? 'mentions' : undefined;
}

/** Every word of the part is accounted for by the subject's rule. */
export const explains =
  (part: Part) =>
  (subject: Subject): boolean =>
    ['states', 'agrees'].includes(stanceOf(part, subject) ?? '');
