// Formulas to pick and adjust, which the reader of prose tries too. Here are those that `pieces.ts` cannot make.
// In each, `cells` are a figure's cells, `n` or
// `digits` is what it shows, and `m` is a number that is written into the formula when it is picked.
import { capital } from '../util/words';
import { RUNS } from './pieces';

export interface ReadyMade {
  name: string;
  words: string;
  maths: string;
  /** The outlines of the figures that it suits. `cell` is each cell that a figure marks, `twins` the cells of one shape
   * and then those of its like, `marked` the marked cells of an outside clue's line, and `grid` no figure. */
  on: string;
  /** What `m` usually is. */
  m?: number;
  /** What its figure must show beside the number. */
  sign?: string;
  /** How many cells its figure must have. */
  length?: number;
  /** As in a `Wording`. */
  says: string[];
  /** The first pattern can mean nothing else, so a sentence with no other words states the rule. The rest only suggest it. */
  sure?: boolean;
  names?: string[];
  also?: string;
  unless?: string;
}

const EACH_STEP = 'forall i in [1, |cells|): let a = D(cells[i - 1]); let b = D(cells[i]);';
const RISES = 'forall i in [1, |cells|): D(cells[i - 1]) < D(cells[i])';
const FALLS = RISES.replace('<', '>');
const EACH_SQUARE = 'forall r in [0, rows - 1): forall q in [0, cols - 1):';
/** Three cells in a row from `c`: across where `s` is 0, and down where it is 1. */
const EACH_THREE =
  'forall c in C: forall s in {0, 1}: row(c) + 2 * s >= rows or col(c) + 2 - 2 * s >= cols or';
const POSITION = 'let c = cells[0];';
/** The cells of a corner are in reading order. */
const [TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT] = [0, 1, 2, 3].map((i) => `D(cells[${i}])`);
const ROUND = [TOP_LEFT, TOP_RIGHT, BOTTOM_RIGHT, BOTTOM_LEFT];

const EXTREMES = [
  ['largest', 'most', '>', 'max_D'],
  ['smallest', 'least', '<', 'min_D'],
];

/** Going round, the digits rise at three of the four steps. */
const turning = (sign: string) =>
  ROUND.map((digit, i) => `(if ${digit} ${sign} ${ROUND[(i + 1) % 4]} then 1 else 0)`).join(' + ') + ' = 3';

const ON_GROUPS: ReadyMade[] = [
  {
    name: 'From 1 up',
    words: 'A group of so many cells holds the digits from 1 to that number.',
    maths: 'distinct_D(cells) and forall c in cells: 1 <= D(c) <= |cells|',
    on: 'cage line shade',
    says: ['1 n size|length -sum', '1 n -sum -first -place -count'],
    also: 'through once',
  },
  {
    name: 'Chain',
    words:
      'The cells hold the digits from 1 up, and each shares an edge with the one before and the one after.',
    maths:
      'distinct_D(cells) and forall a in cells: forall s in {-1, 1}: D(a) + s in {0, |cells| + 1} or exists b in cells: orth(a, b) and D(b) = D(a) + s',
    on: 'cage shade',
    says: ['consecutive chain', 'line|chain order adjacent 1-9'],
    also: 'box once draw only moving travelling next',
  },
  {
    name: 'Rising in reading order',
    words: 'The digits rise from left to right and from top to bottom.',
    maths: 'forall a, b in cells: orth(a, b) and cellIndex(a) < cellIndex(b) implies D(a) < D(b)',
    on: 'cage shade',
    says: ['increase pill'],
  },
  {
    name: 'Look and say',
    words: 'Read in pairs, the clue says how many there are of a digit: 23 means two 3s.',
    maths: 'forall i in [0, ⌊|digits| / 2⌋): (count c in cells: D(c) = digits[2 * i + 1]) = digits[2 * i]',
    on: 'cage',
    says: ['seen count', 'aloud|loud'],
  },
  {
    name: 'Equality cage',
    words:
      'There are as many odd digits as even, and as many low as high. None repeats, and none is the middle digit.',
    maths:
      'distinct_D(cells) and 2 * (count c in cells: odd(D(c))) = |cells| and forall s in {1, -1}: 2 * (count c in cells: s * (2 * alphabetPosition(D(c)) + 1 - |𝔄|) > 0) = |cells|',
    on: 'cage',
    says: ['count|same odd even low high'],
    also: 'equality',
  },
  {
    name: 'Times table',
    words: 'The top two digits multiply to the number that the bottom two spell.',
    maths: `|cells| = 4 and ${TOP_LEFT} * ${TOP_RIGHT} = 10 * ${BOTTOM_LEFT} + ${BOTTOM_RIGHT}`,
    on: 'cage shade',
    says: ['product top bottom'],
  },
  {
    name: 'Magic square',
    words: 'The square has no repeats, and its rows, columns and diagonals have one sum.',
    maths: '|cells| = 9 and distinct_D(cells) and forall l in magicLines(cells): sum_D(l) = 3 * D(cells[4])',
    on: 'cage shade',
    sure: true,
    says: ['magic'],
    also: 'square place 1-9 once row column diagonal same sum 15 size box',
  },
];

