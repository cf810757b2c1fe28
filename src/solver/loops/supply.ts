import { bitsWhere, type Bits } from '../../util/bits';
import type { DistinctCage } from '../cages/distinct-cage';
import type { Propagator, Store, Variable } from '../network/store';
import { cellCount, type Board, type Cell } from '../../grid/board';
import { SET_SIZE, setOf, type DigitSet } from '../../grid/digits';
import { range } from '../../util/lists';
import { PIGEON_SIZE } from '../../puzzle/puzzle';

/** The most copies of one digit that a grid can hold: one in each house of a cover of the board. */
function mostCopies(board: Board): number {
  const covered = new Set<Cell>();
  let houses = 0;
  for (const house of board.houses) {
    if (house.some((cell) => covered.has(cell))) continue;
    houses++;
    for (const cell of house) covered.add(cell);
  }
  return houses + cellCount(board) - covered.size;
}

/**
 * Pigeon cages all want small digits, and a grid has few copies of each. Safe because the cages do not
 * overlap: between them they cannot hold more of some digits than the grid does.
 */
class Supply implements Propagator {
  readonly watches: Variable[];
  readonly cost = 8;
  readonly idempotent = true;
  /** At k: the sets that hold at most k of the digits. */
  private readonly atMost: Bits[];
  private readonly fewest: Int32Array;

  constructor(
    cages: readonly DistinctCage[],
    digits: DigitSet,
    private readonly supply: number,
  ) {
    this.watches = cages.map((cage) => cage.set);
    this.atMost = range(PIGEON_SIZE + 1).map((k) =>
      bitsWhere(cages[0].sets, (set) => SET_SIZE[set & digits] <= k),
    );
    this.fewest = new Int32Array(cages.length);
  }

  propagate(store: Store): boolean {
    const { watches, atMost, fewest } = this;
    let spare = this.supply;
    for (let i = 0; i < watches.length; i++) {
      let count = 0;
      while (!store.meets(watches[i], atMost[count])) count++;
      spare -= fewest[i] = count;
    }
    if (spare < 0) return false;
    for (let i = 0; i < watches.length; i++)
      if (fewest[i] + spare < PIGEON_SIZE) store.narrowAll(watches[i], atMost[fewest[i] + spare]);
    return true;
  }
}

/** A count for each single digit and each run of the smallest, where the cages could exhaust it. */
export function supplies(board: Board, cages: readonly DistinctCage[]): Supply[] {
  const copies = mostCopies(board);
  const groups = new Set(
    board.digits.flatMap((digit, i) => [setOf([digit]), setOf(board.digits.slice(0, i + 1))]),
  );
  return [...groups]
    .filter((digits) => cages.length * Math.min(SET_SIZE[digits], PIGEON_SIZE) > copies * SET_SIZE[digits])
    .map((digits) => new Supply(cages, digits, copies * SET_SIZE[digits]));
}
