import { clsx } from 'clsx';
import { Hourglass, X } from 'lucide-react';
import { memo, useEffect, useRef } from 'react';
import { useStore, type StoreApi } from 'zustand';
import { keepFocus } from '../../input/Keypad';
import { Button, IconButton, type ButtonProps } from '../../ui/Button';
import { repeatable } from '../../ui/double-taps';
import { TONE_ICONS } from '../../ui/Note';
import { showsProof, type Coach } from './coach';
import { formOf, mainChoiceOf, type Choice, type Message } from './message';
import { Reasons, Remark } from '../../ui/Reasons';
import styles from './Status.module.css';

function ChoiceButton({ choice, ...look }: { choice?: Choice } & ButtonProps) {
  return (
    choice && (
      <Button
        small
        onMouseDown={keepFocus}
        onClick={choice.run}
        aria-keyshortcuts={choice.key}
        title={choice.key && `${choice.label} (${choice.key})`}
        {...(choice.repeats && repeatable(choice.label))}
        {...look}
      >
        {choice.label}
      </Button>
    )
  );
}

interface Props {
  message?: Message;
  coach: StoreApi<Coach>;
  className?: string;
}

/** The page's one status region, which stays in place so that what enters it is announced. */
export const Status = memo(function Status({ message, coach, className }: Props) {
  const {
    tone = 'info',
    title,
    lines = [],
    leadsTo,
    why = [],
    busy,
    next,
    back,
    main,
    other,
  } = message ?? {};
  const { progress, proving, toggleProof, dismiss } = useStore(coach);
  const proof = showsProof({ message, proving });
  const body = useRef<HTMLDivElement>(null);
  const form = formOf(message);
  // Only a card scrolls, and to ask for it forces a layout.
  const card = form === 'card' && message;
  useEffect(() => {
    if (card) body.current?.scrollTo(0, 0);
  }, [card]);
  useEffect(() => {
    if (proof) body.current?.querySelector('[data-reasons]')?.scrollIntoView({ block: 'nearest' });
  }, [proof]);
  // A proof of one line and its conclusion says no more than the gist until that line is opened.
  const onlyRepeatsGist = why.length === 1 || (why.length === 2 && !why[1].why);
  const Icon = busy ? Hourglass : TONE_ICONS[tone];
  return (
    <div
      className={clsx(styles.status, className)}
      data-form={form}
      data-proof={proof}
      data-tone={tone}
      data-solved={!!message?.solution}
    >
      {message && <Icon aria-hidden className={styles.icon} />}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It may scroll. */}
      <div ref={body} className={styles.body} data-scrolls tabIndex={form === 'card' ? 0 : undefined}>
        {/* oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- It holds blocks. */}
        <div role="status" className={styles.text}>
          {title && <strong>{title} </strong>}
          {lines.map((line, n) => (
            <span key={n}>{line} </span>
          ))}
          {leadsTo && form === 'card' && <Remark key={leadsTo.text} reason={leadsTo} />}
          {busy && <span aria-hidden>{progress}</span>}
        </div>
        {form === 'card' && message?.controls}
        {proof && (
          <div className={styles.proof}>
            <Reasons key={title} reasons={why} unfolded={onlyRepeatsGist} />
          </div>
        )}
      </div>
      {form === 'brief' && <ChoiceButton choice={busy ? { label: 'Cancel', run: dismiss } : next} />}
      {form === 'card' && (
        <IconButton small icon={X} label="Close message" className={styles.close} onClick={dismiss} />
      )}
      {form === 'card' && (main ?? next ?? back ?? other) && (
        <div className={styles.choices}>
          {why.length > 0 && (
            <ChoiceButton
              choice={{ label: 'Why?', key: 'Y', run: toggleProof, repeats: true }}
              className={styles.why}
              aria-expanded={proof}
            />
          )}
          <ChoiceButton choice={message?.aside} variant="ghost" className={styles.why} />
          <ChoiceButton choice={other} variant="ghost" />
          <ChoiceButton choice={back} />
          <ChoiceButton choice={mainChoiceOf(message)} variant="primary" />
        </div>
      )}
    </div>
  );
});
