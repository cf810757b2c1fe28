import type { Cell } from '../../src/grid/board';
import { cagesOf, type CageId } from '../../src/puzzle/cages';
import type { Digit } from '../../src/grid/digits';
import { sameList } from '../../src/util/lists';
import { factsOf } from '../../src/puzzle/position';
import { drawnCages } from '../board/drawing';
import type { History } from '../game/history';

/** What the player must do to pass a step. */
export type Goal =
  | { type: 'select'; cell: Cell }
  | { type: 'digit'; cell: Cell; digit: Digit }
  /** An arrow to the cell, or to its cage. */
  | { type: 'arrow'; from: CageId; cell: Cell }
  /** `cells` ascending. */
  | { type: 'shape'; cage: CageId; cells: Cell[] }
  | { type: 'solve' };

export type Verdict = 'waiting' | 'wrong' | 'right';

const verdict = (tried: boolean, right: boolean): Verdict => (right ? 'right' : tried ? 'wrong' : 'waiting');

export function judge(
  goal: Goal,
  { puzzle, position, solved }: History,
  selection: readonly Cell[],
): Verdict {
  switch (goal.type) {
    case 'select':
      return verdict(selection.length > 0, sameList(selection, [goal.cell]));
    case 'digit':
      return verdict(position.digits[goal.cell] > 0, position.digits[goal.cell] === goal.digit);
    case 'arrow': {
      const arrows = factsOf(position, 'arrow').filter(({ from }) => from === goal.from);
      const reached = arrows
        .filter(({ state }) => state === 'certain')
        .flatMap(({ to }) => ('cell' in to ? [to.cell] : cagesOf(puzzle)[to.cage].known));
      return verdict(arrows.length > 0, reached.includes(goal.cell));
    }
    case 'shape': {
      const { cells, finished } = drawnCages(puzzle, position.facts)[goal.cage];
      return verdict(finished, sameList(cells, goal.cells));
    }
    case 'solve':
      return verdict(false, solved);
  }
}
