import type { ReactNode } from 'react';
import { KIND_NAMES } from '../../src/puzzle/catalogue';
import type { HumanLevel, Kind } from '../../src/puzzle/puzzle';
import type { GameRecord } from '../storage/format';
import { LevelBadge, ProgressBadge } from './badges';
import styles from './Envelope.module.css';

interface Props {
  label: string;
  eyebrow: string;
  title: string;
  kind: Kind;
  level: HumanLevel;
  game?: GameRecord;
  /** It is the one thing that the screen leads to. */
  leads: boolean;
  stamp: ReactNode;
  children: ReactNode;
}

/** A puzzle on offer, as an airmail envelope with the grid for its stamp. */
export function Envelope({ label, eyebrow, title, kind, level, game, leads, stamp, children }: Props) {
  return (
    <section className={styles.envelope} data-plain={!leads} aria-label={label}>
      <div className={styles.address}>
        <p className={styles.eyebrow}>{eyebrow}</p>
        <h2>{title}</h2>
        <p className={styles.details}>
          <span>{KIND_NAMES[kind]}</span>
          <LevelBadge level={level} />
          <ProgressBadge game={game} />
        </p>
        <div className={styles.actions}>{children}</div>
      </div>
      {stamp}
    </section>
  );
}
