import { cellName, type Cell } from '../../../src/grid/board';
import type { Puzzle } from '../../../src/puzzle/puzzle';
import { allOf } from '../../../src/util/words';
import type { Verdict } from '../../../src/worker/api';
import type { LiveAnswer } from '../../engine/use-answer';
import { LEVEL_NAMES } from '../../library/catalogue';
import type { Tone } from '../../ui/Note';
import type { Analysis } from './use-analysis';
import type { View } from './views';

interface Wording {
  tone: Tone;
  headline: string;
  detail: string;
}

export function wordingOf(verdict: Verdict): Wording {
  switch (verdict.result) {
    case 'one':
      return { tone: 'success', headline: 'One solution', detail: 'It is ready to play and to share.' };
    case 'several':
      return { tone: 'info', headline: 'Several solutions', detail: 'Add clues until only one is left.' };
    case 'draft':
      return { tone: 'info', headline: 'Unfinished loop', detail: verdict.text };
    case 'none':
      return {
        tone: 'danger',
        headline: 'No solution',
        detail: verdict.conflicts.at(0)?.text ?? 'The clues contradict each other. Undo, or remove one.',
      };
    case 'unknown':
      return {
        tone: 'warning',
        headline: verdict.solution ? 'At least one solution' : 'Too hard to tell',
        detail: 'The search gave up. More clues will make it quicker.',
      };
  }
}

const MOST_NAMED = 6;

export function cellsText({ board }: Puzzle, cells: readonly Cell[]): string {
  const names = cells.slice(0, MOST_NAMED).map((cell) => cellName(board, cell));
  return allOf(cells.length > MOST_NAMED ? [...names, `${cells.length - MOST_NAMED} more`] : names);
}

export const awaited = ({ pending, error }: LiveAnswer<unknown>) =>
  pending ? 'Working it out…' : error?.message;

export function levelText({ level }: Analysis): string {
  if (!level.answer) return awaited(level) ?? 'It could not be graded.';
  return level.answer === 'search' ? 'Beyond expert: it needs trial and error.' : LEVEL_NAMES[level.answer];
}

export function drawingText({ ambiguity }: Analysis): string {
  const { answer } = ambiguity;
  if (answer?.result === 'ambiguous')
    return `${answer.text} Solution shows one way, and Differences another.`;
  if (answer?.result === 'none') return 'The cages and loops can be drawn in only one way.';
  return awaited(ambiguity) ?? 'The search for a second drawing gave up.';
}

export function captionOf(puzzle: Puzzle, analysis: Analysis, view: View): string {
  const { verdict, possible, ambiguity } = analysis;
  const { latest } = verdict;
  if (view === 'clues') return 'The clues alone, so nothing is given away.';
  if (latest?.result !== 'one' && latest?.result !== 'several')
    return 'Nothing to show until there is a solution.';
  if (view === 'solution')
    return latest.result === 'one' ? 'The solution, with its cages and loops.' : 'One of the solutions.';
  if (view === 'possible') {
    if (!possible.answer) return awaited(possible) ?? '';
    const doubts = ` The search ${possible.pending ? 'is still trying' : 'gave up on'} those in the corners.`;
    return `The digits that some solution puts in each cell.${possible.answer.undecided.some(Boolean) ? doubts : ''}`;
  }
  if (latest.result === 'several')
    return `Two of the solutions differ in ${cellsText(puzzle, latest.differing)}.`;
  return ambiguity.answer?.result === 'ambiguous'
    ? 'A second drawing of the solution.'
    : 'There is no second solution.';
}
