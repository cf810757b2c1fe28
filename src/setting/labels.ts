import type { Draft } from '../draft/draft';
import { cagesOfRule } from '../puzzle/cages';
import type { LoopLabel, PigeonRule, Rule } from '../puzzle/puzzle';
import { loopReadings } from '../puzzle/readings';
import type { Solution } from '../puzzle/solution';
import type { Job } from '../util/job';
import { ascending, range, total, unique } from '../util/lists';
import type { LoopTotals, Rewrite } from './answers';
import { anySolution, following, reporting, searchDraft } from './searches';
import { hasLabels, isUnsealed, loosened, withoutLabels } from './unfinished';

/** `pair` holds the two cages' places in the declaration. */
const labelled = (rule: PigeonRule, pair: number[], label: LoopLabel): PigeonRule => ({
  ...rule,
  cages: withoutLabels(rule).cages.map((cage, place) => (pair.includes(place) ? { ...cage, label } : cage)),
});

/** The solution's loop through a declaration's cages: its label, and the first cage with the one that it points at. */
function loopIn(draft: Draft, index: number, solution: Solution) {
  const ids = cagesOfRule(draft, index).map((cage) => cage.id);
  const flights = solution.loops.flat().filter(({ from }) => ids.includes(from));
  return {
    label: { cages: flights.length, total: total(flights.map((flight) => flight.sum)) },
    pair: flights.filter(({ from }) => from === ids[0]).flatMap(({ to }) => [0, ids.indexOf(to)]),
  };
}

/** Every loop labelled from a solution. Labels that still work are kept. */
export function* labelLoops(draft: Draft): Job<Rewrite | undefined> {
  const unlabelling = (stale: (rule: Rule) => boolean) =>
    draft.rules.map((rule) => (rule.kind === 'pigeon' && stale(rule) ? withoutLabels(rule) : rule));
  const sealed = draft.rules.filter((rule) => rule.kind === 'pigeon' && !isUnsealed(rule));
  const attempts = [
    unlabelling(isUnsealed),
    ...sealed.map((suspect) => unlabelling((rule) => rule === suspect || isUnsealed(rule))),
    ...(sealed.length > 1 ? [unlabelling(() => true)] : []),
  ];
  for (const attempt of attempts) {
    const variant = { ...draft, rules: attempt };
    const solution = yield* anySolution(variant);
    if (!solution) continue;
    const rules = attempt.map((rule, index) => {
      if (rule.kind !== 'pigeon' || hasLabels(rule)) return rule;
      const { pair, label } = loopIn(variant, index, solution);
      return labelled(rule, pair, label);
    });
    return { rules, plan: following(variant, solution).plan };
  }
  return undefined;
}

/** Most totals show at once. Those near the extremes need the longer search. */
const TOTAL_NODES = { first: 100, second: 5000 };

/**
 * The totals that one loop through a declaration's cages can have. Two cages that carry a label keep it; otherwise
 * it goes on the first cage and whichever that one can be next to. Given a first look, it tries harder at what that
 * left undecided.
 */
export function* loopTotals(draft: Draft, index: number, firstLook?: LoopTotals): Job<LoopTotals> {
  const rule = draft.rules[index];
  const totals: LoopTotals = { possible: [...(firstLook?.possible ?? [])], undecided: [] };
  if (rule.kind !== 'pigeon' || rule.cages.length < 2) return totals;
  const others = draft.rules.toSpliced(index, 1).flatMap(loosened);
  const withLoop = (loop: Rule): Draft => ({ ...draft, rules: [loop, ...others] });
  const unlabelled = withLoop(withoutLabels(rule));
  const first = yield* anySolution(unlabelled);
  if (!first) return totals;
  const firstTotal = loopIn(unlabelled, 0, first).label.total;
  const { cages } = rule;
  const maxNodes = firstLook ? TOTAL_NODES.second : TOTAL_NODES.first;
  const marked = cages.flatMap((cage, place) => (cage.label ? place : []));
  const start = following(draft, first);

  /** Pairs that are neighbours in the plan come first. */
  function pairsNear({ plan = [] }: Pick<Draft, 'plan'>): number[][] {
    if (marked.length === 2) return [marked];
    const next = cages.findIndex(({ clue }) =>
      plan.some(({ from, to }) => from === cages[0].clue && to === clue),
    );
    return unique([next, ...range(cages.length)]).flatMap((place) => (place > 0 ? [[0, place]] : []));
  }

  function* tryTotal(loop: PigeonRule, sum: number): Job<'possible' | 'undecided' | 'impossible'> {
    const distance = (found: { total: number }) => Math.abs(found.total - sum);
    const { plan } = totals.possible.toSorted((a, b) => distance(a) - distance(b)).at(0) ?? start;
    let undecided = false;
    for (const pair of pairsNear({ plan })) {
      const tried = labelled(loop, pair, { cages: cages.length, total: sum });
      const variant = { ...withLoop(tried), plan };
      const { solutions, gaveUp } = yield* searchDraft(variant, { limit: 1, maxNodes });
      undecided ||= gaveUp;
      if (undecided && !firstLook) break;
      if (!solutions.length) continue;
      const rules = draft.rules.with(index, tried);
      totals.possible.push({ total: sum, rules, plan: following(variant, solutions[0]).plan });
      return 'possible';
    }
    return undecided ? 'undecided' : 'impossible';
  }

  const sums = ascending(loopReadings(draft.board).map(({ sum }) => sum));
  const [least, most] = [sums[0] * cages.length, sums.at(-1)! * cages.length];
  const open = (firstLook?.undecided ?? range(most - least + 1).map((n) => least + n)).toSorted(
    (a, b) => Math.abs(a - firstTotal) - Math.abs(b - firstTotal),
  );
  for (const [done, sum] of open.entries()) {
    const progress = { doing: firstLook ? 'Trying the rest' : 'Trying each total', done, of: open.length };
    if ((yield* reporting(progress, tryTotal(rule, sum))) === 'undecided') totals.undecided.push(sum);
  }
  return {
    possible: totals.possible.sort((a, b) => a.total - b.total),
    undecided: ascending(totals.undecided),
  };
}
