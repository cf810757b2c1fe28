// Finds the shortest chains, by following every beginning one link further at a time.
import { cellsOf, type Cell } from '../../grid/board';
import { ALL_DIGITS, bit, digitsOf, has, SET_SIZE, type Digit, type DigitSet } from '../../grid/digits';
import { lowest } from '../../util/bits';
import type { Job } from '../../util/job';
import { range, sameList, total } from '../../util/lists';
import type { Knowledge } from '../knowledge/knowledge';
import { wideClasses } from '../../grid/classes';
import { fullHouses } from '../ways/houses';
import { openClues, waysOf } from '../ways/ways';
import { cluesIn, followed, lengthOf, type Chain, type Chains } from './chain';
import {
  cellsRead,
  followerOf,
  mostFelt,
  strike,
  takesFrom,
  type Follower,
  type Link,
  type Struck,
} from './links';

/** The greatest `lengthOf` several chains. */
const LONGEST = 8;
/** The most chains that are compared. */
const MOST_CHAINS = 3;
const MOST_CLASHES = 6;

const DOING = 'Following chains';

interface Watcher {
  link: Link;
  follow: Follower;
  /** The last tip that woke it. */
  wokenBy: Tip | undefined;
}

/** At `cell * slots + slotOf(digit)`: the links that feel its loss, once the cell has at `most` so many left. */
type Watchers = { watcher: Watcher; most: number }[][];

function* watchersOn(k: Knowledge): Job<Watchers> {
  const watchers: Watchers = range(k.digits.length * k.slots).map(() => []);
  function watch(link: Link, digits = ALL_DIGITS): void {
    const follow = followerOf(k, link);
    if (!follow) return;
    const watcher = { link, follow, wokenBy: undefined };
    for (const cell of cellsRead(link)) {
      const own = { watcher, most: mostFelt(k, link, cell) };
      for (let left = k.digits[cell] ? 0 : k.candidates[cell] & digits; left; left &= left - 1)
        watchers[cell * k.slots + lowest(left)].push(own);
    }
  }
  for (const cell of cellsOf(k.board)) watch({ by: 'cell', cell });
  for (const house of fullHouses(k.problem))
    for (const digit of k.board.digits) watch({ by: 'house', house, digit }, bit(digit));
  for (const clue of openClues(k)) {
    if (k.work.isDueToPause) yield* k.work.pause(DOING);
    watch({ by: 'clue', clue });
  }
  return watchers;
}

/** The end of a chain so far. There are too many for each to keep a board. */
interface Tip {
  from: Tip | undefined;
  link: Link | undefined;
  /** What its last link strikes out. */
  struck: Struck;
}

/** All the chains from one beginning. */
class Fan {
  /** By cell: the digits that no chain has yet struck out. */
  readonly unstruck: DigitSet[];
  /** The first chain that fails. */
  failing: Chain | undefined;
  /** Shortest first. */
  private readonly tips: Tip[];
  /** How many of the tips have been grown from. */
  private grown = 0;

  constructor(
    private readonly k: Knowledge,
    readonly start: Chain,
  ) {
    this.unstruck = followed(k, start)!.at(-1)!.slice();
    const struck: number[] = [];
    for (let cell = 0; cell < this.unstruck.length; cell++)
      if (this.unstruck[cell] !== k.candidates[cell]) struck.push(cell, ~this.unstruck[cell]);
    this.tips = [{ from: undefined, link: start.links.at(0), struck }];
    k.work.spent += 2 * this.unstruck.length;
  }

