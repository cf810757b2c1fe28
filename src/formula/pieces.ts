// Most rules about digits are made of a few pieces: which digits, what is measured of them, and what that must be.
// `compose.ts` puts them together. In each, `S` stands for the cells and `V` for the measure; `n` is the number that a figure
// shows, or else one that the setter names, as `m` and `k` always are.
import { allPairs } from '../util/lists';
import { allOf } from '../util/words';

export interface Piece {
  /** Its part of a formula's name, by which it is known again. */
  name: string;
  /** As in a `Wording`. */
  says: string[];
  also?: string;
  /** Its first pattern can mean nothing else. */
  sure?: boolean;
  /** What `m` usually is. */
  m?: number;
  /** What its figure must show beside the number. */
  sign?: string;
}

/** Which digits. */
export interface Extent extends Piece {
  /** As for a `ReadyMade`. */
  on: string;
  they: string;
  cells: string;
  /** What binds the names in `cells`. */
  lead?: string;
  /** A digit stands for `n`: how it is found, and what it is called. */
  own?: [maths: string, words: string];
  /** How many cells it has, where that is always one or two. */
  size?: 1 | 2;
  /** It has two cells on a figure of this length. */
  twoAt?: number;
  /** Those of its formulas that a person can pick from a list. The rest are too many, and are found only by their words. */
  offers?: string[];
  /** Those that a kind of rule says already. */
  except?: string[];
}

/** Only some of those digits. `b` is the cell. */
export interface Filter extends Piece {
  test: string;
}

/** A measure's `maths` is a number, and a property's a truth. Their `words` follow "The digits"; `%` is a filter's name. */
export interface Test extends Piece {
  words: string;
  maths: string;
  lead?: string;
  /** It suits only an extent that may have this many cells. */
  size?: 2;
  /** On more than two cells it may be far more than their sum could. */
  large?: true;
  /** Its words and maths where it is forbidden, if that is more than its opposite. */
  forbidden?: [words: string, maths: string];
}

/** What a measure must be. Its `words` take the place of `n`. */
export type Target = Piece & Pick<Test, 'words' | 'maths'>;

const FIRST = 'D(cells[0])';
const ENDS = '{cells[0], cells[|cells| - 1]}';
const AFTER_FIRST = 'window(cells, |cells| - 1, 1, false)';
const SUMS = ['Sum', 'Holds digits'];
const BASIC = [
  ...SUMS,
  'Product',
  'Largest digit',
  'Smallest digit',
  'Range',
  'Largest plus smallest',
  'Median',
];
const COUNTS = ['Count of odd digits', 'Count of even digits'];

