import { isSingle } from '../../util/bits';
import type { Deduction } from '../proof/deduction';
import { Knowledge } from '../knowledge/knowledge';
import { aboutCage, cagesText, cageText, cellNames } from '../proof/phrases';
import type { Cage } from '../../puzzle/cages';
import { SET_SUM } from '../../grid/digits';
import { ascending } from '../../util/lists';
import { oneOf, oneOfSums, plural } from '../../util/words';
import { fillingsOf } from '../cages/fillings';
import { eachCage, SURVEY, type Rung } from '../cages/survey';
import { LISTED, setsText } from '../cages/wording';
import { notedSums, sumSetOf, sumsIn } from '../cages/landing';
import { isPigeon, pointersAt, readingsInto } from './links';

const sumIsOpen = (k: Knowledge, cage: Cage) => isPigeon(k, cage) && k.notes[cage.id].sums?.length !== 1;

export const sumsBack = (level: Rung): Deduction => ({
  technique: 'sums-back',
  name: 'Possible sums',
  level,
  idea: 'A cage’s digit sets give its possible sums. Whichever cage points at it has to spell one of them.',
  ...eachCage((k, cage, { sets, effort }) => {
    const possible = sets.reduce((sums, set) => sums | (1 << SET_SUM[set]), 0);
    if (possible === sumSetOf(notedSums(k, cage.id))) return undefined;
    const keep = ascending(sets.map((set) => SET_SUM[set]));
    if (effort > SURVEY[level] || (level === 'easy' && keep.length > 1)) return undefined;
    const text = () =>
      `${setsText(k, cage)}. ${sets.length > LISTED ? 'Whichever it is,' : 'So'} it sums to ${oneOfSums(keep)}.`;
    return {
      conclusions: [{ type: 'sums', cage: cage.id, keep }],
      tell: () => aboutCage(k, cage.id, text()),
    };
  }, sumIsOpen),
});

/** At `easy`, only along a certain arrow and to a single sum. */
export const sumsForward = (level: Rung): Deduction => ({
  technique: 'sums-forward',
  name: 'Sums passed forward',
  level,
  idea: 'A cage’s sum is spelt by the cage that points at it, so it must be one that such a cage can spell.',
  ...eachCage(
    (k, cage) => {
      const pointers = pointersAt(k, cage);
      const spelt = pointers.reduce((sums, from) => sums | fillingsOf(k, from).spelt[cage.id], 0);
      if (!spelt || !(sumSetOf(notedSums(k, cage.id)) & ~spelt)) return undefined;
      if ((level === 'easy' && !isSingle(spelt)) || (level === 'medium' && pointers.length > 2))
        return undefined;
      const keep = sumsIn(spelt);
      const tell = () => {
        const ids = pointers.map(({ id }) => id);
        const targets = pointers.flatMap((from) =>
          readingsInto(k, from, cage.id).map(({ target }) => target),
        );
        const name = cageText(k, cage.id);
        const spell = `can only spell ${oneOfSums(keep)}`;
        const reason =
          k.notes[cage.id].previous !== undefined
            ? `${cageText(k, ids[0])} points at ${name}. Once two of its digits name ${oneOf(cellNames(k, targets))}, the other two ${spell}`
            : ids.length > 3
              ? `Whichever cage points at ${name} has to name one of its cells, and then ${spell}`
              : `Only ${cagesText(k, ids)} can point at ${name}, and in doing so ${plural(ids.length, 'it', 'they')} ${spell}`;
        return aboutCage(
          k,
          cage.id,
          `${reason}. So ${name} sums to ${keep.length > 2 ? 'one of those' : oneOf(keep)}.`,
          targets,
          ids,
        );
      };
      return { conclusions: [{ type: 'sums', cage: cage.id, keep }], tell };
    },
    (k, cage) => sumIsOpen(k, cage) && (level !== 'easy' || k.notes[cage.id].previous !== undefined),
  ),
});