  /** Adds a link to every chain, where that strikes out something new. */
  grow(watchers: Watchers): void {
    const { candidates, slots, work } = this.k;
    const sets = candidates.slice();
    for (const end = this.tips.length; this.grown < end && !this.failing;) {
      const tip = this.tips[this.grown++];
      work.spent += 20;
      for (let own = tip.from; own; own = own.from) strike(sets, own.struck);
      const lost = tip.struck.slice();
      for (let i = 0; i < lost.length; i += 2) lost[i + 1] &= sets[lost[i]];
      strike(sets, lost);
      for (let i = 0; i < lost.length; i += 2)
        if (!sets[lost[i]]) return void this.add(tip, { by: 'cell', cell: lost[i] }, undefined);
      for (let i = 0; i < lost.length; i += 2)
        for (let left = lost[i + 1]; left; left &= left - 1)
          for (const { watcher, most } of watchers[lost[i] * slots + lowest(left)]) {
            if (SET_SIZE[sets[lost[i]]] > most || watcher.wokenBy === tip) continue;
            watcher.wokenBy = tip;
            if (watcher.link !== tip.link && !this.add(tip, watcher.link, watcher.follow(sets))) return;
          }
      for (let own: Tip | undefined = tip; own; own = own.from)
        for (let i = 0; i < own.struck.length; i += 2) sets[own.struck[i]] = candidates[own.struck[i]];
    }
  }

  /** Says whether the chain can still hold. */
  private add(from: Tip, link: Link, struck: Struck | undefined): boolean {
    this.k.work.spent += 8;
    if (!struck) this.failing = this.chainTo({ from, link });
    else if (takesFrom(this.unstruck, struck)) {
      strike(this.unstruck, struck);
      this.tips.push({ from, link, struck });
    }
    return !!struck;
  }

  chainTo({ from, link }: Omit<Tip, 'struck'>): Chain {
    return from ? { ...this.start, links: [...this.chainTo(from).links, link!] } : this.start;
  }

  /** The end of the shortest chain after which the cell is not the digit. */
  against(cell: Cell, digit: Digit): Tip {
    return this.tips.find(({ struck }) =>
      struck.some((at, i) => at === cell && i % 2 === 0 && has(struck[i + 1], digit)),
    )!;
  }
}

/** Beginnings of which one must be true. */
interface Choice extends Pick<Chains, 'places'> {
  fans: Fan[];
}

interface Beginnings {
  fans: Fan[];
  choices: Choice[];
}

function* choicesOn(k: Knowledge): Job<Beginnings> {
  const fans = new Map<number, Fan>();
  const fanOf = (cell: Cell, digits: DigitSet) =>
    fans.get((cell << k.slots) + digits) ??
    fans
      .set((cell << k.slots) + digits, new Fan(k, { cells: [cell], digits, links: [] }))
      .get((cell << k.slots) + digits)!;
  const inClues = new Set(openClues(k).flatMap(({ cells }) => cells));
  const choices: Choice[] = [];
  for (const cell of cellsOf(k.board).filter((own) => !k.digits[own])) {
    const left = k.candidates[cell];
    const classings = inClues.has(cell) && SET_SIZE[left] > 2 ? wideClasses(k.board) : [];
    const splits = [
      digitsOf(left).map(bit),
      ...classings.map((classes) => classes.map(({ digits }) => digits & left).filter(Boolean)),
    ];
    for (const split of new Map(splits.map((own) => [own.toSorted((a, b) => a - b).join(), own])).values())
      if (split.length > 1) choices.push({ fans: split.map((digits) => fanOf(cell, digits)) });
  }
  for (const house of fullHouses(k.problem))
    for (const digit of k.board.digits) {
      const places = house.cells.filter((cell) => k.candidates[cell] & bit(digit));
      if (places.length > 1 && places.every((cell) => !k.digits[cell]))
        choices.push({ fans: places.map((cell) => fanOf(cell, bit(digit))), places: { house, digit } });
    }
  const all = [...fans.values()];
  for (const clue of openClues(k)) {
    if (k.work.isDueToPause) yield* k.work.pause(DOING);
    for (const digits of k.board.digits.map(bit)) {
      const cells = clue.cells.filter((cell) => k.candidates[cell] & digits);
      if (cells.length > 1 && !cells.some((cell) => k.digits[cell]) && waysOf(k, clue)?.length)
        all.push(new Fan(k, { cells, digits, links: [{ by: 'clue', clue, holding: digits }] }));
    }
  }
  return { fans: all, choices: choices.filter((own) => own.fans.length <= MOST_CHAINS) };
}

