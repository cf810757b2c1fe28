// How far a known answer bears a guess out.
import type { Board } from '../grid/board';
import type { Digit } from '../grid/digits';
import { mayKeep } from '../problem/answer';
import type { Meaning } from '../puzzle/puzzle';
import { range, unique } from '../util/lists';
import { seededRandom } from '../util/random';

type Rules = Meaning['rules'];

const DECOYS = 40;

/** Grids like the answer that have nothing to do with its drawings: rows, columns and digits are shuffled. */
export function decoysOf(board: Board, answer: readonly Digit[]): Digit[][] {
  const random = seededRandom(1);
  return range(DECOYS).map(() => {
    const [rows, cols, digits] = [range(board.rows), range(board.cols), range(9)].map((items) =>
      random.shuffled(items),
    );
    const present = unique(answer);
    const order = digits.filter((n) => n < present.length);
    return rows.flatMap((row) =>
      cols.map((col) => present[order[present.indexOf(answer[row * board.cols + col])]]),
    );
  });
}

/** Roughly, the chance that the answer keeps these rules by luck. */
export const chanceOf = (rules: Rules, decoys: Digit[][], board: Board): number =>
  rules.reduce(
    (chance, rule) =>
      (chance * (decoys.filter((grid) => mayKeep(rule, grid, board)).length + 0.2)) / (decoys.length + 0.2),
    1,
  );
