// What was read and what was not, in players' words.
import { kindOf } from '../kinds/registry';
import type { Meaning, Puzzle, Rule } from '../puzzle/puzzle';
import { unique } from '../util/lists';
import { allOf } from '../util/words';
import { motifsOf, motifsWithoutMeaning } from './motifs';

export const ruleName = (rule: Rule): string => kindOf(rule).name;

/** What was read, as "green lines", and as what: "Whispers line". */
export function meaningName(puzzle: Puzzle, { motif, rules }: Meaning): { source: string; rule: string } {
  const source = motif
    ? (motifsOf(puzzle).find(({ key }) => key === motif)?.name ?? 'drawing')
    : 'setter’s words';
  return { source, rule: allOf(unique(rules.map(ruleName))) };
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
