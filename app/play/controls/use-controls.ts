import { useMemo } from 'react';
import { useStore, type StoreApi } from 'zustand';
import { afterMoves } from '../../../src/puzzle/position';
import { sameList } from '../../../src/util/lists';
import { useMoves, type GameStore } from '../../game/game';
import { puzzleInPlay } from '../../game/trials';
import type { Command } from '../../input/keys';
import type { Tool } from '../../input/tools';
import { usePointer } from '../../input/use-pointer';
import { useTwoFigures } from '../../input/use-two-figures';
import { withMarksCleared } from './clear-marks';
import { situationOf, type Controls, type Update } from './controls';
import { afterCommand, afterStroke, select, pendingMoveOf } from './gestures';

/** Those whose keys are the board's digits. */
const DIGIT_TOOLS: readonly Tool[] = ['digits', 'corner', 'centre', 'strike', 'set', 'holds'];

interface Options {
  /** Nothing may be entered or drawn. */
  selectOnly: boolean;
  onSelect: () => void;
}

/** Carries out what the gestures say. */
export function useControls(
  game: GameStore,
  controls: StoreApi<Controls>,
  { selectOnly, onSelect }: Options,
) {
  const history = useMoves(game);
  const state = useStore(controls);
  const situation = useMemo(
    () => situationOf({ ...history, puzzle: puzzleInPlay(history) }, state),
    [history, state],
  );

  function apply({ move, jots, ...changes }: Update) {
    const before = controls.getState().selection;
    controls.setState(changes);
    if (changes.selection && !sameList(changes.selection, before)) onSelect();
    const now = game.getState();
    if (move) now.play(withMarksCleared({ ...now, puzzle: puzzleInPlay(now) }, move));
    if (jots) game.getState().edit(jots);
  }

  const withFigures = useTwoFigures(() => {
    const [before, { cursor }] = [controls.getState(), game.getState()];
    return () => {
      controls.setState(before);
      if (game.getState().cursor > cursor) game.getState().undo();
    };
  });

  /** Says whether the command was one for the board. */
  function obey(pressed: Command): boolean {
    const tool = ('layer' in pressed && pressed.layer) || situation.tool;
    const command = withFigures(
      pressed,
      situation.selection,
      DIGIT_TOOLS.includes(tool) ? situation.puzzle.board.digits : [],
    );
    if (command.type === 'undo' || command.type === 'redo') {
      if (!selectOnly) game.getState()[command.type]();
      return !selectOnly;
    }
    const now = game.getState();
    const before =
      command === pressed
        ? situation
        : situationOf({ ...now, puzzle: puzzleInPlay(now) }, controls.getState());
    const update = afterCommand(before, command, selectOnly);
    if (update) apply(update);
    return !!update;
  }

  const deselect = () => apply(select(situation, []));
  const pointer = usePointer(
    history.puzzle.board,
    () => (stroke) => apply(afterStroke(situation, stroke, selectOnly)),
    deselect,
  );

  /** The position with the stroke or arrow that is being drawn. */
  const withPending = useMemo(() => {
    const { position } = situation;
    const pendingMove = pendingMoveOf(situation);
    return pendingMove ? { ...position, facts: afterMoves(position, [pendingMove]).facts } : position;
  }, [situation]);

  return { situation, withPending, apply, obey, deselect, pointer };
}
