import { afterMoves, moveBetween } from '../../../src/puzzle/position';
import { confirm } from '../../ui/confirm';
import { tellNoSolution, tellSolved } from './check';
import type { Topic } from './message';
import { COULD_NOT_TELL, UNCONFIRMED } from './verdicts';

const CAVEATS = {
  one: [],
  none: [],
  several: ['This is one of several solutions.'],
  unknown: ['Could not tell whether it is the only solution.'],
};

export const solve: Topic = async ({ game, ask, say, turnTo }) => {
  const agreed = await confirm({
    title: 'Show the solution?',
    description: 'One undo takes it all back, but this attempt will set no best time.',
    action: 'Solve',
  });
  if (!agreed) return;
  const { puzzle, position } = game.getState();
  const waiting = { tone: 'info', title: 'Solving…', lasting: true } as const;
  const { basis, count, solution, move } = await ask('solve', [puzzle, position], waiting);
  if (!solution || !move) return count === 'none' ? turnTo(tellNoSolution) : say(COULD_NOT_TELL);
  // The player may have gone on typing during the search.
  const { digits, facts } = afterMoves(position, [move]);
  const now = game.getState().position;
  game.getState().reveal(moveBetween(now, { ...now, digits, facts }));
  if (basis === 'none') return turnTo(({ say }) => say(UNCONFIRMED));
  // With a stored answer, the count is only that of the rules that were read.
  const caveats = basis === 'rules' ? CAVEATS[count] : [];
  turnTo((conversation) => tellSolved(conversation, { result: 'solved', basis, solution }, ...caveats));
};
