import type { Conclusion, Deduction } from '../proof/deduction';
import type { Fillings } from '../knowledge/cage-notes';
import { aboutCage, cagesText, cageText, cellNames } from '../proof/phrases';
import { SET_SUM } from '../../grid/digits';
import type { Reading } from '../../puzzle/facts';
import { unique } from '../../util/lists';
import { oneOf, plural } from '../../util/words';
import { fillingsOf } from '../cages/fillings';
import { eachCage, SURVEY, unfinished, type Rung } from '../cages/survey';
import { LISTED } from '../cages/wording';
import { shapesNarrowed } from '../shapes/contested';
import { isPigeon, pointersAt, readingsInto } from './links';
import { readingList } from './wording';

const answers = ({ shape, sets }: Fillings['fits'][number], { target, sum }: Reading): boolean =>
  shape.includes(target) && sets.some((set) => SET_SUM[set] === sum);

export const mustBePointedAt = (level: Rung): Deduction => ({
  technique: 'pointed-cell',
  name: 'Cells that nothing can point at',
  level,
  idea: 'Many cells can never be pointed at, such as those on the main diagonal. A pigeon cage must reach one that can.',
  ...eachCage(
    (k, cage, { fits }) => {
      if (fits.length > SURVEY[level] || (level === 'medium' && k.notes[cage.id].previous === undefined))
        return undefined;
      const pointers = pointersAt(k, cage);
      const readings = pointers.flatMap((from) => readingsInto(k, from, cage.id));
      const reached = fits.filter((fit) => readings.some((reading) => answers(fit, reading)));
      if (reached.length === fits.length || !reached.length) return undefined;
      const [shapes, left] = [fits, reached].map((list) => list.map(({ shape }) => shape));
      const result = shapesNarrowed(k, cage, shapes, left, level === 'hard' && fits.length <= SURVEY.medium);
      if (!result) return undefined;
      const tell = () => {
        const ids = pointers.map(({ id }) => id);
        const targets = unique(readings.map(({ target }) => target));
        const ends = readings.length <= LISTED ? readingList(k, readings) : oneOf(cellNames(k, targets));
        const text = `${cageText(k, cage.id)} can only be pointed at ${ids.length > 3 ? 'in' : `by ${cagesText(k, ids, oneOf)}, at`} ${ends}. Its shape has to hold ${plural(targets.length, 'that cell', 'such a cell')} and make the sum that goes with it, so ${result.text()}.`;
        return aboutCage(k, cage.id, text, [...targets, ...result.cells], ids);
      };
      return { conclusions: result.conclusions, tell };
    },
    (k, cage) => isPigeon(k, cage) && unfinished(k, cage),
  ),
});

export const unanswerableReadings: Deduction = {
  technique: 'unanswered-reading',
  name: 'Reading that no shape answers',
  level: 'hard',
  idea: 'A reading needs the next cage to reach the cell that it names and make the sum that it spells, with one shape.',
  ...eachCage((k, cage, { readings, spelt }) => {
    const nexts = k.notes[cage.id].successors.filter((next) => spelt[next]).map((next) => k.cages[next]);
    if (readings.length > 2 * SURVEY.medium || !nexts.some((next) => unfinished(k, next))) return undefined;
    const struck = readings.filter(
      (reading) => !nexts.some((next) => fillingsOf(k, next).fits.some((fit) => answers(fit, reading))),
    );
    if (!struck.length) return undefined;
    const tell = () => {
      const targets = struck.map(({ target }) => target);
      const ids = nexts
        .map(({ id }) => id)
        .filter((id) => targets.some((cell) => k.notes[id].reach.includes(cell)));
      const text = `No shape of ${cagesText(k, ids, oneOf)} has ${readingList(k, struck)}, so ${cageText(k, cage.id)} cannot be read ${plural(struck.length, 'that way', 'in those ways')}.`;
      return aboutCage(k, cage.id, text, targets, ids);
    };
    const conclusions = struck.map(({ target, sum }): Conclusion => ({
      type: 'struck-reading',
      cage: cage.id,
      reading: { target, sum },
    }));
    return { conclusions, tell };
  }, isPigeon),
};
