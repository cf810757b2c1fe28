import type { Move, Position } from '../../../src/puzzle/position';
import { counted } from '../../../src/util/words';
import type { Completability } from '../../../src/worker/api';
import type { Conversation } from './message';

type Setback = Extract<Completability, { result: 'mistake' }>;

const withoutMistake = ({ digits }: Position, { cells, facts }: Setback['mistake']): Move => [
  ...cells.map((cell) => ({ layer: digits[cell] ? 'digits' : 'centre', cell, value: 0 }) as const),
  ...facts.map((erase) => ({ erase })),
];

/** A shared position comes all at once, so a mistake in it has no moment before it to go back to. */
export function wayToMend({ game, turnTo }: Conversation, { mistake, keep }: Setback) {
  const report = (title: string, line: string) =>
    turnTo(({ say }) => say({ tone: 'info', title, lines: [line], brief: true }));
  function rewind() {
    const { cursor } = game.getState();
    game.getState().rewind(keep);
    report(`Took back ${counted(cursor - game.getState().cursor, 'move')}.`, 'Redo brings them back.');
  }
  function takeOut() {
    const { play, position } = game.getState();
    play(withoutMistake(position, mistake));
    report('Took out what was wrong.', 'Undo brings it back.');
  }
  return keep < (game.getState().shared ?? 0)
    ? { label: 'Take it out', run: takeOut }
    : { label: 'Rewind to before it', run: rewind };
}
