import { has } from '../../grid/digits';
import { sameList } from '../../util/lists';
import type { Conclusion } from './conclusion';
import type { Knowledge } from './knowledge';

/** Whether the board already says this. */
export function shows(k: Knowledge, conclusion: Conclusion): boolean {
  switch (conclusion.type) {
    case 'place':
      return k.digits[conclusion.cell] === conclusion.digit;
    case 'candidates':
      return !(k.candidates[conclusion.cell] & ~conclusion.keep);
    case 'struck-digit':
      return !has(k.candidates[conclusion.cell], conclusion.digit);
    case 'takes-one':
      return k.notes[conclusion.cage].shapes.every((shape) =>
        conclusion.cells.some((cell) => shape.includes(cell)),
      );
    case 'sums':
      return k.notes[conclusion.cage].sums?.every((sum) => conclusion.keep.includes(sum)) ?? false;
    case 'link': {
      const { from, to, target } = conclusion;
      return k.notes[from].next === to && (target === undefined || k.notes[to].known.includes(target));
    }
    case 'no-link':
      return !k.notes[conclusion.from].successors.includes(conclusion.to);
    case 'member': {
      const { known, reach } = k.notes[conclusion.cage];
      return conclusion.inside ? known.includes(conclusion.cell) : !reach.includes(conclusion.cell);
    }
    case 'digit':
      return has(k.notes[conclusion.cage][conclusion.held ? 'held' : 'barred'], conclusion.digit);
    case 'role':
      return k.roles.has(conclusion.cell);
    case 'struck-set':
      return k.notes[conclusion.cage].struckSets.includes(conclusion.digits);
    case 'struck-reading': {
      const { target, sum } = conclusion.reading;
      return k.notes[conclusion.cage].struckReadings.some((own) => own.target === target && own.sum === sum);
    }
    case 'struck-shape':
      return !k.notes[conclusion.cage].shapes.some((shape) => sameList(shape, conclusion.cells));
  }
}
