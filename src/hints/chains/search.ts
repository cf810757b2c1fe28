// Finds the shortest chains, by following every beginning one link further at a time.
import { cellsOf, type Cell } from '../../grid/board';
import { ALL_DIGITS, bit, digitsOf, SET_SIZE, slotOf, type DigitSet } from '../../grid/digits';
import type { Job } from '../../util/job';
import { total } from '../../util/lists';
import type { Knowledge } from '../knowledge/knowledge';
import { wideClasses } from '../../grid/classes';
import type { Clue } from '../ways/clues';
import { fullHouses } from '../ways/houses';
import { openClues, waysOf } from '../ways/ways';
import { cluesIn, followed, lengthOf, type Chain, type Chains } from './chain';
import { cellsRead, followerOf, type Follower, type Link, type Sets } from './links';

/** The greatest `lengthOf` several chains. */
const LONGEST = 8;
/** The most chains that are compared. */
const MOST_CHAINS = 3;
const MOST_CLASHES = 6;

interface Watcher {
  link: Link;
  follow: Follower;
  /** The digits of the cell whose loss it can feel. */
  digits: DigitSet;
}

/** By cell: the links that read it. */
function watchersOn(k: Knowledge): Watcher[][] {
  const watchers = k.digits.map((): Watcher[] => []);
  function watch(link: Link, digits = ALL_DIGITS): void {
    const follow = followerOf(k, link);
    if (!follow) return;
    const watcher = { link, follow, digits };
    for (const cell of cellsRead(link))
      if (!k.digits[cell] && k.candidates[cell] & digits) watchers[cell].push(watcher);
  }
  for (const cell of cellsOf(k.board)) watch({ by: 'cell', cell });
  for (const house of fullHouses(k.problem))
    for (const digit of k.board.digits) watch({ by: 'house', house, digit }, bit(digit));
  for (const clue of openClues(k)) watch({ by: 'clue', clue });
  return watchers;
}

/** The end of a chain so far. */
interface Tip {
  links: readonly Link[];
  before: Sets;
  sets: Sets;
}

/** All the chains from one beginning. */
class Fan {
  /** By cell: the digits that no chain has yet struck out. */
  readonly unstruck: DigitSet[];
  /** At `cell * slots + slotOf(digit)`: the first chain to strike it out. */
  private readonly strikers: (readonly Link[])[] = [];
  /** The first chain that fails. */
  failing?: readonly Link[];
  private tips: Tip[] = [];

  constructor(
    private readonly k: Knowledge,
    readonly start: Chain,
  ) {
    this.unstruck = k.candidates.slice();
    this.reach({ links: start.links, before: k.candidates, sets: followed(k, start)!.at(-1)! });
  }

  private reach(tip: Tip): void {
    const { unstruck } = this;
    for (let cell = 0; cell < unstruck.length; cell++) {
      const lost = unstruck[cell] & ~tip.sets[cell];
      if (!lost) continue;
      unstruck[cell] ^= lost;
      for (const digit of digitsOf(lost)) this.strikers[cell * this.k.slots + slotOf(digit)] = tip.links;
    }
    this.tips.push(tip);
    this.k.work.spent += 30;
  }

  /** Adds a link to every chain, where that strikes out something new. */
  grow(watchers: readonly Watcher[][]): void {
    const { tips, unstruck } = this;
    this.tips = [];
    let [struck, isNew]: [number[], boolean] = [[], false];
    for (const { links, before, sets } of this.failing ? [] : tips) {
      const strike = (cell: Cell, digits: DigitSet) => {
        if (!(sets[cell] & digits)) return;
        struck.push(cell, digits);
        isNew ||= !!(unstruck[cell] & sets[cell] & digits);
      };
      const woken = new Set<Watcher>();
      for (let cell = 0; cell < sets.length; cell++)
        if (before[cell] !== sets[cell])
          for (const watcher of watchers[cell])
            if (watcher.digits & before[cell] & ~sets[cell]) woken.add(watcher);
      this.k.work.spent += 20 + 4 * woken.size;
      for (const { link, follow } of woken) {
        if (link === links.at(-1)) continue;
        [struck, isNew] = [[], false];
        if (!follow(sets, strike)) return void (this.failing = [...links, link]);
        if (!isNew) continue;
        const after = sets.slice();
        for (let i = 0; i < struck.length; i += 2) after[struck[i]] &= ~struck[i + 1];
        this.reach({ links: [...links, link], before: sets, sets: after });
      }
    }
  }

