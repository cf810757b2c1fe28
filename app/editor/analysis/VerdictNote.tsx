// oxlint-disable jsx-a11y/prefer-tag-over-role -- An output element cannot hold a note's blocks.
import { useMemo } from 'react';
import type { Draft } from '../../../src/draft/draft';
import { Note } from '../../ui/Note';
import styles from './analysis.module.css';
import type { OwnAnswer } from '../tools/tool';
import type { Analysis } from './use-analysis';
import { countText, fogDoubt, unknownRules, wordingOf } from './wording';

interface Props extends Analysis {
  draft: Draft;
  ownAnswer?: OwnAnswer;
}

/** What becomes of the setter's answer, or what is lost without one. */
function answerText({ draft, ownAnswer }: Props, needed: boolean): string {
  if (ownAnswer?.kept) return 'A finish is checked against your answer.';
  if (ownAnswer?.clash) return 'Your answer no longer fits, so it is left out.';
  if (draft.ownAnswer && ownAnswer?.completed) return 'Your answer is not whole, so it is left out.';
  return needed && !draft.ownAnswer ? 'Give your Answer, under More.' : '';
}

/** While the next verdict is awaited the last stays in place, and after a moment gives way to "Checking…". */
export function VerdictNote(props: Props) {
  const { verdict, ambiguity, count, draft, path, ownAnswer } = props;
  const unknown = useMemo(() => unknownRules(draft).at(0), [draft]);
  const { latest, pending, progress, error } = verdict;
  const { tone, headline, detail } = latest
    ? wordingOf(latest)
    : { tone: error && ('warning' as const), headline: error ? 'Not checked' : '', detail: error?.message };
  const doubt =
    fogDoubt(props) ?? (ambiguity.answer?.result === 'ambiguous' ? ambiguity.answer.text : undefined);
  const foggy = draft.ownFog && latest?.result === 'one' && path.answer?.end !== 'finished';
  const unproved =
    foggy && (path.pending ? 'Following it through the fog…' : 'No way through the fog was found.');
  const partly = unknown && ['one', 'several', 'none'].includes(latest?.result ?? '');
  const of = partly ? ' of the rules that the solver knows.' : '';
  const solvable = latest?.result === 'one' || latest?.result === 'several';
  const ofAnswer = solvable && answerText(props, !!partly);
  const said = partly && solvable ? unknown : unproved || (!ofAnswer && detail);
  return (
    <div role="status" aria-busy={pending} className={styles.verdict}>
      <Note
        tone={doubt || (solvable && ownAnswer?.clash) || (partly && tone === 'success') ? 'warning' : tone}
        className={styles.said}
      >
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
        <span>
          {doubt ?? (ownAnswer?.clash ? [ofAnswer, said] : [said, ofAnswer]).filter(Boolean).join(' ')}
        </span>
      </Note>
      {pending && (
        <Note aria-hidden className={styles.checking}>
          <strong>Checking…</strong>{' '}
          {progress?.of && (
            <span>
              {Math.floor((100 * progress.done) / progress.of)}% of the way to giving up. You can go on
              editing.
            </span>
          )}
        </Note>
      )}
    </div>
  );
}
