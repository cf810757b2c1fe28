import type { Draft } from '../../../src/draft/draft';
import type { Clue } from '../../../src/kinds/registry';
import { followingMarks } from '../../../src/puzzle/clues';
import { ruleKey } from '../../../src/puzzle/meanings';
import type { Rule } from '../../../src/puzzle/puzzle';

/** The new clues take the place of the first old one, and its colour, or else go last. Rules that speak of their marks follow. */
export function replaceClues(draft: Draft, old: readonly Rule[], ...added: Clue[]): Draft {
  const place = old.length ? draft.rules.findIndex((rule) => old.includes(rule)) : draft.rules.length;
  const rules = draft.rules.filter((rule) => !old.includes(rule)).toSpliced(place, 0, ...added);
  const gone = old.map(ruleKey);
  const colours = draft.colours?.flatMap((each) => {
    const place = gone.indexOf(ruleKey(each.clue));
    return place < 0 ? [each] : place ? [] : added.map((clue) => ({ ...each, clue }));
  });
  return {
    ...draft,
    rules: followingMarks({ ...draft, rules }),
    ...(colours && { colours: colours.length ? colours : undefined }),
  };
}
