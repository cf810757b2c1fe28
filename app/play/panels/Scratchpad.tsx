import { useEffect } from 'react';
import { useStore } from 'zustand';
import { LONGEST_SCRATCHPAD } from '../../../src/puzzle/jottings';
import { scratchpadOf, type GameStore } from '../../game/game';
import styles from './Panels.module.css';

/** A pause this long ends one undo step of typing. */
const PAUSE_MS = 1000;

export function Scratchpad({ game }: { game: GameStore }) {
  const { saveTyping } = game.getState();
  const text = useStore(game, scratchpadOf);
  useEffect(() => {
    const timer = setTimeout(saveTyping, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, saveTyping]);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeunload', saveTyping, listening);
    document.addEventListener('visibilitychange', saveTyping, listening);
    return () => {
      listening.abort();
      saveTyping();
    };
  }, [saveTyping]);
  return (
    <textarea
      aria-label="Scratchpad"
      placeholder="Your own thoughts, such as “1458 → G is 15”. Hints ignore them."
      className={styles.scratchpad}
      maxLength={LONGEST_SCRATCHPAD}
      spellCheck={false}
      value={text}
      onChange={({ target }) => game.setState({ typing: target.value })}
      onBlur={saveTyping}
      onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
    />
  );
}
