// What the player's strokes and keys mean, as pure functions.
import { erasing, jotsOf, MARK_LAYERS, moveIn } from '../../../src/puzzle/jottings';
import type { Move } from '../../../src/puzzle/position';
import { cageHolding } from '../../board/cages/drawn-cages';
import { erase, similarCells } from '../../input/entry';
import type { Command } from '../../input/keys';
import { selectionAfterCommand, selectionAfterStroke, type Selection } from '../../input/selection';
import type { Stroke } from '../../input/stroke';
import { rowOfTools, TOOLS, toolsFor, type Tool } from '../../input/tools';
import { firstCageIn, type Box, type Situation, type Update } from './controls';
import { clearBox } from './ledger-pad';
import { arrowTo, asNoted, cageStroke, edgeStroke, toggleArrow } from './notes';
import { pencil, selectedMarks, spell } from './letters';
import { padFor } from './pads';
import { cellsTouched, penStroke } from './pen';
import { tickBeside, TICK_KEY } from './ticks';

export const select = ({ usable, lastCage }: Situation, selection: Selection): Update => ({
  selection,
  lastCage: firstCageIn(usable, selection)?.id ?? lastCage,
  typed: '',
  box: undefined,
});

export const chooseTool = (tool: Tool): Update => ({
  tool,
  penPalette: undefined,
  arrowStart: undefined,
  typed: '',
  box: undefined,
});

export const chooseBox = (box: Box): Update => ({
  box,
  lastCage: box.cage,
  selection: [],
  arrowStart: undefined,
  typed: '',
});

/** Letters and the pen's drawings go first with their own tools, and otherwise last. */
export function deleteSelected(now: Situation, tool: Tool): Update {
  const { puzzle, position, jottings, selection, typed, box, cage } = now;
  if (typed) return { typed: typed.slice(0, -1) };
  if (box && cage) return clearBox(now, cage, box.column);
  const letter = jotsOf(jottings, 'letter').filter(
    ({ cell }) => selection.includes(cell) && !position.digits[cell],
  );
  const pen = [...jotsOf(jottings, 'line'), ...jotsOf(jottings, 'symbol')].filter((jot) =>
    cellsTouched(puzzle.board, jot).some((cell) => selection.includes(cell)),
  );
  const [corner, centre] = MARK_LAYERS.map((layer) => selectedMarks(now, layer).map(erasing));
  const jotted = { corner, centre, letter: letter.map(erasing), pen: pen.map(erasing) };
  const edit = erase(now, selection, (tool === 'letter' && now.letterLayer) || tool, jotted);
  const move = moveIn(edit);
  return move.length === edit.length ? { move } : { jots: edit };
}

/** What a stroke draws with the present tool, or nothing if it selects. */
function drawnBy(now: Situation, { cells, origin, over, extend }: Stroke): Move | undefined {
  const { puzzle, position, tool, cage } = now;
  const tapped = over === cells[0] && cells.length === 1;
  // Multi-select stays on between strokes, so it takes only the taps.
  if (extend || (now.adding && tapped)) return undefined;
  if (tool === 'edge') return edgeStroke(puzzle.board, position.facts, cells, origin);
  const from = cage?.cells.includes(cells[0]) ? cage : cageHolding(now.usable, cells[0]);
  if (!from || tapped) return undefined;
  if (tool === 'cage') return cageStroke(position.facts, from, cells);
  if (tool !== 'link') return undefined;
  return over === undefined
    ? []
    : toggleArrow(position.facts, now.played, arrowTo(now.cages, from, over, now.arrowStyle));
}

