import { useEffect, useEffectEvent, useState } from 'react';
import { useStore } from 'zustand';
import { jotsOf, LONGEST_SCRATCHPAD } from '../../../src/puzzle/jottings';
import type { Game, GameStore } from '../../game/game';
import styles from './Panels.module.css';

/** A pause this long ends one undo step of typing. */
const PAUSE_MS = 1000;

export const scratchpadOf = ({ jottings }: Game): string => jotsOf(jottings, 'scratchpad').at(0)?.text ?? '';

export function Scratchpad({ game }: { game: GameStore }) {
  const saved = useStore(game, scratchpadOf);
  const [typing, setTyping] = useState<string>();
  function save() {
    if (typing !== undefined && typing !== scratchpadOf(game.getState()))
      game.getState().edit([{ jot: { type: 'scratchpad', text: typing } }]);
    setTyping(undefined);
  }
  const saveLatest = useEffectEvent(save);
  useEffect(() => {
    if (typing === undefined) return;
    const timer = setTimeout(saveLatest, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typing]);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeunload', saveLatest, listening);
    document.addEventListener('visibilitychange', saveLatest, listening);
    return () => {
      listening.abort();
      saveLatest();
    };
  }, []);
  return (
    <textarea
      aria-label="Scratchpad"
      placeholder="Your own thoughts, such as “1458 → G is 15”. Hints ignore them."
      className={styles.scratchpad}
      maxLength={LONGEST_SCRATCHPAD}
      spellCheck={false}
      value={typing ?? saved}
      onChange={({ target }) => setTyping(target.value)}
      onBlur={save}
      onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
    />
  );
}
