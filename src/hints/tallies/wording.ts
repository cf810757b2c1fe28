// Tallies in words: the houses and clues that are added up, the limits on what they leave, and what there is to spare.
import { cellName, colOf, rowOf, type Cell } from '../../grid/board';
import { classesOf } from '../../grid/classes';
import { SET_SIZE, setText } from '../../grid/digits';
import { ascending, groupedBy, range, total, unique } from '../../util/lists';
import { allOf, plural } from '../../util/words';
import { candidatesOf, cited } from '../constraints/sites';
import { citeWritten } from '../constraints/totals';
import type { Knowledge } from '../knowledge/knowledge';
import { cellsIn, covers, type Conclusion, type StatementOf } from '../knowledge/statement';
import type { Technique, Wording } from '../proof/deduction';
import { about, changesLine, changesText, follows, sentence } from '../proof/lines';
import { cagesText, cellsText } from '../proof/phrases';
import type { Ground, ProofLine } from '../proof/step';
import type { FullHouse } from '../ways/houses';
import { extremeDigits, leastOf, scoreOf, type Counted, type Part } from './parts';
import { weightsOf, type Reckoned, type Reckoning, type Tally, type Term } from './tally';

type Total = StatementOf<'total'>;

/** Cells with weights, whose total is `value`; or with a `sign` of 1 at least that, and with -1 at most. */
export interface Amount extends Pick<Part, 'cells' | 'weights'> {
  counted?: Counted;
  value: number;
  sign: number;
}

export function statementOf(k: Knowledge, { cells, weights, counted, value, sign }: Amount): Total {
  const reach = Math.max(9, ...k.board.digits) * total(weights.map(Math.abs));
  const among = range(sign ? reach - sign * value + 1 : 1).map((step) => value + sign * step);
  return {
    type: 'total',
    cells,
    among,
    ...(weights.some((weight) => weight !== 1) && { weights }),
    ...(counted && { counted }),
  };
}

const turned = (amount: Amount): Amount => ({
  ...amount,
  weights: amount.weights.map((weight) => -weight),
  value: -amount.value || 0,
  sign: -amount.sign,
});

/** The same, with the greater side first. */
export const upright = (amount: Amount): Amount =>
  amount.weights.every((weight) => weight < 0) ||
  (amount.value < 0 && amount.weights.some((weight) => weight < 0))
    ? turned(amount)
    : amount;

const sidesOf = ({ cells, weights }: Pick<Part, 'cells' | 'weights'>): Cell[][] =>
  [1, -1].map((sign) => cells.filter((_, i) => sign * weights[i] > 0));

const timesText = (times: number): string => (times === 2 ? 'twice' : `${times} times`);

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** "5s", "odd digits", "digits from 123". */
function countedNoun(k: Knowledge, counted: number, count = 2): string {
  if (SET_SIZE[counted] === 1) return `${setText(counted)}${plural(count, '', 's')}`;
  const own = classesOf(k.board).parity.find(({ digits }) => digits === counted);
  const noun = plural(count, 'digit', 'digits');
  return own ? `${own.name} ${noun}` : `${noun} from ${setText(counted)}`;
}

/** "add up to at least 3", "hold two 5s more than". The other side follows where there `isOther`. */
function predicate(
  k: Knowledge,
  { counted, value, sign }: Amount,
  count: number,
  isOther: boolean,
  alone = 'is',
): string {
  const bound = ['at most ', '', 'at least '][sign + 1];
  if (counted) {
    const verb = plural(count, 'holds', 'hold');
    if (isOther && !value) return `${verb} ${bound}as many ${countedNoun(k, counted)} as`;
    const number = `${value ? bound : ''}${NUMBERS[value] ?? value}`;
    return `${verb} ${number} ${isOther ? 'more ' : ''}${countedNoun(k, counted, value)}${isOther ? ' than' : ''}`;
  }
  const verb = plural(count, alone, 'add up to');
  if (isOther && !value) return `${verb} ${sign ? `${bound}as much` : 'the same'} as`;
  return `${verb} ${bound}${value}${isOther ? ' more than' : ''}`;
}

