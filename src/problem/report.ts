// A review in players' words, for the page and the command line alike.
import { meaningName, unreadOf } from '../drawings/motifs';
import { kindOf } from '../kinds/registry';
import type { Puzzle } from '../puzzle/puzzle';
import { unique } from '../util/lists';
import { allOf, capital } from '../util/words';
import { compile } from './compile';
import { reviewOf } from './review';
import { activeRules } from '../puzzle/problem';

/** "Rules read: Sudoku, Killer cage and Thermometer." */
export function rulesRead(puzzle: Puzzle): string {
  const { board, rules } = compile(puzzle);
  const names = [
    ...(board.houses.length ? ['Sudoku'] : []),
    ...unique(activeRules({ rules }).map((rule) => kindOf(rule).name)),
  ];
  return `Rules read: ${allOf(names) || 'none'}.`;
}

export const doubtedLines = (puzzle: Puzzle): string[] =>
  reviewOf(puzzle).doubted.map((sentence) => `Not understood: “${sentence}”`);

/** A line for each thing that may be a rule, and is not known to be among those that were read. */
export function openQuestions(puzzle: Puzzle): string[] {
  const { unsaid } = reviewOf(puzzle);
  const unread = unreadOf(puzzle);
  return [
    ...doubtedLines(puzzle),
    ...unsaid.map((meaning) => {
      const { source, rule } = meaningName(puzzle, meaning);
      return `No sentence says so, but the ${source} counted as: ${rule}.`;
    }),
    ...(unread.length ? [`Not checked: ${allOf(unread)}.`] : []),
  ];
}

/** A line for each thing in the file that its own words or answer contradict. Under fog, no clue is named. */
export function contradictions(puzzle: Puzzle): string[] {
  const { answer, board, ignored } = reviewOf(puzzle);
  const lines = [...ignored].map(([rule, { sentence, remains }]) => {
    const name = puzzle.fog ? 'some clues' : kindOf(rule).name;
    if (remains) return `Digits may repeat in cages, since the setter says: “${sentence}”`;
    const cause = sentence ? `the setter says: “${sentence}”` : 'the setter’s answer breaks it as read here.';
    return `${capital(name)}: drawn but not checked, since ${cause}`;
  });
  return unique([
    ...(puzzle.answer && !answer
      ? [
          'The answer that comes with this puzzle repeats a digit where its rules forbid that, so it was set aside.',
        ]
      : []),
    ...(board.houses.length < puzzle.board.houses.length
      ? ['Digits may repeat in some rows, columns or boxes here, by the setter’s words or answer.']
      : []),
    ...lines,
  ]);
}
