import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link } from 'wouter';
import styles from './Button.module.css';

interface Look {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  small?: boolean;
  icon?: LucideIcon;
  className?: string;
}

const classesOf = ({ variant = 'secondary', small, className }: Look) =>
  clsx(styles.button, styles[variant], small && styles.small, className);

export type ButtonProps = Look & ComponentProps<'button'>;

/** A toggle shows that it is on through `aria-pressed`. */
export function Button({ variant, small, className, icon: Icon, children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={classesOf({ variant, small, className })} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ label, className, ...rest }: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <Button
      variant="ghost"
      aria-label={label}
      title={label}
      className={clsx(styles.square, className)}
      {...rest}
    />
  );
}

/** A link to one of the app's routes that looks like a button. */
export function LinkButton({ to, icon: Icon, children, ...look }: Look & { to: string; children: string }) {
  return (
    <Link to={to} className={classesOf(look)}>
      {Icon && <Icon aria-hidden />}
      {children}
    </Link>
  );
}
