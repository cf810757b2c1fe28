// The player's say over what is a rule. None of it changes the game's key, a cage's id or a saved move.
import { cellsOfClue } from '../puzzle/clues';
import { isClue, kindOf } from '../kinds/registry';
import { withMeantCages } from '../puzzle/meanings';
import type { Meaning, Puzzle, Rule } from '../puzzle/puzzle';

/** A confirmation is of the rules as they stood, so every other choice takes it back. */
export function withConfirmation(puzzle: Puzzle, on: boolean): Puzzle {
  const { confirmed: _, ...rest } = puzzle;
  return on ? { ...rest, confirmed: true } : rest;
}

/** Keeps a rule such as "no ratio where there is no dot" in step with the dots that were read, on or off. */
export function withMeaningsSet(puzzle: Puzzle, meanings: Meaning[]): Puzzle {
  const { board } = puzzle;
  const clues = [...puzzle.rules, ...meanings.flatMap(({ rules }) => rules)].filter(isClue);
  const others = clues.map((clue) => ({ kind: clue.kind, cells: cellsOfClue(board, clue) }));
  const followed = (rule: Meaning['rules'][number]) =>
    isClue(rule) ? { ...rule, ...kindOf(rule).follow?.(rule, others) } : rule;
  return withMeantCages({
    ...withConfirmation(puzzle, false),
    meanings: meanings.map((each) => ({ ...each, rules: each.rules.map(followed) })),
  });
}

export function withMeaningSwitched(puzzle: Puzzle, index: number, on: boolean): Puzzle {
  const { off: _, ...meaning } = puzzle.meanings![index];
  return {
    ...withConfirmation(puzzle, false),
    meanings: puzzle.meanings!.with(index, on ? meaning : { ...meaning, off: true }),
  };
}

export function withKindSwitched(whole: Puzzle, kind: Rule['kind'], on: boolean): Puzzle {
  const { off = [], ...puzzle } = withConfirmation(whole, false);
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
