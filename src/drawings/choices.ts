// The player's say over what is a rule. None of it changes the game's key, a cage's id or a saved move.
import { cellsOfClue } from '../puzzle/clues';
import { isClue, kindOf } from '../kinds/registry';
import { withMeantCages } from '../puzzle/meanings';
import type { Meaning, Puzzle, Rule } from '../puzzle/puzzle';

/** Keeps a rule such as "no ratio where there is no dot" in step with the dots that were read, on or off. */
export function withMeaningsSet(puzzle: Puzzle, meanings: Meaning[]): Puzzle {
  const { board } = puzzle;
  const clues = [...puzzle.rules, ...meanings.flatMap(({ rules }) => rules)].filter(isClue);
  const others = clues.map((clue) => ({ kind: clue.kind, cells: cellsOfClue(board, clue) }));
  const followed = (rule: Meaning['rules'][number]) =>
    isClue(rule) ? { ...rule, ...kindOf(rule).follow?.(rule, others) } : rule;
  return withMeantCages({
    ...puzzle,
    meanings: meanings.map((each) => ({ ...each, rules: each.rules.map(followed) })),
  });
}

export function withMeaningSwitched(puzzle: Puzzle, index: number, on: boolean): Puzzle {
  const { off: _, ...meaning } = puzzle.meanings![index];
  return { ...puzzle, meanings: puzzle.meanings!.with(index, on ? meaning : { ...meaning, off: true }) };
}

export function withKindSwitched({ off = [], ...puzzle }: Puzzle, kind: Rule['kind'], on: boolean): Puzzle {
  const others = off.filter((each) => each !== kind);
  return on && !others.length ? puzzle : { ...puzzle, off: on ? others : [...others, kind] };
}

/** The motif's other meanings go. One with cages is only switched off, since those must keep their place. */
export function withPlayersMeaning(puzzle: Puzzle, motif: string, rules: Meaning['rules']): Puzzle {
  const isSame = (each: Meaning) => JSON.stringify(each.rules) === JSON.stringify(rules);
  const kept = (puzzle.meanings ?? []).flatMap((each): Meaning[] => {
    if (each.motif !== motif) return [each];
    return each.rules.every(isClue) || isSame(each) ? [] : [{ ...each, off: true }];
  });
  return withMeaningsSet(puzzle, [...kept, { motif, rules, byPlayer: true }]);
}
