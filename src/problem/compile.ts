import { withFogLifted } from '../puzzle/fog';
import { meantClues, rulesOff, standIns } from '../puzzle/meanings';
import type { Puzzle } from '../puzzle/puzzle';
import { reviewOf, type Review } from './review';

/** What the solver, hints and checks reason about: just the rules in force. Its cages have the puzzle's ids. */
export interface Problem extends Puzzle {
  standing?: Review['standing'];
}

function compiled(puzzle: Puzzle): Problem {
  const { board, answer, ignored, standing } = reviewOf(puzzle);
  const { meanings, off, drawings: _, confirmed, ...rest } = withFogLifted(puzzle);
  if (standing === 'stated' && !meanings && !off && !ignored.size && !puzzle.fog && board === puzzle.board)
    return puzzle;
  const dropped = rulesOff(puzzle);
  const stated = puzzle.rules.flatMap((rule, index) =>
    dropped.includes(index) || ignored.has(rule)
      ? (ignored.get(rule)?.remains ?? standIns(puzzle, index))
      : rule,
  );
  const rules = [...stated, ...meantClues(puzzle).filter((clue) => !ignored.has(clue))];
  return {
    ...rest,
    board,
    rules,
    answer,
    standing: confirmed && standing === 'doubtful' ? 'borne-out' : standing,
  };
}

const problems = new WeakMap<Puzzle, Problem>();

export function compile(puzzle: Puzzle): Problem {
  const problem = problems.get(puzzle) ?? compiled(puzzle);
  problems.set(puzzle, problem);
  return problem;
}
