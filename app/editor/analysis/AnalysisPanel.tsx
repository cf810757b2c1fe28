import { useState, type ReactNode } from 'react';
import type { Draft } from '../../../src/draft/draft';
import type { Cell } from '../../../src/grid/board';
import { cagesOf, hasClueCell } from '../../../src/puzzle/cages';
import { HUMAN_LEVELS } from '../../../src/puzzle/catalogue';
import { LEVELS, type HumanLevel } from '../../../src/puzzle/puzzle';
import { keepFocus } from '../../input/Keypad';
import { Choice } from '../../ui/Choice';
import type { Update } from '../tools/tool';
import styles from './analysis.module.css';
import { BreakInDesigner, type Marked } from './BreakInDesigner';
import { ClueSuggestions } from './ClueSuggestions';
import { Remedy } from './Offer';
import { SolvingPath } from './SolvingPath';
import type { Analysis } from './use-analysis';
import { USUAL_LEVEL, WorkerEditButton, type WorkerEdits } from './worker-edits';
import { VIEWS, type View } from './views';
import { awaited, captionOf, clashText, drawingText, levelName, levelText, needlessText } from './wording';

/** A panel that stands in for the findings. */
export type Help = { with: 'clues' } | { with: 'break-in'; marked?: Marked };

interface Props {
  draft: Draft;
  analysis: Analysis;
  view: View;
  onView: (view: View) => void;
  help?: Help;
  onHelp: (help?: Help) => void;
  selection: readonly Cell[];
  edits: WorkerEdits;
  act: (update: Update) => void;
}

interface FindingsProps extends Props {
  level: HumanLevel;
  onSuggest: (level: HumanLevel) => void;
}

interface FindingProps {
  name: string;
  text: string;
  children?: ReactNode;
}

function Finding({ name, text, children }: FindingProps) {
  return (
    <li>
      <h2>{name}</h2>
      <p>{text}</p>
      {children && <div className={styles.remedies}>{children}</div>}
    </li>
  );
}

function Uniqueness({ analysis, edits, level, onSuggest }: FindingsProps) {
  const { count, verdict } = analysis;
  const text = `Add clues one by one, or all at once to make it ${levelName(level)}.`;
  return (
    <Finding name="Towards one solution" text={text}>
      <Remedy onClick={() => onSuggest(level)}>Suggest a clue</Remedy>
      <WorkerEditButton edits={edits} edit="unique" request={{ level }} />
      {verdict.latest?.result === 'several' && !count.exact && (
        <Remedy disabled={verdict.pending} onClick={count.toggle}>
          {count.rising || verdict.pending ? 'Stop counting' : 'Count on'}
        </Remedy>
      )}
    </Finding>
  );
}

function Difficulty({ analysis, onView, edits, onSuggest }: FindingsProps) {
  const { path, step } = analysis;
  const { steps = [], level } = path.answer ?? {};
  const easier = level && HUMAN_LEVELS[LEVELS.indexOf(level) - 1];
  function showWhy() {
    step.choose(steps.findIndex((each) => each.level === level));
    onView('path');
  }
  return (
    <Finding name="Level" text={levelText(analysis)}>
      {level !== 'easy' && (
        <>
          <WorkerEditButton
            edits={edits}
            edit="ease"
            disabled={!easier}
            request={easier && { level: easier }}
          />
          <Remedy disabled={!easier} onClick={easier && (() => onSuggest(easier))}>
            Suggest a clue
          </Remedy>
          <Remedy disabled={!level} onClick={showWhy}>
            Show why
          </Remedy>
        </>
      )}
    </Finding>
  );
}

const MOST_REMOVALS = 3;

function Needless({ draft, analysis, act }: Props) {
  const { answer, latest } = analysis.needless;
  // A loop with no givens yet has nothing to hear.
  if (!draft.givens.some(Boolean) && !latest?.needless.length) return null;
  return (
    <Finding name="Needless clues" text={awaited(analysis.needless) ?? needlessText(draft, answer)}>
      {answer?.needless.slice(0, MOST_REMOVALS).map(({ text, cells, change }) => (
        <Remedy
          key={text + cells.join()}
          onClick={() =>
            act({ draft: { ...draft, ...change }, selection: cells, notice: `Removed ${text}.` })
          }
        >
          Remove {text}
        </Remedy>
      ))}
    </Finding>
  );
}

function Findings(props: FindingsProps) {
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
      {(result === 'one' || result === 'several') && <Needless {...props} />}
    </ul>
  );
}

export function AnalysisPanel(props: Props) {
  const { draft, analysis, view, onView } = props;
  const { help, onHelp } = props;
  const [level, setLevel] = useState<HumanLevel>(USUAL_LEVEL);
  function onSuggest(wanted: HumanLevel) {
    setLevel(wanted);
    onHelp({ with: 'clues' });
  }
  const helping = { ...props, level, onLevel: setLevel, onClose: () => onHelp(undefined) };
  if (help?.with === 'clues') return <ClueSuggestions {...helping} />;
  if (help) return <BreakInDesigner {...helping} marked={help.marked} />;
  const path = view === 'path' && analysis.path.answer;
  return (
    <>
      {/* After a click the keys must stay the board's: an arrow would otherwise go on to the solution. */}
      <div role="presentation" className={styles.views} onMouseDown={keepFocus}>
        <Choice label="Show on the board" hideLabel options={VIEWS} value={view} onChange={onView} />
      </div>
      <p className={styles.caption}>{captionOf(draft, analysis, view)}</p>
      {view === 'path' && (
        <Remedy className={styles.design} onClick={() => onHelp({ with: 'break-in' })}>
          Design a break-in
        </Remedy>
      )}
      {path ? (
        <SolvingPath
          path={path}
          step={analysis.step}
          onDesign={(marked) => onHelp({ with: 'break-in', marked })}
        />
      ) : (
        <Findings {...props} level={level} onSuggest={onSuggest} />
      )}
    </>
  );
}