const ON_FIGURES: Extent[] = [
  {
    name: '',
    on: 'cage pill line shade dot letter corner diagonal',
    they: 'The digits',
    cells: 'cells',
    twoAt: 2,
    says: [''],
    sure: true,
    offers: [
      ...BASIC,
      'Sum is a multiple',
      'Sum is known by its remainder',
      'Sum is less than a number',
      'Sum is more than a number',
      'Sum is odd',
      'Sum is even',
      'Sum is one off',
      'Sum is within one',
      'Sum or product',
      'Sum of all but one',
      'Product is less than a number',
      'Average',
      'Average is less than a number',
      'Average is more than a number',
      'Different digits',
      ...COUNTS,
      'Forbidden: holds digits',
      'Consecutive',
      'Forbidden: consecutive',
      'One parity',
      'One remainder',
      'All low, middle or high',
      'Odd and even',
      'Odd and even balance',
      'Largest is the sum',
      'Multiple',
      'Each digit is odd',
      'Each digit is even',
    ],
  },
  {
    name: 'in its cell',
    on: 'cell',
    they: 'The marked digits',
    cells: 'cells',
    size: 1,
    says: [''],
    also: 'trio',
    except: ['Each digit', 'Forbidden: each digit'],
    sure: true,
    offers: ['low', 'middle', 'high', 'prime'].map((sort) => `Each digit is ${sort}`),
  },
  { name: 'on a thermometer', on: 'bulb-line', they: 'The digits', cells: 'cells', says: [''] },
  {
    name: 'neighbours',
    on: 'line bulb-line outside',
    they: 'Neighbours along it',
    lead: 'forall i in [1, |cells|):',
    cells: '{cells[i - 1], cells[i]}',
    size: 2,
    says: ['adjacent'],
    sure: true,
    offers: [
      'Consecutive',
      'Forbidden: consecutive',
      'Multiple',
      'Difference is at most a number',
      'Sum is a multiple',
      'Sum is prime',
    ],
  },
  {
    name: 'each three',
    on: 'line',
    they: 'Any three digits in a row',
    lead: 'forall i in [2, |cells|):',
    cells: 'window(cells, 3, i - 2, false)',
    says: ['three-cells'],
    also: 'adjacent',
    sure: true,
    offers: ['Consecutive'],
  },
  {
    name: 'ends',
    on: 'line ended-line outside',
    they: 'The digits at its ends',
    cells: ENDS,
    size: 2,
    says: ['end', 'first last'],
    except: ['Largest is the sum'],
    also: 'opposite',
  },
  {
    name: 'mirrored',
    on: 'line',
    they: 'Digits equally far from its middle',
    lead: 'forall i in [0, ⌊|cells| / 2⌋):',
    cells: '{cells[i], cells[|cells| - 1 - i]}',
    size: 2,
    says: ['equidistant', 'opposite|symmetric'],
    also: 'middle end',
  },
  {
    name: 'like shapes',
    on: 'twins',
    they: 'Digits at the same place in two like shapes',
    lead: 'forall i in [0, |cells| / 2):',
    cells: '{cells[i], cells[i + |cells| / 2]}',
    size: 2,
    says: ['same-place|clone'],
    also: 'clone shape',
    except: ['Same digit'],
  },
  {
    name: 'ends to middle',
    on: 'line',
    they: 'The digits at its ends',
    cells: ENDS,
    size: 2,
    says: ['end middle', 'other middle'],
    own: ['D(cells[(|cells| - 1) / 2])', 'its middle digit'],
  },
  {
    name: 'within the ends',
    on: 'line ended-line',
    they: 'The digits between its ends',
    cells: 'betweenPositions(cells, 0, |cells| - 1)',
    says: ['end other|between|rest'],
    own: [`sum_D(${ENDS})`, 'the sum of its ends'],
    also: 'sum same',
  },
  ...['arrow', 'bulb-line'].map((on): Extent => ({
    name: on === 'arrow' ? 'arrow' : 'from the bulb',
    on,
    they: 'The digits along it',
    cells: AFTER_FIRST,
    twoAt: 3,
    own: [FIRST, 'the digit in its circle'],
    says: [on === 'arrow' ? '' : 'bulb|circle'],
    also: 'bulb circle line what appear',
    sure: on === 'arrow',
    offers: ['Average', 'Product', 'Largest digit', 'Different digits'],
    except: on === 'arrow' ? ['Sum'] : [],
  })),
  {
    name: 'round the cage',
    on: 'cage',
    they: 'The digits round the cage',
    cells: '{b in C: b notin cells and exists a in cells: king(a, b)}',
    says: ['around'],
  },
  {
    name: 'diagonal pairs',
    on: 'corner',
    they: 'The digits of each diagonal pair',
    lead: 'forall i in {0, 1}:',
    cells: '{cells[i], cells[3 - i]}',
    size: 2,
    says: ['diagonal|diagonally|corner-wise'],
    also: 'both opposite',
    offers: ['Sum'],
  },
];

const nearest = (count: string, length: number, says: string): Extent => ({
  name: `first ${count}`,
  on: 'outside diagonal',
  they: `The ${count} digits nearest the clue`,
  cells: `first(cells, ${length})`,
  says: [`first ${says}`],
  sure: length > 2,
  ...(length === 2 && { size: 2 }),
  offers: length > 3 ? SUMS : BASIC,
});

const upTo = (test: string) => `⟨cells[i] : i in [0, |cells|), forall j in [0, i]: ${test}⟩`;

const stretch = (
  name: string,
  they: string,
  cells: string,
  says: string[],
  more?: Partial<Extent>,
): Extent => ({
  name,
  on: 'outside',
  they: `The digits ${they}`,
  cells,
  says,
  offers: SUMS,
  ...more,
});

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];

const atPlaces = (from: number, length: number): Extent => {
  const places = ORDINALS.slice(from, from + length);
  return stretch(
    `${places.join(', ')} from the clue`.replaceAll(',', ''),
    `that come ${allOf(places)} from the clue`,
    `window(cells, ${length}, ${from}, false)`,
    [places.join(' ')],
    {
      sure: length === 3,
      size: ([1, 2] as const).find((n) => n === length),
      offers: from === 1 && length === 3 ? SUMS : [],
    },
  );
};

