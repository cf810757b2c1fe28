import { Switch as Radix } from 'radix-ui';
import { useId } from 'react';
import styles from './Switch.module.css';

interface Props {
  label: string;
  description?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, description, checked, onChange }: Props) {
  const id = useId();
  const descriptionId = description && `${id}-description`;
  return (
    <div className={styles.row}>
      <div>
        <label htmlFor={id}>{label}</label>
        {description && <p id={descriptionId}>{description}</p>}
      </div>
      <Radix.Root
        id={id}
        aria-describedby={descriptionId}
        className={styles.track}
        checked={checked}
        onCheckedChange={onChange}
      >
        <Radix.Thumb className={styles.thumb} />
      </Radix.Root>
    </div>
  );
}
