import type { Job } from '../util/job';
import { cagesOfRule } from '../puzzle/cages';
import { total } from '../util/lists';
import type { Puzzle, Rule } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';
import { hasLabels, isUnsealed, withoutLabels } from './drafts';
import { plannedSearch } from './plans';
import { ANSWER_NODES } from './probe';

/** Labels the first two cages of each loop that has no label. */
function labelledBy(puzzle: Puzzle, solution: Solution): Rule[] {
  return puzzle.rules.map((rule, index) => {
    if (rule.kind !== 'pigeon' || hasLabels(rule)) return rule;
    const ids = cagesOfRule(puzzle, index).map((cage) => cage.id);
    const flights = solution.loops.flat().filter(({ from }) => ids.includes(from));
    const label = { cages: flights.length, total: total(flights.map((flight) => flight.sum)) };
    const isLabelled = (id: number) => id === flights[0].from || id === flights[0].to;
    return { ...rule, cages: rule.cages.map((cage, i) => (isLabelled(ids[i]) ? { ...cage, label } : cage)) };
  });
}

/** The puzzle's rules with every loop labelled from a solution. Labels that still work are kept. */
export function* labelLoops(puzzle: Puzzle): Job<Rule[] | undefined> {
  const unlabelling = (stale: (rule: Rule) => boolean) =>
    puzzle.rules.map((rule) => (rule.kind === 'pigeon' && stale(rule) ? withoutLabels(rule) : rule));
  const sealed = puzzle.rules.filter((rule) => rule.kind === 'pigeon' && !isUnsealed(rule));
  const attempts = [
    unlabelling(isUnsealed),
    ...sealed.map((suspect) => unlabelling((rule) => rule === suspect || isUnsealed(rule))),
    ...(sealed.length > 1 ? [unlabelling(() => true)] : []),
  ];
  for (const rules of attempts) {
    const trial = { ...puzzle, rules };
    const [solution] = (yield* plannedSearch(trial, { limit: 1, maxNodes: ANSWER_NODES })).solutions;
    if (solution) return labelledBy(trial, solution);
  }
  return undefined;
}