const ON_TWINS: ReadyMade[] = [
  {
    name: 'Shaken clones',
    words: 'Two like shapes hold the same digits, in any order.',
    maths:
      'forall d in 𝔄: (sum i in [0, |cells|): if D(cells[i]) != d then 0 else if 2 * i < |cells| then 1 else -1) = 0',
    on: 'twins',
    says: ['same|clone any-order', 'same shape -same-place -sum'],
  },
  {
    name: 'Slot machine',
    words: 'Two like shapes hold the same digits in the same order, which may start anywhere and wrap round.',
    maths:
      'let w = |cells| / 2; forall i, j in [0, w): D(cells[i]) = D(cells[w + j]) implies D(cells[(i + 1) mod w]) = D(cells[w + (j + 1) mod w])',
    on: 'twins',
    says: ['same same-place|order', 'slot machine'],
  },
];

const IN_PILLS: ReadyMade[] = [
  {
    name: 'Lemon',
    words: 'The digits beside the pill add up to the number that it spells.',
    maths: 'sum_D({b in C: b notin cells and exists a in cells: orth(a, b)}) = decimal(cells)',
    says: ['sum lemon'],
  },
  {
    name: 'Coordinates',
    words: 'The pill’s digits are a row, a column, and the digit that stands there.',
    maths: 'forall c in C: D(cells[0]) = row(c) + 1 and D(cells[1]) = col(c) + 1 implies D(c) = D(cells[2])',
    says: ['rxcy', 'row column'],
  },
].map((each) => ({ ...each, on: 'pill' }));