/** What makes a run of digits: `a` and `b` are neighbours in it. */
export const RUNS = [
  ['rise', 'rise', 'increase', 'a < b'],
  ['fall', 'fall', 'decrease', 'a > b'],
  ['run of one parity', 'are all odd or all even', 'odd even', 'not odd(a + b)'],
  ['consecutive run', 'are consecutive', 'consecutive', '|a - b| = 1'],
].map(([name, words, says, test]) => ({
  name,
  words,
  says,
  step: test.replace(/\ba\b/, 'D(cells[j - 1])').replace(/\bb\b/, 'D(cells[j])'),
}));

const CRUSTS = (places: string) => `(count j in ${places}: D(cells[j]) in {m, k}) = 1`;

const OUTSIDE: Extent[] = [
  nearest('three', 3, 'three-cells|3'),
  // "Two" before "digits" leaves no term.
  nearest('two', 2, '-three-cells -3 -four-cells -4 -x -n'),
  nearest('four', 4, 'four-cells|4'),
  stretch(
    'first so many',
    'in the first m cells from the clue',
    'first(cells, m)',
    ['first m -three-cells -3'],
    { offers: undefined },
  ),
  ...[
    ['after', '-', '|cells| - 1', 'after|follows|following'],
    ['before', '+', '0', 'before|preceding|precedes'],
  ].map(([side, sign, last, says]) =>
    stretch(
      `just ${side} a digit`,
      `that come just ${side} the m`,
      `⟨cells[i] : i in [0, |cells|), pos(cells, i ${sign} 1) and D(cells[i ${sign} 1]) = m⟩`,
      [`${says} m`],
      { size: 1, lead: `D(cells[${last}]) != m and`, offers: undefined },
    ),
  ),
  stretch(
    'beyond a digit',
    'beyond the m',
    '⟨cells[i] : i in [1, |cells|), exists j in [0, i): D(cells[j]) = m⟩',
    ['after|beyond m'],
    { offers: undefined },
  ),
  ...['odd', 'even'].map((parity, i) =>
    stretch(
      `before an ${parity} digit`,
      `between the clue and the first ${parity} digit`,
      upTo(`D(cells[j]) mod 2 = ${i}`),
      [`before|until ${parity}`],
      { also: 'first', offers: undefined },
    ),
  ),
  stretch(
    'first few',
    'nearest the clue, as many as the first says,',
    `⟨cells[i] : i in [0, |cells|), i < ${FIRST}⟩`,
    ['first x|n'],
    { offers: undefined },
  ),
  ...[1, 2, 3].flatMap((from) => [1, 2, 3].map((length) => atPlaces(from, length))),
  stretch('shaded', 'in its marked cells', 'cells', ['shaded|circle|star|stars'], {
    on: 'marked',
    offers: undefined,
  }),
  stretch('middle three', 'in the middle three cells', 'window(cells, 3, (|cells| - 3) / 2, false)', [
    'middle three-cells|3|box',
  ]),
  stretch(
    'first box',
    'from the clue to the first box border',
    upTo('sameRegion(cells[0], cells[j])'),
    ['first box'],
    { sure: true },
  ),
  stretch(
    'before a digit',
    'between the clue and the m',
    upTo('D(cells[j]) != m'),
    ['before|prior|until m', 'between clue m'],
    { sure: true, m: 9 },
  ),
  stretch(
    'next to a digit',
    'next to the m in the clue’s row or column',
    '{x in cells: orth(a, x)}',
    ['adjacent|touch m -three-cells'],
    {
      lead: 'exists a in cells: D(a) = m and',
      sure: true,
      m: 9,
      offers: [...SUMS, 'Product', 'Just these digits'],
    },
  ),
  stretch(
    'between two digits',
    'between the m and the k',
    `⟨cells[i] : i in [0, |cells|), ${CRUSTS('[0, i)')} and ${CRUSTS('[0, i]')}⟩`,
    ['between|sandwich m k'],
    { also: 'sandwich', offers: undefined },
  ),
  stretch(
    'beyond two digits',
    'before the first of the m and the k, and after the last,',
    `⟨cells[i] : i in [0, |cells|), not ${CRUSTS('[0, i)')} and not ${CRUSTS('[0, i]')}⟩`,
    ['!between m k', 'before after m k'],
    { offers: undefined },
  ),
  ...RUNS.map(({ name, words, says, step }) =>
    stretch(
      `first ${name}`,
      `from the clue, for as long as they ${words},`,
      upTo(`j = 0 or ${step}`),
      [`first|edge|starts|begins ${says}`],
      { also: 'uniform before change same', offers: name === 'rise' ? SUMS : ['Count'] },
    ),
  ),
  stretch(
    'in view',
    'that are greater than all before them',
    'visibleRecords(cells, "D")',
    ['seen skyscraper|building'],
    { also: 'greater less' },
  ),
  stretch(
    'first some',
    'in the first few cells from the clue',
    'first(cells, w)',
    ['first few|some|unknown|several'],
    {
      lead: 'exists w in [1, |cells|]:',
      also: 'count',
      offers: undefined,
    },
  ),
  stretch(
    'some two',
    'of some two neighbours',
    'window(cells, 2, i - 1, false)',
    ['adjacent some|exists|somewhere -three-cells'],
    {
      lead: 'exists i in [1, |cells|):',
      size: 2,
      offers: undefined,
    },
  ),
  stretch('some three', 'of some three cells in a row', 'window(cells, 3, i - 2, false)', ['three-cells'], {
    lead: 'exists i in [2, |cells|):',
    also: 'exists consecutive',
  }),
];

