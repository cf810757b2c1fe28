// Puzzles with the same clues share a key, yet may differ in what was not read: an empty grid under two sets of
// drawings is two puzzles. This decides when they are one game, and what that game then says of itself.
import { gameKey } from '../../src/puzzle/game-key';
import { withMeantCages } from '../../src/puzzle/meanings';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { ascending, sameList } from '../../src/util/lists';
import { ask } from '../engine/client';
import { keyOfId, spareId, type GameRecord } from '../storage/format';
import { listRecords } from '../storage/records';

/** Enough to prove nearly any published puzzle unique, with no wait. */
const QUICK_NODES = 20_000;

const hasOnlyClues = ({ prose, answer, unread, drawings }: Puzzle) =>
  !prose && !answer && !unread?.length && !drawings;

const hasWholeRules = (puzzle: Puzzle) => !!puzzle.setHere || hasOnlyClues(puzzle);

const wordsOf = ({ title, prose, unread = [] }: Puzzle) => [title, prose, ...unread];

const fogOf = ({ fog }: Puzzle) => JSON.stringify(fog && [ascending(fog.lit), fog.triggers]);

const hasOneSolution = async (puzzle: Puzzle) =>
  (await ask('count', [puzzle, QUICK_NODES]).catch(() => 'unknown')) === 'one';

/** Whether a saved puzzle and another with its clues would play alike and give the same verdicts. When in doubt they are two games. */
async function areOneGame(a: Puzzle, b: Puzzle): Promise<boolean> {
  // A saved game with no fog and no answer may come from the first release, which dropped both.
  if ((a.fog || a.answer) && fogOf(a) !== fogOf(b)) return false;
  if (hasWholeRules(a) && hasWholeRules(b)) return true;
  if (a.answer && b.answer && !sameList(a.answer, b.answer)) return false;
  const alike = (a.answer && b.answer) || sameList(wordsOf(a), wordsOf(b));
  if (alike && !hasWholeRules(a) && !hasWholeRules(b)) return true;
  // Clues with one solution leave no room for another rule, unless a stored answer shows that they were misread.
  const answered = (a.answer ?? b.answer)?.map((digit, cell) => digit || a.givens[cell]);
  return (await hasOneSolution(a)) && (!answered || hasOneSolution({ ...a, givens: answered }));
}

/** The first of two forms of one puzzle, with its blanks filled from the second. */
export function joined(first: Puzzle, second: Puzzle): Puzzle {
  const isFilled = (value: unknown) => (Array.isArray(value) ? value.length : value);
  const filled = Object.entries(first).filter(([, value]) => isFilled(value));
  const { setHere, ...puzzle } = { ...first, ...second, ...Object.fromEntries(filled) };
  const needsMark = hasWholeRules(first) && hasWholeRules(second) && !hasOnlyClues(puzzle);
  return withMeantCages(needsMark ? { ...puzzle, setHere } : puzzle);
}

/** The games with this key, those that have moves first. */
export const withKey = (games: GameRecord[], key: string): GameRecord[] =>
  games
    .filter(({ id }) => keyOfId(id) === key)
    .sort((a, b) => Number(b.summary.started) - Number(a.summary.started));

interface Place {
  id: string;
  saved?: GameRecord;
  /** False if the database could not be read. */
  certain: boolean;
}

/** The puzzle's saved game, trying `likelyId` first and then those in the same fog, or else an id that no other game can have. */
export async function placeFor(puzzle: Puzzle, likelyId?: string): Promise<Place> {
  const key = gameKey(puzzle);
  const { records, whole } = await listRecords('games', key);
  const fit = (game: GameRecord) =>
    2 * Number(game.id === likelyId) + Number(fogOf(game.puzzle) === fogOf(puzzle));
  const games = withKey(records, key).sort((a, b) => fit(b) - fit(a));
  for (const saved of games)
    if (await areOneGame(saved.puzzle, puzzle)) return { id: saved.id, saved, certain: whole };
  const free = whole && games.every(({ id }) => id !== key);
  return { id: free ? key : spareId(key), certain: whole };
}
