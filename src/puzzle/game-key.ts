import * as v from 'valibot';
import { GlyphSchema } from '../grid/glyph';
import { clueOf, isClue, kindOf } from '../kinds/registry';
import { hash } from '../util/hash';
import { ascending, unique } from '../util/lists';
import { cagesOf } from './cages';
import { withRulesAsHouses } from './extra-houses';
import { statedRules } from './meanings';
import type { Puzzle } from './puzzle';

/**
 * The same for a puzzle whatever its title or file format. The order of its cages counts, because moves name cages
 * by their place in it. Part of the stored format: a change here orphans every saved game.
 */
export function gameKey(puzzle: Puzzle): string {
  const { board, rules } = withRulesAsHouses({ board: puzzle.board, rules: statedRules(puzzle) });
  const { rows, cols, digits, houses, holes = [] } = board;
  const cages = cagesOf({ rules: rules.filter((rule) => !isClue(rule)) }).map(
    ({ kind, rule, size, clue, known, free, sum, label, repeats }) => [
      [kind, rule, size, clue, sum, label?.cages, label?.total, repeats],
      known,
      ascending(free),
    ],
  );
  const sortedHouses = houses.map((house) => ascending(house).join()).sort();
  const clues = unique(rules.filter(isClue).map((clue) => JSON.stringify(clueOf(kindOf(clue), clue)))).sort();
  // The first release opened puzzles without their fog, cell colours and pencil marks, so those do not count.
  const drawn = (puzzle.drawings ?? []).filter(({ type }) => type !== 'shade' && type !== 'marks');
  const drawings = drawn.map((glyph) => JSON.stringify(v.parse(GlyphSchema, glyph))).sort();
  return hash(
    JSON.stringify([rows, cols, digits, sortedHouses, puzzle.givens, cages, ...clues, ...drawings, ...holes]),
  );
}
