import { useMemo } from 'react';
import { useStore, type StoreApi } from 'zustand';
import { afterMoves } from '../../../src/puzzle/position';
import { sameList } from '../../../src/util/lists';
import { useMoves, type GameStore } from '../../game/game';
import { puzzleInPlay } from '../../game/trials';
import type { Command } from '../../input/keys';
import { usePointer } from '../../input/use-pointer';
import { withMarksCleared } from './clear-marks';
import { situationOf, type Controls, type Update } from './controls';
import { afterCommand, afterStroke, select, pendingMoveOf } from './gestures';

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

  /** Says whether the command was one for the board. */
  function obey(command: Command): boolean {
    if (command.type === 'undo' || command.type === 'redo') {
      if (!selectOnly) game.getState()[command.type]();
      return !selectOnly;
    }
    const update = afterCommand(situation, command, selectOnly);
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
