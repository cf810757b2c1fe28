import { useState, type ReactNode } from 'react';
import { cellName } from '../../../src/grid/board';
import type { Puzzle } from '../../../src/puzzle/puzzle';
import { withGivens } from '../../../src/puzzle/givens';
import { useAnswer } from '../../engine/use-answer';
import { keepFocus } from '../../input/Keypad';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { ErrandButton } from '../ErrandButton';
import type { Outcome } from '../tools/tool';
import type { Errands } from '../use-errands';
import styles from './analysis.module.css';
import type { Analysis } from './use-analysis';
import { VIEWS, type View } from './views';
import { awaited, captionOf, cellsText, drawingText, levelText, wordingOf } from './wording';

interface Props {
  puzzle: Puzzle;
  analysis: Analysis;
  view: View;
  onView: (view: View) => void;
  errands: Errands;
  act: (outcome: Outcome) => void;
}

interface FindingProps {
  name: string;
  text: string;
  /** The setter asked for it, so a screen reader says it. */
  live?: boolean;
  children?: ReactNode;
}

function Finding({ name, text, live, children }: FindingProps) {
  return (
    <li>
      <h2>{name}</h2>
      <p aria-live={live ? 'polite' : undefined}>{text}</p>
      {children && <div className={styles.remedies}>{children}</div>}
    </li>
  );
}

function Uniqueness({ puzzle, errands, act }: Props) {
  const [askedOf, setAskedOf] = useState<Puzzle>();
  const suggestion = useAnswer('suggestGiven', askedOf === puzzle ? [puzzle] : undefined);
  const given = suggestion.answer;
  const named = given && `${given.digit} in ${cellName(puzzle.board, given.cell)}`;
  const advice = given
    ? `${named} ${given.unique ? 'leaves one solution' : 'narrows it down, but no one given was found to be enough'}.`
    : 'Add givens one by one, or all that it needs at once.';
  const add = () =>
    given && act({ puzzle: withGivens(puzzle, [given]), selection: [given.cell], notice: `Added ${named}.` });
  return (
    <Finding live name="Towards one solution" text={awaited(suggestion) ?? advice}>
      <Button small onMouseDown={keepFocus} onClick={given ? add : () => setAskedOf(puzzle)}>
        {given ? `Add ${named}` : 'Suggest a given'}
      </Button>
      <ErrandButton errands={errands} errand="unique" />
    </Finding>
  );
}

function Redundancy({ puzzle, analysis, act }: Props) {
  const { redundant = [], undecided = [] } = analysis.redundant.answer ?? {};
  const [cell] = redundant;
  const found = redundant.length
    ? `Ringed: ${cellsText(puzzle, redundant)}. Any one can go; two together may not.`
    : !undecided.length && 'None: every given is needed.';
  const text = [found, undecided.length && `The search gave up on ${cellsText(puzzle, undecided)}.`];
  const remove = () =>
    act({ puzzle: withGivens(puzzle, [{ cell, digit: 0 }]), selection: [cell], notice: 'Given removed.' });
  return (
    <Finding name="Redundant givens" text={awaited(analysis.redundant) ?? text.filter(Boolean).join(' ')}>
      {redundant.length > 0 && (
        <Button small onMouseDown={keepFocus} onClick={remove}>
          Remove the given in {cellName(puzzle.board, cell)}
        </Button>
      )}
    </Finding>
  );
}

export function AnalysisPanel(props: Props) {
  const { puzzle, analysis, view, onView, errands } = props;
  // The last verdict holds the findings in place, and with them the focus, until the next one comes.
  const verdict = analysis.verdict.latest;
  const result = verdict?.result;
  const solvable = result === 'one' || result === 'several';
  const faults = verdict?.result === 'none' ? verdict.conflicts : [];
  return (
    <>
      <Choice label="Show on the board" hideLabel options={VIEWS} value={view} onChange={onView} />
      <p className={styles.caption}>{captionOf(puzzle, analysis, view)}</p>
      <ul className={styles.findings}>
        {faults.map(({ rule, text }, n) => (
          <Finding key={n} name={rule} text={text} />
        ))}
        {verdict?.result === 'draft' && <Finding name="The loop" text={wordingOf(verdict).detail} />}
        {(result === 'several' || result === 'unknown') && <Uniqueness {...props} />}
        {result === 'one' && (
          <Finding name="Level" text={levelText(analysis)}>
            {analysis.level.answer !== 'easy' && <ErrandButton errands={errands} errand="ease" />}
          </Finding>
        )}
        {result === 'one' && puzzle.rules.some((rule) => rule.kind !== 'killer') && (
          <Finding name="Drawing" text={drawingText(analysis)} />
        )}
        {solvable && puzzle.givens.some(Boolean) && <Redundancy {...props} />}
      </ul>
    </>
  );
}
