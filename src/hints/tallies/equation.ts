// The houses and clues of a tally, each as a line, and what those with one total say together.
import { colOf, rowOf, type Cell } from '../../grid/board';
import { digitsOf } from '../../grid/digits';
import { ascending, groupedBy, total, unique } from '../../util/lists';
import { allOf, plural } from '../../util/words';
import { candidatesOf, cited } from '../constraints/sites';
import { citeWritten } from '../constraints/totals';
import type { Knowledge } from '../knowledge/knowledge';
import { follows, sentence } from '../proof/lines';
import { cagesText, cellsText } from '../proof/phrases';
import type { Ground, ProofLine } from '../proof/step';
import type { FullHouse } from '../ways/houses';
import { extremeDigits, scoreOf, type Counted, type Part } from './parts';
import { weightsOf, type Reckoned, type Term } from './tally';
import {
  type Total,
  type Amount,
  statementOf,
  turned,
  upright,
  sidesOf,
  timesText,
  NUMBERS,
  predicate,
  wholeText,
  CELLS_NAMED,
  PICTURED,
  amountText,
} from './amounts';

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

export function cluesText(k: Knowledge, terms: readonly Term[]): string {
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

export const groundOf = ({ cells, clue }: Part): Ground => clue?.ground ?? { rule: 'house', cells };

/** A line, and the total that it states. */
export interface Said {
  amount: Amount;
  says: Total;
  line: ProofLine;
  /** With no capital or full stop. */
  text: string;
}

export function said(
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

export function partSaid(k: Knowledge, counted: Counted, { part, times, limit, isExact }: Limited): Said {
  const { cells, house, clue, isStated } = part;
  const amount = { ...part, counted, value: limit, sign: isExact ? 0 : Math.sign(times) };
  const by = groundOf(part);
  if (house) return said(k, amount, by, `${house.name()} ${wholeText(k, amount)}`);
  if (clue) {
    const why = [...clue.cite(k), ...(isStated ? [] : cited(k, clue.cells))];
    const isWhole =
      !clue.isPart && cells.length === clue.cells.length && part.weights.every((weight) => weight === 1);
    const text = isWhole
      ? `${clue.name(k)} ${wholeText(k, amount)}`
      : `${clue.name(k)} means that ${amountText(k, amount)}`;
    return said(k, amount, by, text, why, [...clue.cells]);
  }
  const digits = digitsOf(extremeDigits(candidatesOf(k, cells), counted, amount.sign));
  const working = counted ? '' : ` (${digits.join(' + ')})`;
  return said(k, amount, by, `${amountText(k, amount)}${working}, since they differ`, cited(k, cells));
}

export const adding = (parts: readonly { says: Total; times: number }[]): Ground => ({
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

export function equationOf(k: Knowledge, counted: Counted, terms: readonly Limited[]): Equation {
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
  const result = amount.cells.length ? amountText(k, amount) : 'they cancel out';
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
  const isMany = amount.cells.length > CELLS_NAMED && !isEquivalence(terms);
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
