import { unreadOf } from '../../../src/drawings/motifs';
import { compile } from '../../../src/problem/compile';
import { contradictions } from '../../../src/problem/report';
import { fullAnswer } from '../../../src/puzzle/solution';
import type { Basis, Puzzle } from '../../../src/puzzle/puzzle';
import type { SolutionCount } from '../../../src/worker/api';
import { ask } from '../../engine/client';
import { noSolution, UNASKED_NODES } from './verdicts';

const CHECKED_BY: Record<Basis, string[]> = {
  rules: [],
  reading: ['Not everything was understood, so at the finish you will be asked to confirm the rules.'],
  answer: ['Not all of the rules are in use here, so your grid is checked against the setter’s answer.'],
  none: [
    'Not all of the rules may have been read, and no whole answer is stored, so a finish cannot be confirmed.',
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

const UNDRAWABLE =
  'The cages cannot be drawn on the setter’s answer as they were read, so they are not checked.';

const ANY_DIGIT_CLEARS =
  'This puzzle has fog, but no answer to tell a right digit by, so any digit clears the fog round it.';

/** What the file's own words or answer contradict, and how its fog will lift. */
export async function cautionsFor(puzzle: Puzzle, signal: AbortSignal): Promise<string[]> {
  const undrawable = await ask('undrawableKinds', [puzzle], { signal });
  const anyDigitClears = puzzle.fog && !puzzle.fog.solution?.some(Boolean) && !fullAnswer(compile(puzzle));
  return [
    ...(puzzle.off ? ['Some of its rules are switched off.'] : []),
    ...contradictions(puzzle),
    ...(undrawable.length ? [UNDRAWABLE] : []),
    ...(anyDigitClears ? [ANY_DIGIT_CLEARS] : []),
  ];
}

/** What a player should know of a puzzle before starting it. */
export async function warningsFor(puzzle: Puzzle, signal: AbortSignal): Promise<string[]> {
  const count = await ask('count', [puzzle, UNASKED_NODES], { signal });
  const basis = await ask('basis', [puzzle, UNASKED_NODES], { signal });
  return [...verdictTexts(puzzle, count, basis), ...(await cautionsFor(puzzle, signal))];
}
