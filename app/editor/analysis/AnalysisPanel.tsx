import { useState, type ReactNode } from 'react';
import type { Draft } from '../../../src/draft/draft';
import { withPartners } from '../../../src/draft/symmetry';
import { cellName } from '../../../src/grid/board';
import { digitIn } from '../../../src/grid/digits';
import { cagesOf, hasClueCell } from '../../../src/puzzle/cages';
import { withGivens } from '../../../src/puzzle/givens';
import { allOf } from '../../../src/util/words';
import { useAnswer } from '../../engine/use-answer';
import { keepFocus } from '../../input/Keypad';
import { Button, type ButtonProps } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { removeGivens } from '../edits/grid';
import type { Update } from '../tools/tool';
import styles from './analysis.module.css';
import { SolvingPath } from './SolvingPath';
import type { Analysis } from './use-analysis';
import { WorkerEditButton, type WorkerEdits } from './worker-edits';
import { VIEWS, type View } from './views';
import { awaited, captionOf, cellsText, clashText, drawingText, levelText } from './wording';

interface Props {
  draft: Draft;
  analysis: Analysis;
  view: View;
  onView: (view: View) => void;
  edits: WorkerEdits;
  act: (update: Update) => void;
}

const Remedy = (props: ButtonProps) => <Button small onMouseDown={keepFocus} {...props} />;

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

function Uniqueness({ draft, analysis, edits, act }: Props) {
  const [askedOf, setAskedOf] = useState<Draft>();
  const suggestion = useAnswer('suggestGiven', askedOf === draft ? [draft] : undefined);
  const { givens = [], unique } = suggestion.answer ?? {};
  const named = allOf(givens.map(({ cell, digit }) => `${digitIn(digit)} in ${cellName(draft.board, cell)}`));
  const advice = givens.length
    ? `Adding ${named} ${unique ? 'leaves one solution' : 'narrows it down, but is not enough'}.`
    : 'Add givens one by one, or all that it needs at once.';
  const add = () =>
    act({
      draft: withGivens(draft, givens),
      selection: givens.map(({ cell }) => cell),
      notice: `Added ${named}.`,
    });
  const { count, verdict } = analysis;
  return (
    <Finding live name="Towards one solution" text={awaited(suggestion) ?? advice}>
      <Remedy onClick={givens.length ? add : () => setAskedOf(draft)}>
        {givens.length ? `Add ${givens.length > 1 ? `these ${givens.length}` : named}` : 'Suggest a given'}
      </Remedy>
      <WorkerEditButton edits={edits} edit="unique" />
      {verdict.latest?.result === 'several' && !count.exact && (
        <Remedy onClick={count.toggle}>
          {count.rising || verdict.pending ? 'Stop counting' : 'Count on'}
        </Remedy>
      )}
    </Finding>
  );
}

function Difficulty({ analysis, onView, edits }: Props) {
  const { path, step } = analysis;
  const { steps = [], level } = path.answer ?? {};
  function showWhy() {
    step.choose(steps.findIndex((each) => each.level === level));
    onView('path');
  }
  return (
    <Finding name="Level" text={levelText(analysis)}>
      {level !== 'easy' && (
        <>
          <WorkerEditButton edits={edits} edit="ease" />
          <Remedy disabled={!level} onClick={showWhy}>
            Show why
          </Remedy>
        </>
      )}
    </Finding>
  );
}

function Redundancy({ draft, analysis, act }: Props) {
  const { redundant = [], undecided = [] } = analysis.redundant.answer ?? {};
  const first = withPartners(draft, redundant.slice(0, 1)).filter((cell) => draft.givens[cell]);
  const found = redundant.length
    ? `Ringed: ${cellsText(draft, redundant)}. Any one can go${draft.symmetry ? ' with its partners' : ''}; two together may not.`
    : !undecided.length && `None: every given is needed${draft.symmetry ? ', or its partner is' : ''}.`;
  const text = [found, undecided.length && `The search gave up on ${cellsText(draft, undecided)}.`];
  const remove = () => act({ draft: removeGivens(draft, first), selection: first, notice: 'Removed.' });
  return (
    <Finding name="Redundant givens" text={awaited(analysis.redundant) ?? text.filter(Boolean).join(' ')}>
      {redundant.length > 0 && (
        <Remedy onClick={remove}>
          Remove {first.length > 1 ? '' : 'the given in '}
          {cellsText(draft, first)}
        </Remedy>
      )}
    </Finding>
  );
}

function Findings(props: Props) {
  const { draft, analysis } = props;
  // The last verdict holds the findings in place, and with them the focus, until the next one comes.
  const verdict = analysis.verdict.latest;
  const result = verdict?.result;
  const faults = verdict?.result === 'none' ? verdict.conflicts : [];
  const clash = result === 'none' && clashText(analysis);
  return (
    <ul className={styles.findings}>
      {faults.map(({ rule, text }, n) => (
        <Finding key={n} name={rule} text={text} />
      ))}
      {clash && <Finding name="What clashes" text={clash} />}
      {verdict?.result === 'draft' && <Finding name="The loop" text={verdict.text} />}
      {verdict?.result === 'uneven' && <Finding name="The regions" text={verdict.text} />}
      {(result === 'several' || result === 'unknown') && <Uniqueness {...props} />}
      {result === 'one' && <Difficulty {...props} />}
      {result === 'one' && cagesOf(draft).some(hasClueCell) && (
        <Finding name="Drawing" text={drawingText(analysis)} />
      )}
      {(result === 'one' || result === 'several') && draft.givens.some(Boolean) && <Redundancy {...props} />}
    </ul>
  );
}

export function AnalysisPanel(props: Props) {
  const { draft, analysis, view, onView } = props;
  const path = view === 'path' && analysis.path.answer;
  return (
    <>
      {/* After a click the keys must stay the board's: an arrow would otherwise go on to the solution. */}
      <div role="presentation" className={styles.views} onMouseDown={keepFocus}>
        <Choice label="Show on the board" hideLabel options={VIEWS} value={view} onChange={onView} />
      </div>
      <p className={styles.caption}>{captionOf(draft, analysis, view)}</p>
      {path ? <SolvingPath path={path} step={analysis.step} /> : <Findings {...props} />}
    </>
  );
}
