import { bit, digitsOf, SET_SIZE } from '../../grid/digits';
import { holding } from '../knowledge/statement';
import { eliminating, keeping } from '../proof/deduction';
import { fromTables, unfilled } from './survey';

export const digitSets = fromTables(
  {
    technique: 'digit-sets',
    name: 'Digit sets',
    idea: 'A cell of a cage keeps only the digits that some set of digits for the whole cage can put there.',
  },
  unfilled,
  (k, cage, { support }) => {
    const cells = k.notes[cage.id].known.filter((cell) => support[cell] !== k.candidates[cell]);
    return [
      cells
        .filter((cell) => SET_SIZE[support[cell]] === 1)
        .flatMap((cell) => keeping(k, cell, support[cell])),
      cells.flatMap((cell) => eliminating(k, [cell], ~support[cell])),
    ];
  },
);

export const neededDigit = fromTables(
  {
    technique: 'needed-digit',
    name: 'Digit that a cage needs',
    idea: 'When a cage cannot be filled without a digit, note that it holds that digit.',
  },
  unfilled,
  (k, { id }, { sets, always }) => {
    const unshown = always & ~k.shownDigits(id);
    return [
      sets.length === 1 && SET_SIZE[unshown] > 1 ? [holding(id, always)] : [],
      digitsOf(unshown).map((digit) => holding(id, bit(digit))),
    ];
  },
);
