import { cellName } from '../../src/grid/board';
import { setText } from '../../src/grid/digits';
import { cagesOf, type CageId } from '../../src/puzzle/cages';
import type { Fact } from '../../src/puzzle/facts';
import { afterMoves, startPosition, type Change, type Move, type Position } from '../../src/puzzle/position';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { isNoted } from '../board/cages/drawn-cages';
import type { Goal } from './lessons/step';

const factIn = (change: Change): Fact | undefined =>
  'note' in change ? change.note : 'erase' in change ? change.erase : undefined;

/** The note that stands for what the goal wants made or taken off. Nothing, if it wants a digit. */
export const noteOf = ({ wanted: [first] }: Goal): Fact | undefined => factIn(first);

const takesOff = ({ wanted: [first] }: Goal): boolean => 'erase' in first;

export const isMade = ({ digits, facts }: Position, change: Change): boolean =>
  'layer' in change
    ? digits[change.cell] === change.value
    : isNoted(facts, factIn(change)!) === 'note' in change;

export const isMet = ({ wanted, any }: Goal, position: Position): boolean =>
  wanted[any ? 'some' : 'every']((change) => isMade(position, change));

/** The least that meets the goal. */
export const answerTo = ({ wanted, any }: Goal): Move => (any ? wanted.slice(0, 1) : wanted);

/** What a move would change. All that stands on the board is right, so it only adds, or only narrows a list. */
export const changesIn = (goal: Goal, position: Position, move: Move): Move =>
  move.filter(
    (change) =>
      'erase' in change === takesOff(goal) &&
      !('layer' in change && !change.value) &&
      !isMade(position, change),
  );

/** The parts of a try that the goal does not want. */
export function unwanted(puzzle: Puzzle, { wanted, isAlsoRight }: Goal, move: Move): Move {
  const asNote = (change: Change): Change => ('erase' in change ? { note: change.erase } : change);
  const answered = afterMoves(startPosition(puzzle), [wanted.map(asNote)]);
  return move.filter((change) => !isMade(answered, asNote(change)) && !isAlsoRight?.(change));
}

/** What a lesson's objections call a try: `r4c6=2`, `B>A`, `B>r5c6`, `A-B`, a cell, a set, or a number. */
export function tryName(puzzle: Puzzle, change: Change): string {
  const cell = (at: number) => cellName(puzzle.board, at);
  const cage = (id: CageId) => cagesOf(puzzle)[id].name;
  if ('layer' in change) return `${cell(change.cell)}=${change.value}`;
  const note = factIn(change)!;
  switch (note.type) {
    case 'arrow':
      return `${cage(note.from)}>${'cage' in note.to ? cage(note.to.cage) : cell(note.to.cell)}`;
    case 'member':
      return cell(note.cell);
    case 'linked':
      return note.cages.map(cage).join('-');
    case 'set':
      return setText(note.digits);
    case 'sum':
      return `${note.sum}`;
    case 'plays':
    case 'digit':
      return `${note.digit}`;
    default:
      return '';
  }
}

/** What to do, in words that fit any position with this sort of goal. */
export function taskOf(puzzle: Puzzle, goal: Goal): string {
  const note = noteOf(goal);
  const cage = note && 'cage' in note ? cagesOf(puzzle)[note.cage].name : '';
  switch (note?.type) {
    case 'arrow':
      return `${note.state === 'certain' ? 'Draw the arrow that follows' : 'Cross out an arrow that cannot be'}${'cell' in note.to ? ', to its very cell' : ''}: drag it, or tap its two ends.`;
    case 'member':
      return note.inside
        ? `Add a cell that cage ${cage} must take.`
        : `Select a cell that cage ${cage} cannot take, and press Not in ${cage}.`;
    case 'takes-one':
      return `Select the ${note.cells.length} cells of which cage ${cage} must take one, and press the key.`;
    case 'edge':
      return 'Tap the edge that no cage can cross.';
    case 'set':
      return `Type the ${goal.wanted.length > 1 ? `${goal.wanted.length} sets` : 'set'} of digits that this leaves for cage ${cage}.`;
    case 'linked':
      return 'Link two cages that must be neighbours: drag between them, or tap each.';
    case 'sum':
      return takesOff(goal)
        ? `Take off each sum that this rules out for cage ${cage}.`
        : `Mark each sum that this leaves for cage ${cage}.`;
    case 'digit':
      return `Note a digit that cage ${cage} must hold.`;
    case 'struck-digit':
      return 'Select a cell, and strike out a digit that this rules out.';
    default:
      return 'Select a cell, and enter the digit that follows.';
  }
}
