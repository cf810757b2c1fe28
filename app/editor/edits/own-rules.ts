import type { Draft } from '../../../src/draft/draft';
import { cluesOfRule, ownRulesOf, UNNAMED } from '../../../src/draft/own-rules';
import { withInputs, type Typed } from '../../../src/formula/adjusting';
import { definitionMistake, workCounter } from '../../../src/formula/language';
import { placed } from '../../../src/formula/mistake';
import { formulaKind, isOwnCells, type Definition } from '../../../src/kinds/parts/formula';
import { clueOf, kindOf, type Clue } from '../../../src/kinds/registry';
import { cleanLine, cleanText } from '../../../src/util/clean-text';
import { capital } from '../../../src/util/words';
import { replaceClues } from './clues';

/** A rule as it stands in its form. */
export interface Written extends Typed {
  /** Its clues are lines, even if their order does not count. */
  asLine: boolean;
}

const LINE = 'path<cell>';

/** Hints need words, so a formula that has none stands for them. */
const wordsFor = (maths: string) => maths && cleanLine(`The digits keep the formula ${maths}`);

export const writtenOf = ({ name, words, maths, inputs }: Definition): Written => ({
  name: name === UNNAMED ? '' : name,
  words: words === wordsFor(maths) ? '' : words,
  maths,
  asLine: inputs.some((input) => isOwnCells(input) && !input.type.startsWith('set')),
});

function definitionOf(written: Written, old: Definition): Definition {
  const maths = cleanText(written.maths);
  const words = cleanLine(written.words) || wordsFor(maths);
  const usual = withInputs({ name: cleanLine(written.name) || (words && UNNAMED), words, maths });
  // One that came with a copy may have inputs of its own.
  const copied = { ...usual, inputs: old.inputs };
  if (definitionMistake(usual) && !definitionMistake(copied)) return copied;
  const inputs = usual.inputs.map((input) =>
    written.asLine && isOwnCells(input) ? { ...input, type: LINE } : input,
  );
  return { ...usual, inputs };
}

/** A value that the formula did not need before starts at 1. */
function remade(
  rule: Definition,
  { cells, inputs }: Pick<ReturnType<typeof cluesOfRule>[number], 'cells' | 'inputs'>,
): Clue {
  const valued = rule.inputs.map((input) => {
    const value = inputs.find(({ name }) => name === input.name)?.value;
    return isOwnCells(input)
      ? input
      : { ...input, value: value ?? (cells.length ? ({ number: '1' }[input.type] ?? '[1]') : undefined) };
  });
  return clueOf(formulaKind(rule), { ...rule, inputs: valued, cells });
}

function faultOf({ board }: Draft, rule: Definition, clues: Clue[]): string | undefined {
  const mistake = definitionMistake(rule);
  if (mistake) return capital(placed(mistake, rule.maths));
  const spend = workCounter();
  return clues.reduce<string | undefined>(
    (found, clue) => found ?? kindOf(clue).form.fault(clue, board) ?? spend(clue, board),
    undefined,
  );
}

const STILL_THERE = 'Its clues need a formula that speaks of their cells. Remove them first to do without.';

/** Rewrites a rule, and its clues with it. While the formula has a fault, clues on cells keep the last that worked. */
export function rewriteRule(draft: Draft, index: number, written: Written): { draft: Draft; fault?: string } {
  const rules = ownRulesOf(draft);
  const before = cluesOfRule(draft, rules[index]);
  const onCells = before.some(({ cells }) => cells.length);
  const cluesFor = (rule: Definition) =>
    (onCells
      ? before
      : rule.inputs.some(isOwnCells)
        ? []
        : before.length
          ? before
          : [{ cells: [], inputs: [] }]
    ).map((clue) => remade(rule, clue));
  function taking(rule: Definition, clues: Clue[]): Draft {
    const kept = { ...draft, ownRules: rules.with(index, rule) };
    return clues.reduce(
      (sofar, clue, n) => replaceClues(sofar, before.slice(n, n + 1), clue),
      replaceClues(kept, before.slice(clues.length)),
    );
  }

  const rule = definitionOf(written, rules[index]);
  if (!rule.maths && !onCells) return { draft: taking(rule, []) };
  const losesCells = onCells && !rule.inputs.some(isOwnCells) && (!rule.maths || !definitionMistake(rule));
  const fault = losesCells ? STILL_THERE : faultOf(draft, rule, cluesFor(rule));
  if (!fault) return { draft: taking(rule, cluesFor(rule)) };
  if (!onCells) return { draft: taking(rule, []), fault };
  const last = definitionOf({ ...written, maths: rules[index].maths }, rules[index]);
  return { draft: taking(last, cluesFor(last)), fault };
}

/** It goes last. */
export const addRule = (draft: Draft): Draft => ({
  ...draft,
  ownRules: [...ownRulesOf(draft).filter(({ name }) => name), { name: '', words: '', maths: '', inputs: [] }],
});

export function removeRule(draft: Draft, index: number): Draft {
  const rules = ownRulesOf(draft);
  const ownRules = rules.toSpliced(index, 1);
  return {
    ...replaceClues(draft, cluesOfRule(draft, rules[index])),
    ownRules: ownRules.length ? ownRules : undefined,
  };
}
