// Tells which links feel what a chain strikes out. Most losses are felt by none, so that has to be quick to see.
import { cellsOf, type Cell } from '../../grid/board';
import { ALL_DIGITS, bit, type DigitSet } from '../../grid/digits';
import { lowest } from '../../util/bits';
import type { Job } from '../../util/job';
import { range } from '../../util/lists';
import type { Knowledge } from '../knowledge/knowledge';
import { fullHouses } from '../ways/houses';
import { openClues } from '../ways/ways';
import { cellsRead, followerOf, mostFelt, type Follower, type Link, type Struck } from './links';

/** The end of a chain so far. There are too many for each to keep a board. */
export interface Tip {
  from: Tip | undefined;
  link: Link | undefined;
  /** What its last link strikes out. */
  struck: Struck;
}

interface Watcher {
  link: Link;
  follow: Follower;
  /** The last tip that woke it. */
  wokenBy: Tip | undefined;
}

interface Saved {
  sets: Int32Array;
  spare: Int8Array;
}

const linksOn = (k: Knowledge): Link[] => [
  ...cellsOf(k.board).map((cell): Link => ({ by: 'cell', cell })),
  ...fullHouses(k.problem).flatMap((house) =>
    k.board.digits.map((digit): Link => ({ by: 'house', house, digit })),
  ),
  ...openClues(k).map((clue): Link => ({ by: 'clue', clue })),
];

export const DOING = 'Following chains';

export function* watchOn(k: Knowledge): Job<Watch> {
  const watchers: Watcher[] = [];
  for (const link of linksOn(k)) {
    if (k.work.isDueToPause) yield* k.work.pause(DOING);
    const follow = followerOf(k, link);
    if (follow) watchers.push({ link, follow, wokenBy: undefined });
  }
  return new Watch(k, watchers);
}

/**
 * One board, on which chain after chain is tried. A link has a counter for each of its cells' digits, or for the places of
 * its digit, and is woken once a counter has run out.
 */
export class Watch {
  /** At the latest tip: what the cells have left, and the first that has nothing. */
  readonly sets: Int32Array;
  emptied: Cell | undefined;
  /** The first so many are the links that the latest tip has woken. */
  readonly woken: Watcher[] = [];
  wakings = 0;
  /** By counter: how many more losses its link can take without a word. */
  private readonly spare: Int8Array;
  /** By counter. */
  private readonly owners: Watcher[] = [];
  /** At `cell * slots + slotOf(digit)`: the counters that its loss lowers. */
  private readonly counters: number[][];
  private readonly start: Saved;
  /** The state at one tip, which is kept because the tips that grow from it come together. */
  private readonly stem: Saved;
  private stemTip: Tip | undefined;

  constructor(
    private readonly k: Knowledge,
    watchers: readonly Watcher[],
  ) {
    const { candidates, digits, slots } = k;
    const spare: number[] = [];
    this.counters = range(digits.length * slots).map(() => []);
    const count = (watcher: Watcher, cells: readonly Cell[], among: DigitSet) => {
      let left = 0;
      for (const cell of cells)
        for (let own = digits[cell] ? 0 : candidates[cell] & among; own; own &= own - 1, left++)
          this.counters[cell * slots + lowest(own)].push(spare.length);
      spare.push(left - mostFelt(k, watcher.link, cells[0]));
      this.owners.push(watcher);
    };
    for (const watcher of watchers) {
      const { link } = watcher;
      if (link.by === 'house') count(watcher, link.house.cells, bit(link.digit));
      else for (const cell of cellsRead(link)) count(watcher, [cell], ALL_DIGITS);
    }
    [this.sets, this.spare] = [Int32Array.from(candidates), Int8Array.from(spare)];
    [this.start, this.stem] = range(2).map(() => ({ sets: this.sets.slice(), spare: this.spare.slice() }));
  }

  moveTo(tip: Tip): void {
    const { sets, spare, start, stem } = this;
    const isNewStem = tip.from !== this.stemTip;
    sets.set((isNewStem ? start : stem).sets);
    spare.set((isNewStem ? start : stem).spare);
    if (isNewStem) {
      for (let own = (this.stemTip = tip.from); own; own = own.from) this.strike(own);
      stem.sets.set(sets);
      stem.spare.set(spare);
    }
    this.strike(tip);
  }

  private strike(tip: Tip): void {
    const { sets, spare, counters, owners, woken, k } = this;
    const { struck } = tip;
    this.wakings = 0;
    this.emptied = undefined;
    for (let i = 0; i < struck.length; i += 2) {
      const cell = struck[i];
      const lost = sets[cell] & struck[i + 1];
      if (!(sets[cell] ^= lost)) this.emptied ??= cell;
      for (let left = lost; left; left &= left - 1) {
        const own = counters[cell * k.slots + lowest(left)];
        for (let n = 0; n < own.length; n++) {
          if (--spare[own[n]] > 0) continue;
          const watcher = owners[own[n]];
          if (watcher.wokenBy !== tip) woken[this.wakings++] = watcher;
          watcher.wokenBy = tip;
        }
      }
    }
  }
}
