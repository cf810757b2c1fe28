import type { Cell } from '../../grid/board';
import { OneOfSets } from '../digits/one-of-sets';
import type { Network } from '../network/network';
import type { Peers } from '../network/peers';
import type { Variable } from '../network/store';
import { impliedSums, type Equation } from './implied';
import { Linear } from './linear';
import { leastOf, SETS } from './filling';
import { Subtotal } from './subtotal';

/** An implied sum is left out if it has more groups than this, or several and more cells than this. */
const MOST_GROUPS = 3;
const MOST_CELLS = 7;

interface Group {
  cells: Cell[];
  weight: number;
}

/** Splits cells into large groups that all see each other, the largest that a greedy look finds first. */
function cliquesOf(peers: Peers, cells: Cell[]): Cell[][] {
  const cliques: Cell[][] = [];
  for (let left = cells; left.length;) {
    let best: Cell[] = [];
    for (let first = 0; first < left.length - best.length; first++) {
      const clique = [left[first]];
      for (let i = first + 1; i < left.length && clique.length < 9; i++) {
        let seen = 0;
        while (seen < clique.length && peers.sees(left[i], clique[seen])) seen++;
        if (seen === clique.length) clique.push(left[i]);
      }
      if (clique.length > best.length) best = clique;
    }
    cliques.push(best);
    left = left.filter((cell) => !best.includes(cell));
  }
  return cliques;
}

/** Cells of one weight that all see each other, the heaviest first. */
function groupsOf(peers: Peers, { cells, weights }: Equation): Group[] {
  const groups: Group[] = [];
  weights.forEach((weight, i) => {
    if (weights.indexOf(weight) < i) return;
    const alike = cells.filter((_, k) => weights[k] === weight).sort((a, b) => a - b);
    for (const clique of cliquesOf(peers, alike)) groups.push({ cells: clique, weight });
  });
  return groups.sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight) || a.cells.length - b.cells.length);
}

/** Adds each equation, and those that they imply, as a linear one over subtotals that they share. Those `enforced` elsewhere are only drawn on. */
export function addSums(
  network: Network,
  equations: readonly Equation[],
  enforced: readonly Equation[],
): void {
  const subtotals = new Map<string, Subtotal>();
  function totalOf(cells: Cell[], stated: boolean): Variable {
    if (cells.length === 1) return cells[0];
    const key = String.fromCharCode(...cells);
    let subtotal = subtotals.get(key);
    if (!subtotal) {
      subtotals.set(key, (subtotal = new Subtotal(network, cells, stated ? 'aid' : undefined)));
    }
    return subtotal.total;
  }

  function add(equation: Equation, stated: boolean): void {
    const groups = groupsOf(network.peers, equation);
    if (!stated && (groups.length > MOST_GROUPS || (groups.length > 1 && equation.cells.length > MOST_CELLS)))
      return;
    const total = groups.reduce(
      (rest, { cells, weight }) => rest - weight * leastOf(cells.length),
      equation.total,
    );
    if (groups.length === 1) {
      const [{ cells, weight }] = groups;
      return network.add(
        new OneOfSets(
          network,
          cells,
          SETS[cells.length][total / weight] ?? [],
          stated ? 'cage set' : undefined,
        ),
      );
    }
    const terms = groups.map(({ cells }) => totalOf(cells, stated));
    network.add(
      new Linear(
        terms,
        groups.map(({ weight }) => weight),
        total,
      ),
    );
  }

  for (const equation of equations) add(equation, true);

  for (const equation of impliedSums(network, [...equations, ...enforced])) add(equation, false);
}
