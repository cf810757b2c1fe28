import type { GameRecord } from '../storage/format';
import type { History } from './history';

export function summaryOf({ puzzle, position, moves, solved, bestTime }: History): GameRecord['summary'] {
  const filled = position.digits.filter((digit, cell) => digit && !puzzle.givens[cell]).length;
  return { started: moves.length > 0, filled, solved, bestTime };
}
