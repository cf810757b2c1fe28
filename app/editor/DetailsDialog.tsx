import { useDeferredValue, type ChangeEvent } from 'react';
import { useStore, type StoreApi } from 'zustand';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Note } from '../ui/Note';
import { unknownRules } from './analysis/wording';
import styles from './dialogs.module.css';
import type { NO_DETAILS } from './edits/grid';
import { withDetail, type Session } from './session';

const MOST_QUOTED = 3;

export function DetailsDialog({ store, onClose }: { store: StoreApi<Session>; onClose: () => void }) {
  const draft = useStore(store, ({ history }) => history.draft);
  const unknown = unknownRules(useDeferredValue(draft));
  const bind = (field: keyof typeof NO_DETAILS) => ({
    value: draft[field],
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      store.setState((session) => withDetail(session, field, target.value)),
  });
  return (
    <Dialog
      title="Title and rules"
      description="Players always see our wording of the rules that the puzzle uses. Yours is shown beside it."
      onClose={onClose}
      actions={
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      <div className={styles.fields}>
        <label>
          Title
          <input {...bind('title')} />
        </label>
        <label>
          Setter
          <input {...bind('setter')} />
        </label>
        <label>
          Rules
          <textarea rows={5} {...bind('prose')} />
        </label>
        {unknown.length > 0 && (
          <Note>
            The solver counts only the rules that are set on the board.{' '}
            {unknown.slice(0, MOST_QUOTED).join(' ')}
          </Note>
        )}
        <label>
          Where it was published
          <input {...bind('source')} />
        </label>
      </div>
    </Dialog>
  );
}
