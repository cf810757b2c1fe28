import type { CageNotes, Fillings } from '../knowledge/cage-notes';
import type { Knowledge } from '../knowledge/knowledge';
import type { Cage } from '../../puzzle/cages';
import { ALL_DIGITS, SET_SIZE, SET_SUM, setOf, subsetsOf, type DigitSet } from '../../grid/digits';
import { loopReadings } from '../../puzzle/readings';
import { landableReadings, loopSets, speltSums } from './landing';
import { arrange } from './arrange';

type Fitted = Pick<Fillings, 'fits' | 'sets' | 'support' | 'always' | 'ever'>;

const setTables = new Map<number, DigitSet[]>();

/** Every set of the cage's size. */
export function allSets(k: Knowledge, { size }: Cage): readonly DigitSet[] {
  const digits = setOf(k.board.digits);
  const key = size * (ALL_DIGITS + 1) + digits;
  if (!setTables.has(key)) setTables.set(key, subsetsOf(digits, size));
  return setTables.get(key)!;
}

export const agrees = ({ sums, held, barred, struckSets }: CageNotes, set: DigitSet): boolean =>
  !(held & ~set) && !(barred & set) && (!sums || sums.includes(SET_SUM[set])) && !struckSets.includes(set);

/** Scratch, by set: the number of the last `flag` call that named it. */
const flags = new Float64Array(ALL_DIGITS + 1);
let stamp = 0;

function flag(sets: readonly DigitSet[]): void {
  stamp++;
  for (const set of sets) flags[set] = stamp;
}

const flagged = (set: DigitSet): boolean => flags[set] === stamp;

/** Options only dwindle, so only those that fitted `before` are tried again. */
function fit(k: Knowledge, { id }: Cage, open: readonly DigitSet[], before?: Fillings): Fitted {
  const { shapes } = k.notes[id];
  const support = k.digits.slice().fill(0);
  const fits: Fitted['fits'][number][] = [];
  const standing = before && before.from.notes[id].shapes !== shapes ? new Set(shapes) : undefined;
  flag(open);
  for (const { shape, sets: tried } of before?.fits ?? shapes.map((own) => ({ shape: own, sets: open }))) {
    if (standing && !standing.has(shape)) continue;
    const sets = tried.filter((set) => flagged(set) && arrange(k.candidates, shape, set, support));
    if (sets.length) fits.push({ shape, sets });
  }
  stamp++;
  for (const { sets } of fits) for (const set of sets) flags[set] = stamp;
  const sets = open.filter(flagged);
  const always = sets.reduce((all, set) => all & set, ALL_DIGITS);
  return { fits, sets, support, always, ever: sets.reduce((any, set) => any | set, 0) };
}

/** Trying a set against the board and finding that it points nowhere is quicker than following it up. */
const MISSES_PER_SET = 2.5;

/** A pigeon cage with no arrow has to try every set that its cells suggest, however few turn out to land. */
function blindEffort(k: Knowledge, notes: CageNotes): number {
  let settled = 0;
  let offered = 0;
  for (const cell of notes.known) if (SET_SIZE[k.candidates[cell]] === 1) settled |= k.candidates[cell];
  for (const cell of notes.reach) offered |= k.candidates[cell];
  let tried = 0;
  for (const set of loopSets(k.board))
    if (!(settled & ~set) && !(set & ~offered) && agrees(notes, set)) tried++;
  return tried / MISSES_PER_SET;
}

/** Brings a cage's fillings up to date, redoing only what the changes since can have touched. */
function refill(k: Knowledge, cage: Cage, before?: Fillings): Fillings {
  const notes = k.notes[cage.id];
  // Candidates only go, so their total changes whenever any of them does.
  let candidates = 0;
  for (const cell of notes.reach) candidates += k.candidates[cell];
  const untouched = before?.from.candidates === candidates && before.from.notes[cage.id] === notes;
  const pigeon = cage.kind === 'pigeon';
  const sameNotes = before?.from.notes === k.notes;
  if (untouched && (!pigeon || sameNotes)) return before;

  let open = before?.sets ?? allSets(k, cage);
  if (before?.from.notes[cage.id] !== notes) open = open.filter((set) => agrees(notes, set));
  let readings = before?.readings ?? (pigeon ? loopReadings(k.board) : []);
  if (pigeon && (!sameNotes || k.roles.size)) {
    readings = landableReadings(k, cage, readings);
    stamp++;
    for (const { digits } of readings) flags[digits] = stamp;
    open = open.filter(flagged);
  }
  const { fits, sets, support, always, ever } =
    untouched && open.length === before.sets.length ? before : fit(k, cage, open, before);
  if (sets.length !== before?.sets.length) {
    flag(sets);
    readings = readings.filter(({ digits }) => flagged(digits));
  }
  const spelt = sameNotes && readings === before.readings ? before.spelt : speltSums(k, cage, readings);
  return {
    fits,
    sets,
    support,
    always,
    ever,
    readings,
    spelt,
    effort: pigeon && notes.next === undefined ? Math.max(sets.length, blindEffort(k, notes)) : sets.length,
    from: { notes: k.notes, candidates, version: 0 },
  };
}

/** The ways left to fill a cage whose digits differ. */
export function fillingsOf(k: Knowledge, cage: Cage): Fillings {
  const before = k.fillings[cage.id];
  if (before?.from.version === k.version) return before;
  const fillings = (k.fillings[cage.id] = refill(k, cage, before));
  fillings.from.version = k.version;
  return fillings;
}
