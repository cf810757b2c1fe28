import type { Conclusion, Deduction, Probe } from '../proof/deduction';
import type { Knowledge } from '../knowledge/knowledge';
import { aboutCage, cagesText, cageText } from '../proof/phrases';
import { cellName } from '../../grid/board';
import type { Cage, CageId } from '../../puzzle/cages';
import { ascending, sameList, unique } from '../../util/lists';
import type { SpeltReading } from '../../puzzle/readings';
import { allOf, capital, oneOf } from '../../util/words';
import { fillingsOf } from '../cages/fillings';
import { eachCage, SURVEY, type Rung } from '../cages/survey';
import { landsIn, notedSums } from '../cages/landing';
import { onlyPointerText, readingsText } from './wording';

export const isPigeon = (_: Knowledge, cage: Cage): boolean => cage.kind === 'pigeon';

/** The cages that some reading of this one points into. */
export function nextsOf(k: Knowledge, cage: Cage): CageId[] {
  const { spelt } = fillingsOf(k, cage);
  return k.notes[cage.id].successors.filter((next) => spelt[next]);
}

/** The cages with some reading that points into this one. */
export const pointersAt = (k: Knowledge, cage: Cage): Cage[] =>
  k
    .rivalsOf(cage)
    .filter((from) => k.notes[from.id].successors.includes(cage.id) && fillingsOf(k, from).spelt[cage.id]);

export const readingsInto = (k: Knowledge, from: Cage, to: CageId): SpeltReading[] =>
  fillingsOf(k, from).readings.filter((reading) => landsIn(k, from.id, to, reading));

/** The link, with its exact cell and the next cage's sum if the readings agree on them, and words for those. */
function flight(k: Knowledge, from: Cage, to: CageId) {
  const readings = readingsInto(k, from, to);
  const targets = unique(readings.map(({ target }) => target));
  const sums = ascending(readings.map(({ sum }) => sum));
  const target = targets.length === 1 ? targets[0] : undefined;
  const conclusions: Conclusion[] = [{ type: 'link', from: from.id, to, target }];
  const summed = sums.length === 1 && notedSums(k, to).length > 1;
  if (summed) conclusions.push({ type: 'sums', cage: to, keep: sums });
  const text = () => {
    const joins =
      target !== undefined && !k.notes[to].known.includes(target) && `takes ${cellName(k.board, target)}`;
    const also = [joins, summed && `sums to ${sums[0]}`].filter((clause) => clause !== false);
    return `points at ${cageText(k, to)}${also.length ? `, which ${allOf(also)}` : ''}`;
  };
  return { conclusions, text, targets };
}

export const onlySuccessor = (level: Rung): Deduction => ({
  technique: 'only-successor',
  name: 'Only possible successor',
  level,
  idea: 'Two of a cage’s digits name a cell of the next cage, and the other two spell its sum. If only one cage fits, it comes next.',
  ...eachCage(
    (k, cage, { effort }) => {
      const nexts = nextsOf(k, cage);
      const last = k.notes[cage.id].successors.length === 1;
      if (nexts.length !== 1 || (effort > SURVEY[level] && !last)) return undefined;
      const { conclusions, text, targets } = flight(k, cage, nexts[0]);
      const tell = () => {
        const only = `${cageText(k, nexts[0])} is the only cage left for ${cageText(k, cage.id)} to point at.`;
        const reason = `${capital(readingsText(k, cage))} So ${cageText(k, cage.id)} ${text()}.`;
        const more =
          conclusions.length > 1 || (targets.length === 1 && !k.notes[nexts[0]].known.includes(targets[0]));
        return aboutCage(k, cage.id, !last ? reason : more ? `${only} ${reason}` : only, targets, nexts);
      };
      return { conclusions, tell };
    },
    (k, cage) => isPigeon(k, cage) && k.notes[cage.id].next === undefined,
  ),
});

export const targetCell: Deduction = {
  technique: 'target-cell',
  name: 'The cell pointed at',
  level: 'easy',
  idea: 'The cell that a cage points at is part of the next cage.',
  ...eachCage((k, cage, { readings }) => {
    const { next } = k.notes[cage.id];
    const [{ target }] = readings;
    if (
      next === undefined ||
      k.notes[next].known.includes(target) ||
      readings.some((other) => other.target !== target)
    )
      return undefined;
    const text = () => `${readingsText(k, cage)} So ${cellName(k.board, target)} is in ${cageText(k, next)}.`;
    return {
      conclusions: [{ type: 'link', from: cage.id, to: next, target }],
      tell: () => aboutCage(k, cage.id, text(), [target], [next]),
    };
  }, isPigeon),
};

const unreached = (k: Knowledge, cage: Cage) => isPigeon(k, cage) && k.notes[cage.id].previous === undefined;

export const onlyPredecessor: Deduction = {
  technique: 'only-predecessor',
  name: 'Only possible predecessor',
  level: 'medium',
  idea: 'Every pigeon cage is pointed at by exactly one other. If only one cage can do it, that one does.',
  ...eachCage((k, cage) => {
    const pointers = pointersAt(k, cage);
    if (pointers.length !== 1) return undefined;
    const [from] = pointers;
    const { conclusions, text, targets } = flight(k, from, cage.id);
    const tell = () =>
      aboutCage(
        k,
        cage.id,
        `${onlyPointerText(k, cage, from, readingsInto(k, from, cage.id))} So ${cageText(k, from.id)} ${text()}.`,
        targets,
        [from.id],
      );
    return { conclusions, tell };
  }, unreached),
};

export const unreachable: Probe = eachCage((k, cage) => {
  if (pointersAt(k, cage).length) return undefined;
  return {
    conclusions: [],
    tell: () => aboutCage(k, cage.id, `No cage can point at ${cageText(k, cage.id)}.`),
  };
}, unreached);

export const successorPair: Deduction = {
  technique: 'successor-pair',
  name: 'Pair of successors',
  level: 'hard',
  idea: 'When two cages can point only at the same two cages, they take one each, and no other cage can point at either.',
  ...eachCage((k, cage) => {
    const nexts = nextsOf(k, cage);
    const twin = nexts.length === 2 && k.rivalsOf(cage).find((other) => sameList(nextsOf(k, other), nexts));
    if (!twin) return undefined;
    const conclusions = nexts.flatMap((to) =>
      pointersAt(k, k.cages[to])
        .filter((from) => from !== cage && from !== twin)
        .map((from) => ({ type: 'no-link' as const, from: from.id, to })),
    );
    if (!conclusions.length) return undefined;
    const text = () =>
      `${cagesText(k, [cage.id, twin.id])} can each point only at ${cagesText(k, nexts, oneOf)}. They take one each, so ${cagesText(
        k,
        conclusions.map(({ from }) => from),
      )} cannot point at either.`;
    return { conclusions, tell: () => aboutCage(k, cage.id, text(), [], [twin.id, ...nexts]) };
  }, isPigeon),
};
