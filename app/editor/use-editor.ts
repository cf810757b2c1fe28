import type { Draft } from '../../src/draft/draft';
import { useMemo, useState } from 'react';
import { useStore, type StoreApi } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { isClassic, type Cell, type Size } from '../../src/grid/board';
import { cellUnder } from '../../src/grid/glyph';
import { startPosition } from '../../src/puzzle/position';
import { useAnswer } from '../engine/use-answer';
import { similarCells } from '../input/entry';
import type { Command } from '../input/keys';
import { selectionAfterCommand, selectionAfterStroke, type Selection } from '../input/selection';
import type { Stroke } from '../input/stroke';
import { useKeyboard } from '../input/use-keyboard';
import { usePointer } from '../input/use-pointer';
import { useTwoFigures } from '../input/use-two-figures';
import { useAnalysis, type Analysis } from './analysis/use-analysis';
import type { View } from './analysis/views';
import { BESIDE_CLUES } from './edits/grid';
import { afterUpdate, switchTo, travel, type Session } from './session';
import { ROW_TOOLS, TOOL_NAMES, TOOLS } from './tools';
import { wantsPlaces } from './tools/loop';
import { activeGroup } from './tools/cage-gestures';
import { traceOf, traceThrough, withMargin } from './tools/margin';
import type { Update, EditorState } from './tools/tool';
import { useOwnAnswer } from './use-own-answer';

/** Only the tool that makes holes can reach them. */
const selectableIn = ({ tool, draft: { board } }: EditorState): Size =>
  tool === 'holes' ? { rows: board.rows, cols: board.cols } : board;

/** What a key asks of the tool in hand, or nothing if it is not the editor's. */
function updateFor(state: EditorState, command: Command): Update | undefined {
  const tool = TOOLS[state.tool];
  switch (command.type) {
    case 'number':
      return tool.type?.(state, command.digit);
    case 'delete':
      return tool.erase?.(state);
    case 'enter':
      return (
        tool.enter?.(state) ??
        (state.selection.length
          ? tool.trace?.(state, traceThrough(state.draft.board, state.selection))
          : undefined)
      );
    case 'cycle':
      return switchTo(
        state,
        ROW_TOOLS.at((ROW_TOOLS.indexOf(state.tool) + command.step) % ROW_TOOLS.length)!,
      );
    case 'letter': {
      const chosen = TOOL_NAMES.find((name) => command.code === `Key${TOOLS[name].key}`);
      return chosen && switchTo(state, chosen);
    }
    default: {
      const selection = selectionAfterCommand(selectableIn(state), state.selection, command);
      return selection && { selection, spot: undefined, ...(command.type === 'deselect' && { chosen: [] }) };
    }
  }
}

function useProposals(state: EditorState, clues: Draft, { verdict }: Analysis) {
  const { through, seed } = state;
  const rule = activeGroup(state, 'pigeon');
  const request = useMemo(() => ({ rule, through, seed }), [rule, through, seed]);
  const building = wantsPlaces(state) && isClassic(clues.board);
  const hopeless = verdict.answer?.result === 'none';
  const { answer, error } = useAnswer('proposeCages', building && !hopeless ? [clues, request] : undefined);
  if (building && (hopeless || error)) return [];
  // Proposals over one cell overlap, so only one can be shown.
  return through === undefined ? answer : answer?.slice(0, 1);
}

/** Joins the keyboard, the pointer and the worker to a draft, through the tool in hand. */
export function useEditor(store: StoreApi<Session>, view: View) {
  const { history, toolState } = useStore(store);
  const { draft } = history;
  const { board } = draft;
  /** The draft without its details, so that typing a title does not set the worker going again. */
  const clues = useShallow((whole: Draft): Draft => ({ ...whole, ...BESIDE_CLUES }))(draft);
  const analysis = useAnalysis(clues, view, draft.ownFog);
  const proposals = useProposals({ ...toolState, draft }, clues, analysis);
  const ownAnswer = useOwnAnswer(clues, draft, toolState.tool === 'answer');
  const state: EditorState = { ...toolState, draft, proposals, ownAnswer };
  const tool = TOOLS[state.tool];
  const margin = tool.margin?.(state) ?? [];
  const hasMargin = margin.length > 0;
  const [dragged, setDragged] = useState<Selection>();

  const act = (update: Update) => store.setState((session) => afterUpdate(session, update));
  const step = (way: 'undo' | 'redo') => store.setState((session) => travel(session, way));

  const withFigures = useTwoFigures(() => {
    const before = store.getState();
    return () => store.setState(before);
  });

  useKeyboard((pressed) => {
    const keys = TOOLS[state.tool].keys?.(state).map(({ digit }) => digit);
    const command = withFigures(pressed, state.selection, keys);
    if (command.type === 'undo' || command.type === 'redo') {
      step(command.type);
      return true;
    }
    const now = store.getState();
    const update = updateFor({ ...now.toolState, draft: now.history.draft, proposals, ownAnswer }, command);
    if (update) act(update);
    return !!update;
  });

  function hear(read: Stroke) {
    const trace = traceOf(board, read, hasMargin);
    const cells = hasMargin ? trace.middles.flatMap((middle) => cellUnder(board, middle) ?? []) : read.cells;
    const stroke = { ...read, cells, similar: read.similar && cells.length > 0 };
    const draw = stroke.extend ? undefined : (tool.stroke ?? tool.trace);
    const similarTo = (cell: Cell) =>
      draw ? [cell] : similarCells({ puzzle: draft, position: startPosition(draft) }, cell, 'digits');
    // In play a second click deselects. Here a tool has often left the cell selected, and the click is for typing.
    const before = stroke.extend ? toolState.selection : [];
    const selection = selectionAfterStroke(before, stroke, similarTo);
    // A tap may add to a cage in the making, which must not vanish while the finger is down.
    const waiting = draw && stroke.cells.length === 1;
    setDragged(stroke.phase === 'moving' && !waiting ? selection : undefined);
    if (stroke.phase !== 'done') return;
    const [{ x, y }] = trace.middles;
    const lean = { x: trace.origin.x - x, y: trace.origin.y - y };
    const drawn = draw && (tool.trace?.(state, trace) ?? tool.stroke?.(state, cells, lean));
    act(drawn ? { ...(!tool.stroke && { selection: [] }), ...drawn } : { selection });
  }

  const pointer = usePointer(
    hasMargin ? withMargin(board) : selectableIn(state),
    () => hear,
    () => act({ selection: [], chosen: [], spot: undefined }),
    Number(hasMargin),
  );

  return {
    state,
    clues,
    analysis,
    history,
    act,
    step,
    pointer,
    margin,
    selection: dragged ?? toolState.selection,
  };
}
