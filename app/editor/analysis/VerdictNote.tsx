// oxlint-disable jsx-a11y/prefer-tag-over-role -- An output element cannot hold a note's blocks.
import { useMemo } from 'react';
import type { Draft } from '../../../src/draft/draft';
import { Note } from '../../ui/Note';
import styles from './analysis.module.css';
import type { Analysis } from './use-analysis';
import { countText, unknownRules, wordingOf } from './wording';

/** While the next verdict is awaited the last stays in place, and after a moment gives way to "Checking…". */
export function VerdictNote({ verdict, ambiguity, count, draft }: Analysis & { draft: Draft }) {
  const unknown = useMemo(() => unknownRules(draft).at(0), [draft]);
  const { latest, pending, error } = verdict;
  const { tone, headline, detail } = latest
    ? wordingOf(latest)
    : { tone: error && ('warning' as const), headline: error ? 'Not checked' : '', detail: error?.message };
  const doubt = ambiguity.answer?.result === 'ambiguous' ? ambiguity.answer.text : undefined;
  const partly = unknown && ['one', 'several', 'none'].includes(latest?.result ?? '');
  const of = partly ? ' of the rules that the solver knows.' : '';
  return (
    <div role="status" aria-busy={pending} className={styles.verdict}>
      <Note tone={doubt || (partly && tone === 'success') ? 'warning' : tone} className={styles.said}>
        {verdict.answer?.result === 'several' && !count.exact ? (
          // A screen reader would announce every rise.
          <strong>
            <span aria-hidden>
              {countText(count)}
              {count.rising && '…'}
            </span>
            <span className="visually-hidden">{headline}</span>
            {of}
          </strong>
        ) : (
          <strong>
            {count.exact ? countText(count) : headline}
            {of}
          </strong>
        )}{' '}
        <span>{doubt ?? (partly && latest?.result !== 'none' ? unknown : detail)}</span>
      </Note>
      {pending && (
        <Note aria-hidden className={styles.checking}>
          <strong>Checking…</strong>
        </Note>
      )}
    </div>
  );
}
