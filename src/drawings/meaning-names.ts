import { isClue, kindOf } from '../kinds/registry';
import type { Meaning, Puzzle } from '../puzzle/puzzle';
import { unique } from '../util/lists';
import { allOf } from '../util/words';
import { motifsOf } from './motifs';

/** What was read, as "green lines", and as what: "Whispers line". */
export function meaningName(puzzle: Puzzle, { motif, rules }: Meaning): { source: string; rule: string } {
  const source = motif
    ? (motifsOf(puzzle).find(({ key }) => key === motif)?.name ?? 'drawing')
    : 'setter’s words';
  return {
    source,
    rule: allOf(unique(rules.map((rule) => (isClue(rule) ? kindOf(rule).name : 'Killer cage')))),
  };
}
