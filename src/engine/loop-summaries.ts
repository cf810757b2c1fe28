import { announcedLoops } from '../puzzle/loops';
import type { Position } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import { sketchOf } from '../rules/notes/sketch';
import { chainsOf, flocksOf } from '../rules/pigeon/chains';
import type { LoopSummary } from './answers';

/** For each pigeon declaration, its loops as far as the player has drawn them. */
export function loopSummaries(puzzle: Puzzle, position: Position): LoopSummary[] {
  const sketch = sketchOf(puzzle, position);
  return flocksOf(sketch).map((flock) => ({
    rule: flock[0].cage.rule,
    loops: announcedLoops(flock.map(({ cage }) => cage)),
    chains: chainsOf(sketch, flock),
  }));
}
