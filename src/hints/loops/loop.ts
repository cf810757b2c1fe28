import type { Conclusion, Deduction, Finding, Probe } from '../proof/deduction';
import { aboutCage, cagesText, cageText } from '../proof/phrases';
import type { Cage, CageId } from '../../puzzle/cages';
import { labelText } from '../../puzzle/loops';
import { oneOf } from '../../util/words';
import { eachCage } from '../cages/survey';
import { labelFlaw, lengthFlaw, type Flaw } from '../../puzzle/loop-flaws';
import { chainOf, partnersOf } from './chains';
import { isPigeon, nextsOf, pointersAt } from './links';
import { cannotPointText } from './wording';

const idsOf = (cages: Cage[]) => cages.map(({ id }) => id);

const noLinks = (froms: CageId[], tos: CageId[]): Conclusion[] =>
  froms.flatMap((from) => tos.map((to): Conclusion => ({ type: 'no-link', from, to })));

export const labelledPair: Deduction = {
  technique: 'labelled-pair',
  name: 'The labelled pair',
  level: 'medium',
  idea: 'The two labelled cages of a loop are neighbours on it: one of them points at the other.',
  ...eachCage(
    (k, cage) => {
      const partners = idsOf(partnersOf(k, cage));
      const nexts = nextsOf(k, cage);
      const pointers = idsOf(pointersAt(k, cage));
      const others = (ids: CageId[]) => ids.filter((id) => !partners.includes(id));
      const [name, them] = [() => cageText(k, cage.id), () => cagesText(k, partners, oneOf)];
      const finding = (conclusions: Conclusion[], text: () => string): Finding | undefined =>
        conclusions.length
          ? { conclusions, tell: () => aboutCage(k, cage.id, text(), [], partners) }
          : undefined;
      const shared = () =>
        `${name()} shares the label ${cage.label && labelText(cage.label)} with ${cagesText(k, partners)}`;
      const outward = others(nexts).length < nexts.length;
      const inward = others(pointers).length < pointers.length;
      if (outward && cage.label?.cages === 2 && partners.length === 1 && k.notes[cage.id].next === undefined)
        return finding(
          [{ type: 'link', from: cage.id, to: partners[0] }],
          () => `${shared()}, and that loop has no other cage. So ${name()} points at ${them()}.`,
        );
      if (outward && !inward && k.notes[cage.id].next === undefined) {
        const conclusions: Conclusion[] =
          partners.length === 1
            ? [{ type: 'link', from: cage.id, to: partners[0] }]
            : noLinks([cage.id], others(nexts));
        const text = () =>
          partners.length === 1
            ? `${shared()}, so one points at the other. ${cannotPointText(k, partners[0], cage)}. So ${name()} points at ${them()}.`
            : `${shared()}, and none of them can point at it. So it points at one of them, and not at ${cagesText(k, others(nexts), oneOf)}.`;
        return finding(conclusions, text);
      }
      if (inward && !outward && partners.length > 1)
        return finding(
          noLinks(others(pointers), [cage.id]),
          () =>
            `${shared()}, and cannot point at any of them. So it is one of them that points at ${name()}, and not ${cagesText(k, others(pointers), oneOf)}.`,
        );
      return undefined;
    },
    (_, cage) => cage.label !== undefined,
  ),
};

/** Rules out the links from the end of a chain that would make a flawed run. */
const flawedLinks = (flawOf: (run: Cage[], closed: boolean, all: Cage[]) => Flaw): Probe =>
  eachCage(
    (k, cage) => {
      const chain = chainOf(k, cage.id);
      const all = [cage, ...k.rivalsOf(cage)];
      const flawed = nextsOf(k, cage).flatMap((next) => {
        const closed = next === chain[0].id;
        const run = closed ? chain : [...chain, ...chainOf(k, next)];
        const flaw = flawOf(run, closed, all);
        return flaw ? [{ next, run, flaw }] : [];
      });
      if (!flawed.length) return undefined;
      const tell = () => {
        const byReason = new Map<string, CageId[]>();
        for (const { next, run, flaw } of flawed) {
          const reason =
            flaw() +
            (run.length > 2 && flawed.length === 1 ? ` (${run.map(({ name }) => name).join(' → ')})` : '');
          byReason.set(reason, [...(byReason.get(reason) ?? []), next]);
        }
        const sentences = [...byReason].map(
          ([reason, nexts], i) =>
            `${i ? 'Nor can it' : `${cageText(k, cage.id)} cannot`} point at ${cagesText(k, nexts, oneOf)}: that would ${reason}.`,
        );
        return aboutCage(
          k,
          cage.id,
          sentences.join(' '),
          [],
          flawed.flatMap(({ run }) => idsOf(run)),
        );
      };
      return {
        conclusions: noLinks(
          [cage.id],
          flawed.map(({ next }) => next),
        ),
        tell,
      };
    },
    (k, cage) => isPigeon(k, cage) && k.notes[cage.id].next === undefined,
  );

export const separateLoops: Deduction = {
  technique: 'loop-labels',
  name: 'One pair of labels to a loop',
  level: 'medium',
  idea: 'A loop has exactly two labelled cages. They carry the same label, and are next to each other.',
  ...flawedLinks(labelFlaw),
};

export const noEarlyClosing: Deduction = {
  technique: 'loop-length',
  name: 'No early closing',
  level: 'hard',
  idea: 'A loop closes only when it has all of its cages, and a chain can never be longer than its loop.',
  ...flawedLinks(lengthFlaw),
};

export const brokenChain: Probe = {
  sites: (k) => k.cages.length,
  at(k, id) {
    if (k.notes[id].next === undefined) return undefined;
    const run = chainOf(k, id);
    const closed = k.notes[run[run.length - 1].id].next === run[0].id;
    const flaw =
      run[0].id === id &&
      (labelFlaw(run, closed) ?? lengthFlaw(run, closed, [run[0], ...k.rivalsOf(run[0])]));
    if (!flaw) return undefined;
    const text = () => `The arrows ${run.map(({ name }) => name).join(' → ')} ${flaw()}.`;
    return { conclusions: [], tell: () => aboutCage(k, id, text(), [], idsOf(run)) };
  },
};
