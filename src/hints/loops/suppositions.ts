import { cageText } from '../proof/phrases';
import { supposeEach } from '../cages/suppositions';
import { notedSums } from '../cages/landing';
import { isPigeon, nextsOf } from './links';

export const linkSuppositions = supposeEach(nextsOf, (k, { id: from }, to) => ({
  supposed: [{ type: 'link', from, to }],
  refuted: () => [{ type: 'no-link', from, to }],
  is: `points at ${cageText(k, to)}`,
  isNot: `does not point at ${cageText(k, to)}`,
}));

export const sumSuppositions = supposeEach(
  (k, cage) => (isPigeon(k, cage) ? notedSums(k, cage.id) : []),
  (_, { id }, sum) => ({
    supposed: [{ type: 'sums', cage: id, keep: [sum] }],
    refuted: (now) => [{ type: 'sums', cage: id, keep: notedSums(now, id).filter((other) => other !== sum) }],
    is: `sums to ${sum}`,
    isNot: `does not sum to ${sum}`,
  }),
);
