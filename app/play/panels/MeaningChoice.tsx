import { useMemo, useState } from 'react';
import { givingMeaning } from '../../../src/puzzle/choices';
import type { Motif } from '../../../src/drawings/motifs';
import { sensesOf, type Sense } from '../../../src/drawings/senses';
import { mayKeep } from '../../../src/problem/answer';
import { reviewOf } from '../../../src/problem/review';
import type { Choices, Puzzle } from '../../../src/puzzle/puzzle';
import { unique } from '../../../src/util/lists';
import { Button } from '../../ui/Button';
import styles from './Drawings.module.css';

interface Props {
  puzzle: Puzzle;
  motif: Motif;
  onChange: (choices: Choices) => void;
}

/** The number that a kind takes where the figures show none, such as a whisper's least difference. */
const typingOf = ({ figures }: Motif, sense?: Sense) =>
  figures.some(({ text }) => text) ? undefined : sense?.kind?.form.typing;

/** Lets the player say which rule a motif stands for. */
export function MeaningChoice({ puzzle, motif, onChange }: Props) {
  const { board, answer } = reviewOf(puzzle);
  const senses = useMemo(() => sensesOf(board, motif), [board, motif]);
  const [choice, setChoice] = useState({ name: '', typed: '', fault: '' });
  if (!senses.length) return null;
  const typing = typingOf(
    motif,
    senses.find(({ name }) => name === choice.name),
  );

  function take() {
    const named = sensesOf(board, motif, choice.typed).filter(({ name }) => name === choice.name);
    const isKept = ({ rules }: Sense) => !answer || rules.every((rule) => mayKeep(rule, answer, board));
    const sense = named.find(isKept);
    if (sense) return onChange(givingMeaning(puzzle, motif.key, sense.rules));
    const fault = named.length
      ? 'The setter’s answer breaks that rule, so these mean something else.'
      : 'That number does not suit this rule.';
    setChoice({ ...choice, fault });
  }

  return (
    <>
      <div className={styles.choice}>
        <select
          aria-label={`Meaning of the ${motif.name}`}
          value={choice.name}
          onChange={({ target }) => setChoice({ name: target.value, typed: '', fault: '' })}
        >
          <option value="">Say what it means…</option>
          {unique(senses.map(({ name }) => name))
            .sort()
            .map((name) => (
              <option key={name}>{name}</option>
            ))}
        </select>
        {typing && (
          <input
            aria-label={typing.label}
            title={typing.label}
            inputMode="numeric"
            maxLength={typing.length(puzzle.board)}
            placeholder={typing.usual(board)}
            value={choice.typed}
            onChange={({ target }) =>
              setChoice({ ...choice, typed: target.value.replace(/\D/g, ''), fault: '' })
            }
          />
        )}
        {choice.name && (
          <Button small onClick={take}>
            Use
          </Button>
        )}
      </div>
      {choice.fault && <small role="alert">{choice.fault}</small>}
    </>
  );
}
