import type { Draft } from '../../../src/draft/draft';
import type { Clue } from '../../../src/kinds/registry';
import { followingMarks } from '../../../src/puzzle/clues';
import type { Rule } from '../../../src/puzzle/puzzle';

/** The new clues take the place of the first old one, or else go last. Rules that speak of their marks follow. */
export function replaceClues(draft: Draft, old: readonly Rule[], ...added: Clue[]): Draft {
  const place = old.length ? draft.rules.findIndex((rule) => old.includes(rule)) : draft.rules.length;
  const rules = draft.rules.filter((rule) => !old.includes(rule)).toSpliced(place, 0, ...added);
  return { ...draft, rules: followingMarks({ ...draft, rules }) };
}
