import { Fragment, useEffect, useRef, useState } from 'react';
import { setText, type DigitSet } from '../../../src/grid/digits';
import type { CageId } from '../../../src/puzzle/cages';
import { useAnswer } from '../../engine/use-answer';
import type { PuzzleInPlay } from '../../input/entry';
import { Button } from '../../ui/Button';
import { Note } from '../../ui/Note';
import { Reasons } from '../../ui/Reasons';
import { Fold } from './Fold';
import styles from './Panels.module.css';

interface Props extends PuzzleInPlay {
  cage: CageId;
}

function WhyNot({ puzzle, position, cage, set }: Props & { set: DigitSet }) {
  const { answer, error } = useAnswer('whyNotSet', [puzzle, position, cage, set]);
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    item.current?.scrollIntoView({ block: 'nearest' });
  }, [answer]);
  return (
    <li ref={item} className={styles.answer} aria-live="polite">
      {error && <Note tone="danger">{error.message}</Note>}
      {answer?.result === 'ruled-out' && <Reasons reasons={answer.why} unfolded />}
    </li>
  );
}

/** The sets that a cage could have on paper and cannot have here. Each opens to its proof. */
export function RuledOut({ sets, ...props }: Props & { sets: DigitSet[] }) {
  const [asked, setAsked] = useState<DigitSet>();
  return (
    <Fold title="Why not this set?" aside={`${sets.length} ruled out`}>
      <ul className={styles.row}>
        {sets.map((set) => (
          <Fragment key={set}>
            <li>
              <Button
                small
                className={styles.pick}
                aria-label={`Why not ${setText(set)}?`}
                aria-pressed={set === asked}
                onClick={() => setAsked(set === asked ? undefined : set)}
              >
                {setText(set)}
              </Button>
            </li>
            {set === asked && <WhyNot {...props} set={set} />}
          </Fragment>
        ))}
      </ul>
    </Fold>
  );
}
