import * as v from 'valibot';
import { cellCount } from '../../src/grid/board';
import { cagesOf } from '../../src/puzzle/cages';
import { ALL_DIGITS } from '../../src/grid/digits';
import { ROLES, type Fact } from '../../src/puzzle/facts';
import type { Puzzle } from '../../src/puzzle/puzzle';
import type { Move } from '../../src/puzzle/position';
import { between } from '../../src/puzzle/schema';

const BARE_TYPES = ['undo', 'redo', 'restart', 'solved', 'unsolved', 'pause', 'resume', 'clock'] as const;

/** Something that happened in a game, which is its puzzle and a list of these. docs/storage.md explains each. */
export type Action =
  | { type: 'play' | 'reveal'; move: Move }
  | { type: 'rewind'; keep: number }
  | { type: 'hint'; key?: string }
  | { type: (typeof BARE_TYPES)[number] };

/** An action, with what the clock showed, in milliseconds. */
export type Entry = Action & { elapsed: number };

/** It concerns only the clock, so it is no sign that the player is still working on the game. */
export const isClockEntry = ({ type }: Entry): boolean => ['pause', 'resume', 'clock'].includes(type);

const typed = <const T extends string, F extends v.ObjectEntries>(type: T, fields: F) =>
  v.object({ type: v.literal(type), ...fields });

/** An entry that names only cells and cages that the puzzle has. */
export function entrySchema(puzzle: Puzzle): v.GenericSchema<Entry> {
  const cell = between(0, cellCount(puzzle.board) - 1);
  const cage = between(0, cagesOf(puzzle).length - 1);
  const digits = between(0, ALL_DIGITS);
  const sum = v.number();
  const open = v.optional(v.literal(true));
  // Keyed by type, so that a new kind of fact does not compile until it can be stored.
  const facts = {
    member: typed('member', { cage, cell, inside: v.boolean() }),
    caged: typed('caged', { cell, caged: v.boolean() }),
    among: typed('among', { cell, cage, open }),
    'takes-one': typed('takes-one', { cage, cells: v.array(cell) }),
    'struck-digit': typed('struck-digit', { cell, digit: between(1, 9) }),
    edge: typed('edge', { cells: v.tuple([cell, cell]), joined: v.boolean() }),
    digit: typed('digit', { cage, digit: between(1, 9), held: v.boolean() }),
    sum: typed('sum', { cage, sum }),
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
  const change = v.union([
    v.object({ layer: v.literal('digits'), cell, value: between(0, 9) }),
    v.object({ layer: v.picklist(['corner', 'centre', 'colours']), cell, value: digits }),
    v.object({ note: fact }),
    v.object({ erase: fact }),
  ]);
  const elapsed = v.pipe(v.number(), v.minValue(0));
  return v.variant('type', [
    v.object({ type: v.picklist(['play', 'reveal']), move: v.array(change), elapsed }),
    typed('rewind', { keep: between(0, Infinity), elapsed }),
    typed('hint', { key: v.optional(v.string()), elapsed }),
    v.object({ type: v.picklist(BARE_TYPES), elapsed }),
  ]);
}
