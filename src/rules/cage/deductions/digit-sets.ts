import { cellsIn, narrowing, type Conclusion, type Deduction } from '../../../core/deduction';
import { aboutCage, cageText, changesText, plural } from '../../../core/phrases';
import { SET_SUM } from '../../../puzzle/digits';
import { ascending } from '../../../puzzle/lists';
import { oneOf } from '../../../puzzle/words';
import { loopSums } from '../../pigeon/deductions/landing';
import { eachCage, LISTED, setsText, SURVEY, unfilled, unfinished, type Rung } from './survey';

export const digitSets = (level: Rung): Deduction => ({
  technique: 'digit-sets',
  name: 'Digit sets',
  level,
  idea: 'List the sets of digits that a cage can still hold. A cell keeps only the digits that some set can put there.',
  ...eachCage((k, cage, { sets, support, ever }) => {
    if (sets.length > SURVEY[level]) return undefined;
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
      const where = unfinished(k, cage) ? 'whichever shape it takes' : 'its cells';
      const fitting = `However ${plural(sets.length, 'those digits go', 'they go')} in ${where},`;
      const link = sets.length > LISTED ? 'In all of them,' : plain ? 'So' : fitting;
      return aboutCage(k, cage.id, `${setsText(k, cage)}. ${link} ${changesText(k, conclusions)}.`, known);
    };
    return { conclusions, tell };
  }, unfilled),
});

export const possibleSums = (level: Rung): Deduction => ({
  technique: 'possible-sums',
  name: 'Possible sums',
  level,
  idea: 'A cage’s digit sets give its possible sums. Whichever cage points at it has to spell one of them.',
  ...eachCage(
    (k, cage, { sets }) => {
      const noted = k.notes[cage.id].sums ?? loopSums(k.board);
      let possible = 0;
      for (const set of sets) possible |= 1 << SET_SUM[set];
      if (noted.every((sum) => sum < 31 && possible & (1 << sum))) return undefined;
      const keep = ascending(sets.map((set) => SET_SUM[set]));
      if (level === 'easy' ? keep.length > 1 : sets.length > SURVEY[level]) return undefined;
      const text = () =>
        sets.length <= LISTED
          ? `${setsText(k, cage)}, so it sums to ${oneOf(keep)}.`
          : `${setsText(k, cage)}. Going through them, ${cageText(k, cage.id)} sums to ${oneOf(keep)}.`;
      return {
        conclusions: [{ type: 'sums', cage: cage.id, keep }],
        tell: () => aboutCage(k, cage.id, text()),
      };
    },
    (k, cage) => cage.kind === 'pigeon' && k.notes[cage.id].sums?.length !== 1,
  ),
});
