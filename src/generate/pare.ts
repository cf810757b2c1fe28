import type { Job } from '../util/job';
import type { Random } from '../util/random';
import type { HumanLevel } from '../puzzle/puzzle';
import type { Clue, Draft } from './draft';
import { tryOut } from './trial';

function* without(start: Draft, clue: Clue, level: HumanLevel, random: Random): Job<Draft> {
  let draft = start;
  for (const cell of random.shuffled(start[clue])) {
    const fewer = { ...draft, [clue]: draft[clue].filter((own) => own !== cell) };
    if ((yield* tryOut(fewer, level)).solved) draft = fewer;
  }
  return draft;
}

/** Takes away each clue that the ladder can do without at this level, givens first. */
export function* pare(draft: Draft, level: HumanLevel, random: Random): Job<Draft> {
  return yield* without(yield* without(draft, 'givens', level, random), 'shown', level, random);
}