const STEPS = [
  ['beside', 'side by side', 'orth', ['adjacent'], 'around touch'],
  [
    'round',
    'that touch',
    'king',
    ['around|touch|king-move|adjacent'],
    'touch corner-wise adjacent around diagonally size box',
  ],
  ['corner to corner with', 'that touch at a corner', 'touch', ['corner-wise|diagonally'], 'touch adjacent'],
  ['a knight’s move from', 'a knight’s move apart', 'knight', ['knight-move'], ''],
] as const;

/** For each step, a cell `x` that is so far from the cell `a`, for each `s`: every pair comes once. */
const STEP_FROM = {
  orth: 'forall s in {0, 1}: let x = boardCell(row(a) + s, col(a) + 1 - s);',
  king: 'forall s in [-1, 2]: let x = boardCell(row(a) + (if s < 2 then 1 else 0), col(a) + minimumPair(s, 1));',
  touch: 'forall s in {-1, 1}: let x = boardCell(row(a) + 1, col(a) + s);',
  knight: 'forall s in {-2, -1, 1, 2}: let x = boardCell(row(a) + 3 - |s|, col(a) + s);',
};

const BY_STEPS = STEPS.flatMap(([where, apart, step, [says], also]): Extent[] => {
  const near = {
    on: 'cell',
    they: `The digits ${where} it`,
    cells: `{b in C: ${step}(b, cells[0])}`,
    says: [says],
    also,
  };
  return [
    {
      ...near,
      name: `${where} it`,
      own: [FIRST, 'its own digit'],
      offers:
        step === 'king'
          ? [
              ...COUNTS,
              ...['greater', 'smaller', 'same-parity'].map((sort) => `Count of ${sort} digits`),
              'Different digits',
            ]
          : undefined,
    },
    { ...near, name: `${where} the clue` },
    {
      ...near,
      name: `with some ${where} it`,
      they: `Its digit and at least one ${where} it`,
      lead: `exists a in ${near.cells}:`,
      cells: '{cells[0], a}',
      says: [`${says} at-least`],
      size: 2,
    },
    {
      ...near,
      name: `with each ${where} it`,
      they: `Its digit and each ${where} it`,
      lead: `forall a in ${near.cells}:`,
      cells: '{cells[0], a}',
      size: 2,
    },
    {
      ...near,
      name: `cells ${apart}`,
      on: 'grid',
      they: `Digits in cells ${apart}`,
      cells: '{a, x}',
      m: 7,
      size: 2,
      // A king's move is not what "adjacent" means, unless the sentence says so.
      says: [step === 'king' ? 'king-move|corner-wise' : says],
      lead: `forall a in C: ${STEP_FROM[step]} x in C implies`,
      offers:
        step === 'orth'
          ? ['Forbidden: sum', 'Forbidden: sum is a multiple', 'Different remainders']
          : ['Forbidden: consecutive'],
      except: ['No repeats', ...(step === 'orth' ? ['Forbidden: consecutive'] : [])],
    },
  ];
});

