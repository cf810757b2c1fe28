// A player's questions. Each is put to the puzzle's rules in force.
import { basis as basisOf } from '../checking/basis';
import { check as checkOf } from '../checking/check';
import { completability as completabilityOf } from '../checking/completability';
import { conflicts as conflictsOf } from '../checking/conflicts/conflicts';
import { inForce } from '../checking/in-force';
import type { Puzzle } from '../puzzle/puzzle';
import { cageOptions as cageOptionsOf } from './cage-options';
import * as hints from './hints';
import { loopSummaries as loopSummariesOf } from './loop-summaries';
import * as marks from './marks';
import * as solving from './solve';

const enforced =
  <Rest extends unknown[], Answer>(question: (puzzle: Puzzle, ...rest: Rest) => Answer) =>
  (puzzle: Puzzle, ...rest: Rest): Answer =>
    question(inForce(puzzle), ...rest);

export { misreadRules } from '../checking/in-force';
export { standingFacts } from '../hints/standing-facts';
export const basis = enforced(basisOf);
export const check = enforced(checkOf);
export const completability = enforced(completabilityOf);
export const conflicts = enforced(conflictsOf);
export const cageOptions = enforced(cageOptionsOf);
export const loopSummaries = enforced(loopSummariesOf);
export const hint = enforced(hints.hint);
export const explain = enforced(hints.explain);
export const fillMarks = enforced(marks.fillMarks);
export const tidyMarks = enforced(marks.tidyMarks);
export const solve = enforced(solving.solve);
export const count = enforced(solving.count);
