import { useMemo, useState } from 'react';
import { useStore, type StoreApi } from 'zustand';
import type { Cell } from '../../src/grid/board';
import { startPosition } from '../../src/puzzle/position';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { useAnswer } from '../engine/use-answer';
import { similarCells } from '../input/entry';
import type { Command } from '../input/keys';
import { selectionAfterCommand, selectionAfterStroke, type Selection } from '../input/selection';
import type { Stroke } from '../input/stroke';
import { useKeyboard } from '../input/use-keyboard';
import { usePointer } from '../input/use-pointer';
import { useAnalysis, type Analysis } from './analysis/use-analysis';
import type { View } from './analysis/views';
import { NO_DETAILS } from './edits/grid';
import { afterOutcome, switchTo, travel, type Session } from './session';
import { TOOL_NAMES, TOOLS } from './tools';
import { wantsPlaces } from './tools/loop';
import { activeGroup } from './tools/scene';
import type { Outcome, Scene } from './tools/tool';

/** What a key asks of the tool in hand, or nothing if it is not the editor's. */
function outcomeOf(scene: Scene, command: Command): Outcome | undefined {
  const tool = TOOLS[scene.tool];
  switch (command.type) {
    case 'number':
      return tool.type?.(scene, command.digit);
    case 'delete':
      return tool.erase?.(scene);
    case 'enter':
      return tool.enter?.(scene);
    case 'cycle':
      return switchTo(
        scene,
        TOOL_NAMES.at((TOOL_NAMES.indexOf(scene.tool) + command.step) % TOOL_NAMES.length)!,
      );
    case 'letter': {
      const chosen = TOOL_NAMES.find((name) => command.code === `Key${TOOLS[name].key}`);
      return chosen && switchTo(scene, chosen);
    }
    default: {
      const selection = selectionAfterCommand(scene.puzzle.board, scene.selection, command);
      return selection && { selection };
    }
  }
}

function useProposals(scene: Scene, clues: Puzzle, { verdict }: Analysis) {
  const { through, seed } = scene;
  const rule = activeGroup(scene, ['pigeon']);
  const request = useMemo(() => ({ rule, through, seed }), [rule, through, seed]);
  const building = wantsPlaces(scene);
  const hopeless = verdict.answer?.result === 'none';
  const { answer, error } = useAnswer('proposeCages', building && !hopeless ? [clues, request] : undefined);
  if (building && (hopeless || error)) return [];
  // Proposals over one cell overlap, so only one can be shown.
  return through === undefined ? answer : answer?.slice(0, 1);
}

/** Joins the keyboard, the pointer and the worker to a draft, through the tool in hand. */
export function useDesk(store: StoreApi<Session>, view: View) {
  const { history, desk } = useStore(store);
  const { puzzle } = history;
  const { board, givens, rules } = puzzle;
  /** The puzzle without its details, so that typing a title does not set the worker going again. */
  const clues = useMemo(() => ({ ...NO_DETAILS, board, givens, rules }), [board, givens, rules]);
  const analysis = useAnalysis(clues, view);
  const proposals = useProposals({ ...desk, puzzle }, clues, analysis);
  const scene: Scene = { ...desk, puzzle, proposals };
  const [dragged, setDragged] = useState<Selection>();

  const act = (outcome: Outcome) => store.setState((session) => afterOutcome(session, outcome));
  const step = (way: 'undo' | 'redo') => store.setState((session) => travel(session, way));

  useKeyboard((command) => {
    if (command.type === 'undo' || command.type === 'redo') {
      step(command.type);
      return true;
    }
    const outcome = outcomeOf(scene, command);
    if (outcome) act(outcome);
    return !!outcome;
  });

  function hear(stroke: Stroke) {
    const draw = stroke.extend ? undefined : TOOLS[desk.tool].stroke;
    const similarTo = (cell: Cell) =>
      draw ? [cell] : similarCells({ puzzle, position: startPosition(puzzle) }, cell, 'digits');
    const selection = selectionAfterStroke(desk.selection, stroke, similarTo);
    // A tap may add to a cage in the making, which must not vanish while the finger is down.
    const waiting = draw && stroke.cells.length === 1;
    setDragged(stroke.phase === 'moving' && !waiting ? selection : undefined);
    if (stroke.phase === 'done') act(draw?.(scene, stroke.cells) ?? { selection });
  }

  const pointer = usePointer(
    board,
    () => hear,
    () => act({ selection: [] }),
  );

  return { scene, clues, analysis, history, act, step, pointer, selection: dragged ?? desk.selection };
}
