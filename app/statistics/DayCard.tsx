import { Copy } from 'lucide-react';
import { useState } from 'react';
import { KIND_NAMES } from '../../src/puzzle/catalogue';
import { Thumbnail } from '../board/Thumbnail';
import { startGame } from '../game/start-game';
import { LevelBadge, ProgressBadge } from '../home/badges';
import { dateText } from '../record/dates';
import type { Day, DayState } from '../record/days';
import { copyResult } from '../record/result-line';
import { Button } from '../ui/Button';
import styles from './Calendar.module.css';

const WAYS_IN: Partial<Record<DayState, string>> = { untouched: 'Play', begun: 'Continue' };

export function DayCard({ day: { date, daily, game, state, finish } }: { day: Day }) {
  const { puzzle } = daily;
  const [said, setSaid] = useState('');
  async function copy(elapsed: number, hintsUsed: number) {
    const { copied, line } = await copyResult({ puzzle, elapsed, hintsUsed, attempt: 0 });
    setSaid(`${copied ? 'Copied' : 'Copy this by hand'}: ${line}`);
  }
  return (
    <section className={styles.card} aria-label="Chosen day">
      <div className={styles.picture}>
        <Thumbnail puzzle={puzzle} />
      </div>
      <div className={styles.about}>
        <h3>{dateText(date, { weekday: 'long', day: 'numeric', month: 'long' })}</h3>
        <p className={styles.details}>
          <span>{KIND_NAMES[daily.kind]}</span>
          <LevelBadge level={daily.level} />
          <ProgressBadge game={game} />
        </p>
        <div className={styles.buttons}>
          <Button variant={WAYS_IN[state] ? 'primary' : 'secondary'} onClick={() => startGame(puzzle)}>
            {WAYS_IN[state] ?? 'Open'}
          </Button>
          {finish && (
            <Button icon={Copy} onClick={() => copy(finish.time, finish.hints)}>
              Copy result
            </Button>
          )}
        </div>
        <output>{said}</output>
      </div>
    </section>
  );
}
