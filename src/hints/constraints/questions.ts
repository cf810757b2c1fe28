// How hard a constraint is to refute. The ladder asks that again and again, and the generator on many puzzles.
import type { Constraint } from '../../constraints/constraint';
import { isPossible } from '../../constraints/possible';
import type { Board } from '../../grid/board';
import { SET_SIZE, setOf } from '../../grid/digits';
import { range, sameList } from '../../util/lists';
import { remembered } from '../../util/remember';
import type { Knowledge } from '../knowledge/knowledge';
import { BUDGETS, type Work } from '../knowledge/work';
import { MOST_CASES } from '../proof/deduction';
import { Prover } from '../prover/prover';
import { CONSTRAINT, narrowed, type ClueRefutation, type Sets, type Setting } from './ideas';
import { candidatesOf, type Site } from './sites';
import { passedBound, termsOf } from './sum-bounds';

/** How many digits it tries, for each cell. */
const TRIES = 6;

/** A digit for each cell that keeps the constraint and repeats none in sight, if a quick search finds such. */
function witnessTo(setting: Setting, search: { work: number }, start: Sets): Sets | undefined {
  const { constraint, peers, terms, glance } = setting;
  let tries = TRIES * start.length;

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

/** What came of a search: a refutation, a way to keep the constraint, or neither. */
interface Attempt {
  refutation?: ClueRefutation;
  witness?: Sets;
  work: number;
}

/** Looks for a refutation with at most `most` cases. Most questions have none, and a witness shows that soonest. */
export function attempt(setting: Setting, sets: Sets, most: number): Attempt {
  const prover = new Prover(CONSTRAINT, BUDGETS.clue);
  const witness = witnessTo(setting, prover, sets);
  return {
    witness,
    refutation: witness ? undefined : prover.refute({ setting, sets }, most),
    work: prover.work,
  };
}

function glanceAt(constraint: Constraint): number {
  const { length } = constraint.cells;
  if (constraint.type === 'table') return length + 2 * constraint.rows.length;
  if (constraint.type === 'test') return length * 200;
  return length * (constraint.type === 'automaton' ? 50 : 3);
}

export const settingOf = remembered((board: Board) =>
  remembered(({ constraint, sight }: Site): Setting => {
    const { cells } = constraint;
    const places = range(cells.length);
    return {
      constraint,
      sight,
      peers: cells.map((cell) => places.filter((place) => sight.isPeer[cell][cells[place]])),
      anything: setOf(board.digits),
      terms: constraint.type === 'sum' ? termsOf(sight, constraint, places) : [],
      glance: glanceAt(constraint),
    };
  }),
);

/** By what its cells have left. */
type Answers = Map<string, Omit<Attempt, 'refutation'> & { cases: number }>;

const latestAnswers = remembered<Constraint, { peers: Setting['peers']; answers: Answers }>(() => ({
  peers: [],
  answers: new Map(),
}));
const MOST_REMEMBERED = 2000;

/** Which of its cells see each other is all that a constraint takes from a puzzle, so its answers serve many. */
function answersIn({ constraint, peers }: Setting): Answers {
  const latest = latestAnswers(constraint);
  const isAlike = latest.peers === peers || latest.peers.every((own, place) => sameList(own, peers[place]));
  if (!isAlike || latest.answers.size > MOST_REMEMBERED) latest.answers = new Map();
  latest.peers = peers;
  return latest.answers;
}

/** The questions whose work has been counted. What other positions left in the cache must not make a budget go further. */
const paidFor = remembered<Work, (constraint: Constraint) => Set<string>>(() => remembered(() => new Set()));

/** How many cases refute what is supposed. Infinity where no short refutation was found. */
export type CasesAgainst = (supposed: Sets) => number;

/** One look at the constraint, on the board as it stands. */
export function lookAt(k: Knowledge, site: Site): { casesAgainst: CasesAgainst; isSpent: () => boolean } {
  const setting = settingOf(k.board)(site);
  const known = answersIn(setting);
  const paid = paidFor(k.work)(site.constraint);
  const candidates = candidatesOf(k, site.constraint.cells);
  const witnesses: Sets[] = [];
  let spent = 0;
  const casesAgainst: CasesAgainst = (supposed) => {
    k.work.spent += 2 * candidates.length + witnesses.length;
    if (witnesses.some((witness) => witness.every((digit, place) => digit & supposed[place])))
      return Infinity;
    const sets = narrowed(candidates, supposed);
    const key = String.fromCodePoint(...sets);
    if (!known.has(key)) {
      const { refutation, witness, work } = attempt(setting, sets, MOST_CASES.hard);
      known.set(key, { cases: refutation?.cases ?? Infinity, witness, work });
    }
    const { cases, witness, work } = known.get(key)!;
    if (!paid.has(key)) k.work.spent += work;
    paid.add(key);
    spent += work;
    if (witness) witnesses.push(witness);
    return cases;
  };
  return { casesAgainst, isSpent: () => spent > BUDGETS.look };
}
