import { useEffect, useState } from 'react';
import { elapsedNow, type GameStore } from './game';

/** `4:07`, or `1:04:07`. */
export function timeText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (n: number) => String(n % 60).padStart(2, '0');
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${head}:${padded(seconds)}`;
}

/** What the clock shows, kept up to date. */
export function useTimeText(game: GameStore): string {
  const [text, setText] = useState(() => timeText(elapsedNow(game.getState())));
  useEffect(() => {
    const timer = setInterval(() => setText(timeText(elapsedNow(game.getState()))), 200);
    return () => clearInterval(timer);
  }, [game]);
  return text;
}

/** Lets the clock run for as long as the caller is mounted in a visible tab. */
export function useRunningClock(game: GameStore): void {
  useEffect(() => {
    const { setWatched } = game.getState();
    const follow = () => setWatched(!document.hidden);
    follow();
    document.addEventListener('visibilitychange', follow);
    return () => {
      document.removeEventListener('visibilitychange', follow);
      setWatched(false);
    };
  }, [game]);
}
