import { useState } from 'react';
import type { Explanation } from '../../../src/worker/api';
import { keepFocus } from '../../input/Keypad';
import { Button } from '../../ui/Button';
import { Reasons } from '../../ui/Reasons';
import styles from './analysis.module.css';
import type { Marked } from './BreakInDesigner';
import { Remedy, reveal } from './Offer';
import type { Analysis } from './use-analysis';
import { levelName } from './wording';

interface Props {
  path: Explanation;
  step: Analysis['step'];
  onDesign: (marked: Marked) => void;
}

/** Every step, with those that set the level marked. The chosen one opens to its reasoning. */
export function SolvingPath({ path: { steps, level }, step, onDesign }: Props) {
  const [all, setAll] = useState(true);
  const isHardest = (index: number) => level !== 'easy' && steps[index].level === level;
  const shown = [...steps.keys()].filter((index) => all || level === 'easy' || isHardest(index));
  return (
    <>
      {level !== 'easy' && (
        <Button small aria-pressed={!all} onMouseDown={keepFocus} onClick={() => setAll(!all)}>
          Only the hardest steps
        </Button>
      )}
      <ol aria-label="Solving path" className={styles.path}>
        {shown.map((index) => {
          const { technique, name, text, why } = steps[index];
          const chosen = index === step.index;
          return (
            <li key={index} ref={chosen ? reveal : undefined} data-hardest={isHardest(index)}>
              <button
                type="button"
                aria-current={chosen}
                onMouseDown={keepFocus}
                onClick={() => step.choose(index)}
              >
                <span>{index + 1}</span> <span>{name}</span>{' '}
                {steps[index].level !== 'easy' && <small>{levelName(steps[index].level)}</small>}
              </button>
              {chosen && (
                <div className={styles.reasoning}>
                  <p>{text}</p>
                  {why.length > 0 && <Reasons reasons={why} />}
                  {(!steps[index].place.length || steps[index].because.cages.length > 0) && (
                    <Remedy
                      onClick={() =>
                        onDesign({
                          technique,
                          name,
                          cell: steps
                            .slice(index)
                            .flatMap(({ place }) => place)
                            .at(0)?.cell,
                        })
                      }
                    >
                      Make this the way in
                    </Remedy>
                  )}
                </div>
              )}
            </li>
          );
        })}
      </ol>
    </>
  );
}
