// The search for a digit in each cell that keeps a constraint, and repeats none in sight.
import type { Automaton } from '../../constraints/constraint';
import { acceptsFrom, isPossible } from '../../constraints/possible';
import { bit, digitsOf, SET_SIZE, type DigitSet } from '../../grid/digits';
import { BUDGETS } from '../knowledge/work';
import { unseenIn, type Sets, type Setting } from './ideas';
import { passedBound } from './sum-bounds';

export type Witness = Sets | 'none' | 'gave-up';

interface Search {
  work: number;
}

/** How many digits a quick search tries, for each cell. */
const TRIES = 6;

export function quickWitness(
  setting: Setting,
  search: Search,
  start: Sets,
  tries = TRIES * start.length,
): Witness {
  const { constraint, peers, terms, glance } = setting;

  function mayHold(sets: Sets): boolean {
    // A table's row has been chosen already.
    search.work += constraint.type === 'table' ? sets.length : glance;
    if (sets.includes(0)) return false;
    if (constraint.type !== 'sum') return constraint.type === 'table' || isPossible(constraint, sets);
    return !passedBound(terms, sets, constraint.total);
  }

  /** The cells that are `open` have not yet kept their digits from their peers. */
  function filled(sets: Sets, open: readonly number[]): Sets | undefined {
    if (!mayHold(sets)) return undefined;
    if (!open.length) return sets;
    const place = open.reduce((best, own) => (SET_SIZE[sets[own]] < SET_SIZE[sets[best]] ? own : best));
    const rest = open.filter((own) => own !== place);
    for (let options = sets[place]; options && tries-- > 0; options &= options - 1) {
      const next = sets.with(place, options & -options);
      for (const peer of peers[place]) next[peer] &= ~next[place];
      const found = filled(next, rest);
      if (found) return found;
    }
    return undefined;
  }

  const places = [...start.keys()];
  if (constraint.type !== 'table') return filled(start, places) ?? (tries > 0 ? 'none' : 'gave-up');
  search.work += glance;
  for (const row of constraint.rows) {
    if (!start.every((set, place) => set & row.sets[place])) continue;
    const found = filled(
      start.map((set, place) => set & row.sets[place]),
      places,
    );
    if (found || tries <= 0) return found ?? 'gave-up';
  }
  return 'none';
}

/** The work of trying a digit. */
const STEP = 3;

function wayThrough(automaton: Automaton, { peers }: Setting, search: Search, sets: Sets): Witness {
  const { length } = sets;
  const mayAccept = acceptsFrom(automaton, sets);
  const most = search.work + BUDGETS.clue;
  // Where the cells all see each other, the order of the digits so far does not matter to the rest.
  const failed = peers.every((own) => own.length === length - 1)
    ? new Map<number, Set<DigitSet>>()
    : undefined;
  const chosen = sets.map(() => 0);

  function goesOn(state: number, place: number): boolean {
    if (!mayAccept(state, place) || search.work > most) return false;
    if (place === length) return true;
    let seen = 0;
    for (const peer of peers[place]) if (peer < place) seen |= chosen[peer];
    const key = state * length + place;
    if (failed?.get(key)?.has(seen)) return false;
    for (const digit of digitsOf(sets[place] & ~seen)) {
      search.work += STEP;
      chosen[place] = bit(digit);
      const to = automaton.next(state, digit, place);
      if (to !== undefined && goesOn(to, place + 1)) return true;
    }
    failed?.set(key, (failed.get(key) ?? new Set<DigitSet>()).add(seen));
    return false;
  }

  return goesOn(0, 0) ? chosen : search.work > most ? 'gave-up' : 'none';
}

/** It gives up only at the end of a clue's budget. */
export function fullWitness(setting: Setting, search: Search, sets: Sets): Witness {
  const { constraint, glance } = setting;
  if (constraint.type !== 'automaton') return quickWitness(setting, search, sets, BUDGETS.clue / glance);
  search.work += glance;
  return wayThrough(constraint, setting, search, unseenIn(setting, sets));
}
