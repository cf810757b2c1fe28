import { afterMoves, type Move, type Position } from '../../../src/puzzle/position';
import { confirm } from '../../ui/confirm';
import { tellSolved } from './check';
import type { Topic } from './message';
import { COULD_NOT_TELL, noSolution, UNCONFIRMED } from './verdicts';

/** The move that gives one position the digits and notes of another. */
const moveBetween = (from: Position, to: Position): Move => [
  ...to.digits.flatMap((value, cell) =>
    from.digits[cell] === value ? [] : [{ layer: 'digits' as const, cell, value }],
  ),
  ...Object.entries(from.facts).flatMap(([key, erase]) => (key in to.facts ? [] : [{ erase }])),
  ...Object.entries(to.facts).flatMap(([key, note]) => (from.facts[key] === note ? [] : [{ note }])),
];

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
  if (!solution || !move) return say(count === 'none' ? noSolution(puzzle) : COULD_NOT_TELL);
  // The player may have gone on typing during the search.
  game.getState().reveal(moveBetween(game.getState().position, afterMoves(position, [move])));
  if (basis === 'none') return turnTo(({ say }) => say(UNCONFIRMED));
  // With a stored answer, the count is only that of the rules that were read.
  const caveats = basis === 'rules' ? CAVEATS[count] : [];
  turnTo((conversation) => tellSolved(conversation, { result: 'solved', basis, solution }, ...caveats));
};