/** `before` is the situation as the stroke began. With `selectOnly`, nothing is drawn. */
export function afterStroke(before: Situation, stroke: Stroke, selectOnly = false): Update {
  const draws = !selectOnly && stroke.phase !== 'cancelled';
  if (draws && before.tool === 'pen' && !stroke.extend && !before.adding) {
    const jots = penStroke(before, stroke);
    const drawn = stroke.phase === 'done' ? { jots, pendingJots: undefined } : { pendingJots: jots };
    return { ...select(before, stroke.cells.slice(0, 1)), ...drawn };
  }
  const move = draws ? drawnBy(before, stroke) : undefined;
  if (move) {
    const drawn = stroke.phase === 'done' ? { move, pendingMove: undefined } : { pendingMove: move };
    return { ...select(before, stroke.cells.slice(0, 1)), ...drawn };
  }
  const selection = selectionAfterStroke(
    before.selection,
    { ...stroke, extend: stroke.extend || before.adding },
    (cell) => similarCells(before, cell, before.tool),
  );
  return { ...select(before, selection), pendingMove: undefined, pendingJots: undefined };
}

/** Presses the key that the digit completes, or keeps it as the start of a longer one. */
function typeDigit(now: Situation, digit: number, tool: Tool): Update {
  const { keys, turn } = padFor(now, tool);
  if (
    digit === 0 &&
    !now.box &&
    (tool === 'corner' || tool === 'centre') &&
    !now.puzzle.board.digits.includes(0)
  )
    return { jots: pencil(now, tool, '0') };
  const zero = keys.find(({ typed }) => typed === '0');
  if (turn && digit === 0 && !zero) return turn.press();
  // What a set has typed so far is its digits, and not the start of a key.
  if (tool === 'set' && !now.box) return keys.find(({ typed }) => typed === `${digit}`)?.press?.() ?? {};
  const text = [now.typed + digit, `${digit}`].find((start) =>
    keys.some((key) => key.typed.startsWith(start)),
  );
  // The 8 of a mistyped 28 must not press a key of its own.
  const isBegun = !!now.typed && keys.some(({ typed }) => typed !== now.typed && typed.startsWith(now.typed));
  const key = keys.find((each) => each.typed === text && !(isBegun && text.length === 1));
  return key
    ? { typed: '', ...key.press?.() }
    : { typed: keys.some(({ typed }) => typed === text) ? '' : (text ?? '') };
}

function afterEdit(now: Situation, command: Command): Update | undefined {
  const { tool } = now;
  const row = rowOfTools(now.puzzle, tool);
  switch (command.type) {
    case 'number':
      return typeDigit(now, command.digit, command.layer ?? tool);
    case 'spell':
      return { jots: spell(now, command.letter, command.shifted ? 'corner' : undefined) };
    case 'delete':
      return deleteSelected(now, command.layer ?? tool);
    case 'enter': {
      const { enter, setting } = padFor(now, tool);
      return (enter ?? setting?.press)?.() ?? {};
    }
    case 'cycle':
      return chooseTool(row[(row.indexOf(tool) + command.step + row.length) % row.length]);
    case 'letter': {
      if (command.code === `Key${TICK_KEY}`) return { jots: tickBeside(now) };
      const chosen = toolsFor(now.puzzle).find((each) => command.code === `Key${TOOLS[each].key}`);
      return chosen && chooseTool(chosen);
    }
    default:
      return undefined;
  }
}

/** Nothing, if the command is not one for the board. */
export function afterCommand(now: Situation, command: Command, selectOnly = false): Update | undefined {
  // The letter keys choose no tool while they write letters.
  if (command.type === 'deselect' && now.tool === 'letter') return chooseTool('digits');
  const selection = selectionAfterCommand(now.puzzle.board, now.selection, command);
  if (!selection) return selectOnly ? undefined : afterEdit(now, command);
  return { ...select(now, selection), ...(command.type === 'deselect' && { arrowStart: undefined }) };
}

/** The stroke or arrow that is being drawn, and is not yet played. */
export function pendingMoveOf({
  pendingMove,
  arrowStart,
  selection,
  cages,
  arrowStyle,
}: Situation): Move | undefined {
  const cursor = selection.at(-1);
  if (pendingMove || arrowStart === undefined || cursor === undefined) return pendingMove;
  return arrowTo(cages, cages[arrowStart], cursor, arrowStyle).map((arrow) => ({ note: asNoted(arrow) }));
}
