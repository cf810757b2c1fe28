import { cellsOf, type Board, type Cell } from '../../grid/board';
import { setOf } from '../../grid/digits';
import { CELL_WORDS, cellSets, wordsFor, type Bits } from '../../util/bits';
import type { Sight } from '../../puzzle/sight';
import { Store, type Propagator, type Variable } from './store';

/** What a variable is to the search, which must settle every one that has a purpose. */
export type Purpose =
  | 'digit'
  | 'shape'
  | 'link'
  /** Worth branching on, but no part of what makes two solutions differ. */
  | 'aid';

/** The variables and propagators of one puzzle, while the rules add theirs. */
export class Network {
  readonly decisions: { variable: Variable; purpose: Purpose }[] = [];
  /** For each cell, the set of other cells whose digit must differ from its own. */
  readonly peers: Bits;
  /** A rule found that the puzzle has no solution while it was being added. */
  impossible = false;
  private readonly words: number[] = [];
  private readonly widths: number[] = [];
  private readonly propagators: Propagator[] = [];

  constructor(
    readonly board: Board,
    sight: Sight,
  ) {
    const cells = cellsOf(board);
    this.peers = cellSets(sight.peers);
    for (const _ of cells) this.restrict(this.variable(9, 'digit'), [setOf(board.digits)]);
  }

  /** A new variable with the values 0 to `size` - 1. */
  variable(size: number, purpose?: Purpose): Variable {
    const variable = this.words.length;
    const width = wordsFor(size);
    for (let left = size, i = 0; i < width; i++, left -= 32) {
      this.words.push(left >= 32 ? -1 : ~(-1 << left));
      this.widths.push(width);
    }
    if (size === 0) this.impossible = true;
    if (purpose && size > 1) this.decisions.push({ variable, purpose });
    return variable;
  }

  restrict(variable: Variable, values: ArrayLike<number>): void {
    let left = 0;
    for (let i = 0; i < values.length; i++) left |= this.words[variable + i] &= values[i];
    if (!left) this.impossible = true;
  }

  add(propagator: Propagator): void {
    this.propagators.push(propagator);
  }

  arePeers(cells: readonly Cell[]): boolean {
    return cells.every((a) =>
      cells.every((b) => a === b || this.peers[a * CELL_WORDS + (b >> 5)] & (1 << b)),
    );
  }

  build(): Store {
    return new Store(this.words, this.widths, this.propagators);
  }
}
