import { allowed, pair, type Constraint } from '../../constraints/constraint';
import { cellName, isFullHouse, type Board, type Cell } from '../../grid/board';
import { digitsWhere, type Digit } from '../../grid/digits';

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
        (place, found) => (place === i + 1 ? found === digit : !onlyOnce || found !== digit),
        () =>
          `${cellName(board, target)} is ${digit} ${onlyOnce ? 'exactly when' : 'if'} ${name} is ${i + 1}`,
      ),
    ),
  ];
}
