import { lowest, type Bits } from '../../../core/bits';
import type { Propagator, Store, Variable } from '../../../core/store';
import type { Bird } from './bird';

/**
 * A cage sends the very reading that its successor receives. Safe because a link goes only when the two have
 * no reading in common, and a reading only when no link that is left can carry it.
 */
export class Links implements Propagator {
  readonly watches: Variable[];
  readonly cost = 5;
  readonly idempotent = true;
  private readonly sent: Int32Array;
  private readonly received: Int32Array;
  private readonly carried: Int32Array;
  private readonly heard: Bits;

  constructor(
    birds: readonly Bird[],
    private readonly next: readonly Variable[],
    private readonly width: number,
  ) {
    this.sent = Int32Array.from(birds, (bird) => bird.sent.reading);
    this.received = Int32Array.from(birds, (bird) => bird.received.reading);
    this.watches = [...this.sent, ...this.received, ...next];
    this.carried = new Int32Array(birds.length);
    this.heard = new Int32Array(birds.length);
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const { sent, received, next, carried, heard } = this;
    const count = sent.length;
    carried.fill(0);
    for (let w = 0; w < this.width; w++) {
      let listening = 0;
      for (let to = 0; to < count; to++) {
        heard[to] = 0;
        if (words[received[to] + w]) listening |= 1 << to;
      }
      for (let from = 0; from < count; from++) {
        const readings = words[sent[from] + w];
        if (!readings) continue;
        let kept = 0;
        for (let bits = words[next[from]] & listening; bits; bits &= bits - 1) {
          const to = lowest(bits);
          const common = readings & words[received[to] + w];
          if (!common) continue;
          kept |= common;
          heard[to] |= common;
          carried[from] |= 1 << to;
        }
        store.narrowWord(sent[from], w, kept);
      }
      for (; listening; listening &= listening - 1)
        store.narrowWord(received[lowest(listening)], w, heard[lowest(listening)]);
    }
    for (let from = 0; from < count; from++) if (!store.narrow(next[from], carried[from])) return false;
    return true;
  }
}
