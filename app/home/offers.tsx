import { clsx } from 'clsx';
import { Thumbnail } from '../board/Thumbnail';
import { WorkedExample } from '../course/WorkedExample';
import { withKey } from '../game/same-clues';
import { startGame } from '../game/saved-game';
import { titleOf, type Graded } from '../library/catalogue';
import { changeSettings } from '../settings/settings';
import type { GameRecord } from '../storage/format';
import { Button, LinkButton } from '../ui/Button';
import { Envelope } from './Envelope';
import styles from './Envelope.module.css';

export function Invitation() {
  return (
    <section className={clsx(styles.envelope, styles.invitation)} aria-label="Tutorial">
      <WorkedExample kind="pigeon" large />
      <LinkButton to="/learn/start" variant="primary">
        Learn the rule
      </LinkButton>
      <p>
        Five minutes, on a small board.
        <Button small variant="ghost" onClick={() => changeSettings({ offerTutorial: false })}>
          I know it
        </Button>
      </p>
    </section>
  );
}

export function NextPuzzle({ next, games, leads }: { next: Graded; games: GameRecord[]; leads: boolean }) {
  const { id, puzzle, kind, level } = next;
  const game = withKey(games, id).at(0);
  const stamp = (
    <div className={styles.stamp} aria-hidden>
      <Thumbnail puzzle={puzzle} />
    </div>
  );
  return (
    <Envelope
      label="Next for you"
      eyebrow="Next for you"
      title={titleOf(puzzle)}
      {...{ kind, level, game, leads, stamp }}
    >
      <Button variant={leads ? 'primary' : 'secondary'} onClick={() => startGame(puzzle)}>
        {game?.summary.started ? 'Go on with it' : 'Play this one'}
      </Button>
    </Envelope>
  );
}
