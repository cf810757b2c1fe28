// How setters put each rule, in the terms of `terms.ts`.
// A pattern lists terms that must all be there, in any order. `a|b` is either, `-a` is the lack of one, and `#` is any
// number.
import type { Board } from '../grid/board';
import type { Rule } from '../puzzle/puzzle';
import { sudokuBoard } from '../grid/board';
import { ascending } from '../util/lists';

export interface Wording {
  /** Patterns that say the rule by its name alone. */
  names?: string[];
  /** The terms for what is drawn. None, for a rule of the whole grid. */
  figure?: string;
  /** Patterns that spell it out. The first term of each is its demand: in another mood, that contradicts the rule. */
  says: string[];
  /** Patterns that are true of it, and of too many other rules to tell it by. */
  details?: string[];
  /** Terms that change nothing beside those. */
  also?: string;
  /** Patterns that contradict it. */
  against?: string[];
  /** Patterns of another rule for its figure. They contradict it unless a sentence states it too. */
  instead?: string[];
}

export interface Setting {
  board: Board;
  /** Whether the file states or draws a rule of this kind. */
  has: (kind: Rule['kind']) => boolean;
}

const NO_REPEAT = '!repeat|!same|different';
const MAY_REPEAT = ['?repeat', '?same -sum', '?appear double'];
const NEVER_THE_SAME = [NO_REPEAT, '!appear|!touch|not same', '!appear double', 'not seen'];
const NOT_A_SUM = [
  'product',
  'differ',
  'average|remainder|minus|rounded|rounding|multiple|divisible',
  'sum greater|less|at-least|at-most|double|except',
  'sum odd|even',
  'most|least|count -sum',
];

const allDigits = ({ digits }: Board): string => `1-${digits.length}`;

const noRepeats = (board: Board): string[] => [NO_REPEAT, allDigits(board), 'once'];

const chessMove = (name: string, ...moves: string[]): Wording => ({
  names: [name],
  says: moves.flatMap((move) => NEVER_THE_SAME.map((demand) => `${demand} ${move}`)),
  also: `other appear ${name === 'king' ? 'adjacent' : ''}`,
  against: moves.flatMap((move) => [`?repeat|?same ${move}`]),
});

const diagonal =
  (kind: 'rising-diagonal' | 'falling-diagonal', way: string) =>
  (_: Rule, { board, has }: Setting): Wording => {
    // "The marked diagonal" is the one that is drawn.
    const which = has(kind) ? 'diagonal' : `diagonal both|${way}`;
    return {
      names: has(kind) ? ['diagonal'] : ['both diagonal'],
      says: noRepeats(board).map((demand) => `${demand} ${which}`),
      also: `both ${way} main long line appear shaded`,
      against: [`?repeat ${which}`],
    };
  };

const extreme = (more: string, fewer: string, names: string[]): Wording => ({
  names,
  figure: 'shaded square arrow',
  says: [`${more} adjacent`],
  also: `unshaded non point outward outwards inward inwards four-cells around other`,
  against: [`${fewer} adjacent -${more}`],
});

const indexer = (own: string, other: string): Wording => ({
  names: ['index', ...(own === 'column' ? ['159'] : [])],
  figure: 'shaded column row',
  details: [`place ${own} 5|9`],
  says: [`place|appear ${own} ${other}`, `${own} ${other} 1|5|9|159`, 'index'],
  also: 'place appear 159 1 5 9 x y n z same',
});

const NUMERALS: Record<number, string> = {
  5: 'v',
  10: 'x',
  15: 'xv',
  7: 'vii',
  12: 'xii',
  6: 'vi',
  11: 'xi',
  8: 'viii',
  9: 'ix',
  13: 'xiii',
};

/** `spoken` says the rule outright. `marks` are those that it spares, any of which "all are given" may name. */
function negative(spoken: string[], marks: string, general: boolean, others: string): Wording {
  const demands = [`all-given ${marks}`, ...(general ? ['all-given'] : [])];
  return {
    says: [...spoken, ...demands],
    also: `adjacent unmarked other dot kropki alert differ 1 appear ${marks.replaceAll('|', ' ')} ${others}`,
  };
}

type Of<Kind> = Extract<Rule, { kind: Kind }>;