function agreeing(k: Knowledge, { fans, places }: Choice): Chains[] {
  const found: Chains[] = [];
  const known: Tip[][] = [];
  k.work.spent += 20 * fans.length;
  if (fans.some(({ failing }) => failing)) return found;
  for (let cell = 0; cell < k.digits.length; cell++) {
    let lost = places || cell !== fans[0].start.cells[0] ? k.candidates[cell] : 0;
    for (const { unstruck } of fans) lost &= ~unstruck[cell];
    for (const digit of digitsOf(lost)) {
      const tips = fans.map((fan) => fan.against(cell, digit));
      if (known.some((other) => sameList(other, tips))) continue;
      known.push(tips);
      const own = { chains: fans.map((fan, i) => fan.chainTo(tips[i])), allFail: false, places };
      if (lengthOf(own) <= LONGEST) found.push(own);
    }
  }
  return found;
}

/** What chains must share to be told together: just two clues; or else their first cell, and where they fail. */
function likenessOf(chain: Chain): { compete: boolean; shared: unknown[] } | undefined {
  const [clues, end] = [cluesIn(chain), chain.links.at(-1)!];
  if (clues.length === 2 && chain.links.every(({ by }) => by === 'clue'))
    return { compete: true, shared: clues };
  if (!clues.length || chain.cells.length > 1) return undefined;
  const place = end.by === 'cell' ? `cell ${end.cell}` : end.by === 'house' ? end.house : end.clue;
  return { compete: false, shared: [chain.cells[0], place] };
}

/** Each chain alone; and together, those that are alike. */
function clashing(k: Knowledge, failing: readonly Chain[]): Chains[] {
  const reach = ({ cells, digits }: Chain) =>
    total(cells.map((cell) => SET_SIZE[k.candidates[cell] & digits]));
  const groups: { compete: boolean; shared: unknown[]; chains: Chain[] }[] = [];
  for (const chain of failing.toSorted((a, b) => reach(b) - reach(a))) {
    const likeness = likenessOf(chain);
    if (!likeness) continue;
    const group = groups.find(({ shared }) => likeness.shared.every((own) => shared.includes(own)));
    const isSaid = (other: Chain) =>
      other.digits & chain.digits && chain.cells.every((cell) => other.cells.includes(cell));
    if (!group) groups.push({ ...likeness, chains: [chain] });
    else if (group.chains.length < MOST_CLASHES && !group.chains.some(isSaid)) group.chains.push(chain);
  }
  return [
    ...groups.flatMap(({ chains, compete }) => (chains.length > 1 ? { chains, compete, allFail: true } : [])),
    ...failing.map((chain) => ({ chains: [chain], allFail: true })),
  ];
}

/**
 * A search for the chains of up to `usual` links that show something. Where there are none, it adds a link at a time, up
 * to `most`. Asked again for longer ones, it goes on from where it was.
 */
export function chainSearch(k: Knowledge) {
  let watchers: Watchers | undefined;
  let beginnings: Beginnings | undefined;
  let links = 0;
  return function* (usual: number, most: number, isSpent: () => boolean): Job<Chains[]> {
    watchers ??= yield* watchersOn(k);
    const { fans, choices } = (beginnings ??= yield* choicesOn(k));
    while (links < most && !isSpent()) {
      for (const fan of fans) {
        if (k.work.isDueToPause) yield* k.work.pause(DOING);
        if (!isSpent()) fan.grow(watchers);
      }
      if (++links < usual && !isSpent()) continue;
      const found = [
        ...choices.flatMap((choice) => agreeing(k, choice)),
        ...clashing(
          k,
          fans.flatMap(({ failing }) => failing ?? []),
        ),
      ];
      if (found.length) return found;
    }
    return [];
  };
}
