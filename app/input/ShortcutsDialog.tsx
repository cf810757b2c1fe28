import { Dialog } from '../ui/Dialog';
import styles from './ShortcutsDialog.module.css';

export type Row = [keys: string[], does: string];

export const SELECTING: Row[] = [
  [['Arrows', 'WASD'], 'Move'],
  [['Shift+Arrows'], 'Extend the selection'],
  [['Ctrl+Click'], 'Add or remove a cell'],
  [['Double click'], 'Select similar cells'],
  [['Ctrl+A', 'Ctrl+I'], 'Select all, invert'],
  [['Esc'], 'Deselect'],
];

export function ShortcutsDialog({ groups, onClose }: { groups: Record<string, Row[]>; onClose: () => void }) {
  return (
    <Dialog
      wide
      title="Keyboard shortcuts"
      description="On a Mac, Cmd does what Ctrl does."
      onClose={onClose}
    >
      <div className={styles.groups}>
        {Object.entries(groups).map(([heading, rows]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <dl>
              {rows.map(([keys, does]) => (
                <div key={does}>
                  <dt>{does}</dt>
                  <dd>
                    {keys.map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
