import { meaningsOn } from '../puzzle/meanings';
import type { Puzzle } from '../puzzle/puzzle';
import { unique } from '../util/lists';
import { motifsOf, type Motif } from './motifs';

/** Those that are only drawn. */
export function motifsWithoutMeaning(puzzle: Puzzle): Motif[] {
  const meant = meaningsOn(puzzle).map(({ motif }) => motif);
  return motifsOf(puzzle).filter(({ key }) => !meant.includes(key));
}

/** All that may be a rule and is not checked, in players' words. */
export function unreadOf(puzzle: Puzzle): string[] {
  const switchedOff = puzzle.off?.length || puzzle.meanings?.some(({ motif, off }) => off && !motif);
  return unique([
    ...(puzzle.unread ?? []),
    ...motifsWithoutMeaning(puzzle).map(({ name }) => name),
    ...(switchedOff ? ['rules that are switched off'] : []),
  ]);
}
