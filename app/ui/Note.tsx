import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ComponentProps } from 'react';
import styles from './Note.module.css';

export const TONE_ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

export type Tone = keyof typeof TONE_ICONS;

/** A message in a tinted box, with an icon so that its tone is not told by hue alone. */
export function Note({
  tone = 'info',
  className,
  children,
  ...rest
}: { tone?: Tone } & ComponentProps<'div'>) {
  const Icon = TONE_ICONS[tone];
  return (
    <div className={clsx(styles.note, className)} data-tone={tone} {...rest}>
      <Icon aria-hidden />
      <div>{children}</div>
    </div>
  );
}
