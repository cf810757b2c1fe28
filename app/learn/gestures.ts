// An exercise is answered with the game's own tool, set up for its goal, and with a tap wherever the game needs a drag.
import type { Cell } from '../../src/grid/board';
import type { Fact } from '../../src/puzzle/facts';
import { cageHolding } from '../board/cages/drawn-cages';
import type { Command } from '../input/keys';
import type { Stroke } from '../input/stroke';
import type { Tool } from '../input/tools';
import { FIRST_CONTROLS, type Controls, type Situation, type Update } from '../play/controls/controls';
import { afterCommand, afterStroke } from '../play/controls/gestures';
import { arrowTo, memberships } from '../play/controls/notes';
import type { ToolPad } from '../play/controls/pad';
import { padFor } from '../play/controls/pads';
import { noteOf } from './goal';
import { noting } from './lessons/shorthand';
import type { Goal } from './lessons/step';

const TOOL_FOR: Partial<Record<Fact['type'], Tool>> = {
  arrow: 'link',
  member: 'cage',
  'takes-one': 'cage',
  edge: 'edge',
  linked: 'link',
  set: 'set',
  sum: 'sum',
  digit: 'holds',
  'struck-digit': 'strike',
};

/** The settings that no gesture may change. */
export function fixedControls(
  goal: Goal,
): Pick<Controls, 'tool' | 'adding' | 'lastCage' | 'arrowStyle' | 'box'> {
  const note = noteOf(goal);
  return {
    tool: (note && TOOL_FOR[note.type]) ?? 'digits',
    adding: note?.type === 'takes-one',
    lastCage: note && 'cage' in note ? note.cage : goal.from,
    arrowStyle: styleFor(note),
    box: note?.type === 'plays' ? { cage: note.cage, column: note.role } : undefined,
  };
}

function styleFor(note: Fact | undefined): Controls['arrowStyle'] {
  if (note?.type === 'linked') return { state: 'linked', exact: false };
  return note?.type === 'arrow' ? { state: note.state, exact: 'cell' in note.to } : FIRST_CONTROLS.arrowStyle;
}

/** Of a tool with keys for several notes, only the one that the goal needs. */
function keyFor(note: Fact | undefined): string | undefined {
  if (note?.type === 'takes-one') return '8';
  if (note?.type === 'member' && !note.inside) return '3';
  return note?.type === 'edge' ? '1' : undefined;
}

/** The cell itself is the answer, so there is no key to press. */
const isChosenByCell = (note: Fact | undefined) =>
  note?.type === 'arrow' || note?.type === 'linked' || (note?.type === 'member' && note.inside);

export function padOf(now: Situation, goal: Goal): ToolPad {
  const note = noteOf(goal);
  const pad = padFor(now, now.tool);
  const only = keyFor(note);
  return {
    ...pad,
    keys: isChosenByCell(note) ? [] : pad.keys.filter(({ typed }) => !only || typed === only),
  };
}

/** What a tap on a cell does, or Enter. */
function choose(now: Situation, goal: Goal, cell: Cell): Update {
  const { cage, cages, arrowStyle, tool, arrowStart = goal.from } = now;
  if (tool === 'cage') return { move: noting(...memberships(cage!, [cell], true)) };
  if (arrowStart === undefined) return { arrowStart: cageHolding(cages, cell)?.id };
  return { move: noting(...arrowTo(cages, cages[arrowStart], cell, arrowStyle)), arrowStart: undefined };
}

/** `before` is the situation as the stroke began. */
export function strokeAnswer(before: Situation, goal: Goal, stroke: Stroke): Update {
  const note = noteOf(goal);
  const byCell = isChosenByCell(note);
  // Other goals' tools would grow a cage or join cells, which is not what they ask.
  const draws = byCell || (note?.type === 'edge' && stroke.cells.length === 1);
  // A tap on the cell that a step opens with must not deselect it.
  const selection = before.adding || stroke.extend ? before.selection : [];
  const update = afterStroke({ ...before, selection }, { ...stroke, similar: false }, !draws);
  // The middle of a cell is no edge, so a tap there adds it to the cells that the key puts a wall between.
  if (note?.type === 'edge' && update.move?.length === 0)
    return afterStroke({ ...before, adding: true }, { ...stroke, similar: false }, true);
  if (!byCell || stroke.phase !== 'done') return update;
  if (update.move) return { ...update, arrowStart: undefined };
  return stroke.cells.length === 1 ? { ...update, ...choose(before, goal, stroke.cells[0]) } : update;
}

/** Shift with an arrow cannot select cells that lie apart, so Enter keeps a cell selected as the cursor moves on. */
function ticking(now: Situation, command: Command): Update {
  const cursor = now.selection.slice(-1);
  const kept = now.selection.slice(0, -1);
  if (command.type === 'enter') return { selection: [...kept, ...cursor, ...cursor] };
  return { selection: [...kept, ...afterCommand({ ...now, selection: cursor }, command)!.selection!] };
}

/** Nothing, if the command has no part in this exercise. */
export function commandAnswer(now: Situation, goal: Goal, command: Command): Update | undefined {
  const note = noteOf(goal);
  const cursor = now.selection.at(-1);
  const only = keyFor(note);
  if (note?.type === 'takes-one' && (command.type === 'move' || command.type === 'enter'))
    return ticking(now, command);
  if (command.type === 'enter')
    return isChosenByCell(note) && cursor !== undefined ? choose(now, goal, cursor) : undefined;
  if (command.type !== 'number') return afterCommand(now, command, true);
  if (isChosenByCell(note) || (only && only !== `${command.digit}`)) return undefined;
  // Shift may still be down from selecting, and must not turn the key into a corner mark.
  return afterCommand(now, { ...command, layer: undefined });
}
