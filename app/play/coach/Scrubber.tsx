import { Hourglass, Lightbulb, Pause, Play, X, type LucideIcon } from 'lucide-react';
import { useEffect, useState } from 'react';
import { counted } from '../../../src/util/words';
import { MOMENTS, type ReplayFrame, type Moment } from '../../game/replay';
import { keepFocus } from '../../input/Keypad';
import { IconButton } from '../../ui/Button';
import styles from './Scrubber.module.css';

const ICONS: Record<Moment, LucideIcon> = { stall: Hourglass, slip: X, hint: Lightbulb };

const FRAME_MS = 250;

/** Long enough to read what is said of a marked frame. */
const MARKED_FRAME_MS = 1200;

function Mark({ moment, left }: { moment: Moment; left?: string }) {
  const Icon = ICONS[moment];
  return <Icon aria-hidden className={styles[moment]} style={{ left }} />;
}

interface Props {
  frames: readonly ReplayFrame[];
  at: number;
  caption: string;
  onSeek: (at: number) => void;
}

export function Scrubber({ frames, at, caption, onSeek }: Props) {
  const last = frames.length - 1;
  const [playing, setPlaying] = useState(false);
  if (playing && at === last) setPlaying(false);
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => onSeek(at + 1), frames[at].moments.length ? MARKED_FRAME_MS : FRAME_MS);
    return () => clearTimeout(timer);
  }, [playing, frames, at, onSeek]);

  function togglePlaying() {
    if (at === last) onSeek(0);
    setPlaying(!playing);
  }

  const countOf = (moment: Moment) => frames.filter(({ moments }) => moments.includes(moment)).length;
  return (
    <div className={styles.scrubber}>
      <IconButton
        small
        icon={playing ? Pause : Play}
        label={playing ? 'Stop' : 'Play'}
        onMouseDown={keepFocus}
        onClick={togglePlaying}
      />
      <div className={styles.track}>
        <div className={styles.marks}>
          {frames.flatMap(({ moments }, n) =>
            moments.map((moment) => (
              <Mark key={`${n} ${moment}`} moment={moment} left={`${(100 * n) / last}%`} />
            )),
          )}
        </div>
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={`${at} of ${last}`}
          max={last}
          value={at}
          onChange={({ target }) => {
            setPlaying(false);
            onSeek(target.valueAsNumber);
          }}
        />
      </div>
      <p aria-live={playing ? 'off' : 'polite'}>{caption}</p>
      <p className={styles.legend}>
        {MOMENTS.filter(countOf).map((moment) => (
          <span key={moment}>
            <Mark moment={moment} /> {counted(countOf(moment), moment)}
          </span>
        ))}
      </p>
    </div>
  );
}
