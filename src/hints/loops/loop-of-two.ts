// Two cages that point at each other: each spells the other's sum, and the label gives their total.
import { SET_SUM } from '../../grid/digits';
import { labelText } from '../../kinds/cages/loop-labels';
import type { Cage } from '../../puzzle/cages';
import { ascending } from '../../util/lists';
import { oneOf, oneOfSums } from '../../util/words';
import { eachCage } from '../cages/survey';
import { citePremises } from '../case-wording/premises';
import { NOTED_SETS } from '../cases/listing';
import { setsIn, allPremises, fewestPremises, Outlook, type Link, type Premises } from '../cases/outlook';
import { caseFor } from '../cases/questions';
import type { Knowledge } from '../knowledge/knowledge';
import { shows } from '../knowledge/learn';
import { loopSums, notedSums, SPELLING } from '../knowledge/loop-sums';
import { all, being, covers, merged, not, pointing, summing, type Conclusion } from '../knowledge/statement';
import type { Deduction, Difficulty, Wording } from '../proof/deduction';
import { about, conclusionsText, follows, supposeInVain } from '../proof/lines';
import { cagesText, cageText, fitting, setsText } from '../proof/phrases';
import type { Ground, ProofLine } from '../proof/step';
import { byLoop, partnersOf } from './pointers';

const LOOP_OF_TWO = {
  technique: 'loop-of-two',
  name: 'A loop of two',
  idea: 'On a loop of two, each cage points at the other and spells its sum. Few ways to split the label’s total leave both an address.',
};

type Both<T> = [T, T];

/** The cage's loop, if that is of two cages and it is the first of them. */
function pairFrom(k: Knowledge, cage: Cage): Both<Cage> | undefined {
  const [partner, another] = cage.label?.cages === 2 ? partnersOf(k, cage) : [];
  return partner && !another && cage.id < partner.id ? [cage, partner] : undefined;
}

const aboutPair = (k: Knowledge, pair: Both<Cage>, text: string, lines: ProofLine[]): Wording =>
  about(`the label ${labelText(pair[0].label!)}`, { cages: pair.map(({ id }) => id) }, text, lines);

export const mutualArrows: Deduction = {
  ...LOOP_OF_TWO,
  level: 'easy',
  ...eachCage((k, cage) => {
    const pair = pairFrom(k, cage);
    if (!pair) return undefined;
    const [a, b] = pair.map(({ id }) => id);
    const arrows = [pointing(a, b), pointing(b, a)];
    const conclusions = arrows.filter((own) => !shows(k, own));
    function tell(): Wording {
      const text = `${cagesText(k, [a, b])} are the whole of loop ${labelText(cage.label!)}, so each points at the other.`;
      const lines = [
        follows(k, arrows[0], byLoop(a), {
          text: `the label says that ${cageText(k, a)} is on a loop of two, with ${cageText(k, b)}`,
        }),
        follows(k, arrows[1], byLoop(b), { text: 'so each has only the other to point at' }),
      ];
      return { ...aboutPair(k, pair!, text, lines), also: conclusions };
    }
    return conclusions.length ? { conclusions, tell } : undefined;
  }),
};

/** One way to split the total, with the readings that it leaves each cage. */
interface Split {
  sums: Both<number>;
  links: Both<Link[]>;
}

function outlooksOf(k: Knowledge, [a, b]: Both<Cage>, premises?: Both<Premises>): Both<Outlook> {
  const outlook = (from: Cage, to: Cage, own?: Premises) => {
    const c = caseFor(k, { cage: from.id, supposed: [pointing(from.id, to.id)] });
    return new Outlook(c, own ?? { ...allPremises(c), nextSums: [], arrows: false });
  };
  return [outlook(a, b, premises?.[0]), outlook(b, a, premises?.[1])];
}

function splitsOf(outlooks: Both<Outlook>): Split[] {
  const { k, cage } = outlooks[0].c;
  const [first, second] = outlooks.map(({ c, premises }) =>
    premises.ownSums ? notedSums(k, c.cage.id) : loopSums(k.board),
  );
  const [ofFirst, ofSecond] = outlooks.map((outlook) => outlook.links());
  const making = (links: Link[], own: number, other: number) =>
    links.filter(({ digits, sum }) => SET_SUM[digits] === own && sum === other);
  return first
    .map((sum): Both<number> => [sum, cage.label!.total - sum])
    .filter(([, rest]) => second.includes(rest))
    .map(([a, b]) => ({ sums: [a, b], links: [making(ofFirst, a, b), making(ofSecond, b, a)] }));
}

const works = ({ links }: Split): boolean => links.every(({ length }) => length);

