// Ready-made formulas from pieces. There are thousands, so only those that are asked for are ever made.
import {
  COUNT,
  EACH,
  FILTERS,
  MEASURES,
  PROPERTIES,
  EXTENTS,
  SQUARE,
  SUM,
  TARGETS,
  DIGIT_SORTS,
  type Filter,
  type Piece,
  type Extent,
  type Target,
  type Test,
} from './pieces';
import { WHOLE_RULES, type ReadyMade } from './ready-made';
import { unique } from '../util/lists';

/** Each of these makes another rule of a sentence, unless one of the pieces accounts for it. */
const CHANGES = `not sum product most least average differ count different greater less at-least at-most double ratio
  consecutive odd even parity prime low high remainder mod modulo multiple divisible except some lying unmarked increase
  decrease first last second third fourth fifth sixth next tens units end tip between adjacent around row column box
  longest rounded`;

const NO_FILTER: Filter = { name: '', says: [''], test: '', sure: true };

/** What is said of the digits: a property, or a measure with its target. Its maths is a truth. */
type Condition = Test;

function conditionOf(measure: Test, filter: Filter, target: Target): Condition {
  const of = filter.name && ` of ${filter.name} digits`;
  const which = filter.name && `${filter.name} `;
  const words =
    measure === COUNT ? measure.words.replace('%', which) : `${which && `that are ${which}`}${measure.words}`;
  const value = /^(sum|product)_D\(S\)$|^\|/.test(measure.maths) ? measure.maths : `(${measure.maths})`;
  return {
    ...joined([measure, filter, target]),
    name: `${measure.name}${of}${target.name && ` is ${target.name}`}`,
    words: words.replace(/\bn\b/, target.words),
    maths: `${measure.lead ?? ''} ${target.maths.replace('V', value)}`
      .trim()
      .replace(/\bS\b/g, filter.test ? `⟨b : b in S, ${filter.test}⟩` : 'S'),
    size: measure.size,
  };
}

/** No term of the pattern serves two pieces. */
function isApart(pattern: string): boolean {
  const terms = pattern.split(' ').flatMap((item) => (/^(-|m$)/.test(item) ? [] : item.split('|')[0]));
  return unique(terms).length === terms.length;
}

/** A sentence must have a pattern of each. */
function joined(pieces: Piece[]): Omit<Piece, 'name'> {
  const all = pieces.reduce(
    (starts, { says }) => starts.flatMap((start) => says.map((rest) => `${start} ${rest}`.trim())),
    [''],
  );
  return {
    says: all.filter(isApart),
    also: pieces.map(({ also }) => also ?? '').join(' '),
    sure: pieces.every(({ sure }) => sure) && isApart(all[0] ?? ''),
    m: pieces.find(({ m }) => m)?.m,
    sign: pieces.find(({ sign }) => sign)?.sign,
  };
}

/** The pattern with a "not", or with one of its terms forbidden. */
function denied(pattern: string): string {
  const items = pattern.split(' ').map((item) => item.split('|'));
  const forbidden = (terms: string[]) =>
    terms.filter((term) => /^[a-z]{2}/.test(term)).map((term) => `!${term}`);
  return [
    ...items.map((terms) => [...terms, ...forbidden(terms)]),
    ['not', '!touch', ...forbidden(items.flat())],
  ]
    .map((terms) => terms.join('|'))
    .join(' ');
}

function opposite(condition: Condition): Condition {
  const [words, maths] = condition.forbidden ?? [
    condition.words.replace(
      /^(that are \S+ )?(are )?/,
      (_, which = '', are) => `${which}${are ? 'are not ' : 'do not '}`,
    ),
    condition.maths.replace(/^(forall e in S: )?(.*)/, '$1not ($2)'),
  ];
  const name = `Forbidden: ${condition.name[0].toLowerCase()}${condition.name.slice(1)}`;
  return {
    ...condition,
    name,
    words,
    maths,
    says: condition.says.map(denied),
    sure: condition.sure && !!condition.forbidden,
  };
}

