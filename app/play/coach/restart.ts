import { elapsedNow } from '../../game/game';
import type { Topic } from './message';

const resetClock: Topic = ({ game, say }) => {
  game.getState().edit([{ jot: { type: 'clock', from: elapsedNow(game.getState()) } }]);
  say({
    tone: 'info',
    title: 'The clock is reset.',
    lines: ['A best time still counts the time before.'],
    brief: true,
  });
};

export const restart: Topic = ({ game, turnTo }) => {
  // Restarting a solved game begins a new attempt, whose clock is fresh already.
  const { wasSolved } = game.getState();
  game.getState().restart();
  const next = wasSolved ? undefined : { label: 'Reset the clock', run: () => turnTo(resetClock) };
  turnTo(({ say }) =>
    say({ tone: 'info', title: 'Restarted.', lines: ['Undo brings it all back.'], next, brief: true }),
  );
};
