// Formulas to pick and adjust, which the reader of prose tries too. In each, `cells` are a figure's cells, `n` or
// `digits` is what it shows, and `m` is a number that is written into the formula when it is picked.

export interface ReadyMade {
  name: string;
  words: string;
  maths: string;
  /** The outlines of the figures that it suits. `cell` is each cell that a figure marks, and `grid` is no figure. */
  on: string;
  /** What `m` usually is. */
  m?: number;
  /** As in a `Wording`. */
  says: string[];
  /** The first pattern can mean nothing else, so a sentence with no other words states the rule. The rest only suggest it. */
  sure?: boolean;
  names?: string[];
  also?: string;
}

/** Words that make a sum, a product or a count into another rule. */
const EXACTLY = '-less -greater -at-least -at-most -except -remainder -multiple -divisible -mod -modulo';
const OF_ALL = '-odd -even -most -least -same -between -average';

type Measure = Omit<ReadyMade, 'on'>;

/** What a clue may say of some digits. `THEY` and `S` stand for those digits and their cells. */
const SUM: Measure = {
  name: 'Sum',
  words: 'THEY add up to n.',
  maths: 'sum_D(S) = n',
  sure: true,
  says: [`sum ${EXACTLY} ${OF_ALL} -product`],
};
const HOLDS: Measure = {
  name: 'Holds digits',
  words: 'THEY include those of the clue, as often as it has them.',
  maths: 'forall d in digits: (count c in S: D(c) = d) >= multiplicity(digits, d)',
  sure: true,
  says: ['appear -sum -product -count -greater -most -least -order -odd -even'],
  also: 'some text any-order more once at-least count times',
};
const MEASURES: Measure[] = [
  SUM,
  HOLDS,
  {
    name: 'Product',
    words: 'THEY multiply to n.',
    maths: 'product_D(S) = n',
    sure: true,
    says: [`product ${EXACTLY} ${OF_ALL} -sum`],
  },
  {
    name: 'Largest digit',
    words: 'THEY have n as their largest.',
    maths: 'max_D(S) = n',
    sure: true,
    says: ['most', 'greater'].map((term) => `${term} -least -less -differ -sum -product -count -point`),
    also: 'appear',
  },
  {
    name: 'Smallest digit',
    words: 'THEY have n as their smallest.',
    maths: 'min_D(S) = n',
    sure: true,
    says: ['least', 'less|lesser'].map(
      (term) => `${term} -most -greater -differ -sum -product -count -point`,
    ),
    also: 'appear',
  },
  {
    name: 'Range',
    words: 'THEY have a largest and a smallest that differ by n.',
    maths: 'max_D(S) - min_D(S) = n',
    sure: true,
    says: ['differ most least'],
    also: 'between',
  },
  {
    name: 'Largest plus smallest',
    words: 'THEY have a largest and a smallest that add up to n.',
    maths: 'max_D(S) + min_D(S) = n',
    says: ['sum most least -between'],
  },
  {
    name: 'Median',
    words: 'THEY have n as their middle one by size.',
    maths: '2 * (count c in S: D(c) < n) < |S| and 2 * (count c in S: D(c) > n) < |S|',
    says: ['average middle', 'middle -most -least -sum -low -high -end -product'],
  },
];

const measured = (measure: Measure, they: string, cells: string, lead = '') => ({
  words: measure.words.replace('THEY', they),
  maths: lead + measure.maths.replace(/\bS\b/g, cells),
});

const GROUPS = 'cage line shade dot letter corner diagonal';

