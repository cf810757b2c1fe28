import { X } from 'lucide-react';
import { create } from 'zustand';
import styles from './alerts.module.css';
import { IconButton } from './Button';
import { Note } from './Note';

/** Whether each text has been dismissed. */
const useAlerts = create<Record<string, boolean>>(() => ({}));

/** Warns the player on whatever screen they are. Once dismissed, the same text stays away until it is withdrawn. */
export const raiseAlert = (text: string): void =>
  useAlerts.setState((alerts) => ({ [text]: false, ...alerts }));

export function withdrawAlert(text: string): void {
  const { [text]: dismissed, ...rest } = useAlerts.getState();
  if (dismissed !== undefined) useAlerts.setState(rest, true);
}

export const standingAlerts = (alerts = useAlerts.getState()): string[] =>
  Object.keys(alerts).filter((text) => !alerts[text]);

export function Alerts() {
  return (
    <div className={styles.alerts}>
      {standingAlerts(useAlerts()).map((text) => (
        <Note key={text} tone="warning" role="alert" className={styles.alert}>
          {text}
          <IconButton icon={X} label="Dismiss" small onClick={() => useAlerts.setState({ [text]: true })} />
        </Note>
      ))}
    </div>
  );
}