/** Of a house or a clue as a whole: "adds up to 45", "holds at least one 5". */
const wholeText = (k: Knowledge, amount: Amount): string => predicate(k, amount, 1, false, 'adds up to');

/** The most cells that a gist names, where it could point at a picture. */
const CELLS_NAMED = 6;

const PICTURED = ['the shaded cells', 'the striped cells'];

/** "r1c1 and r1c2 (twice) add up to at least 3 more than r2c1". With a `shading` of its sides, it speaks of that. */
export function amountText(k: Knowledge, given: Amount, shading?: readonly Cell[][]): string {
  const amount = upright(given);
  const timesOf = (cell: Cell) => Math.abs(amount.weights[amount.cells.indexOf(cell)]);
  const nameOf = (cell: Cell) =>
    `${cellName(k.board, cell)}${timesOf(cell) > 1 ? ` (${timesText(timesOf(cell))})` : ''}`;
  const named = (cells: Cell[]) =>
    shading
      ? PICTURED[shading.findIndex((group) => group.includes(cells[0]))]
      : allOf(ascending(cells).map(nameOf));
  const [more, less] = sidesOf(amount);
  const text = `${named(more)} ${predicate(k, amount, shading ? 2 : more.length, less.length > 0)}`;
  const together = !shading && !amount.counted && more.length === 1 && less.length > 1 ? ' together' : '';
  return less.length ? `${text} ${named(less)}${together}` : text;
}

/** "rows 1 and 2, column 5 and box 3 (twice)". */
function housesText(k: Knowledge, terms: readonly Term[]): string {
  const texts = groupedBy(terms, ({ times }) => Math.abs(times)).map((own) => {
    const houses = own.map(({ part }) => part.house!);
    const lines = (line: FullHouse['line'], numberOf: typeof rowOf) => {
      const numbers = ascending(
        houses.flatMap((house) => (house.line === line ? numberOf(k.board, house.cells[0]) : [])),
      );
      return numbers.length ? [`${line}${plural(numbers.length, '', 's')} ${allOf(numbers)}`] : [];
    };
    const others = houses.flatMap((house) => (house.line ? [] : house.name())).sort();
    const times = Math.abs(own[0].times);
    const repeated = times > 1 ? ` (${timesText(times)}${own.length > 1 ? ' each' : ''})` : '';
    return allOf([...lines('row', rowOf), ...lines('column', colOf), ...others]) + repeated;
  });
  return texts.join(', and ');
}

/** The most limits that a gist names. */
const NAMED = 3;

function cluesText(k: Knowledge, terms: readonly Term[]): string {
  const clues = terms.map(({ part }) => part.clue!);
  const cages = clues.flatMap(({ cage }) => cage ?? []);
  const others = clues.filter(({ cage }) => cage === undefined);
  // Those of a kind are lit on the board, so that their number will do.
  const kinds = unique(others.map(({ noun }) => noun!)).map((noun) => {
    const own = others.filter((clue) => clue.noun === noun);
    const { length } = unique(own.map(({ ground }) => ground.rule === 'declared' && ground.index));
    return length > 1
      ? `${NUMBERS[length] ?? length} ${noun}${noun.endsWith('ch') ? 'es' : 's'}`
      : own[0].name(k);
  });
  return allOf([...(cages.length ? [cagesText(k, cages)] : []), ...kinds]);
}

const groundOf = ({ cells, clue }: Part): Ground => clue?.ground ?? { rule: 'house', cells };

/** A line, and the total that it states. */
export interface Said {
  amount: Amount;
  says: Total;
  line: ProofLine;
  /** With no capital or full stop. */
  text: string;
}

