import { ChevronDown } from 'lucide-react';
import { useRef, useState, type KeyboardEvent } from 'react';
import { flushSync } from 'react-dom';
import type { Reason } from '../../src/worker/api';
import { repeatable } from './double-taps';
import { usePointing } from './pointing';
import styles from './Reasons.module.css';

const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

function ReasonItem({
  reason: { text, lit, why = [] },
  unfolded = false,
}: {
  reason: Reason;
  unfolded?: boolean;
}) {
  const [open, setOpen] = useState(unfolded);
  const item = useRef<HTMLLIElement>(null);
  const pointing = usePointing(lit);

  /** Only a line that the reader opens is scrolled to, so a proof starts at its beginning. */
  function unfold(now: boolean) {
    flushSync(() => setOpen(now));
    if (now) item.current?.scrollIntoView({ block: 'nearest' });
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const { key, currentTarget } = event;
    const step = STEPS[key];
    if (step) {
      const lines = [
        ...currentTarget.closest('[data-reasons]')!.querySelectorAll<HTMLElement>('[data-line]'),
      ];
      lines[lines.indexOf(currentTarget) + step]?.focus();
    } else if (key === 'ArrowRight' || key === 'ArrowLeft') unfold(key === 'ArrowRight');
    else return;
    event.preventDefault();
  }

  return (
    <li ref={item}>
      <div className={styles.line} {...pointing}>
        <button type="button" className={styles.text} data-line onKeyDown={onKeyDown}>
          {text}
        </button>
        {why.length > 0 && (
          <button
            type="button"
            className={styles.why}
            aria-label={`Why? ${text}`}
            aria-expanded={open}
            {...repeatable(text)}
            onClick={() => unfold(!open)}
          >
            Why?
            <ChevronDown aria-hidden />
          </button>
        )}
      </div>
      {open && why.length > 0 && <ReasonList reasons={why} />}
    </li>
  );
}

interface Props {
  reasons: readonly Reason[];
  /** Each line starts with its own reasons showing. */
  unfolded?: boolean;
}

const ReasonList = ({ reasons, unfolded }: Props) => (
  <ol className={styles.lines}>
    {reasons.map((reason, n) => (
      <ReasonItem key={`${n} ${reason.text}`} reason={reason} unfolded={unfolded} />
    ))}
  </ol>
);

/** An argument, a line at a time. Each line lights the board, and opens to its own reasons. */
export const Reasons = (props: Props) => (
  <div className={styles.reasons} data-reasons onMouseDownCapture={(event) => event.preventDefault()}>
    <ReasonList {...props} />
  </div>
);

/** A sentence that lights the board, and has no reasons to open. */
export const Remark = ({ reason: { text, lit } }: { reason: Reason }) => (
  <button
    type="button"
    className={styles.remark}
    onMouseDown={(event) => event.preventDefault()}
    {...usePointing(lit)}
  >
    {text}
  </button>
);
