import type { Deduction, Finding, Probe } from '../proof/deduction';
import type { Knowledge } from '../knowledge/knowledge';
import { aboutCage, cagesText, cageText } from '../proof/phrases';
import type { Cage, CageId } from '../../puzzle/cages';
import { ascending, total, unique } from '../../util/lists';
import { announcedLoops, labelText } from '../../puzzle/loops';
import { allOf, counted, oneOf, oneOfSums, plural } from '../../util/words';
import { chainOf, partnersOf } from './chains';
import { notedSums } from '../cages/landing';

/** Cages whose sums, with those of `unknown` more, add up to `total`. */
interface Tally {
  members: CageId[];
  unknown: number;
  total: number;
  name: () => string;
}

/** The cage's own loop, if it is known to be on one with a label, and all the loops together. */
function talliesOf(k: Knowledge, cage: Cage): Tally[] {
  const all = [cage, ...k.rivalsOf(cage)];
  const loops = announcedLoops(all);
  if (!loops.length) return [];
  const whole: Tally = {
    members: all.map(({ id }) => id),
    unknown: 0,
    total: total(loops.map((loop) => loop.total)),
    name: () => plural(loops.length, 'The loop', 'The loops together'),
  };
  const chain = chainOf(k, cage.id);
  const labelled = chain.find(({ label }) => label);
  if (loops.length === 1 || !labelled?.label) return [whole];
  const { label } = labelled;
  const partners = partnersOf(k, labelled);
  const members = unique([...chain, ...(partners.length === 1 ? chainOf(k, partners[0].id) : [])]).map(
    ({ id }) => id,
  );
  const name = () => `Loop ${labelText(label)}`;
  return [{ members, unknown: Math.max(0, label.cages - members.length), total: label.total, name }, whole];
}

/** The most open lists that a player is asked to add up in every combination, rather than by their extremes. */
const COMBINED = 2;

function weigh(k: Knowledge, cage: Cage, tally: Tally): Finding | undefined {
  const others = tally.members
    .filter((id) => id !== cage.id)
    .sort((a, b) => k.cages[a].clue - k.cages[b].clue);
  const outsiders = k.rivalsOf(cage).filter(({ id }) => !tally.members.includes(id));
  const anyOutsider = tally.unknown ? ascending(outsiders.flatMap(({ id }) => notedSums(k, id))) : [];
  const lists = [
    ...others.map((id) => notedSums(k, id)),
    ...Array.from({ length: tally.unknown }, () => anyOutsider),
  ];
  const least = total(lists.map((sums) => sums[0]));
  const most = total(lists.map((sums) => sums[sums.length - 1]));
  const noted = notedSums(k, cage.id);
  const bounded = noted.filter((sum) => tally.total - sum >= least && tally.total - sum <= most);
  const combined =
    lists.filter((sums) => sums.length > 1).length <= COMBINED
      ? lists.reduce((totals, sums) => ascending(totals.flatMap((a) => sums.map((b) => a + b))), [0])
      : undefined;
  const keep = bounded.filter((sum) => combined?.includes(tally.total - sum) ?? true);
  if (keep.length === noted.length) return undefined;
  const tell = () => {
    const bound = (word: string, sums: number[]) =>
      `${word}${sums.length > 1 ? `${sums.join(' + ')} = ` : ''}${total(sums)}`;
    const lows = lists.map((sums) => sums[0]);
    const bounds = [
      tally.total - noted[noted.length - 1] < least && bound('at least ', lows),
      tally.total - noted[0] > most &&
        bound(
          'at most ',
          lists.map((sums) => sums[sums.length - 1]),
        ),
    ].filter((text) => text !== false);
    const made =
      least === most
        ? bound('', lows)
        : combined && keep.length < bounded.length
          ? oneOf(combined)
          : allOf(bounds);
    const more = counted(tally.unknown, others.length ? 'more cage' : 'other cage');
    const who = allOf([others.length ? cagesText(k, others) : '', tally.unknown ? more : ''].filter(Boolean));
    const rest = `${who} ${plural(lists.length, 'makes', 'make')} ${made}`;
    const name = cageText(k, cage.id);
    const text = keep.length
      ? `${tally.name()} must total ${tally.total}. Of that, ${rest}, so ${name} sums to ${oneOfSums(keep)}.`
      : `${tally.name()} cannot total ${tally.total}: ${rest}, while ${name} sums to ${oneOf(noted)}.`;
    return aboutCage(k, cage.id, text, [], others);
  };
  return { conclusions: keep.length ? [{ type: 'sums', cage: cage.id, keep }] : [], tell };
}

function weighAll(k: Knowledge, id: CageId): Finding | undefined {
  if (k.cages[id].kind !== 'pigeon') return undefined;
  for (const tally of talliesOf(k, k.cages[id])) {
    const finding = weigh(k, k.cages[id], tally);
    if (finding) return finding;
  }
  return undefined;
}

export const loopTotal: Deduction = {
  technique: 'loop-total',
  name: 'The loop’s total',
  level: 'hard',
  idea: 'A label gives the total of its loop’s cages, so whatever the others make, the last makes up the rest.',
  sites: (k) => k.cages.length,
  at: weighAll,
};

export const missedTotal: Probe = {
  sites: (k) => k.cages.length,
  at(k, id) {
    const finding = k.cages[id].label && weighAll(k, id);
    return finding?.conclusions.length ? undefined : finding;
  },
};
