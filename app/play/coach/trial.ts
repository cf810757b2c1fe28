import { isFilled } from '../../../src/grid/board';
import { withUncoveredGivens } from '../../../src/puzzle/fog';
import { erasing, MOST_TRIALS } from '../../../src/puzzle/jottings';
import type { Move } from '../../../src/puzzle/position';
import type { Game } from '../../game/game';
import { dropping, openTrials, type Trial } from '../../game/trials';
import type { Conversation, Message, Topic } from './message';
import { suppositionOf } from './supposition';

/** The line that stands for as long as a trial is open. */
export function trialMessage({ puzzle, position }: Pick<Game, 'puzzle' | 'position'>, trial: Trial): Message {
  const supposed = suppositionOf(puzzle, position, trial);
  const line = supposed ? `${supposed.text}. Keep it or drop it.` : 'play on, then keep it or drop it.';
  return { tone: 'info', title: `Trial ${trial.depth}:`, lines: [line], brief: true };
}

export const tryCase: Topic = ({ game, say }) => {
  const depth = (openTrials(game.getState()).at(-1)?.depth ?? 0) + 1;
  if (depth > MOST_TRIALS)
    say({ tone: 'warning', title: `Trials go only ${MOST_TRIALS} deep.`, brief: true });
  else game.getState().edit([{ jot: { type: 'trial', depth } }]);
};

export const keepTrial: Topic = ({ game }) => {
  const { puzzle, position, edit } = game.getState();
  const depth = openTrials(game.getState()).at(-1)?.depth;
  if (!depth) return;
  // Only now do its digits lift the fog.
  const uncovered = depth === 1 ? withUncoveredGivens(puzzle, position, []) : [];
  edit([erasing({ type: 'trial', depth }), ...uncovered]);
};

const noting = ({ game, report }: Conversation, text: string, opposite: Move) => ({
  label: 'Note the opposite',
  key: 'O',
  run() {
    game.getState().play(opposite);
    if (isFilled(game.getState().puzzle.board, game.getState().position.digits)) return;
    report({ tone: 'success', title: `Noted as false: ${text}.` });
  },
});

export const dropTrial: Topic = (conversation) => {
  const state = conversation.game.getState();
  const trial = openTrials(state).at(-1);
  if (!trial) return;
  const supposed = suppositionOf(state.puzzle, state.position, trial);
  state.edit(dropping(state, trial));
  conversation.report({
    tone: 'info',
    title: supposed ? `Dropped: ${supposed.text}.` : `Dropped trial ${trial.depth}.`,
    next: supposed?.opposite.length ? noting(conversation, supposed.text, supposed.opposite) : undefined,
  });
};