/** The part of a row or column that a clue outside it speaks of. */
const STRETCHES = [
  {
    name: 'first three',
    they: 'The three digits nearest the clue',
    cells: 'first(cells, 3)',
    sure: true,
    says: 'first three-cells|3',
    measures: MEASURES,
  },
  {
    name: 'first two',
    they: 'The two digits nearest the clue',
    cells: 'first(cells, 2)',
    says: 'first -three-cells -3 -four-cells -x -n -box -increase -count',
    measures: MEASURES.slice(0, 6),
  },
  {
    name: 'second to fourth',
    they: 'The second, third and fourth digits from the clue',
    cells: 'window(cells, 3, 1, false)',
    sure: true,
    says: '2nd|second 3rd|third 4th|fourth',
    measures: [SUM, HOLDS],
  },
  {
    name: 'first box',
    they: 'The digits from the clue to the first box border',
    cells: '⟨cells[i] : i in [0, |cells|), forall j in [0, i]: sameRegion(cells[0], cells[j])⟩',
    sure: true,
    says: 'first box',
    measures: [SUM, HOLDS],
  },
  {
    name: 'before a digit',
    they: 'The digits between the clue and the m',
    cells: '⟨cells[i] : i in [0, |cells|), forall j in [0, i]: D(cells[j]) != m⟩',
    sure: true,
    says: 'before|prior|until m',
    measures: [SUM],
    m: 9,
  },
  {
    name: 'next to a digit',
    they: 'The digits next to the m in the clue’s row or column',
    lead: 'exists b in cells: D(b) = m and ',
    cells: '{x in cells: orth(b, x)}',
    sure: true,
    says: 'adjacent|touch m -three-cells',
    measures: [
      SUM,
      MEASURES[2],
      { ...HOLDS, sure: false, says: ['-sum -product -differ'] },
      {
        name: 'Just these digits',
        words: 'THEY are those of the clue, and no others.',
        maths: 'faceDigits(S) = digits',
        says: ['-sum -product -differ -some'],
      },
    ],
    m: 9,
  },
];

const BORDER = 'row column direction seen digit border';

const EACH_STEP = 'forall i in [1, |cells|): let a = D(cells[i - 1]); let b = D(cells[i]);';
const RISES = 'forall i in [1, |cells|): D(cells[i - 1]) < D(cells[i])';
const FALLS = RISES.replace('<', '>');
const SHAFT = 'window(cells, |cells| - 1, 1, false)';
const NEIGHBOURS = 'forall a, b in C: orth(a, b) implies';
const EACH_SQUARE = 'forall r in [0, rows - 1): forall k in [0, cols - 1):';
const POSITION = 'let c = cells[0];';
/** The cells of a corner are in reading order. */
const [TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT] = [0, 1, 2, 3].map((i) => `D(cells[${i}])`);
const ROUND = [TOP_LEFT, TOP_RIGHT, BOTTOM_RIGHT, BOTTOM_LEFT];

/** Going round, the digits rise at three of the four steps. */
const turning = (sign: string) =>
  ROUND.map((digit, i) => `(if ${digit} ${sign} ${ROUND[(i + 1) % 4]} then 1 else 0)`).join(' + ') + ' = 3';

const ofClass = (name: string, says: string, test: string): ReadyMade => ({
  name: `${name[0].toUpperCase()}${name.slice(1)} digits`,
  words: `The digits are ${name}.`,
  maths: `forall c in cells: ${test}`,
  on: 'cell',
  says: [says],
  sure: true,
  also: 'trio',
});

