// Puzzles with the same clues share a key, yet may differ in what was not read: an empty grid under two sets of
// drawings is two puzzles. This decides when they are one game, and what that game then says of itself.
import { isClue } from '../../src/kinds/registry';
import { gameKey } from '../../src/puzzle/game-key';
import { statedRules, withMeantCages } from '../../src/puzzle/meanings';
import type { Meaning, Puzzle } from '../../src/puzzle/puzzle';
import { ascending, sameList } from '../../src/util/lists';
import { ask } from '../engine/client';
import { keyOfId, spareId, type GameRecord } from '../storage/format';
import { listRecords } from '../storage/records';

/** Enough to prove nearly any published puzzle unique, with no wait. */
export const QUICK_NODES = 20_000;

const hasOnlyClues = ({ prose, answer, unread, drawings }: Puzzle) =>
  !prose && !answer && !unread?.length && !drawings;

const hasWholeRules = (puzzle: Puzzle) => !!puzzle.setHere || hasOnlyClues(puzzle);

const wordsOf = ({ title, prose, unread = [] }: Puzzle) => [title, prose, ...unread];

const fogOf = ({ fog }: Puzzle) => JSON.stringify(fog && [ascending(fog.lit), fog.triggers]);

const hasOneSolution = async (puzzle: Puzzle) =>
  (await ask('count', [puzzle, QUICK_NODES]).catch(() => 'unknown')) === 'one';

const restsOnRules = async (puzzle: Puzzle) =>
  (await ask('basis', [puzzle, QUICK_NODES]).catch(() => 'none')) === 'rules';

/** Whether a saved game and another puzzle with its clues would play alike and give the same verdicts. When in doubt they are two games. */
async function areOneGame({ puzzle: a, summary }: GameRecord, b: Puzzle): Promise<boolean> {
  // A saved game with no fog and no answer may come from the first release, which dropped both.
  if ((a.fog || a.answer) && fogOf(a) !== fogOf(b)) return false;
  // Other words may be other rules. Under the same title they are a correction, unless a solve already rests on the old.
  const corrected = a.title === b.title && !summary.solved && summary.bestTime === undefined;
  const mayDiffer = a.prose !== b.prose && !corrected && !(a.answer && b.answer);
  if (mayDiffer && !((await restsOnRules(a)) && (await restsOnRules(b)))) return false;
  if (hasWholeRules(a) && hasWholeRules(b)) return true;
  if (a.answer && b.answer && !sameList(a.answer, b.answer)) return false;
  const alike = (a.answer && b.answer) || sameList(wordsOf(a), wordsOf(b));
  if (alike && !hasWholeRules(a) && !hasWholeRules(b)) return true;
  // Clues with one solution leave no room for another rule, unless a stored answer shows that they were misread.
  const answered = (a.answer ?? b.answer)?.map((digit, cell) => digit || a.givens[cell]);
  return (
    (await hasOneSolution(a)) &&
    (await hasOneSolution(b)) &&
    (!answered || hasOneSolution({ ...a, givens: answered }))
  );
}

/** The first of two forms of one puzzle, with its blanks filled from the second. */
export function joined(first: Puzzle, second: Puzzle): Puzzle {
  const isFilled = (value: unknown) => (Array.isArray(value) ? value.length : value);
  const filled = Object.entries(first).filter(([, value]) => isFilled(value));
  const { setHere, ...puzzle } = { ...first, ...second, ...Object.fromEntries(filled) };
  const needsMark = hasWholeRules(first) && hasWholeRules(second) && !hasOnlyClues(puzzle);
  return withMeantCages(needsMark ? { ...puzzle, setHere } : puzzle);
}

export const isChosen = ({ off, byPlayer }: Meaning): boolean => !!(off ?? byPlayer);

/** The new readings, but for drawings and rules that the player has decided on. Cages stay, so that notes keep their sense. */
function meaningsAfter(saved: Puzzle, opened: Puzzle): Meaning[] | undefined {
  const subjectOf = ({ motif, rules }: Meaning) => motif ?? rules[0].kind;
  const textOf = ({ rules }: Meaning) => JSON.stringify(rules);
  const chosen = saved.meanings?.filter(isChosen) ?? [];
  const read =
    opened.meanings?.filter((meaning) => !chosen.map(subjectOf).includes(subjectOf(meaning))) ?? [];
  const kept = [...chosen, ...read];
  const cages = (saved.meanings ?? [])
    .filter((meaning) => !isClue(meaning.rules[0]) && !kept.map(textOf).includes(textOf(meaning)))
    .map((meaning): Meaning => ({ ...meaning, off: true }));
  return kept.length + cages.length ? [...kept, ...cages] : undefined;
}

/** What a saved game plays once its puzzle is opened again: the new words and readings, under the player's choices. */
export function reopened(saved: Puzzle, opened: Puzzle): Puzzle {
  // A bare grid is no correction of a puzzle's words.
  if (!opened.setHere && !opened.title && !opened.setter && !opened.prose) return joined(saved, opened);
  const answer = opened.answer ?? (opened.setHere ? undefined : saved.answer);
  const { title, setter, prose, source, confirmed } = saved;
  return withMeantCages({
    ...opened,
    source:
      opened.source || (title === opened.title && setter === opened.setter && !opened.setHere ? source : ''),
    rules: [...statedRules(opened), ...saved.rules.filter((rule) => !statedRules(saved).includes(rule))],
    answer,
    meanings: meaningsAfter(saved, opened),
    off: saved.off ?? opened.off,
    confirmed: prose === opened.prose ? confirmed : undefined,
  });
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
export async function placeFor(puzzle: Puzzle, likelyId?: string, testPlay = false): Promise<Place> {
  const key = gameKey(puzzle);
  const { records, whole } = await listRecords('games', key);
  const fit = (game: GameRecord) =>
    2 * Number(game.id === likelyId) + Number(fogOf(game.puzzle) === fogOf(puzzle));
  const games = withKey(records, key).sort((a, b) => fit(b) - fit(a));
  for (const saved of games)
    // A test-play is of the draft alone, so it takes nothing from a real game, and changes none.
    if (testPlay ? saved.testPlay : await areOneGame(saved, puzzle))
      return { id: saved.id, saved, certain: whole };
  const free = whole && games.every(({ id }) => id !== key);
  return { id: free ? key : spareId(key), certain: whole };
}

/** The puzzle as its game would have it. */
export async function puzzleToPlay(opened: Puzzle): Promise<Puzzle> {
  const { saved } = await placeFor(opened);
  return saved ? reopened(saved.puzzle, opened) : opened;
}