const BY_SIDES = [
  ['round and at', 'b = cells[0] or king(b, cells[0])', 'including around|touch|size'],
  ['above', 'aboveCell(b, cells[0])', 'above -below'],
  ['below', 'aboveCell(cells[0], b)', 'below|beneath -above'],
  ['above and below', 'col(b) = col(cells[0]) and orth(b, cells[0])', 'above|vertically'],
  ['left and right of', 'row(b) = row(cells[0]) and orth(b, cells[0])', 'left|horizontally'],
].map(([where, test, says]): Extent => ({
  name: `${where} it`,
  on: 'cell',
  they: `The digits just ${where} it`,
  cells: `{b in C: ${test}}`,
  own: [FIRST, 'its own digit'],
  says: [says],
  also: 'adjacent box 2',
  size: test.includes('orth') ? 2 : undefined,
}));

const pointed = (
  name: string,
  they: string,
  cells: string,
  says: string,
  more?: Partial<Extent>,
): Extent => ({
  name,
  on: 'pointer',
  they,
  cells,
  says: [says],
  also: 'point direction adjacent first next row column',
  own: [FIRST, 'the arrow’s own digit'],
  offers: ['Sum'],
  ...more,
});

const POINTED: Extent[] = [
  pointed('pointed at', 'The digits that the arrow points at', AFTER_FIRST, '', {
    offers: ['Sum', ...COUNTS, 'Holds a digit'],
  }),
  pointed(
    'two pointed at',
    'The first two digits that the arrow points at',
    'window(cells, 2, 1, false)',
    'first|next',
    { size: 2 },
  ),
  pointed(
    'first few pointed at',
    'The first few digits that the arrow points at',
    'window(cells, w, 1, false)',
    'first|next at-least|some|count|n|x',
    { lead: 'exists w in [1, |cells|):' },
  ),
  pointed('with the next', 'The arrow’s digit and the one that it points at', 'first(cells, 2)', 'point', {
    size: 2,
    own: undefined,
  }),
  pointed(
    'that far away',
    'Digits as many cells along an arrow as its own digit says',
    `{cells[${FIRST}]}`,
    'count|far|distance|steps',
    { size: 1, own: undefined, offers: undefined },
  ),
  pointed(
    'and that far away',
    'The arrow’s digit and the one that many cells along it',
    `{cells[0], cells[${FIRST}]}`,
    'x|n|count|far|distance|steps',
    { size: 2, own: undefined },
  ),
];

const ON_THE_GRID: Extent[] = [
  {
    name: 'each 2×2',
    on: 'grid',
    they: 'The digits of each 2×2 square',
    lead: 'forall r in [0, rows - 1): forall q in [0, cols - 1):',
    cells: 'window2(r, q)',
    says: ['four-cells'],
    also: 'box size square global',
  },
  {
    name: 'opposites',
    on: 'grid',
    they: 'Digits that swap places under a half turn of the grid',
    lead: 'forall a in C: cellIndex(a) < cellIndex(turn(a)) implies',
    cells: '{a, turn(a)}',
    m: 10,
    size: 2,
    says: ['rotationally|rotational|180'],
    also: 'symmetric opposite place about around middle other',
    sure: true,
    offers: ['Sum', 'No repeats'],
  },
];

export const EXTENTS = [...ON_FIGURES, ...OUTSIDE, ...BY_STEPS, ...BY_SIDES, ...POINTED, ...ON_THE_GRID];

export const FILTERS: Filter[] = [
  { name: 'odd', says: ['odd'], test: 'odd(D(b))', sure: true },
  { name: 'even', says: ['even'], test: 'not odd(D(b))', sure: true },
  { name: 'prime', says: ['prime|primes'], test: 'prime(D(b))' },
  { name: 'greater', says: ['greater'], test: 'D(b) > OWN' },
  { name: 'smaller', says: ['less'], test: 'D(b) < OWN' },
  { name: 'consecutive', says: ['consecutive'], test: '|D(b) - OWN| = 1' },
  { name: 'same-parity', says: ['same parity', 'odd even', 'odd', 'even'], test: 'not odd(D(b) + OWN)' },
  { name: 'other-parity', says: ['different|other|opposite parity'], test: 'odd(D(b) + OWN)' },
];

const RANGE = 'max_D(S) - min_D(S)';

export const SUM: Test = { name: 'Sum', words: 'add up to n', maths: 'sum_D(S)', says: ['sum'], sure: true };

export const COUNT: Test = {
  name: 'Count',
  words: 'have n as their count of %digits',
  maths: '|S|',
  says: ['count|length', '#'],
  also: 'appear',
  sure: true,
};