const ON_GROUPS: ReadyMade[] = [
  ...MEASURES.map((measure) => ({
    ...measure,
    ...measured(measure, 'The digits', 'cells'),
    // A cage with a sum is a kind of its own.
    on: measure === SUM ? GROUPS.replace('cage ', '') : GROUPS,
  })),
  {
    name: 'Sum modulo a number',
    words: 'The digits add up to a number that leaves n when divided by m.',
    maths: 'sum_D(cells) mod m = n',
    on: GROUPS,
    m: 5,
    sure: true,
    says: ['sum remainder|mod|modulo'],
    also: 'divided m brackets',
  },
  {
    name: 'Sum is a multiple',
    words: 'The digits add up to a multiple of m.',
    maths: 'sum_D(cells) mod m = 0',
    on: GROUPS,
    m: 5,
    sure: true,
    says: ['sum multiple|divisible m -adjacent -not'],
  },
  {
    name: 'Sum below a number',
    words: 'The digits add up to less than n.',
    maths: 'sum_D(cells) < n',
    on: GROUPS,
    says: ['sum less -product -adjacent'],
  },
  {
    name: 'Sum above a number',
    words: 'The digits add up to more than n.',
    maths: 'sum_D(cells) > n',
    on: GROUPS,
    says: ['sum greater -product -adjacent'],
  },
  {
    name: 'Product below a number',
    words: 'The digits multiply to less than n.',
    maths: 'product_D(cells) < n',
    on: GROUPS,
    says: ['product less -sum'],
  },
  ...(
    [
      ['', 'is', '=', '-less -greater -middle'],
      [' below a number', 'is less than', '<', 'less'],
      [' above a number', 'is more than', '>', 'greater'],
    ] as const
  ).map(([name, words, sign, says]) => ({
    name: `Average${name}`,
    words: `The average of the digits ${words} n.`,
    maths: `sum_D(cells) ${sign} n * |cells|`,
    on: GROUPS,
    says: [`average ${says}`],
  })),
  {
    name: 'Sum or product',
    words: 'The digits add up to n, or multiply to it.',
    maths: 'sum_D(cells) = n or product_D(cells) = n',
    on: GROUPS,
    says: [`sum product ${EXACTLY}`],
  },
  {
    name: 'Sum of all but one',
    words: 'All the digits but one add up to n.',
    maths: 'exists c in cells: sum_D(cells) - D(c) = n',
    on: 'cage',
    says: ['sum except'],
    also: 'some',
  },
  {
    name: 'One off',
    words: 'The digits add up to one more or one less than n.',
    maths: '|sum_D(cells) - n| = 1',
    on: 'cage note',
    says: ['lying 1', '1 greater less -right'],
    also: 'sum right',
  },
  {
    name: 'At most one off',
    words: 'The digits add up to n, or to one more or one less.',
    maths: '|sum_D(cells) - n| <= 1',
    on: 'cage note',
    says: ['1 greater less right'],
    also: 'sum',
  },
  {
    name: 'Lacks digits',
    words: 'None of the clue’s digits is in these cells.',
    maths: 'excludes(cells, digits)',
    on: GROUPS,
    sure: true,
    says: ['!appear'],
  },
  {
    name: 'Different digits',
    words: 'The cells hold exactly n different digits.',
    maths: '|faceDigits(cells)| = n',
    on: GROUPS,
    sure: true,
    says: ['different count|#|three-cells|four-cells -around -sum -at-least -at-most'],
    also: 'only appear',
  },
  ...['odd', 'even'].flatMap((parity, i) => [
    {
      name: `Count of ${parity} digits`,
      words: `Exactly n of the digits are ${parity}.`,
      maths: `(count c in cells: D(c) mod 2 = ${1 - i}) = n`,
      on: GROUPS,
      sure: true,
      says: [`${parity} count -${i ? 'odd' : 'even'} -sum`],
      also: 'appear',
    },
    {
      name: `${i ? 'Even' : 'Odd'} sum`,
      words: `The digits add up to an ${parity} number.`,
      maths: `sum_D(cells) mod 2 = ${1 - i}`,
      on: GROUPS,
      says: [`sum ${parity} -${i ? 'odd' : 'even'}`],
    },
  ]),
  {
    name: 'One parity',
    words: 'The digits are all odd or all even.',
    maths: 'forall a, b in cells: D(a) mod 2 = D(b) mod 2',
    on: GROUPS,
    sure: true,
    says: ['same parity', 'odd even -sum -alternate -adjacent -count -1 -2'],
    also: 'uniform 3 three-cells',
  },
  {
    name: 'One remainder',
    words: 'The digits all leave the same remainder when divided by m.',
    maths: 'forall a, b in cells: D(a) mod m = D(b) mod m',
    on: GROUPS,
    m: 3,
    sure: true,
    says: ['same remainder|mod|modulo -sum'],
    also: 'divided m among',
  },
  {
    name: 'All low, middle or high',
    words: 'The digits are all low, all middle or all high.',
    maths: 'forall a, b in cells: classEntropy(D(a)) = classEntropy(D(b))',
    on: GROUPS,
    says: ['uniform|same low middle high'],
  },
  {
    name: 'Odd and even balance',
    words: 'The odd digits add up to the same as the even ones.',
    maths: '(sum c in cells: if odd(D(c)) then D(c) else -D(c)) = 0',
    on: 'cage line shade',
    says: ['sum odd even -count'],
    also: 'same',
  },
  {
    name: 'Nothing consecutive',
    words: 'No two of the digits are consecutive.',
    maths: 'forall a, b in cells: |D(a) - D(b)| != 1',
    on: 'cage shade dot corner',
    sure: true,
    says: ['!consecutive -odd -even -adjacent'],
  },
  {
    name: 'Consecutive set',
    words: 'The digits are a run of consecutive ones, in any order.',
    maths: 'distinct_D(cells) and max_D(cells) - min_D(cells) < |cells|',
    on: 'cage shade corner',
    says: ['consecutive -count -at-least -1 -2 -chain'],
    also: 'any-order renban',
  },
  {
    name: 'From 1 up',
    words: 'A group of so many cells holds the digits from 1 to that number.',
    maths: 'distinct_D(cells) and forall c in cells: 1 <= D(c) <= |cells|',
    on: 'cage line shade',
    says: ['1 n size|length -sum'],
    also: 'through once',
  },
  {
    name: 'Largest is the sum',
    words: 'One digit is the sum of the others.',
    maths: 'exists c in cells: 2 * D(c) = sum_D(cells)',
    on: 'cage line corner',
    says: ['sum other -same -box -segment -end'],
    also: 'most 1 some',
  },
  {
    name: 'Chain',
    words: 'The cells hold the digits from 1 up, and each but the last shares an edge with the next.',
    maths:
      'distinct_D(cells) and forall a in cells: D(a) = |cells| or exists b in cells: orth(a, b) and D(b) = D(a) + 1',
    on: 'cage shade',
    says: ['consecutive chain', 'line|chain order adjacent 1-9'],
    also: 'box once draw only moving travelling next',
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
    name: 'Rounding',
    words: 'The two digits spell a number that rounds to n, with a 5 rounding up.',
    maths: 'n - 5 <= 10 * D(cells[0]) + D(cells[1]) < n + 5',
    on: 'cage',
    says: ['rounding|rounded'],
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

const BETWEEN_CELLS: ReadyMade[] = [
  {
    name: 'Multiple',
    words: 'One digit is a multiple of the other.',
    maths: 'max_D(cells) mod min_D(cells) = 0',
    on: 'dot letter',
    sure: true,
    says: ['multiple|divisible|divides|factor other -sum'],
  },
  {
    name: 'Odd and even',
    words: 'One digit is odd and the other even.',
    maths: 'odd(sum_D(cells))',
    on: 'dot letter',
    says: ['odd even -uniform -sum -!consecutive', 'different|opposite parity'],
    also: '1 other',
  },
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
  {
    name: 'Equal diagonal sums',
    words: 'The two diagonal pairs have the same sum.',
    maths: `${TOP_LEFT} + ${BOTTOM_RIGHT} = ${TOP_RIGHT} + ${BOTTOM_LEFT}`,
    on: 'corner',
    says: ['same sum diagonal|diagonally|opposite'],
    also: 'both appear',
  },
  {
    name: 'Diagonal sums',
    words: 'Each diagonal pair adds up to n.',
    maths: `${TOP_LEFT} + ${BOTTOM_RIGHT} = n = ${TOP_RIGHT} + ${BOTTOM_LEFT}`,
    on: 'corner',
    says: ['sum diagonal|diagonally -same'],
    also: 'both opposite appear 2',
  },
  {
    name: 'No Battenburg',
    words: 'Odd and even digits do not make a chequered pattern.',
    maths: 'exists a, b in cells: orth(a, b) and not odd(D(a) + D(b))',
    on: 'corner',
    says: ['not checkerboard|chequerboard|checkered|chessboard'],
    also: 'odd even pattern',
  },
  {
    name: 'Equal diagonal differences',
    words: 'The two diagonal pairs have the same difference.',
    maths: `|${TOP_LEFT} - ${BOTTOM_RIGHT}| = |${TOP_RIGHT} - ${BOTTOM_LEFT}|`,
    on: 'corner',
    says: ['same differ'],
    also: 'diagonal diagonally opposite both',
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
    says: ['increase decrease|both-ways|end -consecutive -sum -arithmetic'],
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
    name: 'Consecutive neighbours',
    words: 'Neighbours on the line are consecutive.',
    maths: `${EACH_STEP} |a - b| = 1`,
    on: 'line',
    sure: true,
    says: ['consecutive adjacent -any-order'],
  },
  {
    name: 'Close neighbours',
    words: 'Neighbours on the line differ by at most m.',
    maths: `${EACH_STEP} |a - b| <= m`,
    on: 'line',
    m: 2,
    says: ['differ at-most m'],
    also: 'adjacent',
  },
  {
    name: 'Neighbours make a multiple',
    words: 'Neighbours on the line add up to a multiple of m.',
    maths: `${EACH_STEP} (a + b) mod m = 0`,
    on: 'line',
    m: 5,
    sure: true,
    says: ['adjacent multiple|divisible m -not'],
    also: 'sum',
  },
  {
    name: 'Neighbours divide',
    words: 'Of two neighbours on the line, one is a multiple of the other.',
    maths: `${EACH_STEP} a mod b = 0 or b mod a = 0`,
    on: 'line',
    says: ['adjacent multiple|divisible|divides|factor other -sum'],
  },
  {
    name: 'Neighbours make a prime',
    words: 'Neighbours on the line add up to a prime.',
    maths: `${EACH_STEP} prime(a + b)`,
    on: 'line',
    says: ['sum adjacent prime'],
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
    name: 'Runs of three',
    words: 'Every three cells in a row hold three consecutive digits, in any order.',
    maths:
      'forall i in [0, |cells| - 2): let w = window(cells, 3, i, false); distinct_D(w) and max_D(w) - min_D(w) = 2',
    on: 'line',
    sure: true,
    says: ['consecutive three-cells'],
    also: 'any-order ?repeat',
  },
  {
    name: 'Stretches with one sum',
    words: 'The line can be cut into stretches that each add up to m.',
    maths:
      'sum_D(cells) mod m = 0 and forall i in [0, |cells|): sum_D(first(cells, i)) mod m + D(cells[i]) <= m',
    on: 'line',
    m: 10,
    says: ['sum m segment|groups|contiguous|cosmetic -box -same'],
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
  ...(
    [
      ['Average', 'is the average of those', `sum_D(${SHAFT}) / (|cells| - 1)`, 'average'],
      ['Product', 'is the product of those', `product_D(${SHAFT})`, 'product'],
      ['Largest', 'is the largest of those', `max_D(${SHAFT})`, 'most -sum -least'],
      ['Variety', 'counts the different digits', `|faceDigits(${SHAFT})|`, 'different count'],
    ] as const
  ).map(([name, words, maths, says]) => ({
    name: `${name} arrow`,
    words: `The digit in the circle ${words} on the arrow.`,
    maths: `D(cells[0]) = ${maths}`,
    on: 'arrow',
    says: [says],
    sure: true,
    also: 'bulb circle line what appear',
  })),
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

const OUTSIDE: ReadyMade[] = [
  ...STRETCHES.flatMap(({ name, they, cells, lead, says, measures, m, sure }) =>
    measures.map((measure) => ({
      name: `${measure.name}, ${name}`,
      ...measured(measure, they, cells, lead),
      on: 'outside',
      m,
      sure: sure && measure.sure,
      says: measure.says.map((pattern) => `${pattern} ${says}`),
      also: `${measure.also ?? ''} appear ${BORDER}`,
    })),
  ),
  ...[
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
      says: ['adjacent appear other -sum -first -three-cells'],
      also: 'any-order order',
    },
    {
      name: 'Three in a row',
      words: 'Some three cells in a row add up to n.',
      maths: 'exists i in [0, |cells| - 2): sum_D(window(cells, 3, i, false)) = n',
      says: ['sum three-cells -first'],
      also: 'exists consecutive adjacent',
    },
    {
      name: 'Skyscraper sum',
      words: 'The digits that are greater than all before them add up to n.',
      maths: 'sum_D(visibleRecords(cells, "D")) = n',
      says: ['sum seen skyscraper|skyscrapers|buildings|height|heights'],
      also: 'greater less',
    },
    {
      name: 'Between even digits',
      words: 'Each digit of the clue has an even digit on both sides in that row or column.',
      maths:
        'forall d in digits: exists i in [1, |cells| - 1): D(cells[i]) = d and not odd(D(cells[i - 1])) and not odd(D(cells[i + 1]))',
      says: ['even adjacent|between|sandwich -odd -sum -first -count'],
      also: 'both',
    },
    {
      name: 'In this order',
      words: 'The clue’s digits come in that order in its row or column.',
      maths:
        'forall k in [1, |digits|): forall i, j in [0, |cells|): i < j implies not (D(cells[j]) = digits[k - 1] and D(cells[i]) = digits[k])',
      says: ['order|same-place -any-order -adjacent -sum'],
    },
    {
      name: 'First odd or even',
      words: 'The clue is the first odd digit, or the first even digit, from its side.',
      maths: 'exists i in [0, |cells|): D(cells[i]) = n and forall j in [0, i): odd(D(cells[j]) + n)',
      says: ['first odd even -count -sum'],
    },
    {
      name: 'Run of one parity',
      words: 'From the clue, n digits of one parity come before the first of the other.',
      maths: '(count i in [0, |cells|): forall j in [0, i]: D(cells[j]) mod 2 = D(cells[0]) mod 2) = n',
      says: ['count first odd even', 'count first parity'],
      also: 'uniform before change same',
    },
    {
      name: 'First rise',
      words: 'From the clue, the digits add up to n for as long as they rise.',
      maths:
        '(sum i in [0, |cells|): if forall j in [1, i]: D(cells[j - 1]) < D(cells[j]) then D(cells[i]) else 0) = n',
      says: ['sum first increase'],
    },
    {
      name: 'Longest rise',
      words: 'From the clue’s side, the longest run of rising digits has n cells.',
      maths:
        'let rises = lambda k: position: exists i in [0, |cells| - k]: forall j in [i + 1, i + k): D(cells[j - 1]) < D(cells[j]); rises(n) and not rises(n + 1)',
      says: ['longest increase'],
      also: 'length contiguous',
    },
    {
      name: 'Sum of its neighbours',
      words: 'Each digit of the clue is the sum of its two neighbours in that row or column.',
      maths:
        'forall d in digits: exists i in [1, |cells| - 1): D(cells[i]) = d and D(cells[i - 1]) + D(cells[i + 1]) = d',
      says: ['sum adjacent 2|its -9 -first'],
    },
    {
      name: 'No consecutive neighbours',
      words: 'In a marked row or column, neighbours are not consecutive.',
      maths: `${EACH_STEP} |a - b| != 1`,
      says: ['!consecutive adjacent'],
    },
  ].map((each) => ({ ...each, on: 'outside', also: `${each.also ?? ''} appear ${BORDER}` })),
];

const IN_CELLS: ReadyMade[] = [
  ofClass('low', 'low', 'classEntropy(D(c)) = 0'),
  ofClass('middle', 'middle', 'classEntropy(D(c)) = 1'),
  ofClass('high', 'high', 'classEntropy(D(c)) = 2'),
  ofClass('prime', 'prime|primes -sum -not', 'prime(D(c))'),
  {
    ...ofClass('low', 'low trio', 'classEntropy(D(c)) = 0'),
    name: 'Trio circle',
    on: 'circle',
    names: ['trio'],
  },
  {
    ...ofClass('middle', 'middle trio', 'classEntropy(D(c)) = 1'),
    name: 'Trio square',
    on: 'square',
    names: ['trio'],
  },
  {
    name: 'Counts different digits round it',
    words: 'The digit says how many different digits the cells round it hold.',
    maths: `${POSITION} D(c) = |faceDigits({b in C: king(b, c)})|`,
    on: 'cell',
    says: ['count different around|adjacent|touch'],
    also: 'touch corner-wise adjacent around',
  },
  {
    name: 'Counts its parity round it',
    words: 'The digit says how many of the cells round it hold digits of its own parity.',
    maths: `${POSITION} D(c) = (count b in C: king(b, c) and not odd(D(b) + D(c)))`,
    on: 'cell',
    says: ['count same parity', 'count odd even around|adjacent|touch'],
    also: 'touch corner-wise adjacent around',
  },
  {
    name: 'Friendly cell',
    words: 'The digit is the number of its row, its column or its box.',
    maths: `${POSITION} D(c) - 1 in {row(c), col(c), 3 * ⌊row(c) / 3⌋ + ⌊col(c) / 3⌋}`,
    on: 'cell',
    says: ['friendly', 'same|matches row column box'],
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
  ...(
    [
      ['smaller', 'less', 'D(b) < D(c)'],
      ['larger', 'greater', 'D(b) > D(c)'],
      ['odd', 'odd', 'odd(D(b))'],
      ['even', 'even', 'not odd(D(b))'],
    ] as const
  ).map(([which, says, test]) => ({
    name: `Counts ${which} digits round it`,
    words: `The digit says how many of the cells round it hold ${which} digits.`,
    maths: `${POSITION} D(c) = (count b in C: king(b, c) and ${test})`,
    on: 'cell',
    says: [`count ${says} around|adjacent|touch`],
    also: 'touch corner-wise adjacent around',
  })),
];

const inEachSquare = (name: string, words: string, test: string, says: string[]): ReadyMade => ({
  name,
  words: `Every 2×2 square holds ${words}.`,
  maths: `${EACH_SQUARE} |{${test} : c in window2(r, k)}| = ${name.includes('parity') ? 2 : 3}`,
  on: 'grid',
  says,
  sure: !name.includes('parity'),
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
  inEachSquare('Global parity', 'an odd and an even digit', 'D(c) mod 2', [
    'four-cells odd|!odd even|!even -circle -dot -shaded',
  ]),
  {
    name: 'Opposites differ',
    words: 'Cells that swap places under a half turn of the grid hold different digits.',
    maths: 'forall c in C: c = turn(c) or D(c) != D(turn(c))',
    on: 'grid',
    sure: true,
    says: ['different|!same rotationally|180'],
    also: 'symmetric opposite place about middle other',
  },
  {
    name: 'Opposites add up',
    words: 'Cells that swap places under a half turn of the grid add up to m.',
    maths: 'forall c in C: D(c) + D(turn(c)) = m',
    on: 'grid',
    m: 10,
    sure: true,
    says: ['sum m rotationally|180'],
    also: 'symmetric opposite place about middle other',
  },
  {
    name: 'No neighbours with one sum',
    words: 'No two neighbours add up to m.',
    maths: `${NEIGHBOURS} D(a) + D(b) != m`,
    on: 'grid',
    m: 7,
    says: ['!sum adjacent m -divisible -multiple -unmarked -5 -10 -line'],
  },
  {
    name: 'No neighbours make a multiple',
    words: 'No two neighbours add up to a multiple of m.',
    maths: `${NEIGHBOURS} (D(a) + D(b)) mod m != 0`,
    on: 'grid',
    m: 5,
    says: ['!sum adjacent divisible|multiple m -unmarked -line'],
  },
  {
    name: 'Neighbours’ remainders differ',
    words: 'Neighbours leave different remainders when divided by m.',
    maths: `${NEIGHBOURS} D(a) mod m != D(b) mod m`,
    on: 'grid',
    m: 5,
    says: ['different|!same adjacent remainder|remainders|mod -line'],
    also: 'divided m',
  },
  {
    name: 'Knights are not consecutive',
    words: 'Cells a knight’s move apart do not hold consecutive digits.',
    maths: 'forall a, b in C: knight(a, b) implies |D(a) - D(b)| != 1',
    on: 'grid',
    says: ['!consecutive knight-move'],
  },
  {
    name: 'Corners are not consecutive',
    words: 'Cells that touch at a corner do not hold consecutive digits.',
    maths: 'forall a, b in C: touch(a, b) implies |D(a) - D(b)| != 1',
    on: 'grid',
    says: ['!consecutive corner-wise|king-move'],
    also: 'touch',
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
  {
    name: 'Anti-queen',
    words: 'The digit m does not repeat along any diagonal.',
    maths: 'forall a, b in C: bishop(a, b) implies not (D(a) = m and D(b) = m)',
    on: 'grid',
    m: 9,
    says: ['queen|queens m', 'queen|queens ms'],
    also: 'anti diagonal !repeat !seen other',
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

export const READY_MADE: readonly ReadyMade[] = [
  ...ON_GROUPS,
  ...BETWEEN_CELLS,
  ...ON_LINES,
  ...OUTSIDE,
  ...IN_CELLS,
  ...ON_THE_GRID,
];
