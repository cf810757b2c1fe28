import { cellsIn, narrowing, type Conclusion, type Deduction } from '../proof/deduction';
import { aboutCage, changesText } from '../proof/phrases';
import { plural } from '../../util/words';
import { eachCage, SURVEY, unfilled, type Rung } from './survey';
import { LISTED, setsText } from './wording';

export const digitSets = (level: Rung): Deduction => ({
  technique: 'digit-sets',
  name: 'Digit sets',
  level,
  idea: 'List the sets of digits that a cage can still hold. A cell keeps only the digits that some set can put there.',
  ...eachCage((k, cage, { sets, support, ever, effort }) => {
    if (effort > SURVEY[level]) return undefined;
    const { known, shapes } = k.notes[cage.id];
    const arranged = shapes.length <= SURVEY[level];
    const narrowed: Conclusion[] = [];
    for (const cell of known) {
      const keep = k.candidates[cell] & (arranged ? support[cell] : ever);
      if (keep !== k.candidates[cell]) narrowed.push(narrowing(cell, keep));
    }
    if (!narrowed.length) return undefined;
    const placements = narrowed.filter(({ type }) => type === 'place');
    const conclusions = placements.length ? placements : narrowed;
    const tell = () => {
      const plain =
        !arranged || cellsIn(conclusions).every((cell) => (k.candidates[cell] & ever) === support[cell]);
      const link =
        sets.length > LISTED
          ? 'Whichever it is,'
          : plain
            ? 'So'
            : `However ${plural(sets.length, 'those digits are', 'they are')} arranged,`;
      return aboutCage(k, cage.id, `${setsText(k, cage)}. ${link} ${changesText(k, conclusions)}.`, known);
    };
    return { conclusions, tell };
  }, unfilled),
});