export const EACH: Test = {
  name: 'Each digit',
  words: 'are each n',
  lead: 'forall e in S:',
  maths: 'D(e)',
  says: [''],
  also: 'only uniform',
  sure: true,
};

const UNSIGNED: Test[] = [
  SUM,
  {
    name: 'Product',
    words: 'multiply to n',
    maths: 'product_D(S)',
    says: ['product'],
    sure: true,
    large: true,
  },
  {
    name: 'Largest digit',
    words: 'have n as their largest',
    maths: 'max_D(S)',
    says: ['most', 'greater'],
    also: 'appear',
    sure: true,
  },
  {
    name: 'Smallest digit',
    words: 'have n as their smallest',
    maths: 'min_D(S)',
    says: ['least', 'less|lesser'],
    also: 'appear',
    sure: true,
  },
  {
    name: 'Range',
    words: 'have a largest and a smallest that differ by n',
    maths: RANGE,
    says: ['differ most least', 'range'],
    also: 'between',
    sure: true,
  },
  {
    name: 'Difference',
    words: 'differ by n',
    maths: RANGE,
    size: 2,
    says: ['differ', 'differ greater less'],
    also: 'between other',
  },
  {
    name: 'Quotient',
    words: 'give n when the larger is divided by the smaller',
    maths: 'max_D(S) / min_D(S)',
    size: 2,
    says: ['dividing|divided|quotient', 'dividing|divided greater less'],
    also: 'other',
  },
  {
    name: 'Sum of squares',
    words: 'have squares that add up to n',
    maths: 'sum c in S: D(c)^2',
    large: true,
    says: ['sum squared'],
  },
  {
    name: 'Number',
    words: 'spell n',
    maths: 'decimal(⟨c : c in S⟩)',
    says: ['pill'],
    also: 'square',
    large: true,
  },
  {
    name: 'Largest plus smallest',
    words: 'have a largest and a smallest that add up to n',
    maths: 'max_D(S) + min_D(S)',
    says: ['sum most least'],
  },
  {
    name: 'Average',
    words: 'have n as their average',
    maths: 'sum_D(S) / |S|',
    says: ['average'],
    sure: true,
  },
  {
    name: 'Different digits',
    words: 'have n as their count of different digits',
    maths: '|faceDigits(S)|',
    says: ['different count|#|three-cells|four-cells'],
    also: 'only appear',
    sure: true,
  },
  COUNT,
  EACH,
];

const OPERATIONS = [
  ['+', 'sum', 'add up to n', 'sum_D(S)'],
  ['-', 'differ', 'leave n when the rest are taken from the largest', '2 * max_D(S) - sum_D(S)'],
  ['×', 'product', 'multiply to n', 'product_D(S)'],
  ['÷', 'divided', 'leave n when the largest is divided by the rest', 'max_D(S)^2 / product_D(S)'],
];
const OPERATED = 'sum differ product box';

/** In a clue such as `12+`, the sign says what is measured. */
const SIGNED = OPERATIONS.map(([sign, says, words, maths]): Test => ({
  name: `Marked ${sign}`,
  words,
  maths,
  sign,
  says: ['operation', says],
  also: OPERATED,
}));

export const MEASURES = [...UNSIGNED, ...SIGNED];

const compared = (name: string, sign: string, says: string): Target => ({
  name: `${name} a number`,
  words: `${name} n`,
  maths: `V ${sign} n`,
  says: [says],
});

const third = (name: string, index: number): Target => ({
  name,
  words: name,
  maths: `classEntropy(V) = ${index}`,
  says: [name],
  sure: true,
});

/** These suit only single digits. */
export const DIGIT_SORTS: Target[] = [
  ...['low', 'middle', 'high'].map(third),
  ...['1-4', '1-5', '5-9', '6-9'].map((name) => ({
    name,
    words: `from ${name.replace('-', ' to ')}`,
    maths: name.replace('-', ' <= V <= '),
    says: [name],
    also: 'low high',
  })),
];

/** The language has no roots, so it lists them, as far as the sum of the largest board. */
export const SQUARE: Target = {
  name: 'a square',
  words: 'a square number',
  maths: 'exists w in [0, 100]: w * w = V',
  says: ['square-number', 'square 16|25|36|49|64|81'],
};

