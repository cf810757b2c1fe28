// A puzzle's rules other than its cages, through the registry of kinds.
import type { Constraint } from '../constraints/constraint';
import { cellName, type Board, type Cell } from '../grid/board';
import type { Glyph } from '../grid/glyph';
import { clueOf, isClue, kindOf, type AnyKind, type Clue } from '../kinds/registry';
import { flatMapped, unique } from '../util/lists';
import type { Problem } from './problem';
import type { Puzzle, Rule } from './puzzle';
import { remembered } from '../util/remember';

type Rules = Pick<Problem, 'board' | 'rules'>;

export const cluesOf = ({ rules }: Pick<Problem, 'rules'>): Clue[] => rules.filter(isClue);

/** In the order that each kind first comes. */
export function cluesByKind(puzzle: Pick<Problem, 'rules'>): { kind: AnyKind; clues: Clue[] }[] {
  const all = cluesOf(puzzle);
  return unique(all.map((clue) => kindOf(clue))).map((kind) => ({
    kind,
    clues: all.filter((clue) => kindOf(clue) === kind),
  }));
}

export const cellsOfClue = (board: Board, rule: Rule): readonly Cell[] =>
  kindOf(rule).form.cellsOf(rule, board);

/** A kind's name inside a sentence. "X-sum" keeps its capital. */
export const kindNoun = ({ name, noun }: { name: string; noun?: string }): string =>
  noun ?? name.replace(/^[A-Z](?=[a-z])/, (initial) => initial.toLowerCase());

/**
 * "the thermometer at r1c1", "the anti-knight rule". A kind that marks cells is named by one that is in question, and a clue
 * that begins where another of its kind does by its end too.
 */
export function clueName({ board, rules }: Rules, clue: Clue, about: readonly Cell[] = []): string {
  const kind = kindOf(clue);
  const [name, cells] = [`the ${kindNoun(kind)}`, cellsOfClue(board, clue)];
  if (!cells.length) return name;
  const [first, last] = [cells[0], cells[cells.length - 1]].map((cell) => cellName(board, cell));
  if (kind.form.gesture === 'marks')
    return `${name} at ${cellName(board, about.find((cell) => cells.includes(cell)) ?? cells[0])}`;
  const isTwin = (other: Clue) =>
    other !== clue && other.kind === clue.kind && cellsOfClue(board, other)[0] === cells[0];
  if (first === last || !cluesOf({ rules }).some(isTwin)) return `${name} at ${first}`;
  return `${name} from ${first} to ${last}`;
}

/** A constraint, with the rule that it is part of. */
export interface ClueConstraint<C extends Constraint = Constraint> {
  constraint: C;
  clue: Clue;
  /** The rule's index in `puzzle.rules`. */
  rule: number;
}

/** The same objects each time, so that what is learnt of them serves every problem with the clue. */
const constraintsOfClue = remembered((board: Board) =>
  remembered((clue: Clue) => kindOf(clue).constraints(clue, board)),
);

const constraintsOn = remembered((board: Board) =>
  remembered((rules: Rules['rules']): readonly ClueConstraint[] =>
    flatMapped(rules, (clue, rule) =>
      isClue(clue) ? constraintsOfClue(board)(clue).map((constraint) => ({ constraint, clue, rule })) : [],
    ),
  ),
);

export const constraintsOf = ({ board, rules }: Rules) => constraintsOn(board)(rules);

/** Each rule's glyphs, by its index in `puzzle.rules`. Cages have none: they are drawn with the player's notes. */
export function cluePictures(puzzle: Rules): Glyph[][] {
  const byKind = new Map(cluesByKind(puzzle).map(({ kind, clues }) => [kind, clues]));
  return puzzle.rules.map((rule) => {
    if (!isClue(rule)) return [];
    const alike = byKind.get(kindOf(rule)) ?? [];
    return kindOf(rule).picture(rule, puzzle.board, { alike, index: alike.indexOf(rule) });
  });
}

/** Brings up to date the rules that speak of other rules' marks, such as "no ratio where there is no dot". */
export function followingMarks({ board, rules }: Pick<Puzzle, 'board' | 'rules'>): Rule[] {
  const others = cluesOf({ rules }).map((clue) => ({ kind: clue.kind, cells: cellsOfClue(board, clue) }));
  return rules.map((rule) => {
    if (!isClue(rule)) return rule;
    const kind = kindOf(rule);
    return kind.follow ? clueOf(kind, kind.follow(rule, others)) : rule;
  });
}
