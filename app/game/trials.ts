// A trial is a stretch of moves, from the one that opened it. All else about it is worked out from those.
import { cellsOf } from '../../src/grid/board';
import type { Digit } from '../../src/grid/digits';
import { foggedCells, isShownGiven } from '../../src/puzzle/fog';
import {
  afterEdits,
  editBetween,
  jotsOf,
  OFF_BOARD,
  type Edit,
  type Workings,
} from '../../src/puzzle/jottings';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { sameList } from '../../src/util/lists';
import type { Ink } from '../board/layers/Notation';
import { blankWorkings, type History } from './history';

export interface Trial {
  depth: number;
  /** As things stood when it was opened. */
  before: Workings;
  /** What has been done since. */
  edits: Edit[];
}

const opens = (edit: Edit, depth: number) =>
  edit.some(
    (change) =>
      'jot' in change && !change.erased && change.jot.type === 'trial' && change.jot.depth === depth,
  );

/** Outermost first. */
export const openTrials = ({
  puzzle,
  jottings,
  moves,
  cursor,
}: Pick<History, 'puzzle' | 'jottings' | 'moves' | 'cursor'>): Trial[] =>
  jotsOf(jottings, 'trial')
    .sort((a, b) => a.depth - b.depth)
    .map(({ depth }) => {
      const start = moves.findLastIndex((edit, n) => n < cursor && opens(edit, depth));
      const before = afterEdits(blankWorkings(puzzle), moves.slice(0, start));
      return { depth, before, edits: moves.slice(start, cursor) };
    });

/** What was learnt in a trial outlasts it in the scratchpad. */
export const dropping = (now: Workings, { before }: Trial): Edit => editBetween(now, before, OFF_BOARD);

type Written = Pick<Workings, 'position'>;

/** Each cell and note takes the ink of the innermost trial that changed it. */
export function inkOfTrials(
  { position }: Written,
  trials: readonly { depth: number; before: Written }[],
): Ink {
  const depthWhere = (differs: (before: Workings['position']) => boolean) =>
    trials.findLast(({ before }) => differs(before.position))?.depth ?? 0;
  const cells = position.digits.map((digit, cell) => {
    const shown = digit ? (['digits'] as const) : (['centre', 'corner'] as const);
    return depthWhere((before) => shown.some((layer) => before[layer][cell] !== position[layer][cell]));
  });
  const facts = Object.entries(position.facts).map(
    ([key, fact]) => [key, depthWhere((before) => before.facts[key] !== fact)] as const,
  );
  return { cells, facts: Object.fromEntries(facts) };
}

const latest = new WeakMap<Puzzle, { digits: readonly Digit[]; held: Puzzle }>();

/** The puzzle with its fog as these digits leave it, whatever is written next. */
export function withFogHeld(puzzle: Puzzle, digits: readonly Digit[]): Puzzle {
  const known = latest.get(puzzle);
  if (known && sameList(known.digits, digits)) return known.held;
  const fogged = foggedCells(puzzle, digits);
  if (!fogged.length) return puzzle;
  const lit = cellsOf(puzzle.board).filter((cell) => !fogged.includes(cell));
  const held = {
    ...puzzle,
    // A digit that matched a hidden given would be drawn as one.
    givens: puzzle.givens.map((digit, cell) => (isShownGiven(puzzle, digits, cell) ? digit : 0)),
    fog: { ...puzzle.fog, lit, triggers: [] },
  };
  latest.set(puzzle, { digits, held });
  return held;
}

/** The game's puzzle, with its fog held while a trial is open: to lift it would tell that a supposed digit is right. */
export function puzzleInPlay(game: Parameters<typeof openTrials>[0]): Puzzle {
  const outermost = game.puzzle.fog && openTrials(game).at(0);
  return outermost ? withFogHeld(game.puzzle, outermost.before.position.digits) : game.puzzle;
}
