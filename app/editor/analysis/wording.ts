import { digitIn } from '../../../src/grid/digits';
import { cellName, cellNames, type Cell } from '../../../src/grid/board';
import { contradictions, doubtedLines } from '../../../src/problem/report';
import { effortText } from '../../../src/puzzle/catalogue';
import type { HumanLevel, Level, Puzzle } from '../../../src/puzzle/puzzle';
import { allOf, counted, sentences } from '../../../src/util/words';
import { unique } from '../../../src/util/lists';
import type {
  BreakInDesign,
  Count,
  Opening,
  WayIn,
  NeedlessClue,
  NeedlessClues,
  PathSummary,
  Progress,
  Suggestion,
  Suggestions,
  Verdict,
} from '../../../src/worker/api';
import type { LiveAnswer } from '../../engine/use-answer';
import { LEVEL_NAMES } from '../../library/catalogue';
import type { Tone } from '../../ui/Note';
import { printed, type Draft } from '../../../src/draft/draft';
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
    case 'uneven':
      return { tone: 'info', headline: 'Unfinished regions', detail: verdict.text };
    case 'none':
      return {
        tone: 'danger',
        headline: 'No solution',
        detail: verdict.conflicts.at(0)?.text ?? 'Some clues clash. Change or remove one of them.',
      };
    case 'unknown':
      return {
        tone: 'warning',
        headline: verdict.solution ? 'At least one solution' : 'Too hard to tell',
        detail: 'The search gave up. More clues will make it quicker.',
      };
  }
}

/** Those of a draft's words that may be rules which the count leaves out. */
export function unknownRules(draft: Draft): string[] {
  const puzzle = printed(draft);
  return [
    ...(puzzle.unread ?? []).map((name) => `“${name}” is only in words.`),
    ...contradictions(puzzle),
    ...doubtedLines({ ...puzzle, prose: draft.prose }),
  ];
}

const MOST_NAMED = 6;

const firstFew = (names: readonly string[], most = MOST_NAMED): string =>
  allOf(names.length > most ? [...names.slice(0, most), `${names.length - most} more`] : names);

const cellsText = ({ board }: Puzzle, cells: readonly Cell[]): string => firstFew(cellNames(board, cells));

export const progressText = (progress?: Progress): string =>
  progress?.of
    ? `${progress.doing}… ${progress.done} of ${progress.of}`
    : `${progress?.doing ?? 'Working it out'}…`;

export const awaited = ({ pending, progress, error }: LiveAnswer<unknown>) =>
  pending ? progressText(progress) : error?.message;

export const countText = ({ count, exact }: Count): string =>
  `${exact ? 'Exactly' : 'At least'} ${count.toLocaleString('en')} solutions`;

export const levelName = (level: Level): string =>
  level === 'search' ? 'Beyond expert' : LEVEL_NAMES[level];

/** Where the fog leaves a player with nothing to go on. */
export function fogDoubt({
  path: { answer },
  played,
}: Pick<Analysis, 'path' | 'played'>): string | undefined {
  if (!played.fog || answer?.end !== 'undetermined') return undefined;
  const { length } = answer.steps;
  return `${length ? `After step ${length}` : 'At the start'}, nothing follows from what the fog shows. Light more cells.`;
}

export function levelText({ path, played }: Analysis): string {
  const stuck = fogDoubt({ path, played });
  if (stuck) return stuck;
  if (!path.answer || path.answer.end === 'unknown') return awaited(path) ?? 'It could not be graded.';
  const { level, steps } = path.answer;
  const hardest = steps.filter((step) => step.level === level);
  if (level === 'easy') return `Easy.${effortText(path.answer)}`;
  const names = allOf(unique(hardest.map(({ name }) => name)));
  return `${levelName(level)}, for ${hardest.length} of its ${steps.length} steps: ${names}.${effortText(path.answer)}`;
}

const MOST_HARDEST = 2;

const namesOf = (clues: readonly NeedlessClue[]) => firstFew(clues.map(({ text }) => text));

export function needlessText({ symmetry, ownFog }: Draft, found?: NeedlessClues): string {
  const { needless = [], undecided = [] } = found ?? {};
  return sentences(
    needless.length > 0 && `Ringed: ${namesOf(needless)}.`,
    needless.length > 1 && 'Any one can go; two together may not.',
    needless.length > 0 && !!ownFog && 'That is for the count: a player in the fog may need them all.',
    !needless.length &&
      !undecided.length &&
      `None: every clue is needed${symmetry ? ', or its partner is' : ''}.`,
    undecided.length > 0 && `The search gave up on ${namesOf(undecided)}.`,
  );
}

