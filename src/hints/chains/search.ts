// Finds the shortest chains, by following every beginning one link further at a time.
import { cellsOf, type Cell } from '../../grid/board';
import { bit, digitsOf, has, SET_SIZE, type Digit, type DigitSet } from '../../grid/digits';
import type { Solution } from '../../puzzle/solution';
import type { Job } from '../../util/job';
import { sameList, total } from '../../util/lists';
import type { Knowledge } from '../knowledge/knowledge';
import { wideClasses } from '../../grid/classes';
import { fullHouses } from '../ways/houses';
import { openClues, waysOf } from '../ways/ways';
import { cluesIn, followed, lengthOf, type Chain, type Chains } from './chain';
import { strike, takesFrom, type Link, type Struck } from './links';
import { DOING, watchOn, type Tip, type Watch } from './watch';

/** The greatest `lengthOf` several chains. */
const LONGEST = 8;
/** The most chains that are compared. */
const MOST_CHAINS = 3;
const MOST_CLASHES = 6;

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
  grow(watch: Watch): void {
    for (const end = this.tips.length; this.grown < end && !this.failing;) {
      const tip = this.tips[this.grown++];
      this.k.work.spent += 50;
      watch.moveTo(tip);
      if (watch.emptied !== undefined)
        return void this.add(tip, { by: 'cell', cell: watch.emptied }, undefined);
      for (let i = 0; i < watch.wakings; i++) {
        const { link, follow } = watch.woken[i];
        if (link !== tip.link && !this.add(tip, link, follow(watch.sets))) return;
      }
    }
  }

  /** Says whether the chain can still hold. */
  private add(from: Tip, link: Link, struck: Struck | undefined): boolean {
    this.k.work.spent += 12;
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

function* choicesOn(k: Knowledge, solution?: Solution): Job<Beginnings> {
  const mayFail = (cells: readonly Cell[], digits: DigitSet) =>
    !solution || !cells.some((cell) => has(digits, solution.digits[cell]));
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
  const compared = choices.filter((own) => own.fans.length <= MOST_CHAINS);
  const needed = new Set(compared.flatMap((own) => own.fans));
  const all = [...fans.values()].filter(
    (fan) => needed.has(fan) || mayFail(fan.start.cells, fan.start.digits),
  );
  for (const clue of openClues(k)) {
    if (k.work.isDueToPause) yield* k.work.pause(DOING);
    for (const digits of k.board.digits.map(bit)) {
      const cells = clue.cells.filter((cell) => k.candidates[cell] & digits);
      if (
        cells.length > 1 &&
        !cells.some((cell) => k.digits[cell]) &&
        mayFail(cells, digits) &&
        waysOf(k, clue)?.length
      )
        all.push(new Fan(k, { cells, digits, links: [{ by: 'clue', clue, holding: digits }] }));
    }
  }
  return { fans: all, choices: compared };
}

function agreeing(k: Knowledge, { fans, places }: Choice): Chains[] {
  const found: Chains[] = [];
  const known: Tip[][] = [];
  k.work.spent += 20 * fans.length;
  if (fans.some(({ failing }) => failing)) return found;
  function agreeOn(cell: Cell, digit: Digit): void {
    k.work.spent += 50 * fans.length;
    const tips = fans.map((fan) => fan.against(cell, digit));
    if (known.some((other) => sameList(other, tips))) return;
    known.push(tips);
    const own = { chains: fans.map((fan, i) => fan.chainTo(tips[i])), allFail: false, places };
    if (lengthOf(own) <= LONGEST) found.push(own);
  }
  const split = places ? undefined : fans[0].start.cells[0];
  for (let cell = 0; cell < k.digits.length; cell++) {
    let lost = k.candidates[cell];
    for (let i = 0; i < fans.length; i++) lost &= ~fans[i].unstruck[cell];
    if (lost && cell !== split) for (const digit of digitsOf(lost)) agreeOn(cell, digit);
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
export function chainSearch(k: Knowledge, solution?: Solution) {
  let watch: Watch | undefined;
  let beginnings: Beginnings | undefined;
  let links = 0;
  return function* (usual: number, most: number, isSpent: () => boolean): Job<Chains[]> {
    watch ??= yield* watchOn(k);
    const { fans, choices } = (beginnings ??= yield* choicesOn(k, solution));
    while (links < most && !isSpent()) {
      for (const fan of fans) {
        if (k.work.isDueToPause) yield* k.work.pause(DOING);
        if (!isSpent()) fan.grow(watch);
      }
      if (++links < usual && !isSpent()) continue;
      const found: Chains[] = [];
      for (const choice of choices) {
        if (k.work.isDueToPause) yield* k.work.pause(DOING);
        found.push(...agreeing(k, choice));
      }
      found.push(
        ...clashing(
          k,
          fans.flatMap(({ failing }) => failing ?? []),
        ),
      );
      if (found.length) return found;
    }
    return [];
  };
}