const BETWEEN_CELLS: ReadyMade[] = [
  {
    name: 'Odd and even, apart',
    words: 'One digit is odd and the other even, and they are not consecutive.',
    maths: 'odd(sum_D(cells)) and max_D(cells) - min_D(cells) > 1',
    on: 'dot letter',
    says: ['!consecutive odd even'],
    also: '1 other',
  },
  {
    name: 'Difference at the edge',
    words:
      'The two digits differ by the first digit of their row, or of their column if one is above the other.',
    maths:
      'let a = cells[0]; let b = cells[1]; |D(a) - D(b)| = D(if row(a) = row(b) then boardCell(row(a), 0) else boardCell(0, col(a)))',
    on: 'dot',
    says: ['differ leftmost|topmost|first row|column'],
    also: 'horizontally vertically adjacent same',
  },
  ...[
    ['sum', 'sum', 'a + b'],
    ['difference', 'differ', '|a - b|'],
    ['product', 'product', 'a * b'],
  ].map(([name, term, maths]) => ({
    name: `Equal diagonal ${name}s`,
    words: `The two diagonal pairs have the same ${name}.`,
    maths: `${maths.replace('a', TOP_LEFT).replace('b', BOTTOM_RIGHT)} = ${maths.replace('a', TOP_RIGHT).replace('b', BOTTOM_LEFT)}`,
    on: 'corner',
    says: [`same ${term}`],
    also: 'diagonal diagonally opposite both appear',
  })),
  {
    name: 'Determinant',
    words: 'The product of the falling diagonal’s digits is n more than that of the rising one’s.',
    maths: `${TOP_LEFT} * ${BOTTOM_RIGHT} - ${TOP_RIGHT} * ${BOTTOM_LEFT} = n`,
    on: 'corner',
    says: ['determinant|determinants'],
  },
  ...EXTREMES.map(([name, term, sign]) => ({
    name: `Point at the ${name}`,
    words: `The arrow points at the ${name} digit round it, which none of the others equals.`,
    maths: `forall i in [1, |cells|): D(cells[0]) ${sign} D(cells[i])`,
    on: 'sign',
    says: [`point ${term}`],
  })),
  ...[
    ['One consecutive pair', 'Exactly one pair', '= 1', 'consecutive 1 -at-least'],
    ['Consecutive pairs', 'At least two pairs', '>= 2', 'consecutive at-least 2'],
  ].map(([name, pairs, count, says]) => ({
    name,
    words: `${pairs} of the four cells hold consecutive digits.`,
    maths: `(count a, b in cells: D(a) + 1 = D(b)) ${count}`,
    on: 'corner',
    says: [says],
  })),
  {
    name: 'No Battenburg',
    words: 'Odd and even digits do not make a chequered pattern.',
    maths: 'exists a, b in cells: orth(a, b) and not odd(D(a) + D(b))',
    on: 'corner',
    says: ['not checkerboard|chequerboard|checkered|chessboard'],
    also: 'odd even pattern',
  },
  {
    name: 'Battenburg',
    words: 'Odd and even digits make a chequered pattern.',
    maths: 'forall a, b in cells: orth(a, b) implies odd(D(a) + D(b))',
    on: 'corner',
    names: ['battenburg', 'battenberg'],
    says: ['odd even checkerboard|chequerboard|checkered|chessboard -not'],
    also: 'pattern',
  },
  {
    name: 'Clockwise',
    words: 'From one of the four cells, the digits rise clockwise.',
    maths: turning('<'),
    on: 'corner',
    sure: true,
    says: ['increase clockwise'],
    also: 'order direction',
  },
  {
    name: 'Anticlockwise',
    words: 'From one of the four cells, the digits rise anticlockwise.',
    maths: turning('>'),
    on: 'corner',
    sure: true,
    says: ['increase anticlockwise|counterclockwise'],
    also: 'order direction',
  },
];

