import { announcedLoops } from '../puzzle/loops';
import type { Position } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import { sketchOf } from '../checking/conflicts/sketch';
import { chainsOf, pigeonDeclarations } from '../checking/conflicts/chains';
import type { LoopSummary } from './answers';

/** For each pigeon declaration, its loops as far as the player has drawn them. */
export function loopSummaries(puzzle: Puzzle, position: Position): LoopSummary[] {
  const sketch = sketchOf(puzzle, position);
  return pigeonDeclarations(sketch).map((pigeons) => ({
    rule: pigeons[0].cage.rule,
    loops: announcedLoops(pigeons.map(({ cage }) => cage)),
    chains: chainsOf(sketch, pigeons),
  }));
}
