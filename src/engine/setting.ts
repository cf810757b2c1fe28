export { ambiguity } from '../setting/ambiguity';
export { labelLoops } from '../setting/labels';
export { easingGivens, levelOf } from '../setting/level';
export { possibleDigits } from '../setting/possible-digits';
export { proposeCages } from '../setting/proposals';
export { redundantGivens } from '../setting/redundant-givens';
export { suggestGiven, suggestGivens } from '../setting/suggest-givens';
export { verdict } from '../setting/verdict';
