// Rules that SudokuPad keeps as a word in the metadata or under `global`.
import type { Board } from '../../grid/board';
import { CLUE_KINDS, clueOf, type Clue } from '../../kinds/registry';

const bare = (word: string): string => word.toLowerCase().replace(/[ _]|-(?!$)/g, '');

/** The rule for the whole grid that goes by this name, here or in f-puzzles. */
export function flaggedRule(word: string, board: Board): Clue | undefined {
  const kind = CLUE_KINDS.find(
    ({ kind, form, fpuzzles }) =>
      form.gesture === 'toggle' && [kind.replaceAll('-', ''), ...(fpuzzles?.keys ?? [])].includes(bare(word)),
  );
  return kind && clueOf(kind, kind.form.make([], '', board));
}
