import { isClue, kindOf } from '../kinds/registry';
import type { Meaning, Puzzle, Rule } from '../puzzle/puzzle';
import { unique } from '../util/lists';
import { allOf } from '../util/words';
import { motifsOf } from './motifs';

const CAGE_NAMES = { killer: 'Killer cage', shapes: 'Cage Shapes', pigeon: 'Pigeon Cage' };

export const ruleName = (rule: Rule): string => (isClue(rule) ? kindOf(rule).name : CAGE_NAMES[rule.kind]);

/** What was read, as "green lines", and as what: "Whispers line". */
export function meaningName(puzzle: Puzzle, { motif, rules }: Meaning): { source: string; rule: string } {
  const source = motif
    ? (motifsOf(puzzle).find(({ key }) => key === motif)?.name ?? 'drawing')
    : 'setter’s words';
  return {
    source,
    rule: allOf(unique(rules.map(ruleName))),
  };
}