const ON_LINES: ReadyMade[] = [
  {
    name: 'Equal steps',
    words: 'The digits go up or down by equal steps.',
    maths: 'forall i in [2, |cells|): D(cells[i]) - D(cells[i - 1]) = D(cells[i - 1]) - D(cells[i - 2])',
    on: 'line bulb-line',
    sure: true,
    says: [
      'arithmetic',
      'evenly spaced',
      'constant differ',
      'average middle end',
      'increase same amount|step',
    ],
    also: 'progression terms increase decrease',
  },
  {
    name: 'Same difference',
    words: 'Every two neighbours on the line have the same difference.',
    maths: 'forall i in [2, |cells|): |D(cells[i]) - D(cells[i - 1])| = |D(cells[i - 1]) - D(cells[i - 2])|',
    on: 'line',
    says: ['same differ'],
    also: 'adjacent',
  },
  {
    name: 'Rising either way',
    words: 'The digits rise from one end of the line or from the other.',
    maths: `(${RISES}) or (${FALLS})`,
    on: 'line',
    says: ['increase decrease|both-ways|end -consecutive -sum -arithmetic -alternate'],
    also: 'whether determined solver 1 other',
  },
  {
    name: 'Run in order',
    words: 'The digits count up by ones from one end of the line or from the other.',
    maths: 'exists s in {1, -1}: forall i in [1, |cells|): D(cells[i]) = D(cells[i - 1]) + s',
    on: 'line',
    says: ['consecutive order -any-order'],
    also: 'increase decrease',
  },
  {
    name: 'Counting up',
    words: 'The digits count up by ones from the bulb.',
    maths: `${EACH_STEP} b = a + 1`,
    on: 'bulb-line',
    sure: true,
    says: ['increase consecutive'],
    also: 'from-bulb',
  },
  {
    name: 'Rising by steps',
    words: 'The digits rise from the bulb by at least m at each step.',
    maths: `${EACH_STEP} b >= a + m`,
    on: 'bulb-line',
    m: 2,
    says: ['increase at-least m'],
  },
  {
    name: 'Rising in twos',
    words: 'From the bulb, the digits spell two-digit numbers that rise.',
    maths:
      'forall i in [1, ⌊|cells| / 2⌋): decimal(window(cells, 2, 2 * i - 2, false)) < decimal(window(cells, 2, 2 * i, false))',
    on: 'bulb-line',
    says: ['increase pill'],
  },
  {
    name: 'Zigzag',
    words: 'The digits rise and fall by turns.',
    maths:
      'forall i in [2, |cells|): (D(cells[i - 2]) - D(cells[i - 1])) * (D(cells[i]) - D(cells[i - 1])) > 0',
    on: 'line',
    says: ['alternate increase|greater decrease|less'],
  },
  {
    name: 'Low and high by turns',
    words: 'Digits below 5 and above 5 take turns.',
    maths: `${EACH_STEP} (a - 5) * (b - 5) < 0`,
    on: 'line',
    says: ['alternate 1-4 6-9', 'alternate low high -middle'],
  },
  {
    name: 'Neighbours make a multiple',
    words: 'Neighbours on the line add up to a multiple of m.',
    maths: `${EACH_STEP} (a + b) mod m = 0`,
    on: 'line',
    m: 5,
    says: ['adjacent divisible m -sum -product -differ'],
  },
  {
    name: 'Fibonacci line',
    words: 'From one end the digits rise, and from the third on each is the sum of the two before it.',
    maths:
      'exists s in {1, -1}: let d = ⟨D(cells[if s = 1 then i else |cells| - 1 - i]) : i in [0, |cells|)⟩; d[0] < d[1] and forall i in [2, |cells|): d[i] = d[i - 1] + d[i - 2]',
    on: 'line',
    says: ['increase sum previous'],
    also: 'fibonacci',
  },
  {
    name: 'Stretches with one sum',
    words: 'The line can be cut into stretches that each add up to m.',
    maths:
      'sum_D(cells) mod m = 0 and forall i in [0, |cells|): sum_D(first(cells, i)) mod m + D(cells[i]) <= m',
    on: 'line',
    m: 10,
    says: ['sum|?sum m segment|groups|contiguous|cosmetic -box -same'],
    also: 'divided divide split 1 more non ?repeat',
  },
  {
    name: 'Equal ends’ product',
    words: 'The digits between the ends add up to the product of the ends.',
    maths: 'let a = D(cells[0]); let b = D(cells[|cells| - 1]); sum_D(cells) - a - b = a * b',
    on: 'ended-line',
    says: ['sum product'],
    also: 'end between',
  },
  {
    name: 'Rising to the circle',
    words: 'The digits rise from the tip of the arrow to its circle.',
    maths: FALLS,
    on: 'arrow',
    sure: true,
    says: ['increase to-bulb'],
    also: 'circle thermo',
  },
];

/** `test` is what holds of the `w` cells from the `i`th. */
const longest = (name: string, words: string, says: string, test: string) => ({
  name: `Longest ${name}`,
  words: `From the clue’s side, the longest run of digits that ${words} has n cells.`,
  maths: `let runs = lambda w: position: exists i in [0, |cells| - w]: ${test}; runs(n) and not runs(n + 1)`,
  says: [`longest ${says}`],
  also: 'length contiguous uniform',
});

const PARITIES = ['even', 'odd'];

