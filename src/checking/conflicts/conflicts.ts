import type { Conflict } from './conflict';
import type { Position } from '../../puzzle/position';
import type { Problem } from '../../puzzle/problem';
import { clueConflicts } from './clues';
import { houseConflicts } from './houses';
import { cageDigitConflicts } from './cage-digits';
import { cageNoteConflicts } from './cage-notes';
import { markConflicts, reachConflicts } from './cell-notes';
import { sketchOf } from './sketch';
import { pigeonConflicts } from './pigeon';
import { shapeConflicts } from './shapes';

const FINDERS = [
  houseConflicts,
  clueConflicts,
  shapeConflicts,
  cageDigitConflicts,
  pigeonConflicts,
  cageNoteConflicts,
  reachConflicts,
  markConflicts,
];

/** The rules that the board breaks as it stands. A position that can be completed has none. */
export function conflicts(problem: Problem, position: Position): Conflict[] {
  const sketch = sketchOf(problem, position);
  return FINDERS.flatMap((find) => find(sketch));
}
