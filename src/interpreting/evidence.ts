// How far a known answer bears a guess out.
import { READING } from '../drawings/formula-senses';
import { isHole, type Board } from '../grid/board';
import { slotsFor, type Digit } from '../grid/digits';
import { mayKeep } from '../problem/answer';
import type { Meaning } from '../puzzle/puzzle';
import { pausedMap, type Job } from '../util/job';
import { range, unique } from '../util/lists';
import { seededRandom } from '../util/random';

type Rules = Meaning['rules'];

const DECOYS = 40;

/** Grids like the answer that have nothing to do with its drawings: rows, columns and digits are shuffled. */
export function decoysOf(board: Board, answer: readonly Digit[]): Digit[][] {
  const random = seededRandom(1);
  const present = unique(answer.filter(Boolean));
  return range(DECOYS).map(() => {
    const [rows, cols, digits] = [board.rows, board.cols, slotsFor(present)].map((count) =>
      random.shuffled(range(count)),
    );
    const order = digits.filter((n) => n < present.length);
    // The holes stay where they are, and what would come from one is any digit.
    return rows
      .flatMap((row) => cols.map((col) => answer[row * board.cols + col] || random.pick(present)))
      .map((entry, cell) => (isHole(board, cell) ? 0 : present[order[present.indexOf(entry)]]));
  });
}

/** Roughly, the chance that the answer keeps these rules by luck. It is not worked out any further below `least`. */
export function* chanceOf(rules: Rules, decoys: Digit[][], board: Board, least: number): Job<number> {
  let chance = 1;
  for (const rule of rules) {
    if (chance < least) break;
    const kept = yield* pausedMap(READING, decoys, (grid) => mayKeep(rule, grid, board));
    chance = (chance * (kept.filter(Boolean).length + 0.2)) / (decoys.length + 0.2);
  }
  return chance;
}
