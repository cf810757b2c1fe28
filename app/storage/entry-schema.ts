import * as v from 'valibot';
import { cellCount } from '../../src/grid/board';
import { cagesOf } from '../../src/puzzle/cages';
import { SORTINGS } from '../../src/grid/classes';
import { ALL_DIGITS, digitsOf, entryOf, ONE_TO_NINE, setOf, writtenDigits } from '../../src/grid/digits';
import { FARTHEST } from '../../src/grid/glyph';
import { ROLES, type Fact } from '../../src/puzzle/facts';
import type { Puzzle } from '../../src/puzzle/puzzle';
import {
  LONGEST_SCRATCHPAD,
  MOST_TRIALS,
  COLOUR_NAMES,
  MARK_LAYERS,
  type Edit,
  type Jot,
} from '../../src/puzzle/jottings';
import { wholeNumber } from '../../src/kinds/parts/kind';

const BARE_TYPES = [
  'undo',
  'redo',
  'restart',
  'unsolved',
  'choose',
  'retract',
  'pause',
  'resume',
  'clock',
] as const;

/** Something that happened in a game, which is its puzzle and a list of these. docs/storage.md explains each. */
export type Action =
  | { type: 'play' | 'reveal'; move: Edit }
  | { type: 'rewind'; keep: number; boardOnly?: true }
  | { type: 'hint'; key?: string; technique?: string }
  | { type: 'solved'; utcOffset?: number }
  | { type: (typeof BARE_TYPES)[number] };

/** An action, with what the clock showed, in milliseconds. */
export type Entry = Action & { elapsed: number };

/** It concerns only the clock, so it is no sign that the player is still working on the game. */
export const isClockEntry = ({ type }: Entry): boolean => ['pause', 'resume', 'clock'].includes(type);

const typed = <const T extends string, F extends v.ObjectEntries>(type: T, fields: F) =>
  v.object({ type: v.literal(type), ...fields });

const elapsed = v.pipe(v.number(), v.minValue(0));

/** Two palettes of nine. */
const ALL_COLOURS = 2 ** 18 - 1;

/** An edit that names only cells and cages that the puzzle has. */
export function editSchema(puzzle: Puzzle): v.GenericSchema<Edit> {
  const cell = wholeNumber(0, cellCount(puzzle.board) - 1);
  const cage = wholeNumber(0, cagesOf(puzzle).length - 1);
  const own = setOf(puzzle.board.digits) | ONE_TO_NINE;
  // A stored answer may bring in more digits than the board lists.
  const taken = own | setOf(writtenDigits(puzzle.answer ?? []));
  const digits = v.pipe(
    wholeNumber(0, ALL_DIGITS),
    v.check((set) => !(set & ~taken)),
  );
  const digit = v.picklist(digitsOf(taken));
  const sum = v.number();
  const open = v.optional(v.literal(true));
  // Keyed by type, so that a new kind of fact does not compile until it can be stored.
  const facts = {
    member: typed('member', { cage, cell, inside: v.boolean() }),
    caged: typed('caged', { cell, caged: v.boolean() }),
    among: typed('among', { cell, cage, open }),
    'takes-one': typed('takes-one', { cage, cells: v.array(cell) }),
    'struck-digit': typed('struck-digit', { cell, digit }),
    alike: typed('alike', { cells: v.tuple([cell, cell]), by: v.picklist(SORTINGS), same: v.boolean() }),
    edge: typed('edge', { cells: v.tuple([cell, cell]), joined: v.boolean() }),
    digit: typed('digit', { cage, digit, held: v.boolean() }),
    sum: typed('sum', { cage, sum }),
    set: typed('set', { cage, digits }),
    plays: typed('plays', { cage, role: v.picklist(ROLES), digit }),
    linked: typed('linked', { cages: v.tuple([cage, cage]) }),
    role: typed('role', { cell, role: v.picklist(ROLES) }),
    arrow: typed('arrow', {
      from: cage,
      to: v.union([v.object({ cage }), v.object({ cell })]),
      state: v.picklist(['certain', 'possible', 'ruled-out']),
      open,
    }),
    unpointed: typed('unpointed', { cell }),
    'struck-set': typed('struck-set', { cage, digits }),
    'struck-reading': typed('struck-reading', { cage, reading: v.object({ target: cell, sum }) }),
    'struck-shape': typed('struck-shape', { cage, cells: v.array(cell) }),
  } satisfies Record<Fact['type'], unknown>;
  const fact = v.variant('type', Object.values(facts));
  const spot = v.tuple([wholeNumber(0, 2 * puzzle.board.cols), wholeNumber(0, 2 * puzzle.board.rows)]);
  const colour = v.picklist(COLOUR_NAMES);
  const anywhere = wholeNumber(-FARTHEST, FARTHEST);
  const jots = {
    line: typed('line', { ends: v.tuple([spot, spot]), colour }),
    symbol: typed('symbol', { at: spot, shape: v.picklist(['cross', 'ring']), colour }),
    letter: typed('letter', { cell, letter: v.pipe(v.string(), v.regex(/^[0A-Z]$/)) }),
    marks: typed('marks', {
      cell,
      layer: v.picklist(MARK_LAYERS),
      letters: v.pipe(v.string(), v.regex(/^0?[A-Z]{0,26}$/)),
      digits,
    }),
    tick: typed('tick', { at: v.tuple([anywhere, anywhere]) }),
    scratchpad: typed('scratchpad', { text: v.pipe(v.string(), v.maxLength(LONGEST_SCRATCHPAD)) }),
    trial: typed('trial', { depth: wholeNumber(1, MOST_TRIALS) }),
    clock: typed('clock', { from: elapsed }),
  } satisfies Record<Jot['type'], unknown>;
  const change = v.union([
    v.object({ layer: v.literal('digits'), cell, value: v.picklist([0, ...digitsOf(taken).map(entryOf)]) }),
    v.object({ layer: v.picklist(MARK_LAYERS), cell, value: digits }),
    v.object({ layer: v.literal('colours'), cell, value: wholeNumber(0, ALL_COLOURS) }),
    v.object({ note: fact }),
    v.object({ erase: fact }),
    v.object({ jot: v.variant('type', Object.values(jots)), erased: v.optional(v.literal(true)) }),
  ]);
  return v.array(change);
}

export function entrySchema(puzzle: Puzzle): v.GenericSchema<Entry> {
  return v.variant('type', [
    v.object({ type: v.picklist(['play', 'reveal']), move: editSchema(puzzle), elapsed }),
    typed('rewind', { keep: wholeNumber(0, Infinity), boardOnly: v.optional(v.literal(true)), elapsed }),
    typed('hint', { key: v.optional(v.string()), technique: v.optional(v.string()), elapsed }),
    typed('solved', { utcOffset: v.optional(v.number()), elapsed }),
    v.object({ type: v.picklist(BARE_TYPES), elapsed }),
  ]);
}
