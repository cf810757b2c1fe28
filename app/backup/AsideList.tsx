import { useEffect, useState } from 'react';
import { ignoreStorageError } from '../storage/writes';
import { Button } from '../ui/Button';
import { Note } from '../ui/Note';
import { titleOf } from '../library/catalogue';
import styles from './AsideList.module.css';
import { surveyAside, type Recoverable } from './bring-back';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** What restores and damage have set aside, with the way to bring it back. */
export function AsideList({ onChange }: { onChange: () => void }) {
  const [aside, setAside] = useState<Awaited<ReturnType<typeof surveyAside>>>();
  const [failed, setFailed] = useState(false);
  useEffect(() => void surveyAside().then(setAside, ignoreStorageError), []);
  if (!aside?.readable.length && !aside?.unreadable) return null;

  async function bringBack(item: Recoverable) {
    setAside(undefined);
    setFailed(!(await item.bringBack().then(() => true, ignoreStorageError)));
    setAside((await surveyAside().catch(ignoreStorageError)) ?? aside);
    onChange();
  }

  return (
    <section aria-label="Set aside" className={styles.aside}>
      <h3>Set aside</h3>
      {failed && (
        <Note tone="danger" role="alert">
          It could not be brought back: this browser’s storage is full or not answering.
        </Note>
      )}
      <ul>
        {aside.readable.map((item, n) => (
          <li key={n}>
            <div>
              <strong>{titleOf(item.puzzle)}</strong>
              <p>
                {item.kind === 'game' ? 'Another attempt' : 'Another version of a draft'}, from{' '}
                {WHEN.format(item.updated)}
              </p>
            </div>
            <Button small onClick={() => bringBack(item)}>
              {item.kind === 'game' ? 'Swap in' : 'Bring back'}
            </Button>
          </li>
        ))}
      </ul>
      {aside.unreadable > 0 && (
        <p>
          Records that are damaged, or from a newer version: {aside.unreadable}. They are kept as they are,
          and go into every backup.
        </p>
      )}
    </section>
  );
}
