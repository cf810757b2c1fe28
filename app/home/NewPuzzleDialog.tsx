import { useEffect, useState } from 'react';
import { KIND_NAMES } from '../../src/puzzle/catalogue';
import type { HumanLevel, Kind } from '../../src/puzzle/puzzle';
import { useAnswer } from '../engine/use-answer';
import { startGame } from '../game/start-game';
import { Button } from '../ui/Button';
import { Choice } from '../ui/Choice';
import { Dialog } from '../ui/Dialog';
import { Note } from '../ui/Note';
import styles from './home.module.css';
import { KIND_BLURBS, LEVEL_NAMES } from '../library/catalogue';

export function NewPuzzleDialog({ firstKind, onClose }: { firstKind: Kind; onClose: () => void }) {
  const [kind, setKind] = useState(firstKind);
  const [level, setLevel] = useState<HumanLevel>('easy');
  const [seed, setSeed] = useState<number>();
  const { answer, pending, progress, error } = useAnswer(
    'generate',
    seed === undefined ? undefined : [kind, level, seed],
  );
  useEffect(() => {
    if (answer) void startGame(answer);
  }, [answer]);

  const toggle = () => setSeed(pending ? undefined : Math.floor(Math.random() * 1e6));
  return (
    <Dialog
      title="New puzzle"
      description="Made on this device, with one solution that can be reached without guessing."
      onClose={onClose}
      actions={
        <Button variant={pending ? 'secondary' : 'primary'} onClick={toggle}>
          {pending ? 'Cancel' : 'Make it'}
        </Button>
      }
    >
      <Choice label="Kind" options={KIND_NAMES} value={kind} onChange={setKind} />
      <p className={styles.muted}>{KIND_BLURBS[kind]}</p>
      <Choice label="Level" options={LEVEL_NAMES} value={level} onChange={setLevel} />
      {pending && (
        <label className={styles.making}>
          {progress?.doing ?? 'Starting'}…
          <progress value={(progress?.of && progress.done) || undefined} max={progress?.of} />
        </label>
      )}
      {error && (
        <Note tone="danger" role="alert">
          {error.message}
        </Note>
      )}
    </Dialog>
  );
}
