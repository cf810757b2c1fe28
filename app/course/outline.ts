// The course's table of contents, and the one place that ties the hints' techniques to lessons.
import type { Kind } from '../../src/puzzle/puzzle';

export type Chapter = 'start' | Kind | 'any-cage' | 'sudoku' | 'break-in';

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
  'name-a-cell': entry('pigeon', 'A cage must name a cell', 'cage-sets', 'digit-sets'),
  'possible-sums': entry('pigeon', 'Sums that cannot be spelt', 'unspellable-sum'),
  'sums-forward': entry('pigeon', 'Pass a sum along', 'sums-forward', 'sums-back'),
  postcode: entry('pigeon', 'The postcode', 'postcode'),
  edge: entry('pigeon', 'The edge', 'edge'),
  'big-cages': entry('pigeon', 'Big cages', 'big-cage'),
  'no-one': entry('pigeon', 'A cage with no 1', 'no-one'),
  labels: entry('pigeon', 'What a label says', 'labelled-pair', 'linked-pair', 'loop-labels', 'loop-length'),
  'loop-total': entry('pigeon', 'The ledger and the total', 'loop-total', 'role'),
  'loop-of-two': entry('pigeon', 'A loop of two', 'loop-of-two'),
  'previous-cage': entry('pigeon', 'The cage before', 'only-predecessor', 'successor-pair'),
  envelope: entry('pigeon', 'The envelope', 'envelope'),
  'rule-of-nine': entry('pigeon', 'The rule of nine', 'rule-of-nine'),

  'draw-a-cage': entry('shapes', 'Draw a hidden cage'),
  bridges: entry('shapes', 'Forced bridges', 'bridge'),
  'digit-sets': entry(
    'shapes',
    'From a sum to digits',
    'digit-sets',
    'cage-sets',
    'only-place-in-cage',
    'needed-digit',
  ),
  walls: entry('shapes', 'Equal digits', 'equal-digits'),
  misfits: entry('shapes', 'Cells that do not fit', 'misfit', 'no-shape'),
  'every-shape': entry('shapes', 'In every shape', 'every-shape', 'way-to-digit'),
  contested: entry('shapes', 'Contested cells', 'contested-cells', 'only-owner'),

  'target-cell': entry('hidden-pigeon', 'The cell pointed at', 'target-cell'),
  'reach-a-tens': entry('hidden-pigeon', 'Reach a 1 or 2', 'every-shape', 'no-shape'),
  'pointed-cell': entry('hidden-pigeon', 'A cell to be pointed at', 'pointed-cell', 'unanswered-reading'),

  'digit-in-cage': entry(
    'any-cage',
    'A digit that a cage must hold',
    'locked-in-cage',
    'digit-in-cage',
    'pair-in-cage',
  ),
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

  'house-sums': entry('break-in', 'Sums over houses', 'house-sums', 'clue-sums'),
  'set-equivalence': entry('break-in', 'Set equivalence', 'set-equivalence'),
  counting: entry('break-in', 'Counting', 'counting'),
  colouring: entry(
    'break-in',
    'Colouring',
    'colour-clue',
    'colour-digits',
    'colour-count',
    'remainders',
    'same-digit',
  ),
  chains: entry('break-in', 'Short chains', 'chain', 'two-clues'),
};

export type LessonId = keyof typeof OUTLINE;

export const LESSON_IDS = Object.keys(OUTLINE) as LessonId[];

export const isLessonId = (id: string): id is LessonId => Object.hasOwn(OUTLINE, id);

/** The lesson that teaches a technique: the one for these kinds of puzzle, where there are several. */
export function lessonFor(technique: string, kinds: readonly Chapter[]): LessonId | undefined {
  const teaching = LESSON_IDS.filter((id) => OUTLINE[id].techniques.includes(technique));
  return teaching.find((id) => kinds.includes(OUTLINE[id].chapter)) ?? teaching.at(0);
}

/** Practice comes from the library, which seldom needs a break-in. */
export const hasPractice = (id: LessonId): boolean =>
  OUTLINE[id].techniques.length > 0 && OUTLINE[id].chapter !== 'break-in';
