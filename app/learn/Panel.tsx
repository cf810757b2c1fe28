import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '../ui/Button';
import styles from './Panel.module.css';

interface Props {
  step: { title: string; text: string; task: string };
  /** A word beside the title. */
  tag?: string;
  state: 'waiting' | 'wrong' | 'right';
  reply?: string;
  children?: ReactNode;
}

/** What a step says: its teaching and task, then the reply to the player's try. */
export function Panel({ step: { title, text, task }, tag, state, reply, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (state === 'waiting' && document.activeElement === document.body) heading.current?.focus();
  }, [state]);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It may scroll, so keys must reach it.
    <section className={styles.panel} data-state={state} aria-label="Lesson" tabIndex={0}>
      <header>
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {tag && <span>{tag}</span>}
      </header>
      <p className={styles.text}>{text}</p>
      <p className={styles.task}>{task}</p>
      <p className={styles.reply} aria-live="polite">
        {state === 'wrong' && <strong>Not yet. </strong>}
        {reply}
      </p>
      {children}
    </section>
  );
}

export interface Way {
  label: string;
  go: () => void;
}

/** The ways on from a finished step. The last is the main one, and takes the focus. */
export function WayButtons({ ways }: { ways: Way[] }) {
  const main = useRef<HTMLButtonElement>(null);
  useEffect(() => main.current?.focus({ focusVisible: false }), []);
  return (
    <div className={styles.ways}>
      {ways.map(({ label, go }, n) => (
        <Button key={n} onClick={go} {...(n === ways.length - 1 && { ref: main, variant: 'primary' })}>
          {label}
        </Button>
      ))}
    </div>
  );
}
