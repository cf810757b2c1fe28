import { allowed, pair, type Constraint, type Pair } from '../../constraints/constraint';
import { cellName, isFullHouse, type Board, type Cell } from '../../grid/board';
import { digitsWhere, type Digit } from '../../grid/digits';

const tests = new Map<string, Pair['allows']>();

/** Equal tests are one function, which the solver then tabulates once. */
function pointsAt(own: number, digit: Digit, onlyOnce: boolean): Pair['allows'] {
  const key = `${own} ${digit} ${onlyOnce}`;
  if (!tests.has(key))
    tests.set(key, (place, found) => (place === own ? found === digit : !onlyOnce || found !== digit));
  return tests.get(key)!;
}

/** The digit in `pointer` counts along `line` to a cell that holds `digit`. */
export function pointing(board: Board, pointer: Cell, line: readonly Cell[], digit: Digit): Constraint[] {
  const name = cellName(board, pointer);
  const onlyOnce = isFullHouse(board, line);
  return [
    allowed(
      [pointer],
      digitsWhere((place) => place <= line.length),
      () => `${name} counts along ${line.length} cells`,
    ),
    ...line.map((target, i) =>
      pair(
        pointer,
        target,
        pointsAt(i + 1, digit, onlyOnce),
        () =>
          `${cellName(board, target)} is ${digit} ${onlyOnce ? 'exactly when' : 'if'} ${name} is ${i + 1}`,
      ),
    ),
  ];
}
