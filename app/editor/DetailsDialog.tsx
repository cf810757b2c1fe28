import { useDeferredValue, type ChangeEvent } from 'react';
import { useStore, type StoreApi } from 'zustand';
import { rulesText } from '../../src/puzzle/rules-text';
import { allOf } from '../../src/util/words';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Note } from '../ui/Note';
import { Switch } from '../ui/Switch';
import { unknownRules } from './analysis/wording';
import styles from './dialogs.module.css';
import type { NO_DETAILS } from './edits/grid';
import { afterUpdate, withDetail, type Session } from './session';

const MOST_QUOTED = 3;

export function DetailsDialog({ store, onClose }: { store: StoreApi<Session>; onClose: () => void }) {
  const draft = useStore(store, ({ history }) => history.draft);
  const unknown = unknownRules(useDeferredValue(draft));
  const bind = (field: keyof typeof NO_DETAILS | 'finish') => ({
    value: draft[field] ?? '',
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      store.setState((session) => withDetail(session, field, target.value)),
  });
  const ours = rulesText(draft);
  /** Our wording is there to start from. */
  function replaceOurs(on: boolean) {
    const prose =
      on && !draft.prose.trim()
        ? ours.map(({ heading, text }) => `${heading}: ${text}`).join('\n\n')
        : draft.prose;
    store.setState((session) =>
      afterUpdate(session, { draft: { ...draft, prose, ownWording: on || undefined } }),
    );
  }
  return (
    <Dialog
      title="Title and rules"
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
        <Switch
          label="Use only my wording"
          description={
            draft.ownWording
              ? `Say all that a player needs of: ${allOf(ours.map(({ heading }) => heading))}.`
              : 'Otherwise yours is shown beside our wording of the rules that the puzzle uses.'
          }
          checked={!!draft.ownWording}
          onChange={replaceOurs}
        />
        {unknown.length > 0 && (
          <Note>
            The solver counts only the rules that are set on the board.{' '}
            {unknown.slice(0, MOST_QUOTED).join(' ')}
          </Note>
        )}
        <label>
          Message for the finish
          <input {...bind('finish')} />
        </label>
        <label>
          Where it was published
          <input {...bind('source')} />
        </label>
      </div>
    </Dialog>
  );
}
