import { range } from '../../util/lists';

let latest = 0;

/** When each part of a Knowledge last changed, by a count that all share. What has not changed need not be looked at again. */
export class Versions {
  /** Of the last change to anything. Two boards that share it agree on everything. */
  board: number;
  readonly cells: number[];
  readonly houses: number[];
  /** A cage changes with all that its own proofs can cite: its notes, the cells in reach, and the cages that it may point at. */
  readonly cages: number[];
  /** Of the last certain arrow. */
  arrows: number;
  /** Of the last change to the sums noted for any cage. */
  sums: number;

  /** A copy, or a board with so many of each part, all new. */
  constructor(from: Versions | { cells: number; houses: number; cages: number }) {
    const isCopy = from instanceof Versions;
    const now = (this.board = isCopy ? from.board : ++latest);
    this.cells = isCopy ? from.cells.slice() : range(from.cells).fill(now);
    this.houses = isCopy ? from.houses.slice() : range(from.houses).fill(now);
    this.cages = isCopy ? from.cages.slice() : range(from.cages).fill(now);
    this.arrows = isCopy ? from.arrows : now;
    this.sums = isCopy ? from.sums : now;
  }

  /** Counts a change, and gives its version. */
  next(): number {
    return (this.board = ++latest);
  }
}
