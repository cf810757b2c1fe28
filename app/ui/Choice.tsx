import { useId } from 'react';
import styles from './Choice.module.css';

interface Props<T extends string> {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  /** Each value, with what the player calls it. */
  options: Record<T, string>;
  value: T;
  onChange: (value: T) => void;
}

/** One of a few options, side by side. */
export function Choice<T extends string>({ label, hideLabel, options, value, onChange }: Props<T>) {
  const name = useId();
  return (
    <fieldset>
      <legend className={hideLabel ? 'visually-hidden' : undefined}>{label}</legend>
      <div className={styles.options}>
        {(Object.keys(options) as T[]).map((option) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