const OUTSIDE: ReadyMade[] = [
  {
    name: 'Neighbours in order',
    words: 'The clue’s two digits stand side by side in its row or column, in that order.',
    maths: 'exists i in [1, |cells|): D(cells[i - 1]) = digits[0] and D(cells[i]) = digits[1]',
    says: ['adjacent order -any-order -sum'],
  },
  {
    name: 'Neighbours',
    words: 'The clue’s two digits stand side by side in its row or column.',
    maths: 'exists i in [1, |cells|): {D(cells[i - 1]), D(cells[i])} = digits',
    says: ['adjacent appear -sum -first -three-cells'],
    also: 'any-order order',
  },
  ...PARITIES.map((parity, i) => ({
    name: `Between ${parity} digits`,
    words: `Each digit of the clue has an ${parity} digit on both sides in that row or column.`,
    maths: `forall d in digits: exists i in [1, |cells| - 1): D(cells[i]) = d and D(cells[i - 1]) mod 2 = ${i} and D(cells[i + 1]) mod 2 = ${i}`,
    says: [`${parity} adjacent|between|sandwich -${PARITIES[1 - i]} -sum -first -count`],
    also: 'both',
  })),
  {
    name: 'Descriptive pair',
    words: 'One of the clue’s two digits says how far in the other stands.',
    maths: 'D(cells[digits[0] - 1]) = digits[1] or D(cells[digits[1] - 1]) = digits[0]',
    says: ['place xth|yth', 'place any-order'],
    also: 'x',
  },
  ...['inwards', 'outwards'].map((sign, i) => ({
    name: `Three rise ${sign}`,
    words: 'The three digits nearest the arrow rise the way that it points.',
    maths: ['D(cells[0])', 'D(cells[1])', 'D(cells[2])'].join(i ? ' > ' : ' < '),
    sign,
    says: ['increase three-cells|3'],
  })),
  ...EXTREMES.flatMap(([name, term, sign, extreme]) => [
    {
      name: `Place of the ${name}`,
      words: `Of the three digits nearest the clue, the ${name} is n cells in.`,
      maths: `D(cells[n - 1]) = ${extreme}(first(cells, 3))`,
      says: [`place ${term} first`],
    },
    ...(
      [
        ['sum of two', 2, 'sum_D(#)', 'sum adjacent -three-cells'],
        ['sum of three', 3, 'sum_D(#)', 'sum three-cells|3'],
        ['difference of two', 2, 'max_D(#) - min_D(#)', 'differ adjacent'],
      ] as const
    ).map(([measure, size, maths, says]) => {
      const each = `i in [0, |cells| - ${size}]: ${maths.replaceAll('#', `window(cells, ${size}, i, false)`)}`;
      return {
        name: `${capital(name)} ${measure}`,
        words: `The ${name} ${measure} neighbours in the row or column is n.`,
        maths: `(exists ${each} = n) and not exists ${each} ${sign} n`,
        says: [`${term} ${says} -first`],
      };
    }),
  ]),
  {
    name: 'In this order',
    words: 'The clue’s digits come in that order in its row or column.',
    maths:
      'forall p in [1, |digits|): forall i, j in [0, |cells|): i < j implies not (D(cells[j]) = digits[p - 1] and D(cells[i]) = digits[p])',
    says: ['order|same-place -any-order -adjacent -sum', 'order adjacent may -sum'],
  },
  {
    name: 'First odd or even',
    words: 'The clue is the first odd digit, or the first even digit, from its side.',
    maths: 'exists i in [0, |cells|): D(cells[i]) = n and forall j in [0, i): odd(D(cells[j]) + n)',
    says: ['first odd|even -count -sum'],
  },
  ...RUNS.map(({ name, words, says, step }) =>
    longest(name, words, says, `forall j in [i + 1, i + w): ${step}`),
  ),
  ...PARITIES.map((parity, i) =>
    longest(
      `${parity} run`,
      `are ${parity}`,
      `${parity} -${PARITIES[1 - i]}`,
      `forall j in [i, i + w): D(cells[j]) mod 2 = ${i}`,
    ),
  ),
  {
    name: 'Parity party',
    words: 'The digits from the clue to the first odd one, or to the first even one, add up to n.',
    maths:
      'exists i in [0, |cells|): sum_D(first(cells, i + 1)) = n and forall j in [0, i): odd(D(cells[j]) + D(cells[i]))',
    says: ['sum first odd even'],
  },
  ...[
    ['Consecutive neighbours', 'are consecutive', '|a - b| = 1', 'consecutive'],
    ['Parity changes', 'are one odd and one even', 'odd(a + b)', 'parity changes|change|switches|different'],
  ].map(([name, words, test, says]) => ({
    name,
    words: `The row or column has n pairs of neighbours that ${words}.`,
    maths: `(count i in [1, |cells|): ${test.replace('a', 'D(cells[i])').replace(/\bb\b/, 'D(cells[i - 1])')}) = n`,
    says: [`count ${says}`],
  })),
  {
    name: 'Place of a digit',
    words: 'The m is n cells in from the clue.',
    maths: 'D(cells[n - 1]) = m',
    m: 9,
    says: ['place|far|distance m'],
  },
  {
    name: 'First hidden',
    words: 'The clue is the first digit that has a greater one before it.',
    maths:
      'exists i in [1, |cells|): D(cells[i]) = n < D(cells[i - 1]) and forall j in [1, i): D(cells[j - 1]) < D(cells[j])',
    says: ['first hidden|!seen|seen building|skyscraper -count'],
    also: 'not',
  },
  {
    name: 'Bust',
    words: 'Added up from the clue, the digits first pass m at the nth cell.',
    maths: 'sum_D(first(cells, n - 1)) <= m < sum_D(first(cells, n))',
    m: 21,
    says: ['sum greater m count|place'],
  },
  {
    name: 'Sum of its neighbours',
    words: 'Each digit of the clue is the sum of its two neighbours in that row or column.',
    maths:
      'forall d in digits: exists i in [1, |cells| - 1): D(cells[i]) = d and D(cells[i - 1]) + D(cells[i + 1]) = d',
    says: ['sum adjacent 2|its -9 -first'],
  },
].map((each) => ({ ...each, on: 'outside' }));

