import { isClassic, type Board } from '../../src/grid/board';
import { cageKindOf, type AnyKind, type Clue } from '../../src/kinds/registry';
import { cellsOfClue, cluesByKind, kindNoun } from '../../src/puzzle/clues';
import { cagesOf } from '../../src/puzzle/cages';
import { givenCount } from '../../src/puzzle/givens';
import { unique } from '../../src/util/lists';
import { announcedLoops, labelText } from '../../src/kinds/cages/loop-labels';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { counted } from '../../src/util/words';

function clueCount(board: Board, kind: AnyKind, clues: Clue[]): string {
  const { gesture } = kind.form;
  if (gesture === 'toggle') return kindNoun(kind);
  const count = gesture === 'marks' ? clues.flatMap((clue) => cellsOfClue(board, clue)).length : clues.length;
  return counted(count, kindNoun(kind)).replace(/chs$/, 'ches');
}

/** What the puzzle is made of, in short phrases that can be checked against the original. */
export function contentsOf(puzzle: Puzzle): string[] {
  const { board, givens, rules, fog } = puzzle;
  const { rows, cols, digits } = board;
  const isUsual = isClassic(board) || (digits[0] === 1 && digits.length === rows);
  const size = `${rows}×${cols} grid${isUsual ? '' : `, digits ${digits[0]} to ${digits.at(-1)}`}`;
  // Even a count of what the fog hides is a clue.
  if (fog) return [size, 'fog'];
  const nouns = cagesOf(puzzle).flatMap((cage) => cageKindOf(cage)?.noun(cage) ?? []);
  const loops = rules.flatMap((rule) => (rule.kind === 'pigeon' ? announcedLoops(rule.cages) : []));
  return [
    size,
    counted(givenCount({ givens }), 'given'),
    ...unique(nouns).map((noun) => counted(nouns.filter((other) => other === noun).length, noun)),
    ...cluesByKind(puzzle).map(({ kind, clues }) => clueCount(board, kind, clues)),
    ...(loops.length ? [`${counted(loops.length, 'loop')}: ${loops.map(labelText).join(', ')}`] : []),
  ];
}