export const TARGETS: Target[] = [
  { name: '', words: 'n', maths: 'V = n', says: [''], sure: true },
  compared('less than', '<', 'less'),
  compared('more than', '>', 'greater'),
  // Terms keep no order, and a digit that stands for the clue is as often named first: "it is less than their sum".
  { name: 'under the digit', words: 'less than OWN', maths: 'V < OWN', says: ['greater'] },
  { name: 'over the digit', words: 'more than OWN', maths: 'V > OWN', says: ['less'] },
  { name: 'twice a number', words: 'twice n', maths: 'V = 2 * n', says: ['double'] },
  {
    name: 'rounded',
    words: 'a number that rounds to n, the nearest multiple of m',
    maths: '2 * n - m <= 2 * V < 2 * n + m',
    says: ['rounded m'],
    also: 'first multiple',
  },
  compared('at most', '<=', 'at-most'),
  compared('at least', '>=', 'at-least'),
  { name: 'one of two numbers', words: 'm or k', maths: 'V in {m, k}', says: ['m k'] },
  {
    name: 'a multiple',
    words: 'a multiple of m',
    maths: 'V mod m = 0',
    says: ['multiple|divisible m'],
    m: 5,
    sure: true,
  },
  {
    name: 'divisible by the clue',
    words: 'a multiple of n',
    maths: 'V mod n = 0',
    says: ['multiple|divisible label|clue'],
  },
  {
    name: 'known by its remainder',
    words: 'a number that leaves n when divided by m',
    maths: 'V mod m = n',
    says: ['remainder|mod|modulo'],
    also: 'divided divisible m brackets',
    m: 5,
    sure: true,
  },
  {
    name: 'known by its last digit',
    words: 'a number that ends in n',
    maths: 'V mod 10 = n',
    says: ['last|units|ones|rightmost|end|final'],
  },
  {
    name: 'known by its tens digit',
    words: 'a number whose tens digit is n',
    maths: '⌊V / 10⌋ = n',
    says: ['tens|10s'],
  },
  {
    name: 'one off',
    words: 'one more or one less than n',
    maths: '|V - n| = 1',
    says: ['lying 1', '1 greater less -right'],
    also: 'right',
  },
  {
    name: 'within one',
    words: 'n, or one more or one less',
    maths: '|V - n| <= 1',
    says: ['1 greater less right'],
  },
  { name: 'odd', words: 'an odd number', maths: 'odd(V)', says: ['odd'] },
  { name: 'even', words: 'an even number', maths: 'not odd(V)', says: ['even'] },
  { name: 'prime', words: 'a prime', maths: 'prime(V)', says: ['prime|primes'], sure: true },
  SQUARE,
  ...DIGIT_SORTS,
];

/** A clue may be left to stand for either of two of these. */
const EITHER = ['Sum', 'Product', 'Largest digit', 'Smallest digit', 'Difference', 'Quotient'];

const alike = (of: string) => `forall p, t in S: ${of.replaceAll('#', 'p')} = ${of.replaceAll('#', 't')}`;