function said(
  k: Knowledge,
  amount: Amount,
  by: Ground,
  text: string,
  why: ProofLine[] = [],
  lit: Cell[] = [],
): Said {
  const says = statementOf(k, amount);
  const line = follows(k, says, by, { text, why, cells: lit });
  return { amount, says, text, line: { ...line, lit: { ...line.lit, shading: sidesOf(upright(amount)) } } };
}

/** A term with the limit of its total. */
export type Limited = Pick<Reckoned, 'part' | 'times' | 'limit' | 'isExact'>;

function partSaid(k: Knowledge, counted: Counted, { part, times, limit, isExact }: Limited): Said {
  const { cells, house, clue, isStated } = part;
  const amount = { ...part, counted, value: limit, sign: isExact ? 0 : Math.sign(times) };
  const by = groundOf(part);
  if (house) return said(k, amount, by, `${house.name()} ${wholeText(k, amount)}`);
  if (clue) {
    const why = [...clue.cite(k), ...(isStated ? [] : cited(k, clue.cells))];
    const isWhole = cells.length === clue.cells.length && part.weights.every((weight) => weight === 1);
    const text = isWhole
      ? `${clue.name(k)} ${wholeText(k, amount)}`
      : `${clue.name(k)} means that ${amountText(k, amount)}`;
    return said(k, amount, by, text, why, [...clue.cells]);
  }
  const digits = ascending(extremeDigits(candidatesOf(k, cells), counted, amount.sign)!);
  const working = counted ? '' : ` (${digits.join(' + ')})`;
  return said(k, amount, by, `${amountText(k, amount)}${working}, since they differ`, cited(k, cells));
}

const adding = (parts: readonly { says: Total; times: number }[]): Ground => ({
  rule: 'addition',
  totals: parts.map(({ says, times }) => ({ says, times })),
});

/** The exact terms added up, with the written digits taken off. */
export function amountOf(k: Knowledge, counted: Counted, terms: readonly Limited[]): Amount {
  const weights = [...weightsOf(terms)];
  const open = weights.filter(([cell]) => !k.digits[cell]);
  const written = weights.map(([cell, weight]) =>
    k.digits[cell] ? weight * scoreOf(counted, k.digitAt(cell)) : 0,
  );
  return {
    cells: open.map(([cell]) => cell),
    weights: open.map(([, weight]) => weight),
    counted,
    value: total(terms.map(({ times, limit }) => times * limit)) - total(written),
    sign: 0,
  };
}

const housesOf = (terms: readonly Term[], sign: number) =>
  terms.filter(({ part, times }) => part.house && sign * times > 0);

/** Houses are set against houses. */
export const isEquivalence = (terms: readonly Term[]): boolean =>
  housesOf(terms, 1).length > 0 && housesOf(terms, -1).length > 0;

/** What some exact terms say together. */
export interface Equation extends Said {
  /** What "Look at" ends with, and lights. */
  subject: string;
  where: Cell[];
  /** What the houses say by themselves, or else the clues: as a total, as two groups of cells, and as a sentence. */
  base: Amount;
  shading: Cell[][];
  opening: string;
  /** The opening, and then the equation with its cells named. */
  gist: string;
}

function repeatsText(k: Knowledge, { cells, weights }: Amount): string {
  const repeated = cells.filter((_, i) => Math.abs(weights[i]) > 1);
  const times = unique(weights.map(Math.abs).filter((weight) => weight > 1));
  if (!repeated.length) return '';
  return `, counting ${repeated.length > CELLS_NAMED ? 'some' : cellsText(k, repeated)} ${times.length > 1 ? 'more than once' : timesText(times[0])}`;
}