export function suggestionsText(found: Suggestions | undefined, level: HumanLevel): string {
  if (!found) return 'Clues are taken from a solution, and none was found.';
  if (!found.stuck) return `${levelName(level)} steps already find every digit.`;
  const stuck = `${levelName(level)} steps leave ${counted(found.stuck, 'cell')} empty.`;
  return `${stuck} ${found.clues.length ? 'Point at a clue to see it, and the cells that it opens up.' : 'No clue of these kinds fits there.'}`;
}

export function pathText({ level, steps, hardest, finished }: PathSummary): string {
  if (!finished) return `The path stops short after ${counted(steps, 'step')}.`;
  return `${levelName(level)}, in ${counted(steps, 'step')}${hardest.length ? `; hardest: ${firstFew(hardest, MOST_HARDEST)}` : ''}.`;
}

/** What a clue would do to the count and to the path. */
export function effectText(
  { solutions: { count, exact }, gained, path }: Suggestion,
  level: HumanLevel,
): string {
  const left =
    exact && count === 1
      ? 'One solution.'
      : exact
        ? `Leaves ${count} solutions.`
        : count > 1 && 'Still many solutions.';
  const further = gained.length
    ? `find ${counted(gained.length, 'more digit')}`
    : 'find no further digit yet';
  return sentences(left, path ? pathText(path) : `${levelName(level)} steps ${further}.`);
}

export function addedText({ cages, labels, givens }: BreakInDesign['added']): string {
  const counts = Object.entries({ cage: cages, label: labels, given: givens }).filter(
    ([, count]) => count > 0,
  );
  return allOf(counts.map(([noun, count]) => counted(count, noun))) || 'nothing more';
}

export const openingText = ({ board }: Draft, { name, text, digit }: Opening): string =>
  sentences(
    `${name}: ${text}`,
    !!digit && `It leads to the ${digitIn(digit.digit)} in ${cellName(board, digit.cell)}.`,
  );

/** Whether a solver can get round the break-in, and how. */
export function withoutText({ level, without }: WayIn): string {
  if (without.level === 'search' && level !== 'search')
    return 'Without this idea, the hints find no way but a search.';
  const { instead } = without;
  const isAsEasy = without.level === level;
  return sentences(
    isAsEasy
      ? `It can be solved without this idea, and is still ${levelName(level)}.`
      : `Without this idea it is ${levelName(without.level)}, not ${levelName(level)}.`,
    !!instead &&
      `${isAsEasy ? 'That path first differs at' : 'That path takes'} “${instead.name}”: ${instead.text}`,
  );
}

export function clashText({ clash }: Analysis): string | undefined {
  if (!clash.answer) return awaited(clash);
  const { clues, minimal } = clash.answer;
  const named = allOf(clues.map(({ text }) => text));
  if (clues.length < 2)
    return clues.length ? `Nothing can satisfy ${named}.` : 'No digits fit these regions.';
  const rest = minimal
    ? 'Without any one of them, the others can be solved.'
    : 'Fewer may be enough: a search gave up.';
  return `Lit on the board: ${named}. ${rest}`;
}

export function drawingText({ ambiguity }: Analysis): string {
  const { answer } = ambiguity;
  if (answer?.result === 'ambiguous')
    return `${answer.text} Solution shows one way, and Differences another.`;
  if (answer?.result === 'none') return 'The cages and loops can be drawn in only one way.';
  return awaited(ambiguity) ?? 'The search for a second drawing gave up.';
}

export function captionOf(draft: Draft, analysis: Analysis, view: View): string {
  const { verdict, possible, ambiguity } = analysis;
  const { latest } = verdict;
  if (view === 'clues')
    return `The clues${draft.pins?.length ? ' and your pins' : ''} alone, so nothing is given away.`;
  if (latest?.result !== 'one' && latest?.result !== 'several')
    return 'Nothing to show until there is a solution.';
  if (view === 'path')
    return latest.result === 'one'
      ? (awaited(analysis.path) ??
          fogDoubt(analysis) ??
          'The steps that hints would take. Choose one to see it.')
      : 'There is no path until there is one solution.';
  if (view === 'solution')
    return latest.result === 'one' ? 'The solution, with its cages and loops.' : 'One of the solutions.';
  if (view === 'possible') {
    if (!possible.answer) return awaited(possible) ?? '';
    const doubts = ` The search ${possible.pending ? 'is still trying' : 'gave up on'} those in the corners.`;
    return `The digits that some solution puts in each cell${draft.pins?.length ? ', keeping the pins' : ''}.${possible.answer.undecided.some(Boolean) ? doubts : ''}`;
  }
  if (latest.result === 'several')
    return `Two of the solutions differ in ${cellsText(draft, latest.differing)}.`;
  return ambiguity.answer?.result === 'ambiguous'
    ? 'A second drawing of the solution.'
    : 'There is no second solution.';
}
