// The course's table of contents, and the one place that ties the hints' techniques to lessons.
import type { Kind } from '../../src/puzzle/puzzle';

export type Chapter = 'start' | Kind | 'any-cage' | 'sudoku';

interface Entry {
  chapter: Chapter;
  title: string;
  /** The ids of those that it teaches. Its practice positions are steps of these. */
  techniques: string[];
}

const entry = (chapter: Chapter, title: string, ...techniques: string[]): Entry => ({
  chapter,
  title,
  techniques,
});

/** In the order of study. Addresses and stored progress hold these ids. */
export const OUTLINE = {
  start: entry('start', 'First steps'),

  'one-or-two': entry('pigeon', 'The 1 or 2', 'tens-digit', 'needed-digit', 'only-place-in-cage'),
  'next-cage': entry('pigeon', 'The next cage', 'only-successor', 'cannot-point'),
  'possible-sums': entry('pigeon', 'Sums that cannot be spelt', 'unspellable-sum'),
  'name-a-cell': entry('pigeon', 'A cage must name a cell', 'digit-sets'),
  'locked-in-cage': entry('pigeon', 'A digit locked in a cage', 'locked-in-cage'),
  'sums-forward': entry('pigeon', 'Pass a sum forward', 'sums-forward'),
  'sums-back': entry('pigeon', 'Pass a sum back', 'sums-back'),
  roles: entry('pigeon', 'Roles', 'role'),
  'previous-cage': entry('pigeon', 'The cage before', 'only-predecessor', 'successor-pair'),
  labels: entry('pigeon', 'The labelled pair', 'labelled-pair', 'loop-labels'),
  'loop-length': entry('pigeon', 'No early closing', 'loop-length'),
  'loop-total': entry('pigeon', 'The loop’s total', 'loop-total'),

  'draw-a-cage': entry('shapes', 'Draw a hidden cage'),
  bridges: entry('shapes', 'Forced bridges', 'bridge'),
  'digit-sets': entry('shapes', 'From a sum to digits', 'digit-sets', 'only-place-in-cage', 'needed-digit'),
  walls: entry('shapes', 'Equal digits', 'equal-digits'),
  misfits: entry('shapes', 'Cells that do not fit', 'misfit', 'no-shape'),
  'every-shape': entry('shapes', 'In every shape', 'every-shape'),
  contested: entry('shapes', 'Contested cells', 'contested-cells', 'only-owner'),

  'target-cell': entry('hidden-pigeon', 'The cell pointed at', 'target-cell'),
  'reach-a-tens': entry('hidden-pigeon', 'Reach a 1 or 2', 'every-shape', 'no-shape'),
  'pointed-cell': entry('hidden-pigeon', 'A cell to be pointed at', 'pointed-cell', 'unanswered-reading'),

  'digit-in-cage': entry('any-cage', 'A digit that a cage must hold', 'digit-in-cage'),
  'shared-pair': entry('any-cage', 'A shared pair', 'shared-pair', 'set-clash'),
  innies: entry('any-cage', 'Innies and outies', 'innies-outies'),
  'what-if': entry('any-cage', 'What if', 'what-if'),

  singles: entry('sudoku', 'Singles', 'hidden-single', 'naked-single', 'last-cell'),
  'locked-candidates': entry('sudoku', 'Locked candidates', 'locked-candidates'),
  subsets: entry(
    'sudoku',
    'Pairs and triples',
    ...['pair', 'triple', 'quad'].flatMap((size) => [`naked-${size}`, `hidden-${size}`]),
  ),
  wings: entry('sudoku', 'Wings', 'x-wing', 'swordfish', 'y-wing'),
};

export type LessonId = keyof typeof OUTLINE;

export const LESSON_IDS = Object.keys(OUTLINE) as LessonId[];

export const isLessonId = (id: string): id is LessonId => Object.hasOwn(OUTLINE, id);

/** The lesson that teaches a technique: the one for these kinds of puzzle, where there are several. */
export function lessonFor(technique: string, kinds: readonly Chapter[]): LessonId | undefined {
  const teaching = LESSON_IDS.filter((id) => OUTLINE[id].techniques.includes(technique));
  return teaching.find((id) => kinds.includes(OUTLINE[id].chapter)) ?? teaching.at(0);
}

/** Hints use the roles that a player has marked, but mark none, so no solve of theirs has such a step. */
export const hasPractice = (id: LessonId): boolean =>
  OUTLINE[id].techniques.some((technique) => technique !== 'role');
