import type { Puzzle } from '../puzzle/puzzle';

/** A few puzzles with their boards and rules. Whatever was cached for an older one goes with it. */
const CAPACITY = 12;

const isPuzzle = (value: unknown): value is Puzzle =>
  typeof value === 'object' && value !== null && 'board' in value && 'rules' in value;

/**
 * The engine caches by object, but every message brings a fresh copy of its puzzle. The function returned swaps a
 * copy for the equal one seen lately, and leaves other values alone.
 */
export function puzzleMemory(): (value: unknown) => unknown {
  const recent = new Map<string, unknown>();

  function recall<T>(copy: T): T {
    const key = JSON.stringify(copy);
    const known = (recent.get(key) ?? copy) as T;
    recent.delete(key);
    recent.set(key, known);
    const [oldest] = recent.keys();
    if (recent.size > CAPACITY) recent.delete(oldest);
    return known;
  }

  return (value) =>
    isPuzzle(value) ? recall({ ...value, board: recall(value.board), rules: recall(value.rules) }) : value;
}
