// From what the setter made, and the player's choices, to what is reasoned about.
import type { Cell } from '../grid/board';
import type { Digit } from '../grid/digits';
import { cagesOfRule } from '../puzzle/cages';
import { foggedCells } from '../puzzle/fog';
import { meantClues, rulesOff } from '../puzzle/meanings';
import type { InactiveRule, Problem } from '../puzzle/problem';
import type { Puzzle } from '../puzzle/puzzle';
import { sameList } from '../util/lists';
import { remembered } from '../util/remember';
import { inView } from './in-view';
import { reviewOf } from './review';

const whole = remembered((puzzle: Puzzle): Problem => {
  const { board, answer, ignored, standing } = reviewOf(puzzle);
  const off = rulesOff(puzzle);
  const inactive = (index: number): InactiveRule => ({
    kind: 'inactive',
    was: puzzle.rules[index].kind,
    cages: cagesOfRule(puzzle, index).map(({ known }) => known),
  });
  const meant = meantClues(puzzle).filter((clue) => !ignored.has(clue));
  const stated = puzzle.rules.map((rule, index) =>
    off.includes(index) || ignored.has(rule) ? (ignored.get(rule)?.remains ?? inactive(index)) : rule,
  );
  // The very same list, where it can be, shares all that is remembered of it.
  const rules = meant.length || off.length || ignored.size ? [...stated, ...meant] : puzzle.rules;
  return {
    board,
    givens: puzzle.givens,
    rules,
    answer,
    standing: puzzle.confirmed && standing ? 'borne-out' : standing,
    fogged: puzzle.fog && true,
  };
});

const latestView = remembered<Puzzle, { fogged: Cell[]; view?: Problem }>(() => ({ fogged: [] }));

/** The rules in force. With the `digits` on the board, only as much of them, and of the givens, as the fog then shows. */
export function compile(puzzle: Puzzle, digits?: readonly Digit[]): Problem {
  const fogged = digits ? foggedCells(puzzle, digits) : [];
  if (!fogged.length) return whole(puzzle);
  const latest = latestView(puzzle);
  if (!latest.view || !sameList(latest.fogged, fogged))
    Object.assign(latest, { fogged, view: inView(whole(puzzle), fogged, puzzle.fog?.solution) });
  return latest.view!;
}
