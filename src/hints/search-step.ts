import type { Conclusion, Finding, Telling } from './proof/deduction';
import type { Job } from '../util/job';
import type { Knowledge } from './knowledge/knowledge';
import { learn } from './knowledge/learn';
import { shows } from './knowledge/shows';
import { aboutCage, aboutCell, cageText } from './proof/phrases';
import { cellName } from '../grid/board';
import { bit, SET_SIZE } from '../grid/digits';
import { afterMoves, type Position } from '../puzzle/position';
import type { Solution } from '../puzzle/solution';
import { search } from '../solver/search';
import { climb } from './grade';
import type { Filter } from './ladder';
import { moveFor } from './notation';
import { openness } from './progress';

export const SEARCH = {
  technique: 'search',
  name: 'Found by search',
  level: 'search',
  idea: 'None of the listed techniques leads to a digit, an arrow or a cage’s cell from here, so this step comes from a computer search.',
} as const;

type Answer = Extract<Conclusion, { type: 'place' | 'link' | 'member' }>;

const QUICK_NODES = 200;
const MAX_NODES = 2_000_000;
/** How many answers are tried to see what they unlock. */
const TRIALS = 32;

const holdsIn = ({ digits, shapes, loops }: Solution, answer: Answer): boolean => {
  if (answer.type === 'place') return digits[answer.cell] === answer.digit;
  if (answer.type === 'member') return shapes[answer.cage].includes(answer.cell);
  return loops.flat().some(({ from, to }) => from === answer.from && to === answer.to);
};

/** What the solution has and the board does not, with the likeliest keys to the puzzle first. */
function answersIn(k: Knowledge, { digits, shapes, loops }: Solution): Answer[] {
  const links = loops.flat().map(({ from, to }): Answer => ({ type: 'link', from, to }));
  const places = digits
    .map((digit, cell) => ({ type: 'place' as const, cell, digit }))
    .sort((a, b) => openDigits(k, a.cell) - openDigits(k, b.cell));
  const members = shapes.flatMap((cells, cage) =>
    cells.map((cell): Answer => ({ type: 'member', cage, cell, inside: true })),
  );
  return [...links, ...places, ...members].filter((answer) => !shows(k, answer));
}

/** Cells that cages can reach come first, since a digit there sets their deductions going. */
const openDigits = (k: Knowledge, cell: number): number =>
  SET_SIZE[k.candidates[cell]] + (k.notes.some(({ reach }) => reach.includes(cell)) ? 0 : 9);

function* byUnlocking(k: Knowledge, answers: Answer[]): Job<Answer[]> {
  const left = new Map<Answer, number>();
  for (const answer of answers.slice(0, TRIALS)) {
    const world = k.copy();
    learn(world, [answer]);
    yield* climb(world, 'hard');
    yield { doing: 'Choosing a step', done: left.size, of: TRIALS };
    left.set(answer, openness(world));
    if (!left.get(answer)) break;
  }
  const most = openness(k) + 1;
  return answers.toSorted((a, b) => (left.get(a) ?? most) - (left.get(b) ?? most));
}

/** What any completion without the answer would agree with. */
function denial(answer: Answer): Conclusion {
  if (answer.type === 'member') return { ...answer, inside: false };
  if (answer.type === 'link') return { ...answer, type: 'no-link' };
  return { type: 'candidates', cell: answer.cell, keep: ~bit(answer.digit) };
}

function tell(k: Knowledge, answer: Answer): Telling {
  const found = (fact: string) =>
    `No listed technique leads to a digit from here. A search shows that ${fact}.`;
  if (answer.type === 'link')
    return aboutCage(
      k,
      answer.from,
      found(`${cageText(k, answer.from)} points at ${cageText(k, answer.to)}`),
      [],
      [answer.to],
    );
  const name = cellName(k.board, answer.cell);
  return answer.type === 'place'
    ? aboutCell(k, answer.cell, found(`${name} is ${answer.digit}`), [])
    : aboutCage(k, answer.cage, found(`${name} is in ${cageText(k, answer.cage)}`), [answer.cell]);
}

/**
 * Of the digits, arrows and cage cells that every completion of the position has, the one that unlocks most.
 * `k` is where the ladder got stuck, and `completion` is any one of them.
 */
export function* searchStep(
  k: Knowledge,
  position: Position,
  completion: Solution,
  filter: Filter,
): Job<Finding | 'undetermined' | 'unknown'> {
  const findingOf = (answer: Answer): Finding => ({ conclusions: [answer], tell: () => tell(k, answer) });
  const rivals: Solution[] = [];
  const standing = (answer: Answer) => rivals.every((rival) => holdsIn(rival, answer));

  /** The first answer for which no completion to the contrary turns up. */
  function* firstUnopposed(answers: Answer[], maxNodes: number): Job<Answer | 'undetermined' | 'unknown'> {
    for (const answer of answers) {
      if (!standing(answer)) continue;
      const denied = afterMoves(position, [moveFor(k, position, [denial(answer)])]);
      const { solutions, gaveUp } = yield* search(k.puzzle, { position: denied, limit: 1, maxNodes });
      if (!solutions.length) return gaveUp ? 'unknown' : answer;
      rivals.push(...solutions);
      yield { doing: 'Comparing solutions', done: rivals.length };
    }
    return 'undetermined';
  }

  const answers = answersIn(k, completion).filter((answer) => filter(findingOf(answer)));
  // On a loose puzzle most answers fall at once, which saves ranking them.
  yield* firstUnopposed(answers, QUICK_NODES);
  const proved = yield* firstUnopposed(yield* byUnlocking(k, answers.filter(standing)), MAX_NODES);
  return typeof proved === 'string' ? proved : findingOf(proved);
}
