// oxlint-disable jsx-a11y/prefer-tag-over-role -- An output element cannot hold a note's blocks.
import { Note } from '../../ui/Note';
import styles from './analysis.module.css';
import type { Analysis } from './use-analysis';
import { countText, wordingOf } from './wording';

/** While the next verdict is awaited the last stays in place, and after a moment gives way to "Checking…". */
export function VerdictNote({ verdict, ambiguity, count }: Analysis) {
  const { latest, pending, error } = verdict;
  const { tone, headline, detail } = latest
    ? wordingOf(latest)
    : { tone: error && ('warning' as const), headline: error ? 'Not checked' : '', detail: error?.message };
  const doubt = ambiguity.answer?.result === 'ambiguous' ? ambiguity.answer.text : undefined;
  return (
    <div role="status" aria-busy={pending} className={styles.verdict}>
      <Note tone={doubt ? 'warning' : tone} className={styles.said}>
        {verdict.answer?.result === 'several' && !count.exact ? (
          // A screen reader would announce every rise.
          <strong>
            <span aria-hidden>
              {countText(count)}
              {count.rising && '…'}
            </span>
            <span className="visually-hidden">{headline}</span>
          </strong>
        ) : (
          <strong>{count.exact ? countText(count) : headline}</strong>
        )}{' '}
        <span>{doubt ?? detail}</span>
      </Note>
      {pending && (
        <Note aria-hidden className={styles.checking}>
          <strong>Checking…</strong>
        </Note>
      )}
    </div>
  );
}