/** Some of the combinations would say nothing, or what a kind or a plainer one says. */
function isWorthSaying(extent: Extent, measure: Test, filter: Filter, target: Target): boolean {
  if (DIGIT_SORTS.includes(target) && measure !== EACH) return false;
  if (target === SQUARE && measure.large && !extent.size) return false;
  if (measure.sign && (filter.name || target.name)) return false;
  if (filter.test.includes('OWN') && target.name) return false;
  if (measure === EACH) return !filter.name && (!!target.name || extent.size === 1);
  if (extent.size === 1) return false;
  if (measure === COUNT) return !!filter.name || extent.cells.includes('⟨');
  return !filter.name || (measure === SUM && !extent.size);
}

const nameIn = (extent: Extent, condition: string): string =>
  extent.name ? `${condition}, ${extent.name}` : condition;

function readyMadeOf(extent: Extent, condition: Condition): ReadyMade | undefined {
  const [ownMaths, ownWords] = extent.own ?? [];
  const usesOwn = extent.own ? /\b(n|OWN)\b/.test(condition.maths) : !condition.maths.includes('OWN');
  const needsTwo = !!condition.size && extent.size !== 2;
  if (
    !usesOwn ||
    (needsTwo && !extent.twoAt) ||
    (extent.size === 1 && !condition.maths.startsWith(EACH.lead!))
  )
    return undefined;
  // With no figure to show it, the number is written into the formula.
  const written =
    extent.on === 'grid' && /\bn\b/.test(condition.maths) && !/\bm\b/.test(condition.maths) ? 'm' : undefined;
  const filled = (text: string, own = written as string | undefined) =>
    own ? text.replace(/\b(n|OWN)\b/g, own) : text;
  const maths =
    `${extent.lead ?? ''} ${filled(condition.maths, ownMaths).replace(/\bS\b/g, extent.cells)}`.trim();
  const { m, ...wording } = joined([condition, extent, { name: '', says: [written ?? ''], sure: true }]);
  return {
    ...wording,
    name: nameIn(extent, condition.name),
    words: `${extent.they} ${filled(condition.words, ownWords)}.`,
    maths,
    m: /\bm\b/.test(maths) ? m : undefined,
    on: extent.on,
    length: needsTwo ? extent.twoAt : undefined,
    unless: CHANGES,
  };
}

/** Every formula that the wanted pieces make in these extents, with its opposite if that is wanted too. */
export function composed(
  extents: Extent[],
  isWanted: (piece: Piece) => boolean,
  isDenied: boolean,
): ReadyMade[] {
  const [measures, properties] = [MEASURES, PROPERTIES].map((all) => all.filter(isWanted));
  const [filters, targets] = [[NO_FILTER, ...FILTERS.filter(isWanted)], TARGETS.filter(isWanted)];
  const measured = measures.flatMap((measure) =>
    filters.flatMap((filter) => targets.map((target) => [measure, filter, target] as const)),
  );
  return extents.flatMap((extent) =>
    [
      ...measured.filter((each) => isWorthSaying(extent, ...each)).map((each) => conditionOf(...each)),
      ...properties,
    ]
      .flatMap((condition) => (isDenied ? [condition, opposite(condition)] : condition))
      .filter(({ name }) => !extent.except?.includes(name))
      .flatMap((condition) => readyMadeOf(extent, condition) ?? []),
  );
}

export function readyMadeNamed(name: string): ReadyMade | undefined {
  const isIn = (piece: Piece) => name.toLowerCase().includes(piece.name.toLowerCase());
  const isIt = (ready: ReadyMade) => ready.name === name;
  return WHOLE_RULES.find(isIt) ?? composed(EXTENTS.filter(isIn), isIn, true).find(isIt);
}

let offered: ReadyMade[] | undefined;

/** Those that a person can pick from. */
export const offeredFormulas = (): readonly ReadyMade[] =>
  (offered ??= [
    ...EXTENTS.flatMap((extent) =>
      (extent.offers ?? [])
        .map((name) => readyMadeNamed(nameIn(extent, name))!)
        // A setter's cages and lines are yet to be drawn, and may have any length.
        .map((ready) => (ready.length ? { ...ready, on: 'dot letter' } : ready)),
    ),
    ...WHOLE_RULES,
  ]);
