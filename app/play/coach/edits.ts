// Changes that the coach makes to the board, each with a line to say so.
import { cellsOf, type Cell } from '../../../src/grid/board';
import type { Move, Position } from '../../../src/puzzle/position';
import { counted, plural } from '../../../src/util/words';
import type { Completability } from '../../../src/worker/api';
import { elapsedNow } from '../../game/game';
import { puzzleInPlay } from '../../game/trials';
import type { Conversation, Topic } from './message';

type Setback = Extract<Completability, { result: 'mistake' }>;

const withoutMistake = ({ digits }: Position, { cells, facts }: Setback['mistake']): Move => [
  ...cells.map((cell) => ({ layer: digits[cell] ? 'digits' : 'centre', cell, value: 0 }) as const),
  ...facts.map((erase) => ({ erase })),
];

/** A shared position comes all at once, so a mistake in it has no moment before it to go back to. */
export function wayToMend({ game, report }: Conversation, { mistake, keep }: Setback) {
  function rewind() {
    const { cursor } = game.getState();
    game.getState().rewind(keep);
    const taken = cursor - game.getState().cursor;
    const lines = [`Redo brings ${plural(taken, 'it', 'them')} back.`];
    report({ tone: 'info', title: `Took back ${counted(taken, 'move')}.`, lines });
  }
  function takeOut() {
    const { play, position } = game.getState();
    play(withoutMistake(position, mistake));
    report({ tone: 'info', title: 'Took out what was wrong.', lines: ['Undo brings it back.'] });
  }
  return keep < (game.getState().shared ?? 0)
    ? { label: 'Take it out', run: takeOut }
    : { label: 'Rewind to before it', run: rewind };
}

/** Fills or tidies the centre marks of the selected cells, or of all cells if none is selected. */
export const changeMarks =
  (question: 'fillMarks' | 'tidyMarks', selection: readonly Cell[]): Topic =>
  async ({ game, ask, turnTo, report }) => {
    const { position, play } = game.getState();
    const puzzle = puzzleInPlay(game.getState());
    const move = await ask(question, [
      puzzle,
      position,
      selection.length ? [...selection] : cellsOf(puzzle.board),
    ]);
    play(move);
    const title = move.length
      ? `${question === 'fillMarks' ? 'Filled' : 'Tidied'} the centre marks of ${counted(move.length, 'cell')}.`
      : 'No centre marks needed changing.';
    const everywhere = { label: 'Whole grid', run: () => turnTo(changeMarks(question, [])) };
    report({ tone: 'info', title, next: selection.length ? everywhere : undefined });
  };

const resetClock: Topic = ({ game, report }) => {
  game.getState().edit([{ jot: { type: 'clock', from: elapsedNow(game.getState()) } }]);
  report({
    tone: 'info',
    title: 'The clock is reset.',
    lines: ['A best time still counts the time before.'],
  });
};

export const restart: Topic = ({ game, turnTo, report }) => {
  // Restarting a solved game begins a new attempt, whose clock is fresh already.
  const { wasSolved } = game.getState();
  game.getState().restart();
  const next = wasSolved ? undefined : { label: 'Reset the clock', run: () => turnTo(resetClock) };
  report({ tone: 'info', title: 'Restarted.', lines: ['Undo brings it all back.'], next });
};