const WORDINGS: { [Kind in Rule['kind']]: Wording | ((rule: Of<Kind>, setting: Setting) => Wording) } = {
  killer: ({ cells, repeats, sum }, { board }) => {
    const full = !repeats && cells.length === board.digits.length;
    return {
      names: repeats ? [] : ['killer', 'cage', ...(full ? ['extra-region'] : [])],
      figure: `cage killer ${full ? 'shaded box window windows' : ''}`,
      says: ['sum', ...(repeats ? [] : full ? noRepeats(board) : [NO_REPEAT])],
      details: repeats ? MAY_REPEAT : [],
      also: `label appear ${full ? 'box size exists 4' : ''}`,
      against: repeats ? [] : MAY_REPEAT,
      instead: sum === undefined ? [] : NOT_A_SUM,
    };
  },
  pigeon: { names: ['pigeon'], figure: 'cage', says: [] },
  shapes: { names: ['shapes'], figure: 'cage', says: [] },
  arrow: {
    names: ['arrow'],
    figure: 'arrow',
    says: ['sum circle|bulb'],
    details: ['?repeat', 'pill circle'],
    also: 'line shaft stem body adjacent base pill same',
    instead: NOT_A_SUM,
  },
  'double-arrow': {
    names: ['double-arrow'],
    figure: 'line',
    says: ['sum circle'],
    details: ['?repeat'],
    also: 'same end between both-ways',
    instead: NOT_A_SUM,
  },
  between: {
    names: ['between-line'],
    figure: 'line',
    says: ['between circle|end|bulb', 'greater less circle'],
    details: ['?repeat', 'excluding', 'any-order'],
    also: 'end circle both-ways 1 other appear',
  },
  lockout: ({ value }) => ({
    names: ['lockout'],
    figure: 'line diamond',
    says: ['!between diamond|end', 'outside range', `differ at-least ${value} diamond|end`],
    details: ['?repeat'],
    also: 'end !same not segment between',
  }),
  thermometer: {
    names: ['thermo'],
    figure: 'thermo',
    says: ['increase', 'decrease to-bulb'],
    details: ['?consecutive'],
    also: 'from-bulb line shape shapes order bulb end',
    against: ['decrease', 'increase to-bulb', 'slow', '?repeat|?same'],
  },
  'slow-thermometer': {
    names: ['slow thermo'],
    figure: 'thermo',
    says: ['!decrease', 'slow'],
    details: ['?repeat|?same'],
    also: 'increase from-bulb line slow adjacent',
    against: ['decrease', 'to-bulb'],
  },
  whispers: ({ value }, { board }) => ({
    names: value === Math.ceil(board.digits.length / 2) ? ['whisper'] : value === 4 ? ['dutch whisper'] : [],
    figure: 'line whisper',
    says: [`differ at-least ${value}`, `at-least ${value} adjacent`, `differ greater ${value - 1}`],
    details: ['?repeat'],
    also: `adjacent other between ${value === 4 ? 'dutch' : ''}`,
    instead: ['sum|product|ratio|consecutive'],
    against: ['at-most', 'differ less', `differ # -${value} -greater`, ...(value === 4 ? [] : ['dutch'])],
  }),
  renban: ({ cells }) => ({
    names: ['renban'],
    figure: 'line',
    says: ['consecutive'],
    details: [NO_REPEAT, 'any-order'],
    also: 'appear',
    against: ['?repeat'],
    instead: [...(cells.length > 2 ? ['adjacent|three-cells consecutive'] : []), 'sum|product|differ'],
  }),
  nabner: {
    names: ['nabner'],
    figure: 'line',
    says: ['!consecutive'],
    details: [NO_REPEAT],
    also: 'other regardless place same',
    instead: ['adjacent !consecutive'],
  },
  palindrome: {
    names: ['palindrome'],
    figure: 'line',
    says: ['palindrome', 'same both-ways'],
    also: 'appear',
    instead: ['sum|product|differ|consecutive|increase'],
  },
  zipper: {
    names: ['zipper'],
    figure: 'line',
    says: ['sum equidistant middle'],
    also: 'same dot circle',
    instead: NOT_A_SUM,
  },
  'region-sum': {
    names: ['region-sum'],
    figure: 'line',
    says: ['same sum box|segment'],
    details: [
      '?repeat',
      'segment box divide|divides|split|splits|cut',
      'through box multiple|several|more|other',
      'segment separately|individually|independently',
    ],
    also: 'size through segment n borders boundaries other exists same sum once more',
    instead: NOT_A_SUM,
  },
  entropic: {
    names: ['entropic'],
    figure: 'line',
    says: ['three-cells low middle high', 'low middle high any-order'],
    details: ['?repeat'],
    also: '1 once any-order',
  },
  modular: {
    names: ['modular'],
    figure: 'line',
    says: ['three-cells 147 258 369', 'three-cells different remainder|remainders 3|modular'],
    details: ['?repeat'],
    also: '1 once any-order divided',
  },
  'parity-line': {
    names: ['parity-line'],
    figure: 'line',
    says: [
      'alternate odd even',
      'alternate|different|opposite parity',
      'adjacent odd even 1',
      'adjacent sum odd',
    ],
    also: 'adjacent other',
    against: ['same parity'],
  },
  difference: ({ value }) => ({
    names: value === 1 ? ['kropki'] : [],
    figure: 'dot circle kropki',
    says: [`differ ${value}`, 'differ', ...(value === 1 ? ['consecutive', '1 greater other'] : [])],
    also: 'adjacent other clue between',
    instead: ['sum|product', 'at-least|at-most', 'odd|even|parity', 'greater|less -1'],
    against: value === 1 ? ['differ # -1 -consecutive', 'double|ratio -consecutive -differ'] : [],
  }),
  ratio: ({ value }) => ({
    names: value === 2 ? ['kropki'] : [],
    figure: 'dot circle kropki',
    says: [
      `1:${value}`,
      `ratio ${value}`,
      'ratio',
      `${value} times other`,
      ...(value === 2 ? ['double'] : []),
    ],
    also: 'adjacent other clue between',
    instead: ['sum|product', 'odd|even|parity'],
    against: value === 2 ? ['!double', 'ratio # -1:2 -double', 'consecutive -double -ratio -1:2'] : [],
  }),
  xv: ({ value = 0 }) => ({
    names: value === 5 || value === 10 ? ['xv'] : [],
    figure: `${NUMERALS[value] ?? ''} dot circle`,
    says: [`sum ${value}`, `${NUMERALS[value]} ${value}`, 'sum dot|circle'],
    also: 'adjacent clue between sign letter roman',
    instead: NOT_A_SUM,
    against: [`sum # -${value} -dot -circle`],
  }),
  'greater-than': {
    names: ['inequality'],
    figure: 'sign arrow inequality',
    says: ['point less -greater', 'inequality less|greater', 'open greater', 'inequality digit'],
    against: ['point greater -less -open'],
    also: 'adjacent between point end towards right exists 1 appear',
  },
  quadruple: {
    names: ['quadruple'],
    figure: 'circle quadruple',
    says: ['four-cells', 'around|touch'],
    details: ['appear|repeat double|repeat|count'],
    also: 'appear any-order at-least once 1 adjacent clue corner intersection times',
    against: ['!appear', 'not four-cells|around'],
    instead: ['sum|product|average'],
  },
  odd: { names: ['odd even', 'odd'], figure: 'circle shaded', says: ['odd'], against: ['even -odd'] },
  even: { names: ['odd even', 'even'], figure: 'square shaded', says: ['even'], against: ['odd -even'] },
  maximum: extreme('greater', 'less', ['fortress', 'most']),
  minimum: extreme('less', 'greater', ['least']),
  'allowed-digits': {
    figure: 'candidates pencil pencilmarks',
    says: ['candidates|pencil|pencilmarks'],
    also: '1 only middle exists considered may',
  },
  clone: {
    names: ['clone'],
    figure: 'shaded cage clone',
    says: ['same same-place', 'same clone|shaded', 'clone'],
    also: 'box circle square shape shapes 2 3 4 other same-place',
    against: ['any-order'],
  },
  'extra-region': (_, { board }) => ({
    names: ['extra-region'],
    figure: 'shaded cage',
    says: noRepeats(board),
    also: 'box appear size window windows 4 exists',
  }),
  'equal-sums': { figure: 'cage shaded line', also: 'box', says: ['same sum'], details: ['?repeat'] },
  'counting-circles': {
    names: ['counting-circles'],
    figure: 'circle',
    says: ['count'],
    also: 'appear same times',
  },
  'column-indexer': indexer('column', 'row'),
  'row-indexer': indexer('row', 'column'),
  'box-indexer': indexer('box', 'box'),
  'little-killer': ({ value }) => ({
    names: ['little-killer'],
    figure: 'diagonal arrow outside',
    says: ['sum diagonal'],
    details: ['?repeat'],
    also: `point towards direction adjacent appear ${value}`,
    instead: NOT_A_SUM,
  }),
  sandwich: (_, { board: { digits } }) => ({
    names: ['sandwich', 'sandwich sum'],
    figure: 'outside sandwich clue',
    says: [`sum between|sandwich ${digits[0]} ${digits.at(-1)}`, 'sum between|sandwich least most'],
    details: ['excluding'],
    also: 'row column between place appear crusts',
    instead: ['product', 'differ', 'count -sum'],
    against: [`between # -${digits[0]}`, `between # -${digits.at(-1)}`],
  }),
  'x-sum': {
    names: ['x-sum'],
    figure: 'outside clue',
    says: ['sum first x|n', 'sum first count'],
    details: ['x|n first|adjacent', 'sum direction'],
    also: 'row column adjacent direction continuing including edge appear seen reading count',
    instead: ['product', 'sum first three-cells|2|3'],
  },
  skyscraper: {
    names: ['skyscraper'],
    figure: 'outside clue building skyscraper',
    says: ['count seen'],
    details: ['building', 'seen !greater|greater'],
    also: 'row column direction point seen greater less ones box before not exists',
    instead: ['sum'],
  },
  'numbered-room': {
    names: ['numbered-room'],
    figure: 'outside clue',
    says: ['first nth|xth'],
    also: 'row column direction n x place appear',
  },
  'rising-diagonal': diagonal('rising-diagonal', 'rising'),
  'falling-diagonal': diagonal('falling-diagonal', 'falling'),
  'anti-knight': chessMove('knight', 'knight-move'),
  'anti-king': chessMove('king', 'king-move', 'corner-wise touch|!touch'),
  'disjoint-groups': (_, { board }) => ({
    names: ['disjoint'],
    says: [...noRepeats(board), '!appear', 'not'].map((demand) => `${demand} same-place box`),
    also: 'size other 2 double',
  }),
  'non-consecutive': ({ values }, { has }) => ({
    names: ['!consecutive'],
    ...negative(
      values.flatMap((value) => [
        `!differ ${value} adjacent`,
        ...(value === 1 ? ['!consecutive adjacent|unmarked', '!touch|!appear|not consecutive adjacent'] : []),
      ]),
      'white',
      has('difference'),
      'black',
    ),
  }),
  'no-ratio': ({ values }, { has }) =>
    negative(
      values.flatMap((value) => [
        `!ratio 1:${value} adjacent|unmarked`,
        ...(value === 2 ? ['!double adjacent|unmarked'] : []),
      ]),
      'black',
      has('ratio'),
      'white',
    ),
  'no-xv': ({ values }, { has }) =>
    negative(
      [`!sum ${values.join(' ')} adjacent|unmarked`],
      `xv|${values.map((value) => NUMERALS[value]).join('|')}`,
      has('xv'),
      '',
    ),
};

