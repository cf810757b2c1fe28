// Totals of cells, as statements and in words.
import { cellName, type Cell } from '../../grid/board';
import { classesOf } from '../../grid/classes';
import { SET_SIZE, setText } from '../../grid/digits';
import { ascending, range, total } from '../../util/lists';
import { allOf, plural } from '../../util/words';
import type { Knowledge } from '../knowledge/knowledge';
import { type StatementOf } from '../knowledge/statement';
import { type Counted, type Part } from './parts';

export type Total = StatementOf<'total'>;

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

export const turned = (amount: Amount): Amount => ({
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

export const sidesOf = ({ cells, weights }: Pick<Part, 'cells' | 'weights'>): Cell[][] =>
  [1, -1].map((sign) => cells.filter((_, i) => sign * weights[i] > 0));

export const timesText = (times: number): string => (times === 2 ? 'twice' : `${times} times`);

export const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** "5s", "odd digits", "digits from 123". */
export function countedNoun(k: Knowledge, counted: number, count = 2): string {
  if (SET_SIZE[counted] === 1) return `${setText(counted)}${plural(count, '', 's')}`;
  const own = classesOf(k.board).parity.find(({ digits }) => digits === counted);
  const noun = plural(count, 'digit', 'digits');
  return own ? `${own.name} ${noun}` : `${noun} from ${setText(counted)}`;
}

/** "add up to at least 3", "hold two 5s more than". The other side follows where there `isOther`. */
export function predicate(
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
export const wholeText = (k: Knowledge, amount: Amount): string =>
  predicate(k, amount, 1, false, 'adds up to');

/** The most cells that a gist names, where it could point at a picture. */
export const CELLS_NAMED = 6;

export const PICTURED = ['the shaded cells', 'the striped cells'];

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
