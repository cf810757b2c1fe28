import { lowest, type Bits } from '../../util/bits';
import type { Propagator, Store, Variable } from '../network/store';
import type { PigeonVariables } from './pigeon-variables';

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
  /** For each cage, the words in which it still has readings to receive. */
  private readonly listening: Int32Array;
  private readonly heard: Bits;
  private readonly kept: Bits;

  constructor(
    pigeons: readonly PigeonVariables[],
    private readonly next: readonly Variable[],
    private readonly width: number,
  ) {
    this.sent = Int32Array.from(pigeons, (pigeon) => pigeon.sent.reading);
    this.received = Int32Array.from(pigeons, (pigeon) => pigeon.received.reading);
    this.watches = [...this.sent, ...this.received, ...next];
    this.listening = new Int32Array(pigeons.length);
    this.heard = new Int32Array(pigeons.length * width);
    this.kept = new Int32Array(width);
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const { sent, received, next, listening, heard, kept, width } = this;
    for (let to = 0; to < received.length; to++) listening[to] = wordsInUse(words, received[to], width);
    for (let from = 0; from < sent.length; from++) {
      const speaking = wordsInUse(words, sent[from], width);
      let links = 0;
      for (let options = words[next[from]]; options; options &= options - 1) {
        const to = lowest(options);
        for (let both = speaking & listening[to]; both; both &= both - 1) {
          const w = lowest(both);
          const common = words[sent[from] + w] & words[received[to] + w];
          if (!common) continue;
          kept[w] |= common;
          heard[to * width + w] |= common;
          links |= 1 << to;
        }
      }
      keepMarked(store, sent[from], speaking, kept, 0);
      if (!store.narrow(next[from], links)) {
        heard.fill(0);
        return false;
      }
    }
    for (let to = 0; to < received.length; to++)
      keepMarked(store, received[to], listening[to], heard, to * width);
    return true;
  }
}

function wordsInUse(words: Int32Array, variable: Variable, width: number): number {
  let used = 0;
  for (let w = 0; w < width; w++) if (words[variable + w]) used |= 1 << w;
  return used;
}

/** Narrows the words in use to what is marked, and wipes the marks for the next run. */
function keepMarked(store: Store, variable: Variable, used: number, marks: Bits, at: number): void {
  for (; used; used &= used - 1) {
    const w = lowest(used);
    store.narrowWord(variable, w, marks[at + w]);
    marks[at + w] = 0;
  }
}