export function wordingOf(rule: Rule, setting: Setting): Wording {
  const wording = WORDINGS[rule.kind] as Wording | ((rule: Rule, setting: Setting) => Wording);
  return typeof wording === 'function' ? wording(rule, setting) : wording;
}

const keysOf = (groups: Board['regions']) => groups.map((cells) => ascending(cells).join());

export function sudokuWording(board: Board): Wording {
  const houses = keysOf(board.houses);
  const regions = keysOf(board.regions);
  const boxed = regions.length > 0 && regions.every((key) => houses.includes(key));
  const usual = keysOf(sudokuBoard(board.rows).regions);
  const irregular = regions.some((key) => !usual.includes(key)) ? 'irregular' : '';
  return {
    names: ['sudoku', 'rule', 'sudoku size', ...(irregular ? [irregular, 'irregular size'] : [])],
    says: [
      ...noRepeats(board).map((demand) => `${demand} row column ${boxed ? 'box' : ''}`),
      allDigits(board),
    ],
    also: `size appear same thickly boldly heavily 1 ${board.digits.length} ${irregular}`,
    against: ['no-sudoku'],
  };
}

export const FOG_WORDING: Wording = {
  names: ['fog'],
  figure: 'fog',
  says: ['clear', 'covered|covers|seen'],
  also: 'right around adjacent size some partially partly clue more box nearby only',
};