function openingOf(
  k: Knowledge,
  terms: readonly Limited[],
  base: Amount,
  lead: number,
  shading: Cell[][],
): string {
  const twice = repeatsText(k, base);
  if (!terms[0].part.house) return `by ${cluesText(k, terms)}, ${amountText(k, base, shading)}${twice}`;
  const sets = Math.abs(total(terms.map(({ times }) => times)));
  if (!isEquivalence(terms)) {
    const verb = base.counted
      ? predicate(k, upright(base), sets, false)
      : `${plural(sets, 'adds', 'add')} up to ${Math.abs(base.value)}`;
    return `${housesText(k, terms)} ${verb}${twice}`;
  }
  const full = `${NUMBERS[sets] ?? sets} full ${plural(sets, 'set', 'sets')}`;
  const same = shading[1].length
    ? `the same digits as ${PICTURED[1]}${sets ? `, and ${full} more` : ''}`
    : `${full} of digits`;
  return `set ${housesText(k, housesOf(terms, lead))} against ${housesText(k, housesOf(terms, -lead))}: ${PICTURED[0]} hold ${same}${twice}`;
}

/** It may be given the `outcome` in other words. */
export function equationOf(
  k: Knowledge,
  counted: Counted,
  terms: readonly Limited[],
  outcome?: string,
): Equation {
  const amount = amountOf(k, counted, terms);
  const clues = terms.filter(({ part }) => !part.house);
  const first = clues.length < terms.length ? terms.filter(({ part }) => part.house) : clues;
  const lead = Math.sign(total(first.map(({ times }) => times)) || first[0].times);
  const parts = terms.map((term) => ({ ...partSaid(k, counted, term), times: term.times }));
  const steps = [1, -1].flatMap((sign) =>
    parts.flatMap(({ line, text, times }) => {
      const how = `${sign > 0 ? 'add' : 'take off'}${Math.abs(times) > 1 ? ` ${timesText(Math.abs(times))}` : ''}`;
      return sign * lead * times > 0
        ? { ...line, text: sentence(parts.length > 1 ? `${how}: ${text}` : text) }
        : [];
    }),
  );
  const written = [...weightsOf(terms).keys()].filter((cell) => k.digits[cell]);
  const result = outcome ?? (amount.cells.length ? amountText(k, amount) : 'they cancel out');
  const weights = weightsOf(first);
  const base = {
    cells: [...weights.keys()],
    weights: [...weights.values()],
    counted,
    value: total(first.map(({ times, limit }) => times * limit)),
    sign: 0,
  };
  const shading = sidesOf(first === clues ? upright(base) : lead > 0 ? base : turned(base));
  const opening = sentence(openingOf(k, first, base, lead, shading));
  const isPlain = clues.every(({ part, times }) => times === clues[0].times && !part.weights.includes(-1));
  const figure = isPlain ? ` (${clues.map(({ limit }) => limit).join(' + ')})` : '';
  const others = [
    ...(first !== clues && clues.length ? [cluesText(k, clues) + figure] : []),
    ...(written.length ? ['the digits written'] : []),
  ];
  const isPictured = first === clues || isEquivalence(terms);
  const picture = isPictured ? shading : sidesOf(upright(amount));
  const isMany = !outcome && amount.cells.length > CELLS_NAMED && !isEquivalence(terms);
  const brief = isMany ? amountText(k, amount, picture) + repeatsText(k, amount) : result;
  return {
    ...said(k, amount, adding(parts), `${parts.length > 1 ? 'together, ' : ''}${result}`, [
      ...steps,
      ...citeWritten(k, written),
    ]),
    subject: first === clues ? cluesText(k, clues) : housesText(k, first),
    where: first.flatMap(({ part }) => part.cells),
    base,
    shading: picture,
    opening,
    gist:
      first === clues
        ? sentence(
            `${[cluesText(k, clues), ...others].join(', and ')} ${clues.length + others.length > 1 ? 'give' : 'gives'} a sum: ${brief}`,
          )
        : others.length
          ? `${opening} With ${others.join(', and ')} counted, ${brief}.`
          : opening,
  };
}

