// A puzzle as it leaves the game, for paper, the editor or another site, none of which would know what to ignore.
import type { Glyph } from '../grid/glyph';
import { isClue, kindOf } from '../kinds/registry';
import { ruleKey, statedRules } from '../puzzle/meanings';
import { rulePictures } from '../puzzle/pictures';
import type { Puzzle } from '../puzzle/puzzle';
import { isOnlyDrawn, reviewOf } from './review';

/** The rules that its answer or its prose contradicts become plain drawings, and a slip of an answer goes. */
export function withIgnoredRulesDrawn(puzzle: Puzzle): Puzzle {
  const { board, answer, ignored } = reviewOf(puzzle);
  if (!ignored.size && answer === puzzle.answer && board === puzzle.board) return puzzle;
  const stated = new Set(statedRules(puzzle));
  const pictures = rulePictures(puzzle);
  const glyphs = puzzle.rules.flatMap((rule, index): Glyph[] => {
    if (!isOnlyDrawn(puzzle, rule) || !stated.has(rule)) return [];
    return isClue(rule) ? pictures[index] : (kindOf(rule).drawing?.(rule) ?? []);
  });
  const changed = new Set([...ignored.keys()].map(ruleKey));
  const drawings = [...(puzzle.drawings ?? []), ...glyphs];
  return {
    ...puzzle,
    board,
    answer,
    rules: puzzle.rules.flatMap((rule) =>
      isOnlyDrawn(puzzle, rule) ? [] : (ignored.get(rule)?.remains ?? rule),
    ),
    drawings: drawings.length ? drawings : undefined,
    colours: puzzle.colours?.filter(({ clue }) => !changed.has(ruleKey(clue))),
    meanings: puzzle.meanings
      ?.map((meaning) => ({ ...meaning, rules: meaning.rules.filter((rule) => !changed.has(ruleKey(rule))) }))
      .filter(({ rules }) => rules.length),
  };
}
