import { unreadOf } from '../drawings/unread';
import type { Digit } from '../grid/digits';
import { boardKeptBy } from '../puzzle/kept-by-answer';
import { withFogLifted } from '../puzzle/fog';
import { standIns, withMeanings } from '../puzzle/meanings';
import type { Puzzle, Rule } from '../puzzle/puzzle';
import { search } from '../solver/search';
import { finish } from '../util/job';
import { range } from '../util/lists';

/** An answer is nearly always a full grid, so this is only for its cages and loops. */
const ANSWER_NODES = 5000;

function breaks(answer: Digit[], puzzle: Puzzle): boolean {
  const { solutions, gaveUp } = finish(
    search({ ...puzzle, givens: answer }, { limit: 1, maxNodes: ANSWER_NODES }),
  );
  return !solutions.length && !gaveUp;
}

/**
 * The indexes of the rules that the stored answer breaks. Where that is most of a kind, the setter has borrowed its
 * picture for another rule, and the rest of that kind hold only by chance.
 */
export function misreadRules(puzzle: Puzzle): number[] {
  const { answer, rules } = puzzle;
  if (!answer || !breaks(answer, puzzle)) return [];
  const board = boardKeptBy(answer, puzzle.board);
  const broken = rules.filter((rule) => breaks(answer, { ...puzzle, board, rules: [rule] }));
  const alike = (rule: Rule, among: Rule[]) => among.filter(({ kind }) => kind === rule.kind).length;
  return range(rules.length).filter(
    (i) => broken.includes(rules[i]) || alike(rules[i], broken) * 2 > alike(rules[i], rules),
  );
}

function withoutMisread(puzzle: Puzzle): Puzzle {
  const { answer } = puzzle;
  if (!answer || !breaks(answer, puzzle)) return puzzle;
  const misread = misreadRules(puzzle);
  return {
    ...puzzle,
    board: boardKeptBy(answer, puzzle.board),
    rules: puzzle.rules.flatMap((rule, i) => (misread.includes(i) ? standIns(puzzle, i) : rule)),
  };
}

export const hasMisreadRules = (puzzle: Puzzle): boolean =>
  !!puzzle.answer && breaks(puzzle.answer, withMeanings(puzzle));

/** All that the engine needs: with what is unread spelt out, and without what only the board shows. */
function bare(puzzle: Puzzle): Puzzle {
  const unread = unreadOf(puzzle);
  const { drawings, ...meant } = withFogLifted(withMeanings(puzzle));
  return drawings || puzzle.fog || unread.length ? { ...meant, unread } : withMeanings(puzzle);
}

const cache = new WeakMap<Puzzle, Puzzle>();

/** The puzzle without the rules and houses that its stored answer breaks, which are drawn and otherwise ignored. */
export function inForce(puzzle: Puzzle): Puzzle {
  const enforced = cache.get(puzzle) ?? withoutMisread(bare(puzzle));
  cache.set(puzzle, enforced);
  return enforced;
}
