import { LADDER, LONG_PROOFS } from '../../hints/deductions';
import { knowledgeOf } from '../../hints/knowledge/learn';
import { find } from '../../hints/ladder';
import { present } from '../../hints/present';
import type { Wanted } from '../../hints/proof/deduction';
import type { Step } from '../../hints/proof/step';
import type { Position } from '../../puzzle/position';
import type { Problem } from '../../puzzle/problem';
import { range } from '../../util/lists';
import { faultIn } from './check';

/** The first step of a technique that finds anything wanted. It throws if there is none, or the checker refuses it. */
export function offeredStep(technique: string, problem: Problem, position: Position, wanted?: Wanted): Step {
  const k = knowledgeOf(problem, position);
  for (const finder of [...LADDER, ...LONG_PROOFS].filter((own) => own.technique === technique))
    for (const site of range(finder.sites(k))) {
      const finding = find(k, { finder, site }, wanted);
      if (!finding) continue;
      const step = present(k, position, finder, finding);
      const fault = faultIn(problem, position, step, step.move);
      if (fault) throw new Error(fault);
      return step;
    }
  throw new Error(`${technique} finds nothing.`);
}