/** The cells that no term limits, by weight, each at its own limit. */
function leftOverSaid(k: Knowledge, counted: Counted, weights: Map<Cell, number>) {
  const open = [...weights.keys()].filter((cell) => !k.digits[cell]);
  const limitOf = (cell: Cell, sign = -Math.sign(weights.get(cell)!)) =>
    sign * leastOf(counted, k.candidates[cell], sign) || 0;
  // In a count, the cells that come to nothing are set apart, and a gist passes over them.
  const keys = open.map((cell) => `${weights.get(cell)} ${!limitOf(cell)}`);
  return unique(keys).map((key) => {
    const cells = open.filter((_, i) => keys[i] === key);
    const times = -weights.get(cells[0])!;
    const limits = cells.map((cell) => limitOf(cell));
    const amount = {
      cells,
      weights: cells.map(() => 1),
      counted,
      value: total(limits),
      sign: Math.sign(times),
    };
    const working = cells.length > 1 && !counted ? ` (${limits.join(' + ')})` : '';
    const text =
      counted && !amount.value && times > 0
        ? `${cellsText(k, cells)} need hold no ${countedNoun(k, counted)}`
        : amountText(k, amount) + working;
    return { ...said(k, amount, adding([]), text, cited(k, cells)), times };
  });
}

/** The most conclusions, by cell, that a gist lists. */
const CHANGES_NAMED = 8;
const LITTLE = 3;

