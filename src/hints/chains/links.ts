// The links that chains are made of. Each reads what a few cells have left, and strikes out what that rules out.
import type { Board, Cell } from '../../grid/board';
import { bit, SET_SIZE, slotsFor, type Digit, type DigitSet } from '../../grid/digits';
import { bitsWhere, lowest, wordsFor, type Bits } from '../../util/bits';
import { remembered } from '../../util/remember';
import { candidatesOf, seersOf } from '../constraints/sites';
import type { Knowledge } from '../knowledge/knowledge';
import type { Clue } from '../ways/clues';
import type { FullHouse } from '../ways/houses';
import { waysOf, type Way } from '../ways/ways';

export type Link =
  /** The cell has one digit left, which leaves the cells that see it. */
  | { by: 'cell'; cell: Cell }
  /** The house has few places left for the digit. */
  | { by: 'house'; house: FullHouse; digit: Digit }
  /** The clue has fewer ways left. A chain may begin with only those that are `holding` a digit. */
  | { by: 'clue'; clue: Clue; holding?: DigitSet };

export const cellsRead = (link: Link): readonly Cell[] =>
  link.by === 'cell' ? [link.cell] : link.by === 'house' ? link.house.cells : link.clue.cells;

/** By cell, the digits that are left. */
export type Sets = readonly DigitSet[];

/** Cells, each followed by the digits that it loses. Some may have gone already. */
export type Struck = readonly number[];

const NOTHING: Struck = [];

export function strike(sets: DigitSet[], struck: Struck): DigitSet[] {
  for (let i = 0; i < struck.length; i += 2) sets[struck[i]] &= ~struck[i + 1];
  return sets;
}

export function takesFrom(sets: Sets, struck: Struck): boolean {
  for (let i = 0; i < struck.length; i += 2) if (sets[struck[i]] & struck[i + 1]) return true;
  return false;
}

/** What a link strikes out, or nothing if it cannot hold. */
export type Follower = (sets: ArrayLike<DigitSet>) => Struck | undefined;

/** The most places of a digit that a person holds against other cells. */
const MOST_PLACES = 3;

/** The digit leaves the cells that see all of its places. */
function outOfSight({ sight, candidates }: Knowledge, places: readonly Cell[], digit: DigitSet): number[] {
  const struck: number[] = [];
  for (const seer of sight.peers[places[0]]) {
    let isSeen = (candidates[seer] & digit) !== 0;
    for (let i = 1; isSeen && i < places.length; i++) isSeen = sight.isPeer[seer][places[i]];
    if (isSeen) struck.push(seer, digit);
  }
  return struck;
}

function followCell(k: Knowledge, cell: Cell): Follower {
  const bySlot: Struck[] = [];
  return (sets) => {
    if (SET_SIZE[sets[cell]] !== 1) return sets[cell] ? NOTHING : undefined;
    return (bySlot[lowest(sets[cell])] ??= outOfSight(k, [cell], sets[cell]));
  };
}

function followHouse(k: Knowledge, house: FullHouse, digit: Digit): Follower {
  const own = bit(digit);
  const cells = house.cells.filter((cell) => k.candidates[cell] & own);
  const bySeats = new Map<number, Struck>();
  function struckBy(seats: number): Struck {
    const places = cells.filter((_, seat) => seats & (1 << seat));
    const struck = outOfSight(k, places, own);
    if (places.length === 1) struck.unshift(places[0], ~own);
    bySeats.set(seats, struck);
    return struck;
  }
  return (sets) => {
    let seats = 0;
    for (let seat = 0; seat < cells.length; seat++) if (sets[cells[seat]] & own) seats |= 1 << seat;
    if (!seats || SET_SIZE[seats] > MOST_PLACES) return seats ? NOTHING : undefined;
    return bySeats.get(seats) ?? struckBy(seats);
  };
}

/** Bit sets of the ways, all in one array, each of `words` words. */
interface WayIndex {
  words: number;
  /** At `place * slots + slotOf(digit)`: the ways that may have the digit there, and those that must. */
  may: Int32Array;
  must: Int32Array;
  /** At `slotOf(digit)`: those that must have it somewhere. */
  holding: Int32Array;
}

const indexOn = remembered(({ digits }: Board) =>
  remembered((ways: readonly Way[]): WayIndex => {
    const [slots, words] = [slotsFor(digits), wordsFor(ways.length)];
    const [may, must, holding] = [ways[0].length, ways[0].length, 1].map(
      (places) => new Int32Array(places * slots * words),
    );
    ways.forEach((way, n) =>
      way.forEach((set, place) => {
        for (let left = set; left; left &= left - 1)
          may[(place * slots + lowest(left)) * words + (n >> 5)] |= 1 << n;
        if (SET_SIZE[set] !== 1) return;
        must[(place * slots + lowest(set)) * words + (n >> 5)] |= 1 << n;
        holding[lowest(set) * words + (n >> 5)] |= 1 << n;
      }),
    );
    return { words, may, must, holding };
  }),
);

