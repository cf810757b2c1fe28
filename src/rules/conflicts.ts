import type { Conflict } from '../core/conflict';
import type { Position } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import { houseConflicts } from './houses/conflicts';
import { cageDigitConflicts } from './killer/conflicts';
import { cageNoteConflicts } from './notes/cage-conflicts';
import { markConflicts, reachConflicts } from './notes/cell-conflicts';
import { sketchOf } from './notes/sketch';
import { pigeonConflicts } from './pigeon/conflicts';
import { shapeConflicts } from './shapes/conflicts';

const FINDERS = [
  houseConflicts,
  shapeConflicts,
  cageDigitConflicts,
  pigeonConflicts,
  cageNoteConflicts,
  reachConflicts,
  markConflicts,
];

/** The rules that the board breaks as it stands. A position that can be completed has none. */
export function conflicts(puzzle: Puzzle, position: Position): Conflict[] {
  const sketch = sketchOf(puzzle, position);
  return FINDERS.flatMap((find) => find(sketch));
}