export function tellTally(k: Knowledge, reckoning: Reckoning, wanted: readonly Conclusion[]): Wording {
  const { counted, terms, spare } = reckoning;
  const among = (conclusions: readonly Conclusion[]) =>
    conclusions.filter((own) => wanted.some((other) => covers(other, own)));
  const exact = terms.filter(({ isExact }) => isExact);
  const equation = exact.length ? equationOf(k, counted, exact) : undefined;
  const pieces = terms
    .filter(({ isExact }) => !isExact)
    .map((term) => ({ ...term, ...partSaid(k, counted, term) }));
  const leftOver = leftOverSaid(k, counted, weightsOf(terms));
  const limits = [...pieces, ...leftOver.filter(({ amount }) => amount.value)];
  const given = [...(equation ? [{ ...equation, times: 1 }] : []), ...pieces];
  const written = unique(pieces.flatMap(({ part }) => part.cells.filter((cell) => k.digits[cell])));

  // With the equation's greater side first, the limits are all upper ones or all lower ones.
  const side = equation && upright(equation.amount) !== equation.amount ? -1 : 1;
  const figures = limits.map(({ amount, times }) => -side * times * amount.value).sort((a, b) => b - a);
  const working = figures
    .map((figure, i) => `${figure < 0 ? '−' : i ? '+' : ''}${i ? ' ' : ''}${Math.abs(figure)}`)
    .join(' ');
  const reach = side * ((equation?.amount.value ?? 0) + spare);
  const spareText = `${spare ? (spare > LITTLE ? spare : `only ${spare}`) : 'nothing'} to spare`;
  const isPlain = figures.length > 1 && total(figures) === reach;
  const verdict = `at those limits the total is ${isPlain ? `${working} = ` : ''}${reach < 0 ? `−${-reach}` : reach} against ${side * (equation?.amount.value ?? 0) || 0}, which leaves ${spareText}`;
  const furthest = equation
    ? { ...equation.amount, value: equation.amount.value + spare, sign: -1 }
    : { cells: [], weights: [], counted, value: spare, sign: -1 };

  const ofPieces = pieces.flatMap((piece) => {
    const conclusions = among(piece.conclusions);
    if (!conclusions.length) return [];
    const { amount, times, part } = piece;
    const other = {
      ...amount,
      value: amount.value + amount.sign * Math.floor(spare / Math.abs(times)),
      sign: -amount.sign,
    };
    const bound = said(k, other, adding(given.filter((own) => own !== piece)), `so ${amountText(k, other)}`);
    return [bound.line, changesLine(k, conclusions, groundOf(part), 'then')];
  });
  const why = [
    ...(equation ? [equation.line] : []),
    ...pieces.map(({ line }) => line),
    ...leftOver.map(({ line }) => line),
    ...citeWritten(k, written),
    said(k, furthest, adding(pieces), verdict).line,
    ...(among(reckoning.leftOver).length ? [changesLine(k, among(reckoning.leftOver), adding(given))] : []),
    ...ofPieces,
  ];

  const changed = cellsIn(wanted);
  const changes =
    changed.length > CHANGES_NAMED ? `${changed.length} cells lose digits` : changesText(k, wanted);
  const named = total(limits.map(({ amount }) => amount.cells.length));
  const isShort =
    limits.length <= NAMED &&
    named <= 2.5 * CELLS_NAMED &&
    (!equation ||
      !isEquivalence(terms) ||
      equation.gist === equation.opening ||
      equation.amount.cells.length <= CELLS_NAMED);
  const limitsText = limits.map(({ line }) => `${line.text} `).join('');
  const clues = terms.filter(({ part }) => part.clue);
  const cells = unique(terms.flatMap(({ part }) => part.clue?.cells ?? part.cells));
  const byPieces = [1, -1].map((sign) =>
    pieces.flatMap(({ part, times }) => (sign * times > 0 ? part.cells : [])),
  );
  const isPictured = isEquivalence(terms) || !terms.some(({ part }) => part.house);
  const shading =
    !equation || (!isPictured && equation.gist === equation.opening) ? byPieces : equation.shading;

  function argument(): string {
    if (!equation) return limitsText;
    const { base, opening, gist } = equation;
    if (isShort) return `${gist} ${limitsText}`;
    const utmost = { ...base, value: base.value + spare, sign: -1 };
    const others = clues.filter(({ isExact }) => !isExact || terms.some(({ part }) => part.house));
    const grounds = others.length ? `${cluesText(k, others)}, and the digits left` : 'the digits left';
    const reached = isPictured
      ? amountText(k, utmost, shading)
      : `their cells ${predicate(k, upright(utmost), 2, false)}`;
    return `${opening} By ${grounds}, ${reached}. `;
  }
  const gist = `${argument()}That leaves ${spareText}, so ${changes}.`;
  const wording = about(
    equation?.subject ?? cluesText(k, clues),
    { cells: equation?.where ?? cells },
    gist,
    why,
  );
  return { ...wording, because: { cells, cages: [], shading } };
}

const TECHNIQUES = {
  houses: {
    technique: 'house-sums',
    name: 'Sums over houses',
    idea: 'Set the total of some rows, columns or boxes against the clues in them. If the cells left over can only just make the difference, each must stay near its least or greatest digit.',
  },
  clues: {
    technique: 'clue-sums',
    name: 'Clues added together',
    idea: 'Add up several clues whose cells see each other. Those cells must differ, so between them they need more room than each clue does alone.',
  },
  sets: {
    technique: 'set-equivalence',
    name: 'Set equivalence',
    idea: 'Every row, column and box holds the same digits. Set some against others and cancel the cells that they share: the two groups that are left hold the same digits too.',
  },
  counts: {
    technique: 'counting',
    name: 'Counting',
    idea: 'Some houses have room for only so many of a digit, or of the low, high or odd digits. If the clues there need them all, no other cell can have one; and the reverse.',
  },
} satisfies Record<string, Technique>;

export const TALLY_TECHNIQUES = Object.values(TECHNIQUES);

export function techniqueOf({ counted, terms }: Tally): Technique {
  if (isEquivalence(terms)) return TECHNIQUES.sets;
  return counted
    ? TECHNIQUES.counts
    : terms.some(({ part }) => part.house)
      ? TECHNIQUES.houses
      : TECHNIQUES.clues;
}
