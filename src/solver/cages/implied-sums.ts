import { DistinctCage } from './distinct-cage';
import type { Network } from '../network/network';
import type { Board, Cell } from '../../grid/board';
import type { Cage } from '../../puzzle/cages';
import { setsMaking } from '../../grid/digits';
import { ascending, total } from '../../util/lists';
import { difference } from '../digits/sum';

/** A longer sum prunes too little to pay for itself. */
const MOST_CELLS = 6;

/** Runs of full houses that do not overlap: on an ordinary board, neighbouring rows, columns or boxes. */
function houseRuns({ houses, digits }: Board): Cell[][] {
  const full = houses.filter((house) => house.length === digits.length);
  return full.flatMap((_, first) => {
    const runs: Cell[][] = [];
    let cells: Cell[] = [];
    for (let i = first; i < full.length && !full[i].some((cell) => cells.includes(cell)); i++)
      runs.push((cells = [...cells, ...full[i]]));
    return runs;
  });
}

/**
 * Innies and outies, which the rules imply but no single propagator sees. A run of full houses has a known
 * total; taking whole cages from it leaves a sum over the few cells that stick in or out.
 */
export function addImpliedSums(network: Network, killers: readonly Cage[]): void {
  const { board } = network;
  const caged = new Set<Cell>();
  const cages = killers.filter((cage) => {
    if (cage.sum === undefined || cage.known.some((cell) => caged.has(cell))) return false;
    for (const cell of cage.known) caged.add(cell);
    return true;
  });
  if (cages.length === 0) return;

  const added = new Set<string>();
  const add = (innies: Cell[], outies: Cell[], sum: number) => {
    const cells = [...innies, ...outies];
    const key = `${ascending(innies).join()}-${ascending(outies).join()}`;
    if (cells.length === 0 || added.has(key)) return;
    added.add(key);
    if ((innies.length === 0 || outies.length === 0) && network.arePeers(cells)) {
      const sets = setsMaking(board.digits, cells.length, innies.length ? sum : -sum);
      if (cells.length < board.digits.length) new DistinctCage(network, [ascending(cells)], sets);
    } else if (cells.length <= MOST_CELLS) network.add(difference(innies, outies, sum));
  };

  for (const run of houseRuns(board)) {
    const inRun = new Set(run);
    const runTotal = (run.length / board.digits.length) * total(board.digits);
    const shares = cages.map(({ known }) => known.filter((cell) => inRun.has(cell)).length / known.length);
    // Take the cages wholly in the run, those mostly in it, or all that touch it.
    for (const least of [1, 0.5, Number.MIN_VALUE]) {
      const taken = cages.filter((_, i) => shares[i] >= least);
      const covered = new Set(taken.flatMap(({ known }) => known));
      add(
        run.filter((cell) => !covered.has(cell)),
        [...covered].filter((cell) => !inRun.has(cell)),
        runTotal - total(taken.map(({ sum = 0 }) => sum)),
      );
    }
  }
}
