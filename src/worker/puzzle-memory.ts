// The engine caches by object, but every message brings a fresh copy of its puzzle. So the page numbers the objects
// that it sends, and the worker swaps a copy for the first that came under its number.
import type { Puzzle } from '../puzzle/puzzle';
import type { Identity } from './api';

/** A few puzzles with their boards and rules. Whatever was cached for an older one goes with it. */
const CAPACITY = 12;

export function puzzleMemory(): (value: unknown, identity?: Identity) => unknown {
  const recent = new Map<number, unknown>();

  function recall<T>(id: number, copy: T): T {
    const known = (recent.get(id) ?? copy) as T;
    recent.delete(id);
    recent.set(id, known);
    const [oldest] = recent.keys();
    if (recent.size > CAPACITY) recent.delete(oldest);
    return known;
  }

  return (value, identity) => {
    if (!identity) return value;
    const copy = value as Puzzle;
    const [board, rules] = [recall(identity.board, copy.board), recall(identity.rules, copy.rules)];
    return recall(identity.puzzle, { ...copy, board, rules });
  };
}
