import { unreadOf } from '../../../src/drawings/unread';
import type { Basis, Puzzle } from '../../../src/puzzle/puzzle';
import { counted } from '../../../src/util/words';
import type { SolutionCount } from '../../../src/worker/api';
import { ask } from '../../engine/client';
import { noSolution, UNASKED_NODES } from './verdicts';

/** What a player should know of a puzzle before starting it. */
export interface Warnings {
  texts: string[];
  /** The indexes of the rules that are drawn, and otherwise ignored. */
  misread: number[];
}

const CHECKED_BY: Record<Basis, string[]> = {
  rules: [],
  answer: ['Not all of the rules are in use here, so your grid is checked against the setter’s answer.'],
  none: [
    'Not all of the rules may have been read, and no answer is stored, so a finish cannot be confirmed.',
  ],
};

function verdictTexts(puzzle: Puzzle, count: SolutionCount, basis: Basis): string[] {
  if (count === 'none') {
    const { title, lines = [] } = noSolution(puzzle);
    return [[title, ...lines].join(' ')];
  }
  if (count === 'several' && basis === 'rules')
    return ['This puzzle has several solutions. Any of them counts.'];
  // A longer search may yet show that the rules are whole.
  return count === 'unknown' && !unreadOf(puzzle).length ? [] : CHECKED_BY[basis];
}

export async function warningsFor(puzzle: Puzzle, signal: AbortSignal): Promise<Warnings> {
  const count = await ask('count', [puzzle, UNASKED_NODES], { signal });
  const basis = await ask('basis', [puzzle, UNASKED_NODES], { signal });
  const misread = await ask('misreadRules', [puzzle], { signal });
  const ignored = `The setter’s answer breaks ${counted(misread.length, 'clue')} as read here. Such clues are drawn, but not checked.`;
  return { texts: [...verdictTexts(puzzle, count, basis), ...(misread.length ? [ignored] : [])], misread };
}