/** Whether some of the ways are in the index's set number `at`, or with a `flip` of -1, outside it. */
function meets(ways: Bits, index: Int32Array, at: number, flip = 0): boolean {
  for (let word = 0; word < ways.length; word++)
    if (ways[word] & (index[at * ways.length + word] ^ flip)) return true;
  return false;
}

/** Whether each of the ways must have the digit in one of the places. */
function isHeldIn(ways: Bits, must: Int32Array, places: number, slot: number, slots: number): boolean {
  for (let word = 0; word < ways.length; word++) {
    let sparing = ways[word];
    for (let left = places; left; left &= left - 1)
      sparing &= ~must[(lowest(left) * slots + slot) * ways.length + word];
    if (sparing) return false;
  }
  return true;
}

/** The ways of a clue's link that suit the sets. */
export const waysWithin = (k: Knowledge, { clue, holding = -1 }: Link & { by: 'clue' }, sets: Sets): Way[] =>
  waysOf(k, clue)!.filter(
    (way) => way.some((set) => set & holding) && way.every((set, place) => set & sets[clue.cells[place]]),
  );

const everyOf = remembered((ways: readonly Way[]) => bitsWhere(ways, () => true));

function followClue(k: Knowledge, clue: Clue, holding?: DigitSet): Follower | undefined {
  const { cells } = clue;
  const ways = waysOf(k, clue);
  if (!ways?.length) return undefined;
  const { words, may, must, holding: held } = indexOn(k.board)(ways);
  const { slots, candidates } = k;
  /** One word of the ways that may have one of the digits at the place. */
  function fitting(place: number, digits: DigitSet, word: number): number {
    let found = 0;
    for (let own = digits; own; own &= own - 1) found |= may[(place * slots + lowest(own)) * words + word];
    return found;
  }
  const every = holding ? new Int32Array(words) : everyOf(ways);
  if (holding)
    for (let place = 0; place < cells.length; place++)
      for (let word = 0; word < words; word++) every[word] |= fitting(place, holding, word);
  const start = candidatesOf(k, cells);
  const seers = seersOf(k.sight)(cells).all;
  const left = every.slice();
  k.work.spent += 100 + (holding ? ways.length : 0);
  function struckBy(sets: ArrayLike<DigitSet>): Struck | undefined {
    left.set(every);
    for (let place = 0; place < cells.length; place++) {
      if (sets[cells[place]] === start[place]) continue;
      for (let word = 0; word < words; word++) left[word] &= fitting(place, sets[cells[place]], word);
    }
    k.work.spent += 5 * cells.length + 2 * words;
    if (!meets(left, every, 0)) return undefined;
    const struck: number[] = [];
    for (let place = 0; place < cells.length; place++) {
      let lost = 0;
      for (let own = start[place]; own; own &= own - 1)
        if (!meets(left, may, place * slots + lowest(own))) lost |= own & -own;
      if (lost) struck.push(cells[place], lost);
    }
    // A cell outside loses a digit that every way has in its sight.
    for (let slot = 0; slot < slots; slot++)
      if (!meets(left, held, slot, -1))
        for (const { seer, seen } of seers)
          if (candidates[seer] & (1 << slot) && !k.digits[seer] && isHeldIn(left, must, seen, slot, slots))
            struck.push(seer, 1 << slot);
    return struck;
  }
  // Most chains change its cells as some other did, so its answers are kept, in a tree of those changes.
  const branches = new Map<number, number>();
  const answers: (Struck | false | undefined)[] = [undefined];
  return (sets) => {
    let node = 0;
    for (let place = 0; place < cells.length; place++) {
      if (sets[cells[place]] === start[place]) continue;
      const change = (node * cells.length + place) * (1 << slots) + sets[cells[place]];
      node = branches.get(change) ?? 0;
      if (!node) branches.set(change, (node = answers.push(undefined) - 1));
    }
    return (answers[node] ??= struckBy(sets) ?? false) || undefined;
  };
}

/** By place in a clue of two cells: the fewest digits there that any one digit of the other cell allows. */
const fewestPartners = remembered((ways: readonly Way[]) =>
  [0, 1].map((place) => {
    const partners = new Map<DigitSet, DigitSet>();
    for (const way of ways) partners.set(way[1 - place], (partners.get(way[1 - place]) ?? 0) | way[place]);
    return Math.min(...[...partners.values()].map((digits) => SET_SIZE[digits]));
  }),
);

/** While the cell has more digits left than this, or a house's digit more places, the link has nothing to say of a loss. */
export function mostFelt(k: Knowledge, link: Link, cell: Cell): number {
  if (link.by === 'cell') return 1;
  if (link.by === 'house') return MOST_PLACES;
  if (link.clue.cells.length > 2) return k.slots;
  const partners = fewestPartners(waysOf(k, link.clue)!)[link.clue.cells.indexOf(cell)];
  return Math.max(2, SET_SIZE[k.candidates[cell]] - partners);
}

/** Nothing where the board does not show the clue, or leaves it too many ways. It is only for sets within the board's. */
export function followerOf(k: Knowledge, link: Link): Follower | undefined {
  if (link.by === 'clue') return followClue(k, link.clue, link.holding);
  return link.by === 'cell' ? followCell(k, link.cell) : followHouse(k, link.house, link.digit);
}
