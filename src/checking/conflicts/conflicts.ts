import type { Position } from '../../puzzle/position';
import type { Problem } from '../../puzzle/problem';
import { cageDigitConflicts, cageNoteConflicts } from './cage-digits';
import { colourConflicts, markConflicts, reachConflicts } from './cell-notes';
import { clueConflicts, houseConflicts } from './clues';
import type { Conflict } from './conflict';
import { pigeonConflicts } from './pigeon';
import { shapeConflicts } from './shapes';
import { snapshotOf } from './snapshot';

const FINDERS = [
  houseConflicts,
  clueConflicts,
  shapeConflicts,
  cageDigitConflicts,
  pigeonConflicts,
  cageNoteConflicts,
  reachConflicts,
  markConflicts,
  colourConflicts,
];

/** The rules that the board breaks as it stands. A position that can be completed has none. */
export function conflicts(problem: Problem, position: Position): Conflict[] {
  const snapshot = snapshotOf(problem, position);
  return FINDERS.flatMap((find) => find(snapshot));
}
