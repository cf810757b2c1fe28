// Nothing is guessed of a puzzle from our editor. That must end once someone adds words or drawings to its export.
import type { Puzzle } from '../../puzzle/puzzle';
import { cleanText } from '../../util/clean-text';
import { hash } from '../../util/hash';

type Said = Pick<Puzzle, 'prose' | 'drawings'>;

const printOf = ({ prose, drawings = [] }: Said): string =>
  hash(cleanText(prose) + drawings.length).slice(-6);

/** Without words or drawings, the rules are whole wherever it was set. */
export const setHereMark = (puzzle: Puzzle): string | undefined =>
  puzzle.setHere && (puzzle.prose || puzzle.drawings) ? printOf(puzzle) : undefined;

export const isStillSetHere = (mark: string | undefined, read: Said): true | undefined =>
  mark === printOf(read) || undefined;
