import type { Cage } from '../../puzzle/cages';
import { announcedLoops, sameLabel } from '../../puzzle/loops';

/** The loops that carry one label. Nothing tells them apart, so the solver counts them together. */
export interface LoopGroup {
  loops: number;
  /** Of each loop. */
  length: number;
  total?: number;
  /** The cages that carry the label, one bit each. */
  labelled: number;
}

export function loopGroupsOf(cages: readonly Cage[]): LoopGroup[] {
  const labels = announcedLoops(cages);
  if (labels.length === 0) return [{ loops: 1, length: cages.length, labelled: 0 }];
  return labels
    .filter((label, i) => labels.findIndex((other) => sameLabel(label, other)) === i)
    .map((label) => ({
      loops: labels.filter((other) => sameLabel(label, other)).length,
      length: label.cages,
      total: label.total,
      labelled: cages.reduce((bits, cage, i) => (sameLabel(cage.label, label) ? bits | (1 << i) : bits), 0),
    }));
}
