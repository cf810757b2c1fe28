import type { CageId } from '../../puzzle/cages';
import type { Knowledge } from '../knowledge/knowledge';
import { cellsWithRoles, targetCells } from '../tables/targets';

/** Two 26-bit hashes side by side. A clash could only misjudge a length, never a conclusion. */
export class Fingerprint {
  private low = 0x811c9dc5;
  private high = 0x1b873593;

  add(value: number): void {
    this.low = Math.imul(this.low ^ value, 0x01000193) ^ (this.low >>> 15);
    this.high = Math.imul(this.high + value, 0x5bd1e995) ^ (this.high >>> 13);
  }

  addAll(values: readonly number[] = []): void {
    for (const value of values) this.add(value);
    this.add(~values.length);
  }

  /** Numbers, words, and lists and objects of them. */
  addData(data: unknown): void {
    if (typeof data === 'number') return this.add(data);
    if (typeof data === 'string') for (let i = 0; i < data.length; i++) this.add(data.charCodeAt(i));
    else if (Array.isArray(data)) for (const item of data) this.addData(item);
    else for (const name in data as object) this.addData((data as Record<string, unknown>)[name]);
    this.add(-1);
  }

  get value(): number {
    return (this.high >>> 6) * 2 ** 26 + (this.low >>> 6);
  }
}

/** The same whenever all that the cage's proofs can cite is the same. */
export function cageFingerprint(k: Knowledge, id: CageId): number {
  const { known, reach, shapes, sums, held, barred, struckSets, struckReadings, successors } = k.notes[id];
  const print = new Fingerprint();
  print.addAll([id, shapes.length, held, barred, k.notes[id].target ?? -1]);
  for (const list of [known, reach, sums, struckSets]) print.addAll(list);
  print.addData(struckReadings);
  for (const cell of reach) print.add(k.candidates[cell]);
  for (const next of successors) {
    print.add(next);
    print.addAll(targetCells(k, id, next));
    print.addAll(k.notes[next].sums);
  }
  for (const cell of cellsWithRoles(k, k.cages[id])) print.addData([cell, k.roles.get(cell)]);
  return print.value;
}
