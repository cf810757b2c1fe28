import type { Cell } from '../../grid/board';
import { ALL_DIGITS, type DigitSet } from '../../grid/digits';

/** A power of two, and more than the cells of any board. */
const ROOM = 128;
const QUEUED = ALL_DIGITS + 1;

/** Cells that have lost candidates, oldest first and each once. */
export class CellQueue {
  private readonly cells = new Uint8Array(ROOM);
  private readonly lost = new Uint16Array(ROOM);
  private head = 0;
  private tail = 0;

  add(cell: Cell, lost: DigitSet): void {
    const before = this.lost[cell];
    this.lost[cell] = before | lost | QUEUED;
    if (before) return;
    this.cells[this.tail] = cell;
    this.tail = (this.tail + 1) & (ROOM - 1);
  }

  isEmpty(): boolean {
    return this.head === this.tail;
  }

  first(): Cell {
    return this.cells[this.head];
  }

  /** Removes the first cell, and gives the candidates that it has lost. */
  shift(): DigitSet {
    const cell = this.first();
    const lost = this.lost[cell] & ALL_DIGITS;
    this.lost[cell] = 0;
    this.head = (this.head + 1) & (ROOM - 1);
    return lost;
  }

  clear(): void {
    while (!this.isEmpty()) this.shift();
  }
}
