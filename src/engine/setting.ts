import { compiled } from '../checking/in-force';
import { ambiguity as ambiguityOf } from '../setting/ambiguity';
import { countSolutions as countOf } from '../setting/count';
import { withOwnFog, type Draft } from '../draft/draft';
import type { ClueRequest } from '../setting/answers';
import * as suggestions from '../setting/suggestions';
import { solvingPath } from './solving-path';

const pathOf = (draft: Draft) => solvingPath(withOwnFog(draft));

export const suggestClues = (draft: Draft, request: ClueRequest) =>
  suggestions.suggestClues(draft, request, pathOf);
export const finishWithClues = (draft: Draft, request: ClueRequest) =>
  suggestions.finishWithClues(draft, request, pathOf);
export const ambiguity = compiled(ambiguityOf);
export const countSolutions = compiled(countOf);
export { breakInIdeas, designBreakIn, designWhole } from '../setting/break-in-design';
export { wayIn } from '../setting/way-in';
export { clash } from '../setting/clash';
export { labelLoops, loopTotals } from '../setting/labels';
export { clueSorts } from '../setting/additions';
export { possibleDigits } from '../setting/possible-digits';
export { proposeCages } from '../setting/proposals';
export { needlessClues } from '../setting/needless';
export { verdict } from '../setting/verdict';
