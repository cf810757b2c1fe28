import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { keepFocus } from './Keypad';
import styles from './ToolRow.module.css';

interface Props<T> {
  tools: readonly { id: T; name: string; key: string; face: ReactNode }[];
  tool?: T;
  onChoose: (tool: T) => void;
  className?: string;
  /** Further buttons, at the end of the row. */
  children?: ReactNode;
}

export function ToolRow<T extends string>({ tools, tool, onChoose, className, children }: Props<T>) {
  return (
    <fieldset aria-label="Tools" className={clsx(styles.tools, className)}>
      {tools.map(({ id, name, key, face }) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === tool}
          aria-keyshortcuts={key}
          title={`${name} (${key})`}
          onMouseDown={keepFocus}
          onClick={() => onChoose(id)}
        >
          {face}
          {name}
        </button>
      ))}
      {children}
    </fieldset>
  );
}