const IN_CELLS: ReadyMade[] = [
  ...['low', 'middle'].map((third, i) => ({
    name: `Trio ${i ? 'square' : 'circle'}`,
    words: `The digits are ${third}.`,
    maths: `forall c in cells: classEntropy(D(c)) = ${i}`,
    on: i ? 'square' : 'circle',
    names: ['trio'],
    says: [`${third} trio`],
    sure: true,
  })),
  ...[
    ['next', 'greater', '+'],
    ['previous', 'less', '-'],
  ].map(([name, than, sign]) => ({
    name: `Point to the ${name}`,
    words: `The digit that is one ${than} than the arrow’s own lies somewhere along it.`,
    maths: `D(cells[0]) ${sign} 1 in faceDigits(cells)`,
    on: 'pointer',
    says: [`1 ${than}`, name, sign === '+' ? 'n+1|x+1' : 'n-1|x-1'],
  })),
  {
    name: 'Between the edges',
    words:
      'The digit lies between those at the ends of its row, and between those at the ends of its column.',
    maths: `${POSITION} forall s in {0, 1}: numericBetween(D(c), D(boardCell(s * row(c), (1 - s) * col(c))), D(if s = 1 then boardCell(row(c), cols - 1) else boardCell(rows - 1, col(c))), false)`,
    on: 'cell',
    says: ['between row column'],
  },
  {
    name: 'Friendly cell',
    words: 'The digit is the number of its row, its column or its box.',
    maths: `${POSITION} D(c) - 1 in {row(c), col(c), 3 * ⌊row(c) / 3⌋ + ⌊col(c) / 3⌋}`,
    on: 'cell',
    says: [
      'friendly',
      'same|matches row column',
      'row column box -once -1-9 -!repeat -different -sum -count',
    ],
  },
  {
    name: 'Place in the box',
    words: 'The digit is the place of its cell in its box, in reading order.',
    maths: `${POSITION} exists R in Regions: c in R and D(c) = (count b in R: cellIndex(b) <= cellIndex(c))`,
    on: 'cell',
    says: ['place box -row -column -index'],
    also: 'right',
  },
  {
    name: 'Above the first cells',
    words: 'The digit is greater than the first of its row and the first of its column.',
    maths: `${POSITION} D(c) > D(boardCell(row(c), 0)) and D(c) > D(boardCell(0, col(c)))`,
    on: 'cell',
    says: ['greater first row column'],
  },
];

const inEachSquare = (name: string, words: string, test: string, says: string[], classes = 3): ReadyMade => ({
  name,
  words: `Every 2×2 square holds ${words}.`,
  maths: `${EACH_SQUARE} |{${test} : c in window2(r, q)}| = ${classes}`,
  on: 'grid',
  says,
  sure: classes === 3,
  also: 'box size square at-least 1 global uniform',
});

