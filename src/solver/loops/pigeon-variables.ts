import type { DistinctCage } from '../cages/distinct-cage';
import type { Variable } from '../network/store';
import type { Receiver } from './receiver';

/** One pigeon cage's variables. */
export interface PigeonVariables {
  cage: DistinctCage;
  received: Receiver;
  /** The cage that it points at, by its place in the declaration. */
  next: Variable;
}