export const PROPERTIES: Test[] = [
  {
    name: 'Holds digits',
    words: 'include those of the clue, as often as it has them',
    maths: 'forall d in digits: (count c in S: D(c) = d) >= multiplicity(digits, d)',
    forbidden: ['include none of the clue’s', 'excludes(S, digits)'],
    says: ['appear'],
    also: 'some text any-order more once at-least count times',
    sure: true,
  },
  {
    name: 'Just these digits',
    words: 'are those of the clue, and no others',
    maths: 'faceDigits(S) = digits',
    says: ['appear', 'm'],
    also: 'any-order',
  },
  {
    name: 'Holds a digit',
    words: 'include n',
    maths: 'n in faceDigits(S)',
    says: ['appear|repeat|some|touch'],
    also: 'at-least once',
  },
  {
    name: 'Median',
    words: 'have n as their middle one by size',
    maths: '2 * (count c in S: D(c) < n) < |S| and 2 * (count c in S: D(c) > n) < |S|',
    says: ['average middle', 'middle', 'average'],
  },
  ...allPairs(MEASURES.filter(({ name }) => EITHER.includes(name))).map(([a, b]) => ({
    name: `${a.name} or ${b.name.toLowerCase()}`,
    words: `${a.words}, or ${b.words}`,
    maths: `n in {${a.maths}, ${b.maths}}`,
    size: a.size ?? b.size,
    says: a.says.flatMap((first) => b.says.map((second) => `${first} ${second}`)),
  })),
  {
    name: 'Any operation',
    words: 'give n as their sum, difference, product or quotient',
    maths: `n in {${OPERATIONS.map((each) => each[3]).join(', ')}}`,
    says: ['operation', 'sum differ product'],
    also: OPERATED,
  },
  {
    name: 'Low and high',
    words: 'include one of at most 5, and one of at least 5',
    maths: 'min_D(S) <= 5 <= max_D(S)',
    says: ['low high 1-5 5-9', '1 low high -middle -1-4'],
  },
  {
    name: 'A repeat',
    words: 'include a repeat',
    maths: 'not distinct_D(S)',
    says: ['repeat'],
    also: 'at-least',
  },
  ...['odd', 'even'].map((parity, i): Test => ({
    name: `Both ${parity}`,
    words: `are both ${parity}`,
    maths: `(count c in S: D(c) mod 2 = ${1 - i}) = 2`,
    size: 2,
    says: [parity],
  })),
  {
    name: 'Two given digits',
    words: 'are m and k',
    maths: 'faceDigits(S) = {m, k}',
    size: 2,
    says: ['m k -sum -differ -product'],
  },
  { name: 'Same digit', words: 'are the same', maths: alike('D(#)'), size: 2, says: ['same -parity -sum'] },
  {
    name: 'As many odd as even',
    words: 'are odd and even in equal numbers',
    maths: '2 * (count c in S: odd(D(c))) = |S|',
    says: ['balanced', 'count odd even'],
  },
  {
    name: 'Sum of all but one',
    words: 'add up to n, if one is left out',
    maths: 'exists c in S: sum_D(S) - D(c) = n',
    says: ['sum except'],
    also: 'some',
  },
  {
    name: 'Largest is the sum',
    words: 'include one that is the sum of the others',
    maths: 'exists c in S: 2 * D(c) = sum_D(S)',
    says: ['sum other -same'],
    also: 'most 1 some',
  },
  {
    name: 'No repeats',
    words: 'are all different',
    maths: 'distinct_D(S)',
    size: 2,
    says: ['different|!same'],
    sure: true,
  },
  {
    name: 'One parity',
    words: 'are all odd or all even',
    maths: alike('D(#) mod 2'),
    says: ['same parity', 'odd even -alternate -1 -2'],
    also: 'uniform 3 three-cells odd even',
    sure: true,
  },
  {
    name: 'Odd and even',
    words: 'are one odd and one even',
    maths: 'odd(sum_D(S))',
    size: 2,
    says: ['odd even -uniform', 'different|opposite parity'],
    also: '1 other',
  },
  {
    name: 'One remainder',
    words: 'all leave the same remainder when divided by m',
    maths: alike('D(#) mod m'),
    m: 3,
    says: ['same remainder|remainders|mod|modulo'],
    also: 'divided divisible m among',
    sure: true,
  },
  {
    name: 'Different remainders',
    words: 'leave different remainders when divided by m',
    maths: 'distinctAt(⟨c : c in S⟩, lambda c: cell: D(c) mod m)',
    m: 5,
    says: ['different remainder|remainders|mod|modulo'],
    also: 'divided divisible m',
  },
  {
    name: 'All low, middle or high',
    words: 'are all low, all middle or all high',
    maths: alike('classEntropy(D(#))'),
    says: ['uniform|same|only low middle high', 'same entropic'],
  },
  {
    name: 'Odd and even balance',
    words: 'have odd ones and even ones with the same sum',
    maths: '(sum c in S: if odd(D(c)) then D(c) else -D(c)) = 0',
    says: ['sum odd even'],
    also: 'same',
  },
  {
    name: 'Consecutive',
    words: 'are a run of consecutive ones, in any order',
    maths: `distinct_D(S) and ${RANGE} < |S|`,
    forbidden: ['include no two that are consecutive', 'forall p, t in S: |D(p) - D(t)| != 1'],
    says: ['consecutive -chain -order'],
    also: 'any-order renban different',
    sure: true,
  },
  {
    name: 'Multiple',
    words: 'are one a multiple of the other',
    maths: 'max_D(S) mod min_D(S) = 0',
    size: 2,
    says: ['multiple|divisible|divides|factor other', 'divisible|multiple|factor greater less'],
    sure: true,
  },
  {
    name: 'Ratio',
    words: 'are one m times the other',
    maths: 'max_D(S) = m * min_D(S)',
    size: 2,
    m: 2,
    says: ['1:m', 'm times other'],
    also: 'ratio',
  },
];
