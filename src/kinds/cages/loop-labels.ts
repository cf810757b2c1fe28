import { groupedBy, total } from '../../util/lists';
import { counted } from '../../util/words';

/** `3-51`: the loop has 3 cages, and their digits total 51. */
export interface LoopLabel {
  cages: number;
  total: number;
}

type Labelled = readonly { label?: LoopLabel }[];

export const labelText = (label: LoopLabel): string => `${label.cages}-${label.total}`;

export const sameLabel = (a?: LoopLabel, b?: LoopLabel): boolean =>
  !!a && !!b && a.cages === b.cages && a.total === b.total;

const labelsOf = (cages: Labelled): LoopLabel[] => cages.flatMap(({ label }) => label ?? []);

/** One label for each loop that a declaration announces. With none, one loop runs through every cage. */
export const announcedLoops = (cages: Labelled): LoopLabel[] =>
  groupedBy(labelsOf(cages), labelText).flatMap((group) => group.slice(0, group.length / 2));

/** Why a declaration's labels cannot describe its loops, if they cannot. */
export function labelFault(cages: Labelled): string | undefined {
  for (const group of groupedBy(labelsOf(cages), labelText)) {
    const text = labelText(group[0]);
    if (group[0].cages < 2) return `The label ${text} announces a loop of fewer than two cages.`;
    if (group.length % 2)
      return `The labels do not pair up: ${text} is on ${counted(group.length, 'cage')}, but every loop has exactly two labelled cages.`;
  }
  const announced = total(announcedLoops(cages).map((loop) => loop.cages));
  if (announced && announced !== cages.length)
    return `The labels' counts add up to ${announced} cages, but there are ${cages.length} pigeon cages.`;
  return undefined;
}
