import { labelFault } from '../kinds/cages/loop-labels';
import type { PigeonRule, Rule } from '../puzzle/puzzle';

export const hasLabels = (rule: PigeonRule): boolean => rule.cages.some((cage) => cage.label);

export const withoutLabels = (rule: PigeonRule): PigeonRule => ({
  ...rule,
  cages: rule.cages.map(({ clue, known }) => ({ clue, known })),
});

/** What a pigeon declaration lacks, where that shows without search. */
export function plainLack(rule: Rule): string | undefined {
  if (rule.kind !== 'pigeon') return undefined;
  return rule.cages.length === 1 ? 'A loop needs at least two cages.' : labelFault(rule.cages);
}

/** A loop that the setter has not yet sealed with labels that add up. */
export const isUnsealed = (rule: Rule): boolean =>
  rule.kind === 'pigeon' && (!hasLabels(rule) || plainLack(rule) !== undefined);

/** What holds of a rule however it is finished. Of an unsealed loop, that is only that each cage's digits differ. */
export const loosened = (rule: Rule): Rule[] =>
  rule.kind === 'pigeon' && isUnsealed(rule)
    ? rule.cages.map(({ known }) => ({ kind: 'killer', cells: known }))
    : [rule];
