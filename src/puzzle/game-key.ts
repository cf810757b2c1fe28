import { cagesOf } from './cages';
import { ascending } from '../util/lists';
import type { Puzzle } from './puzzle';

/** 64-bit FNV-1a. Web Crypto will not do: pages served over plain HTTP have none. */
function hash(text: string): string {
  let state = 0xcbf29ce484222325n;
  for (let i = 0; i < text.length; i++)
    state = BigInt.asUintN(64, (state ^ BigInt(text.charCodeAt(i))) * 0x100000001b3n);
  return state.toString(36);
}

/**
 * The same for a puzzle whatever its title or file format. The order of its cages counts, because moves name cages
 * by their place in it. Part of the stored format: a change here orphans every saved game.
 */
export function gameKey(puzzle: Puzzle): string {
  const { rows, cols, digits, houses } = puzzle.board;
  const cages = cagesOf(puzzle).map(({ kind, rule, size, clue, known, free, sum, label, repeats }) => [
    [kind, rule, size, clue, sum, label?.cages, label?.total, repeats],
    known,
    ascending(free),
  ]);
  const sortedHouses = houses.map((house) => ascending(house).join()).sort();
  return hash(JSON.stringify([rows, cols, digits, sortedHouses, puzzle.givens, cages]));
}
