import { PencilRuler, Play } from 'lucide-react';
import type { Puzzle } from '../../src/puzzle/puzzle';
import type { Opened, SolutionCount } from '../../src/worker/api';
import { Thumbnail } from '../board/Thumbnail';
import { startDraft } from '../shell/start-draft';
import { useAnswer } from '../engine/use-answer';
import { startGame } from '../game/start-game';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Note, type Tone } from '../ui/Note';
import { titleOf } from '../ui/title';
import { contentsOf } from './contents';
import styles from './open.module.css';

const COUNTS: Record<SolutionCount, [Tone, string]> = {
  one: ['success', 'It has exactly one solution.'],
  several: [
    'warning',
    'It has several solutions as we read it. The original may have a rule that is only written in words.',
  ],
  none: ['danger', 'It has no solution as we read it. Compare what we understood with the original.'],
  unknown: ['warning', 'We could not tell how many solutions it has.'],
};

function Count({ puzzle }: { puzzle: Puzzle }) {
  const { answer = 'unknown', pending } = useAnswer('count', [puzzle]);
  const [tone, text] = pending ? (['info', 'Counting its solutions…'] as const) : COUNTS[answer];
  return (
    <Note tone={tone} aria-live="polite">
      {text}
    </Note>
  );
}

interface Props {
  opened: Opened;
  onClose: () => void;
  /** Going on takes the present page out of the history. */
  replace?: boolean;
}

/** What was understood of a puzzle, before it is played. */
export function Preview({ opened, onClose, replace }: Props) {
  const { puzzle, format, notices } = opened;
  const unknown = puzzle.unread ?? [];
  const understood = unknown.length === 0;

  return (
    <Dialog
      wide
      title={titleOf(puzzle)}
      description={[puzzle.setter && `By ${puzzle.setter}`, format].filter(Boolean).join(' · ')}
      onClose={onClose}
      actions={
        <div className={styles.ways}>
          {understood && (
            <Button variant="primary" icon={Play} onClick={() => startGame(puzzle, { notices, replace })}>
              Play
            </Button>
          )}
          <Button icon={PencilRuler} onClick={() => startDraft(puzzle, { replace })}>
            {understood ? 'Edit a copy' : 'Edit without them'}
          </Button>
        </div>
      }
    >
      <div className={styles.preview}>
        <div className={styles.picture}>
          <Thumbnail puzzle={puzzle} />
        </div>
        <div className={styles.findings}>
          <h3>What we understood</h3>
          <ul className={styles.contents}>
            {contentsOf(puzzle).map((phrase) => (
              <li key={phrase}>{phrase}</li>
            ))}
          </ul>
          {understood ? (
            <Count puzzle={puzzle} />
          ) : (
            <Note tone="danger">
              <strong>This puzzle cannot be played here.</strong> Checks and hints would be wrong without
              these constraints or drawings, which we do not know: {unknown.join(', ')}.
            </Note>
          )}
          {notices.map((notice) => (
            <Note key={notice} tone="warning">
              {notice}
            </Note>
          ))}
          {puzzle.prose && (
            <>
              <h3>The setter’s rules</h3>
              <p className={styles.prose}>{puzzle.prose}</p>
            </>
          )}
        </div>
      </div>
    </Dialog>
  );
}
