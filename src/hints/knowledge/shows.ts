import { has } from '../../grid/digits';
import type { Conclusion } from './conclusion';
import type { Knowledge } from './knowledge';
import { notedSums } from './loop-sums';

/** Whether the board already says this. */
export function shows(k: Knowledge, conclusion: Conclusion): boolean {
  switch (conclusion.type) {
    case 'place':
      return k.digits[conclusion.cell] === conclusion.digit;
    case 'struck-digit':
      return !has(k.candidates[conclusion.cell], conclusion.digit);
    case 'sum':
      return notedSums(k, conclusion.cage).every((sum) => sum === conclusion.sum);
    case 'no-sum':
      return !notedSums(k, conclusion.cage).includes(conclusion.sum);
    case 'holds':
      return !(conclusion.digits & ~k.shownDigits(conclusion.cage));
    case 'lacks':
      return !(conclusion.digits & ~k.notes[conclusion.cage].barred);
    case 'link': {
      const { next, target } = k.notes[conclusion.from];
      return next === conclusion.to && (conclusion.target ?? target) === target;
    }
    case 'no-link':
      return !k.notes[conclusion.from].successors.includes(conclusion.to);
    case 'miss': {
      const { missed, target } = k.notes[conclusion.from];
      return target !== undefined || missed.includes(conclusion.target);
    }
    case 'member': {
      const { known, reach } = k.notes[conclusion.cage];
      return conclusion.inside ? known.includes(conclusion.cell) : !reach.includes(conclusion.cell);
    }
  }
}
