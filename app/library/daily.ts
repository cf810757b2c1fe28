import { useSyncExternalStore } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { unlisted, type Listed } from '../../src/puzzle/catalogue';
import { gameKey } from '../../src/puzzle/game-key';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { ask } from '../engine/client';
import { withKey } from '../game/same-clues';
import { storeGame } from '../game/saved-game';
import type { GameRecord } from '../storage/format';
import { dailyTitle, orderOf } from './calendar';
import { fetchList } from './catalogue';

/** The first and last dates in public/puzzles/daily, which the build looks up. */
declare const DAILY_RANGE: [string, string];

/** `YYYY-MM-DD`, where the player is. */
export const dateOf = (date: Date): string =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((n) => String(n).padStart(2, '0')).join('-');

function onTimePassing(check: () => void): () => void {
  // A timer alone will not do: it stands still while the device sleeps or the tab is frozen.
  const timer = setInterval(check, 10_000);
  document.addEventListener('visibilitychange', check);
  addEventListener('focus', check);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', check);
    removeEventListener('focus', check);
  };
}

/** The player's date, kept up to date. */
export const useToday = (): string => useSyncExternalStore(onTimePassing, () => dateOf(new Date()));

export const firstDaily = (): string => DAILY_RANGE[0];

const months = new Map<string, Promise<Record<string, Listed>>>();

/** Fetched once, unless it fails. */
function loadMonth(month: string) {
  if (!months.has(month)) {
    months.set(month, fetchList(`daily/${month}.json`));
    months.get(month)!.catch(() => months.delete(month));
  }
  return months.get(month)!;
}

const isListed = (date: string) => date >= DAILY_RANGE[0] && date <= DAILY_RANGE[1];

const made = new Map<string, Puzzle>();

/** From the list, or else from the generator, which takes seconds. */
async function puzzleFor(date: string, signal?: AbortSignal): Promise<Puzzle> {
  if (isListed(date)) return unlisted((await loadMonth(date.slice(0, 7)))[date]);
  if (!made.has(date))
    made.set(date, { ...(await ask('generate', orderOf(date), { signal })), title: dailyTitle(date) });
  return made.get(date)!;
}

async function dailyGames(date: string, games: GameRecord[]): Promise<GameRecord[]> {
  const marked = games.filter(({ daily }) => daily === date);
  const title = dailyTitle(date);
  // A daily can also come by a link. Only then is it worth making a puzzle to compare with.
  const byKey = isListed(date) || games.some(({ puzzle, daily }) => !daily && puzzle.title === title);
  return byKey ? [...withKey(games, gameKey(await puzzleFor(date))), ...marked] : marked;
}

/** The player's game of the date's daily. If there are several, one that was solved. */
export async function dailyGame(date: string, games: GameRecord[]): Promise<GameRecord | undefined> {
  const own = await dailyGames(date, games);
  return own.find(({ summary }) => summary.bestTime !== undefined) ?? own.at(0);
}

/** One that the player has started stays theirs, whatever a later release would make of the date. */
export const loadDaily = async (
  date: string,
  game: GameRecord | undefined,
  signal: AbortSignal,
): Promise<Puzzle> => game?.puzzle ?? puzzleFor(date, signal);

export const startDaily = async (date: string, puzzle: Puzzle): Promise<void> =>
  navigate(`/play/${await storeGame(puzzle, { daily: date })}`);
