import { ChevronDown, TriangleAlert } from 'lucide-react';
import { counted } from '../../../src/util/words';
import styles from './Notices.module.css';

/** One line until it is opened, however much there is to say, so that the rules stay in view. */
export function Notices({ notices }: { notices: string[] }) {
  if (!notices.length) return null;
  return (
    <details className={styles.notices} data-tone="warning">
      <summary>
        <TriangleAlert aria-hidden />
        <strong>{counted(notices.length, 'notice')}</strong>
        <span aria-hidden data-first={notices[0]} />
        <ChevronDown aria-hidden />
      </summary>
      {notices.map((notice) => (
        <p key={notice}>{notice}</p>
      ))}
    </details>
  );
}
