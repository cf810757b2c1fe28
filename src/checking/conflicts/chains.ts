import type { Cage, CageId } from '../../puzzle/cages';
import { SET_SUM } from '../../grid/digits';
import { total, unique } from '../../util/lists';
import { labelText } from '../../kinds/cages/loop-labels';
import type { LoopLabel } from '../../puzzle/puzzle';
import type { CageSnapshot, Snapshot } from './snapshot';
import { labelFlaw, lengthFlaw } from '../../puzzle/loop-flaws';

/** Cages that certain arrows and links join, in flying order if any arrow gives one. */
export interface Chain {
  cages: CageId[];
  /** By cage: an arrow leads from it to the next, and not merely a link. */
  directed: boolean[];
  closed: boolean;
  /** The loop that it lies on, once it holds a labelled cage. */
  label?: LoopLabel;
  /** Why it cannot be right: it closes too early, say. */
  fault?: string;
}

export interface Link {
  from: Cage;
  to: Cage;
}

/** The sums of 1, 2, 3, 4 and of 6, 7, 8, 9. */
const SUM_RANGE = { least: 10, most: 30 };

/** The cages of each pigeon declaration. */
export const pigeonDeclarations = ({ problem, cages }: Snapshot): CageSnapshot[][] =>
  problem.rules
    .map((_, rule) => cages.filter(({ cage }) => cage.kind === 'pigeon' && cage.rule === rule))
    .filter((pigeons) => pigeons.length > 0);

/** The pairs of cages that certain arrows join, each once. */
export function linksOf(pigeons: CageSnapshot[]): Link[] {
  return pigeons.flatMap(({ cage: from, arrows: { certain: ends } }) => {
    return pigeons
      .filter(({ cage, inside }) =>
        ends.some((end) => ('cage' in end ? end.cage === cage.id : inside.includes(end.cell))),
      )
      .flatMap(({ cage: to }) => (to === from ? [] : { from, to }));
  });
}

function settledSum({ open }: CageSnapshot): number | undefined {
  const sums = unique(open.map((filling) => SET_SUM[filling.digits]));
  return sums.length === 1 ? sums[0] : undefined;
}

function shapeFault(run: Cage[], closed: boolean, all: Cage[]): string | undefined {
  const flaw = labelFlaw(run, closed) ?? lengthFlaw(run, closed, all);
  if (flaw) return `It would ${flaw.text()}.`;
  const [labelled, partner] = run.filter((cage) => cage.label);
  return !partner && run.slice(1, -1).includes(labelled)
    ? `It would keep cage ${labelled.name} apart from the other labelled cage.`
    : undefined;
}

function totalFault(sums: (number | undefined)[], label: LoopLabel): string | undefined {
  const settled = sums.filter((sum) => sum !== undefined);
  const unsettled = label.cages - settled.length;
  const left = label.total - total(settled);
  if (left >= unsettled * SUM_RANGE.least && left <= unsettled * SUM_RANGE.most) return undefined;
  return unsettled
    ? `Its sums come to ${total(settled)} already, so the ${labelText(label)} loop cannot total ${label.total}.`
    : `Its sums come to ${total(settled)}, but the ${labelText(label)} loop totals ${label.total}.`;
}

/** The cages that an arrow in either direction, or a link, joins to this one. */
export function neighboursOn(pigeons: CageSnapshot[], links: Link[], own: CageSnapshot): CageSnapshot[] {
  const joins = (from: Cage, to: Cage) => links.some((link) => link.from === from && link.to === to);
  return pigeons.filter(
    ({ cage }) => own.linked.includes(cage.id) || joins(own.cage, cage) || joins(cage, own.cage),
  );
}

function describe(found: CageSnapshot[], isRing: boolean, links: Link[], pigeons: CageSnapshot[]): Chain {
  const arrowsAlong = (cages: CageSnapshot[]) =>
    cages.map(({ cage }, n) =>
      links.some(
        ({ from, to }) => from === cage && to === cages[isRing ? (n + 1) % cages.length : n + 1]?.cage,
      ),
    );
  const [onwards, backwards] = [found, found.toReversed()].map((cages) => arrowsAlong(cages).includes(true));
  const turned = isRing ? [found[0], ...found.slice(1).reverse()] : found.toReversed();
  const path = backwards && !onwards ? turned : found;
  // Two cages that point at each other are neighbours only once.
  const isPair = path.length === 2 && onwards && backwards;
  const closed = isRing || isPair;
  const [run, all] = [path, pigeons].map((snapshots) => snapshots.map(({ cage }) => cage));
  const label = run.find((cage) => cage.label)?.label;
  const clash = onwards && backwards && !isPair ? 'Its arrows run both ways.' : undefined;
  return {
    cages: run.map((cage) => cage.id),
    directed: arrowsAlong(path),
    closed,
    label,
    fault: clash ?? shapeFault(run, closed, all) ?? (label && totalFault(path.map(settledSum), label)),
  };
}

/** Puts each cage of a declaration on one chain. Where arrows fork or merge, or a cage has three neighbours, it ends. */
export function chainsOf(pigeons: CageSnapshot[]): Chain[] {
  const links = linksOf(pigeons).filter((link, _, all) =>
    all.every((other) => other === link || (other.from !== link.from && other.to !== link.to)),
  );
  const joined = new Map(pigeons.map((own) => [own, neighboursOn(pigeons, links, own)]));
  const fits = (own: CageSnapshot) => joined.get(own)!.length <= 2;
  const neighbours = (own: CageSnapshot) => (fits(own) ? joined.get(own)!.filter(fits) : []);
  const ends = pigeons.filter((own) => neighbours(own).length < 2);
  const used = new Set<CageSnapshot>();
  // Once every chain with an end is followed, only rings are left.
  return [...ends, ...pigeons].flatMap((first) => {
    const path: CageSnapshot[] = [];
    for (
      let at: CageSnapshot | undefined = first;
      at && !used.has(at);
      at = neighbours(at).find((own) => !used.has(own))
    ) {
      used.add(at);
      path.push(at);
    }
    return path.length ? describe(path, !ends.includes(first), links, pigeons) : [];
  });
}
