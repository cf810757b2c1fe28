import { useMemo } from 'react';
import { cellsOf, type Cell } from '../../src/grid/board';
import { compile } from '../../src/problem/compile';
import { afterEdits, type Edit } from '../../src/puzzle/jottings';
import { afterMoves, type Position } from '../../src/puzzle/position';
import { drawingOf } from '../../src/puzzle/solution';
import { Board, type BoardProps } from '../board/Board';
import { inkOfTrials } from '../game/trials';
import { useSettings } from '../settings/settings';
import { usePointedFocus } from '../ui/pointing';
import type { Message } from './coach/message';
import type { Situation } from './controls/controls';
import { Flight } from './Flight';
import { describeJottings, JottingsLayer, pencilledOn, Ticks } from './JottingsLayer';

function copiesOfSelected({ puzzle, position, selection }: Situation): Cell[] | undefined {
  const digit = selection.length === 1 && position.digits[selection[0]];
  return digit ? cellsOf(puzzle.board).filter((cell) => position.digits[cell] === digit) : undefined;
}

interface Props extends Omit<BoardProps, 'puzzle'> {
  situation: Situation;
  /** The game's position, with what is being drawn. */
  withPending: Position;
  message?: Message;
  /** Shown instead of the game. */
  preview?: Position;
  onEdit: (edit: Edit) => void;
}

/** The game as it stands, or what a message shows in its place. */
export function PlayBoard({
  situation,
  withPending,
  message,
  preview,
  conflicts,
  ink,
  onEdit,
  ...rest
}: Props) {
  const { puzzle, selection } = situation;
  const { coordinates, equalDigits, colourBlind } = useSettings();
  const pointed = usePointedFocus();

  // A finished grid is shown with its cages and loops, unless they would hide a wrong note.
  const finished = useMemo(() => {
    const drawing = message?.solution && !message.lit && drawingOf(compile(puzzle), message.solution);
    return drawing ? afterMoves(withPending, [drawing.map((note) => ({ note }))]) : undefined;
  }, [puzzle, message, withPending]);

  const position = preview ?? finished ?? withPending;
  const { jottings, pendingJots } = situation;
  const workings = useMemo(() => {
    if (preview) return { position, jottings: message?.jottings ?? {} };
    return {
      position,
      jottings: pendingJots ? afterEdits({ position, jottings }, [pendingJots]).jottings : jottings,
    };
  }, [preview, position, message, jottings, pendingJots]);
  const spoken = useMemo(() => describeJottings(puzzle, workings), [puzzle, workings]);
  const pencilled = useMemo(() => pencilledOn(workings), [workings]);

  const from = message?.supposedOn;
  const supposedInk = from && inkOfTrials({ position }, [{ depth: 1, before: { position: from } }]);
  const shown = preview
    ? { puzzle: message?.puzzle ?? puzzle, ink: supposedInk ?? message?.ink }
    : { puzzle, selection, ink, conflicts: message?.conflicts ?? conflicts };
  return (
    <Board
      {...shown}
      {...pencilled}
      spoken={spoken}
      lit={pointed ?? message?.lit}
      inHand={situation.tool === 'cage' ? situation.cage?.id : undefined}
      echo={message?.changed ?? (equalDigits && !preview ? copiesOfSelected(situation) : undefined)}
      numberedColours={colourBlind}
      coordinates={coordinates}
      {...rest}
    >
      <JottingsLayer size={puzzle.board} {...workings} />
      <Ticks puzzle={puzzle} jottings={workings.jottings} onEdit={preview ? undefined : onEdit} />
      {message?.solution && <Flight size={puzzle.board} solution={message.solution} />}
    </Board>
  );
}
