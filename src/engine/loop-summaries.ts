import { announcedLoops } from '../kinds/cages/loop-labels';
import type { Position } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import { snapshotOf } from '../checking/conflicts/snapshot';
import { chainsOf, pigeonDeclarations } from '../checking/conflicts/chains';
import type { LoopSummary } from './answers';

/** For each pigeon declaration, its loops as far as the player has drawn them. */
export function loopSummaries(problem: Problem, position: Position): LoopSummary[] {
  const snapshot = snapshotOf(problem, position);
  return pigeonDeclarations(snapshot).map((pigeons) => ({
    rule: pigeons[0].cage.rule,
    loops: announcedLoops(pigeons.map(({ cage }) => cage)),
    chains: chainsOf(snapshot, pigeons),
  }));
}
