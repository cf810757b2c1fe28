// Rule lines say what a clue asks, but not always how it looks: a clone becomes a line for each cell, and a dot with no
// number a decoration. Such clues are also written as they are, and come back while their lines are still there.
import * as v from 'valibot';
import type { Board } from '../../grid/board';
import { WholeNumber } from '../../kinds/parts/kind';
import { ClueSchema, isClue, kindOf, type Clue } from '../../kinds/registry';
import { ruleKey } from '../../puzzle/meanings';
import type { Puzzle, Rule } from '../../puzzle/puzzle';
import { sameList } from '../../util/lists';
import { checkClueCount } from '../common/limits';
import { validRule } from '../common/validate';
import { readLine } from './read-line';
import { lineText } from './write-lines';

/** Each with its index among the rules. */
export const ExactClues = v.optional(v.array(v.tuple([WholeNumber, ClueSchema])));
export type ExactClues = v.InferOutput<typeof ExactClues>;

const readBack = (board: Board, clue: Clue) =>
  kindOf(clue)
    .openRules.write(clue, board)
    .flatMap((line) => readLine(board, lineText(board, line), () => undefined));

export function exactClues({ board, rules }: Pick<Puzzle, 'board' | 'rules'>): ExactClues {
  // Extra regions are read as houses, which become rules again at the end of the list.
  const lined = rules.filter(
    (rule) => !isClue(rule) || rule.kind === 'formula' || kindOf(rule).openRules.read.length,
  );
  const exact = lined.flatMap((rule, index): [number, Clue][] => {
    if (!isClue(rule) || rule.kind === 'formula') return [];
    const keys = readBack(board, rule).map((read) => read.rule && ruleKey(read.rule));
    return sameList(keys, [ruleKey(rule)]) ? [] : [[index, rule]];
  });
  return exact.length ? exact : undefined;
}

export function withExactClues(board: Board, rules: Rule[], exact: ExactClues = []): Rule[] {
  checkClueCount(exact.length);
  let keyed = rules.map((rule) => ({ rule, key: ruleKey(rule) }));
  for (const [index, written] of exact) {
    const clue = validRule(board, written);
    const rest = [...keyed];
    const isWhole = readBack(board, clue).every(({ rule }) => {
      const key = rule && ruleKey(rule);
      const from = (start: number) => rest.findIndex((each, i) => i >= start && each.key === key);
      const place = from(index) < 0 ? from(0) : from(index);
      return place >= 0 && rest.splice(place, 1);
    });
    if (isWhole) keyed = rest.toSpliced(index, 0, { rule: clue, key: '' });
  }
  return keyed.map(({ rule }) => rule);
}
