import type { Digit } from '../../grid/digits';
import type { Puzzle } from '../../puzzle/puzzle';
import { unique } from '../../util/lists';
import type { Opened } from './opened';

/** A stored answer, row by row. Any mark but a digit from 1 to 9 is a cell that it does not give. */
export const answerIn = (text: string): Digit[] =>
  Array.from(text.replace(/[\s,]/g, ''), (mark) => Number(mark) || 0);

/** Setters fill the field with zeros, ones or the givens to turn the other site's check off. */
const isPlaceholder = (answer: Digit[], { givens }: Puzzle): boolean =>
  unique(answer).length === 1 ||
  (answer.includes(0) && answer.every((digit, cell) => !digit || digit === givens[cell]));

function flawOf(answer: Digit[], { givens }: Puzzle): string | undefined {
  if (answer.length !== givens.length) return `it has ${answer.length} cells, not ${givens.length}`;
  if (givens.some((given, cell) => given && answer[cell] && answer[cell] !== given))
    return 'it contradicts the givens';
  return undefined;
}

/** Drops a stored answer that no verdict could rest on, and says so if it was meant as one. */
export function withUsableAnswer(opened: Opened): Opened {
  const { answer, ...puzzle } = opened.puzzle;
  if (!answer?.length || isPlaceholder(answer, puzzle)) return { ...opened, puzzle };
  const flaw = flawOf(answer, puzzle);
  if (!flaw) return opened;
  const notice = `The answer that comes with this puzzle was set aside: ${flaw}.`;
  return { ...opened, puzzle, notices: [...opened.notices, notice] };
}
