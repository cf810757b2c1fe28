import { compiled } from '../checking/in-force';
import { ambiguity as ambiguityOf } from '../setting/ambiguity';
import { countSolutions as countOf } from '../setting/count';

export const ambiguity = compiled(ambiguityOf);
export const countSolutions = compiled(countOf);
export { clash } from '../setting/clash';
export { labelLoops, loopTotals } from '../setting/labels';
export { easingGivens } from '../setting/easing';
export { possibleDigits } from '../setting/possible-digits';
export { proposeCages } from '../setting/proposals';
export { redundantGivens } from '../setting/redundant-givens';
export { suggestGiven, suggestGivens } from '../setting/suggest-givens';
export { verdict } from '../setting/verdict';
