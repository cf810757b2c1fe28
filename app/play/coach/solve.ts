import { afterMoves, moveBetween } from '../../../src/puzzle/position';
import { confirm } from '../../ui/confirm';
import { tellNoSolution, tellSolved, tellUnconfirmed } from './check';
import type { Message, Topic } from './message';
import { COULD_NOT_TELL } from './verdicts';

const CAVEATS = {
  one: [],
  none: [],
  several: ['This is one of several solutions.'],
  unknown: ['Could not tell whether it is the only solution.'],
};

const PARTIAL_ANSWER: Message = {
  tone: 'info',
  title: 'This is as much as the setter’s answer gives.',
  lines: ['The other cells may be meant to stay empty, or to hold something that the pad lacks.'],
};

export const solve: Topic = async ({ game, ask, say, turnTo }) => {
  const agreed = await confirm({
    title: 'Show the solution?',
    description:
      'One undo takes it all back, but this attempt will set no best time. Nor will a later one, unless you have solved the puzzle before.',
    action: 'Solve',
  });
  if (!agreed) return;
  const { puzzle, position } = game.getState();
  const waiting = { tone: 'info', title: 'Solving…', lasting: true } as const;
  const { basis, count, solution, move } = await ask('solve', [puzzle, position], waiting);
  if (!move) return count === 'none' ? turnTo(tellNoSolution) : say(COULD_NOT_TELL);
  // The player may have gone on typing during the search.
  const { digits, facts } = afterMoves(position, [move]);
  const now = game.getState().position;
  game.getState().reveal(moveBetween(now, { ...now, digits, facts }));
  if (!solution) return turnTo(({ say }) => say(PARTIAL_ANSWER));
  if (basis === 'none' || basis === 'reading')
    return turnTo((conversation) => tellUnconfirmed(conversation, basis));
  // With a stored answer, the count is only that of the rules that were read.
  const caveats = basis === 'rules' ? CAVEATS[count] : [];
  turnTo((conversation) => tellSolved(conversation, { result: 'solved', basis, solution }, ...caveats));
};
