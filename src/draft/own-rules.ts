// The rules that a setter writes. One with a working formula is in the draft's rules as its clues. Any other is only in words.
import * as v from 'valibot';
import { definitionMistake } from '../formula/language';
import { formulaKind, isOwnCells, type Definition, type Formula } from '../kinds/parts/formula';
import { kindOf } from '../kinds/registry';
import type { Puzzle } from '../puzzle/puzzle';
import { cleanText } from '../util/clean-text';
import { unique } from '../util/lists';

export const OwnRuleSchema = v.object({
  name: v.string(),
  words: v.string(),
  maths: v.string(),
  inputs: v.array(v.object({ name: v.string(), type: v.string() })),
});

type Written = Pick<Puzzle, 'prose' | 'rules'> & { ownRules?: Definition[] };

const formulasIn = ({ rules }: Written) => rules.filter((rule) => rule.kind === 'formula');

export const cluesOfRule = (draft: Written, rule: Definition): (Formula & { kind: 'formula' })[] =>
  formulasIn(draft).filter((clue) => kindOf(clue) === formulaKind(rule));

/** Those that the setter wrote, and then any that came with a copy. */
export const ownRulesOf = (draft: Written): Definition[] =>
  formulasIn(draft).reduce(
    (rules, clue) =>
      rules.some((rule) => formulaKind(rule) === kindOf(clue))
        ? rules
        : [...rules, v.parse(OwnRuleSchema, clue)],
    draft.ownRules ?? [],
  );

/** It has a formula for clues to be set with. */
export const takesClues = (rule: Definition): boolean =>
  rule.inputs.some(isOwnCells) && !definitionMistake(rule);

/** The solver does not know it. One that has only a name came with a copy. */
export const isInWords = (draft: Written, rule: Definition): boolean =>
  !!(rule.name || rule.words || rule.maths) && !takesClues(rule) && !cluesOfRule(draft, rule).length;

export const UNNAMED = 'Own rule';

/** Each rule in words is a paragraph of the prose, and is named as unread, so that no verdict passes it over. */
export function withRulesInWords(draft: Written): { prose: string; unread: string[] } {
  const rules = ownRulesOf(draft)
    .filter((rule) => isInWords(draft, rule))
    .map(({ name, words }) => ({ name: name || UNNAMED, words }));
  const unsaid = rules.filter(({ words }) => !draft.prose.includes(words));
  return {
    prose: cleanText(
      [draft.prose.trim(), ...unsaid.map(({ name, words }) => `${name}: ${words}`)].join('\n\n'),
    ),
    unread: unique(rules.map(({ name }) => name)),
  };
}

/** The other way round. */
export function rulesInWordsOf({ prose, unread = [] }: Puzzle): { prose: string; ownRules: Definition[] } {
  const paragraphs = prose.split('\n\n');
  const own = unread.map((name) => paragraphs.findLast((text) => text.startsWith(`${name}: `)));
  return {
    prose: paragraphs.filter((text) => !own.includes(text)).join('\n\n'),
    ownRules: unread.map((name, n) => ({
      name,
      words: own[n]?.slice(name.length + 2) ?? '',
      maths: '',
      inputs: [],
    })),
  };
}
