import type { Draft } from '../../../src/draft/draft';
import { cagesOfRule } from '../../../src/puzzle/cages';
import { allOf } from '../../../src/util/words';
import type { LoopTotals } from '../../../src/worker/api';
import { useAnswer } from '../../engine/use-answer';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import type { Update } from '../tools/tool';
import styles from './analysis.module.css';
import { awaited } from './wording';

interface Props {
  draft: Draft;
  /** The loop's declaration, by index. */
  rule: number;
  act: (update: Update) => void;
  onClose: () => void;
}

const MOST_NAMED = 12;

function summaryOf({ possible, undecided }: LoopTotals): string {
  if (!possible.length) return 'No one loop was found to close through all these cages.';
  const [least, most] = [possible[0].total, possible[possible.length - 1].total];
  const doubts = undecided.length > MOST_NAMED ? `${undecided.length} others` : allOf(undecided);
  const span =
    least === most
      ? `It can only total ${least}.`
      : `It can total from ${least} to ${most}. A total near either end tells the player most.`;
  return undecided.length
    ? `The totals found run from ${least} to ${most}. The search gave up on ${doubts}.`
    : span;
}

export function TotalsDialog({ draft, rule, act, onClose }: Props) {
  const first = useAnswer('loopTotals', [draft, rule]);
  const second = useAnswer(
    'loopTotals',
    first.answer?.undecided.length ? [draft, rule, first.answer] : undefined,
  );
  const totals = second.answer ?? first.answer;
  const cages = cagesOfRule(draft, rule);
  const present = cages.find(({ label }) => label)?.label?.total;
  function choose({ total, ...rewrite }: LoopTotals['possible'][number]) {
    act({ draft: { ...draft, ...rewrite }, notice: `Labelled ${cages.length}-${total}.` });
    onClose();
  }
  return (
    <Dialog title="The loop’s total" onClose={onClose} actions={<Button onClick={onClose}>Cancel</Button>}>
      <p aria-live="polite" aria-busy={first.pending || second.pending} className={styles.summary}>
        {awaited(first) ?? awaited(second) ?? (totals && summaryOf(totals))}
      </p>
      <div className={styles.totals}>
        {totals?.possible.map((found) => (
          <Button key={found.total} aria-pressed={found.total === present} onClick={() => choose(found)}>
            {found.total}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
