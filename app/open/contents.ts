import { cagesOf, isDrawn, type Cage } from '../../src/puzzle/cages';
import { unique } from '../../src/util/lists';
import { announcedLoops, labelText } from '../../src/puzzle/loops';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { counted } from '../../src/util/words';

function cageNoun(cage: Cage): string {
  if (cage.kind === 'killer') return 'killer cage';
  if (cage.kind === 'shapes') return `hidden ${cage.size}-cell cage`;
  return isDrawn(cage) ? 'pigeon cage' : 'hidden pigeon cage';
}

/** What the puzzle is made of, in short phrases that can be checked against the original. */
export function contentsOf(puzzle: Puzzle): string[] {
  const { board, givens, rules } = puzzle;
  const nouns = cagesOf(puzzle).map(cageNoun);
  const loops = rules.flatMap((rule) => (rule.kind === 'pigeon' ? announcedLoops(rule.cages) : []));
  return [
    `${board.rows}×${board.cols} grid`,
    counted(givens.filter(Boolean).length, 'given'),
    ...unique(nouns).map((noun) => counted(nouns.filter((other) => other === noun).length, noun)),
    ...(loops.length ? [`${counted(loops.length, 'loop')}: ${loops.map(labelText).join(', ')}`] : []),
  ];
}