const ON_THE_GRID: ReadyMade[] = [
  inEachSquare('Global entropy', 'a low, a middle and a high digit', 'classEntropy(D(c))', [
    'four-cells|size low middle high -line',
    'global entropic',
  ]),
  inEachSquare('Global modulo 3', 'one of 147, one of 258 and one of 369', 'D(c) mod 3', [
    'four-cells|size 147 258 369 -line',
    'global mod|modular|modulo',
  ]),
  inEachSquare(
    'Global parity',
    'an odd and an even digit',
    'D(c) mod 2',
    ['four-cells odd|!odd even|!even -circle -dot -shaded'],
    2,
  ),
  {
    name: 'Touchy',
    words: 'Every digit shares an edge with a digit that is consecutive with it.',
    maths: 'forall a in C: exists b in C: orth(a, b) and |D(a) - D(b)| = 1',
    on: 'grid',
    says: ['consecutive at-least adjacent|touch'],
  },
  {
    name: 'No three of one parity',
    words: 'No three cells in a row, across or down, are all odd or all even.',
    maths: `${EACH_THREE} exists i in {1, 2}: odd(D(c) + D(boardCell(row(c) + i * s, col(c) + i - i * s)))`,
    on: 'grid',
    says: ['three-cells|3 !odd|!even|!same|not odd|even|!odd|!even|parity'],
  },
  {
    name: 'No three in order',
    words: 'No three cells in a row, across or down, rise or fall.',
    maths: `${EACH_THREE} not numericBetween(D(boardCell(row(c) + s, col(c) + 1 - s)), D(c), D(boardCell(row(c) + 2 * s, col(c) + 2 - 2 * s)), false)`,
    on: 'grid',
    says: ['three-cells|3 !increase !decrease'],
  },
  {
    name: 'Dutch flat mates',
    words: 'Every 5 has a 1 just above it or a 9 just below it.',
    maths:
      'forall c in C: D(c) = 5 implies exists b in C: aboveCell(b, c) and D(b) = 1 or aboveCell(c, b) and D(b) = 9',
    on: 'grid',
    says: ['5 1 above 9 below'],
    also: 'dutch flat mates flatmates 1 both',
  },
  ...[
    ['row', 'leftmost', 'col', 'row(c), 0'],
    ['column', 'topmost', 'row', '0, col(c)'],
  ].map(([line, first, place, cell]) => ({
    name: `Pole position in each ${line}`,
    words: `The first digit of each ${line} says where its 1 is.`,
    maths: `forall c in C: D(c) = 1 iff D(boardCell(${cell})) = ${place}(c) + 1`,
    on: 'grid',
    says: [`${first}|first place 1 ${line}`],
  })),
  {
    name: 'Columns 1, 5 and 9',
    words: 'In each row, the digits in columns 1, 5 and 9 say in which columns the 1, the 5 and the 9 are.',
    maths: 'forall c in C: forall d in {1, 5, 9}: D(c) = d iff D(boardCell(row(c), d - 1)) = col(c) + 1',
    on: 'grid',
    says: ['159 column', 'which-column 1'],
  },
  {
    name: 'Top-heavy parity',
    words: 'Of two digits with the same parity, one just above the other, the upper is the greater.',
    maths: 'forall a, b in C: aboveCell(a, b) implies odd(D(a) + D(b)) or D(a) > D(b)',
    on: 'grid',
    says: ['parity|odd greater top|upper|above'],
  },
  {
    name: 'Bent diagonals',
    words: 'No digit repeats on two halves of the diagonals that meet at a right angle.',
    maths:
      'forall a, b in diagonal("main") union diagonal("anti"): cellIndex(a) < cellIndex(b) and not (bishop(a, b) and (2 * row(a) - rows + 1) * (2 * row(b) - rows + 1) < 0) implies D(a) != D(b)',
    on: 'grid',
    says: ['bent diagonal'],
  },
  {
    name: 'Anti-queen',
    words: 'The digit m does not repeat along any diagonal.',
    maths: 'forall a, b in C: bishop(a, b) implies not (D(a) = m and D(b) = m)',
    on: 'grid',
    m: 9,
    says: ['queen|queens m', 'queen|queens ms'],
    also: 'anti diagonal not !repeat !seen other',
  },
  {
    name: 'Threes in a box',
    words: 'Within a box, every three cells in a row or a column add up to a multiple of m.',
    maths:
      'forall R in Regions: forall c in R: sum_D(R intersect rowHouse(row(c))) mod m = 0 and sum_D(R intersect columnHouse(col(c))) mod m = 0',
    on: 'grid',
    m: 3,
    says: ['sum multiple|divisible m box horizontally vertically'],
    also: 'size adjacent 3',
  },
];

export const WHOLE_RULES: readonly ReadyMade[] = [
  ...ON_GROUPS,
  ...ON_TWINS,
  ...IN_PILLS,
  ...BETWEEN_CELLS,
  ...ON_LINES,
  ...OUTSIDE,
  ...IN_CELLS,
  ...ON_THE_GRID,
];