/** By cage: its sets if they are few, and else the sums that it loses. */
function conclusionsOf(k: Knowledge, pair: Both<Cage>, splits: readonly Split[]): Conclusion[] {
  const left = splits.filter(works);
  return (left.length ? pair : []).flatMap(({ id }, side): Conclusion[] => {
    const sets = setsIn(left.flatMap(({ links }) => links[side]));
    const lost = notedSums(k, id).filter((sum) => !left.some(({ sums }) => sums[side] === sum));
    const noted = k.notes[id].sets;
    const isNote = sets.length <= NOTED_SETS && sets.every((set) => noted?.includes(set) ?? true);
    return [...(isNote ? [being(id, sets)] : []), ...lost.map((sum) => not(summing(id, sum)))].filter(
      (own) => !shows(k, own),
    );
  });
}

function splitLine(k: Knowledge, pair: Both<Cage>, split: Split, by: Ground): ProofLine {
  const { sums, links } = split;
  const [a, b] = pair.map(({ id }) => cageText(k, id));
  const says = summing(pair[0].id, sums[0]);
  const opening = `with ${sums[0]} and ${sums[1]}`;
  if (works(split)) {
    const sets = pair.map(({ id }, side) => being(id, setsIn(links[side])));
    const text = `${opening}, ${a} is ${setsText(sets[0].among)}, and ${b} is ${setsText(sets[1].among)}`;
    return follows(k, all(sets.map((set) => not(all([says, not(set)])))), by, {
      text,
      ...pictureOf(pair, [split]),
    });
  }
  const side = links[0].length ? 1 : 0;
  const rest = sums[side] - SET_SUM[SPELLING[sums[1 - side]]];
  return supposeInVain(says, by, `${opening}, ${[a, b][side]} finds no address that adds up to ${rest}`, {
    cages: [pair[1 - side].id],
  });
}

function pictureOf(pair: Both<Cage>, left: readonly Split[]) {
  const readings = left.flatMap(({ links }) =>
    links.flatMap((own, side) =>
      own.map(({ target, sum, next }) => ({ from: pair[side].id, to: next, target, sum })),
    ),
  );
  return left.length === 1 && readings.length <= NOTED_SETS ? { readings } : {};
}

function tellSplits(
  k: Knowledge,
  pair: Both<Cage>,
  kept: readonly Conclusion[],
  { mostCases }: Difficulty,
): Wording {
  const premises = outlooksOf(k, pair).map((outlook) => outlook.premises) as Both<Premises>;
  for (const side of [0, 1])
    premises[side] = fewestPremises(premises[side], (own) => {
      const fewer = splitsOf(outlooksOf(k, pair, premises.with(side, own) as Both<Premises>));
      const found = conclusionsOf(k, pair, fewer);
      return (
        fewer.length <= mostCases && kept.every((needed) => found.some((other) => covers(other, needed)))
      );
    });
  const outlooks = outlooksOf(k, pair, premises);
  const splits = splitsOf(outlooks);
  const left = splits.filter(works);
  const found = conclusionsOf(k, pair, splits);
  const told = pair.flatMap(({ id }) => {
    const own = found.filter((one) => (one.type === 'not' ? one.of.cage : 'cage' in one && one.cage) === id);
    return own[0]?.type === 'set' ? [own[0]] : own;
  });
  const by: Ground = { rule: 'loop-of-two', cage: pair[0].id };
  const [names, { total }] = [
    cagesText(
      k,
      pair.map(({ id }) => id),
    ),
    pair[0].label!,
  ];
  const among = ascending(splits.map(({ sums }) => sums[0]));
  const result = conclusionsText(k, told);
  const lines = [
    ...outlooks.flatMap((outlook) => citePremises(outlook).cited),
    follows(k, { type: 'sum', cage: pair[0].id, among }, by, {
      text: `the two sums make ${total}, so ${cageText(k, pair[0].id)} is ${oneOfSums(among)}, and ${cageText(k, pair[1].id)} the rest. A cage’s sum is its address plus the digits that it spells`,
      cages: [pair[1].id],
    }),
    ...splits.map((split) => splitLine(k, pair, split, by)),
    follows(k, all(merged([...found])), by, { text: `so ${result}`, ...pictureOf(pair, left) }),
  ];
  const opening = `${names} spell each other’s sums, which make ${total}`;
  const ways = oneOf(left.map(({ sums }) => sums.join(' + ')));
  const text = fitting([
    `${opening}. Only ${ways} leaves both an address, so ${result}.`,
    `${opening}, and each needs an address. So ${result}.`,
  ]);
  return { ...aboutPair(k, pair, text, lines), also: told };
}

export const splitTotal = (difficulty: Difficulty): Deduction => ({
  ...LOOP_OF_TWO,
  ...difficulty,
  ...eachCage((k, cage) => {
    const pair = pairFrom(k, cage);
    const splits = pair && !pair.every(({ id }) => k.isFilled(id)) ? splitsOf(outlooksOf(k, pair)) : [];
    const conclusions = pair && splits.length <= difficulty.mostCases ? conclusionsOf(k, pair, splits) : [];
    return conclusions.length
      ? { conclusions, tell: (kept) => tellSplits(k, pair!, kept, difficulty) }
      : undefined;
  }),
});