  /** The shortest chain after which the cell is not the digit. */
  against(cell: Cell, digit: number): Chain {
    return { ...this.start, links: this.strikers[cell * this.k.slots + slotOf(digit)] };
  }
}

/** Beginnings of which one must be true. */
interface Choice extends Pick<Chains, 'places'> {
  fans: Fan[];
}

function choicesOn(k: Knowledge): { fans: Fan[]; choices: Choice[] } {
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
  const ofClues = openClues(k).flatMap((clue) =>
    k.board.digits.map(bit).flatMap((digits) => {
      const cells = clue.cells.filter((cell) => k.candidates[cell] & digits);
      const isOpen = cells.length > 1 && !cells.some((cell) => k.digits[cell]) && waysOf(k, clue)?.length;
      return isOpen ? new Fan(k, { cells, digits, links: [{ by: 'clue', clue, holding: digits }] }) : [];
    }),
  );
  return {
    fans: [...fans.values(), ...ofClues],
    choices: choices.filter((own) => own.fans.length <= MOST_CHAINS),
  };
}

function agreeing(k: Knowledge, { fans, places }: Choice): Chains[] {
  const found: Chains[] = [];
  k.work.spent += 20 * fans.length;
  if (fans.some(({ failing }) => failing)) return found;
  for (let cell = 0; cell < k.digits.length; cell++) {
    let lost = places || cell !== fans[0].start.cells[0] ? k.candidates[cell] : 0;
    for (const { unstruck } of fans) lost &= ~unstruck[cell];
    for (const digit of digitsOf(lost)) {
      const chains = fans.map((fan) => fan.against(cell, digit));
      const isKnown = (other: Chains) => other.chains.every(({ links }, i) => links === chains[i].links);
      const own = { chains, allFail: false, places };
      if (lengthOf(own) <= LONGEST && !found.some(isKnown)) found.push(own);
    }
  }
  return found;
}

/** Each chain alone; and together, those that set the same two clues against each other and use nothing else. */
function clashing(k: Knowledge, failing: readonly Chain[]): Chains[] {
  const reach = ({ cells, digits }: Chain) =>
    total(cells.map((cell) => SET_SIZE[k.candidates[cell] & digits]));
  const groups: { clues: Clue[]; chains: Chain[] }[] = [];
  for (const chain of failing.toSorted((a, b) => reach(b) - reach(a))) {
    const clues = cluesIn(chain);
    if (clues.length !== 2 || chain.links.some(({ by }) => by !== 'clue')) continue;
    const group = groups.find((own) => clues.every((clue) => own.clues.includes(clue)));
    const isSaid = (other: Chain) =>
      other.digits & chain.digits && chain.cells.every((cell) => other.cells.includes(cell));
    if (!group) groups.push({ clues, chains: [chain] });
    else if (group.chains.length < MOST_CLASHES && !group.chains.some(isSaid)) group.chains.push(chain);
  }
  const together = groups.map(({ chains }) => chains).filter(({ length }) => length > 1);
  return [...together, ...failing.map((chain) => [chain])].map((chains) => ({ chains, allFail: true }));
}

/** The chains of up to `usual` links that show something. Where there are none, it adds a link at a time, up to `most`. */
export function* findChains(
  k: Knowledge,
  usual: number,
  most: number,
  isSpent: () => boolean,
): Job<Chains[]> {
  const watchers = watchersOn(k);
  const { fans, choices } = choicesOn(k);
  for (let links = 1; links <= most && !isSpent(); links++) {
    for (const fan of fans) {
      if (k.work.isDueToPause) yield* k.work.pause('Following chains');
      if (!isSpent()) fan.grow(watchers);
    }
    if (links < usual && !isSpent()) continue;
    const found = [
      ...choices.flatMap((choice) => agreeing(k, choice)),
      ...clashing(
        k,
        fans.flatMap(({ start, failing }) => (failing ? { ...start, links: failing } : [])),
      ),
    ];
    if (found.length) return found;
  }
  return [];
}
