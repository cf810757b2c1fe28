import type { Explanation } from '../hints/explain';
import { unique } from '../util/lists';
import type { PathSummary } from './answers';

export const summaryOf = ({ steps, level, end }: Explanation): PathSummary => ({
  level,
  steps: steps.length,
  hardest:
    level === 'easy' ? [] : unique(steps.filter((step) => step.level === level).map(({ name }) => name)),
  finished: end === 'finished',
});
