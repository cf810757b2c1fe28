// Most questions about a clue have no refutation, and one way to keep the clue shows that soonest.
import { isPossible } from '../../constraints/possible';
import { SET_SIZE } from '../../grid/digits';
import type { Search, Sets } from './refutation';
import { extremeTotal } from './sum-bounds';

/** How many digits it tries, for each cell. */
const TRIES = 6;

/** A digit for each cell that keeps the constraint and repeats none in sight, if a quick search finds such. */
export function witnessTo(search: Search, start: Sets): Sets | undefined {
  const { constraint, peers, terms, glance } = search;
  let tries = TRIES * start.length;

  function mayHold(sets: Sets): boolean {
    // A table's row has been chosen already.
    search.work += constraint.type === 'table' ? sets.length : glance;
    if (sets.includes(0)) return false;
    if (constraint.type !== 'sum') return constraint.type === 'table' || isPossible(constraint, sets);
    return (
      extremeTotal(terms, sets, 1) <= constraint.total && constraint.total <= extremeTotal(terms, sets, -1)
    );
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
  if (constraint.type !== 'table') return filled(start, places);
  search.work += glance;
  for (const row of constraint.rows) {
    if (!start.every((set, place) => set & row.sets[place])) continue;
    const found = filled(
      start.map((set, place) => set & row.sets[place]),
      places,
    );
    if (found || tries <= 0) return found;
  }
  return undefined;
}
