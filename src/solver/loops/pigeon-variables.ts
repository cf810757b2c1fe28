import type { DistinctCage } from '../cages/distinct-cage';
import type { Variable } from '../network/store';

/** Four different digits add up to 30 at most, so a sum or a drift fits in one word. */
export const FIGURES = 31;

/** A reading on its way out of a cage or into one, with the two figures that a loop adds up. */
export interface Message {
  reading: Variable;
  sum: Variable;
  drift: Variable;
}

/** One pigeon cage's variables. */
export interface PigeonVariables {
  cage: DistinctCage;
  sent: Message;
  received: Message;
}
