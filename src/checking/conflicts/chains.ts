import type { Cage, CageId } from '../../puzzle/cages';
import { SET_SUM } from '../../grid/digits';
import { total, unique } from '../../util/lists';
import { labelText } from '../../kinds/cages/loop-labels';
import type { LoopLabel } from '../../puzzle/puzzle';
import type { CageSnapshot, Snapshot } from './snapshot';
import { labelFlaw, lengthFlaw } from '../../puzzle/loop-flaws';

/** Cages that certain arrows join, in flying order. */
export interface Chain {
  cages: CageId[];
  closed: boolean;
  /** The loop that it lies on, once it holds a labelled cage. */
  label?: LoopLabel;
  /** Each cage's sum, where the board settles it. */
  sums: (number | undefined)[];
  /** What the label's total leaves for the cages whose sums are not settled. */
  totalLeft?: number;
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
  if (flaw) return `It would ${flaw()}.`;
  const [labelled, partner] = run.filter((cage) => cage.label);
  return !partner && run.slice(1, -1).includes(labelled)
    ? `It would keep cage ${labelled.name} apart from the other labelled cage.`
    : undefined;
}

function totalFault(sums: Chain['sums'], label: LoopLabel): string | undefined {
  const settled = sums.filter((sum) => sum !== undefined);
  const unsettled = label.cages - settled.length;
  const left = label.total - total(settled);
  if (left >= unsettled * SUM_RANGE.least && left <= unsettled * SUM_RANGE.most) return undefined;
  return unsettled
    ? `Its sums come to ${total(settled)} already, so the ${labelText(label)} loop cannot total ${label.total}.`
    : `Its sums come to ${total(settled)}, but the ${labelText(label)} loop totals ${label.total}.`;
}

function describe(path: CageSnapshot[], closed: boolean, pigeons: CageSnapshot[]): Chain {
  const [run, all] = [path, pigeons].map((snapshots) => snapshots.map(({ cage }) => cage));
  const sums = path.map(settledSum);
  const label = run.find((cage) => cage.label)?.label;
  // When there is only one loop, the cages of other chains are on it too.
  const onLoop = label?.cages === pigeons.length ? pigeons : path;
  return {
    cages: run.map((cage) => cage.id),
    closed,
    sums,
    label,
    totalLeft: label && label.total - total(onLoop.map((cage) => settledSum(cage) ?? 0)),
    fault: shapeFault(run, closed, all) ?? (label && totalFault(sums, label)),
  };
}

/** Puts each cage of a declaration on one chain. Links that fork or merge are left out. */
export function chainsOf(snapshot: Snapshot, pigeons: CageSnapshot[]): Chain[] {
  const links = linksOf(pigeons).filter((link, _, all) =>
    all.every((other) => other === link || (other.from !== link.from && other.to !== link.to)),
  );
  const next = new Map(links.map(({ from, to }) => [from, snapshot.cages[to.id]]));
  const heads = pigeons.filter(({ cage }) => links.every((link) => link.to !== cage));
  const used = new Set<CageSnapshot>();
  // Once every head's chain is followed, only closed loops are left.
  return [...heads, ...pigeons].flatMap((first) => {
    const path: CageSnapshot[] = [];
    for (let at: CageSnapshot | undefined = first; at && !used.has(at); at = next.get(at.cage)) {
      used.add(at);
      path.push(at);
    }
    return path.length ? describe(path, !heads.includes(first), pigeons) : [];
  });
}
