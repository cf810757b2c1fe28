import type { Cage, CageId } from '../../puzzle/cages';
import { SET_SUM } from '../../puzzle/digits';
import { total, unique } from '../../puzzle/lists';
import { labelText, sameLabel } from '../../puzzle/loops';
import { factsOf } from '../../puzzle/position';
import type { LoopLabel } from '../../puzzle/puzzle';
import type { CageSketch, Sketch } from '../notes/sketch';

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
  problem?: string;
}

export interface Link {
  from: Cage;
  to: Cage;
}

/** The sums of 1, 2, 3, 4 and of 6, 7, 8, 9. */
const SUM_RANGE = { least: 10, most: 30 };

/** The cages of each pigeon declaration. */
export const flocksOf = ({ puzzle, cages }: Sketch): CageSketch[][] =>
  puzzle.rules
    .map((_, rule) => cages.filter(({ cage }) => cage.kind === 'pigeon' && cage.rule === rule))
    .filter((flock) => flock.length > 0);

/** The pairs of cages that certain arrows join, each once. */
export function linksOf({ position }: Sketch, flock: CageSketch[]): Link[] {
  const certain = factsOf(position, 'arrow').filter((arrow) => arrow.state === 'certain');
  return flock.flatMap(({ cage: from }) => {
    const ends = certain.filter((arrow) => arrow.from === from.id).map((arrow) => arrow.to);
    return flock
      .filter(({ cage, inside }) =>
        ends.some((end) => ('cage' in end ? end.cage === cage.id : inside.includes(end.cell))),
      )
      .flatMap(({ cage: to }) => (to === from ? [] : { from, to }));
  });
}

function settledSum({ open }: CageSketch): number | undefined {
  const sums = unique(open.map((filling) => SET_SUM[filling.digits]));
  return sums.length === 1 ? sums[0] : undefined;
}

/** Whether the labelled cages of a chain are, or can still become, a pair of which one points at the other. */
function canPair(cages: Cage[], closed: boolean, label: LoopLabel): boolean {
  const places = cages.flatMap((cage, place) => (cage.label ? place : []));
  const last = cages.length - 1;
  const whole = closed || cages.length === label.cages;
  if (places.length === 1) return !whole && (places[0] === 0 || places[0] === last);
  return places.length === 2 && (places[1] - places[0] === 1 || (whole && places[1] - places[0] === last));
}

function labelledProblem(cages: Cage[], { closed, sums }: Chain, label: LoopLabel): string | undefined {
  const text = labelText(label);
  const other = cages.find((cage) => cage.label && !sameLabel(cage.label, label))?.label;
  if (other) return `It joins the labels ${text} and ${labelText(other)}, which belong to different loops.`;
  if (cages.length > label.cages)
    return `It has ${cages.length} cages, but the ${text} loop has only ${label.cages}.`;
  if (closed && cages.length < label.cages)
    return `It closes too early, after ${cages.length} of the ${text} loop's ${label.cages} cages.`;
  if (!canPair(cages, closed, label))
    return `The ${text} loop must have exactly two labelled cages, one pointing at the other.`;
  const settled = sums.filter((sum) => sum !== undefined);
  const unsettled = label.cages - settled.length;
  const left = label.total - total(settled);
  if (left >= unsettled * SUM_RANGE.least && left <= unsettled * SUM_RANGE.most) return undefined;
  return unsettled
    ? `Its sums come to ${total(settled)} already, so the ${text} loop cannot total ${label.total}.`
    : `Its sums come to ${total(settled)}, but the ${text} loop totals ${label.total}.`;
}

function unlabelledProblem({ cages, closed }: Chain, flock: CageSketch[]): string | undefined {
  const lengths = flock.flatMap(({ cage }) => cage.label?.cages ?? []);
  if (!lengths.length)
    return closed && cages.length < flock.length
      ? `It closes too early, after ${cages.length} of the loop's ${flock.length} cages.`
      : undefined;
  if (closed) return 'It closes too early, without the two labelled cages that every loop has.';
  return cages.length + 2 > Math.max(...lengths)
    ? 'No loop has room for it besides two labelled cages.'
    : undefined;
}

function describe(path: CageSketch[], closed: boolean, flock: CageSketch[]): Chain {
  const cages = path.map(({ cage }) => cage);
  const chain: Chain = { cages: cages.map((cage) => cage.id), closed, sums: path.map(settledSum) };
  const label = cages.find((cage) => cage.label)?.label;
  if (!label) return { ...chain, problem: unlabelledProblem(chain, flock) };
  const totalLeft = label.total - total(chain.sums.map((sum) => sum ?? 0));
  return { ...chain, label, totalLeft, problem: labelledProblem(cages, chain, label) };
}

/** Puts each cage of a declaration on one chain. Links that fork or merge are left out. */
export function chainsOf(sketch: Sketch, flock: CageSketch[]): Chain[] {
  const links = linksOf(sketch, flock).filter((link, _, all) =>
    all.every((other) => other === link || (other.from !== link.from && other.to !== link.to)),
  );
  const next = new Map(links.map(({ from, to }) => [from, sketch.cages[to.id]]));
  const heads = flock.filter(({ cage }) => links.every((link) => link.to !== cage));
  const used = new Set<CageSketch>();
  // Once every head's chain is followed, only closed loops are left.
  return [...heads, ...flock].flatMap((first) => {
    const path: CageSketch[] = [];
    for (let at: CageSketch | undefined = first; at && !used.has(at); at = next.get(at.cage)) {
      used.add(at);
      path.push(at);
    }
    return path.length ? describe(path, !heads.includes(first), flock) : [];
  });
}
