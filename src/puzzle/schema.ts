import * as v from 'valibot';
import { cellCount } from '../grid/board';
import { ClueSchema } from '../kinds/registry';
import type { Puzzle } from './puzzle';

export const between = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const cell = between(0, 80);
const cells = v.array(cell);
const clue = { clue: cell, known: cells };

const cageRule = v.variant('kind', [
  v.object({
    kind: v.literal('killer'),
    cells,
    sum: v.optional(v.number()),
    repeats: v.optional(v.boolean()),
  }),
  v.object({
    kind: v.literal('shapes'),
    size: v.number(),
    cages: v.array(v.object({ ...clue, sum: v.number() })),
    free: cells,
  }),
  v.object({
    kind: v.literal('pigeon'),
    cages: v.array(
      v.object({ ...clue, label: v.optional(v.object({ cages: v.number(), total: v.number() })) }),
    ),
    free: cells,
  }),
]);

/** The shape of a puzzle, not its sense: a draft may break every rule. */
export const PuzzleSchema: v.GenericSchema<Puzzle> = v.pipe(
  v.object({
    title: v.string(),
    setter: v.string(),
    prose: v.string(),
    source: v.string(),
    board: v.object({
      rows: between(1, 9),
      cols: between(1, 9),
      digits: v.array(between(1, 9)),
      regions: v.array(cells),
      houses: v.array(cells),
    }),
    givens: v.array(between(0, 9)),
    rules: v.array(v.union([cageRule, ClueSchema])),
    answer: v.optional(v.array(between(0, 9))),
    unread: v.optional(v.array(v.string())),
    doubts: v.optional(v.array(v.string())),
    setHere: v.optional(v.literal(true)),
  }),
  v.check(({ board, givens, answer = givens }) =>
    [givens, answer].every(({ length }) => length === cellCount(board)),
  ),
);

/** The schema puts every key in one order. */
const textOf = (puzzle: unknown) => JSON.stringify(v.parse(PuzzleSchema, puzzle));

export const samePuzzle = (a: unknown, b: unknown): boolean => textOf(a) === textOf(b);
