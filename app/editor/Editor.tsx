import { Microscope, Redo2, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { StoreApi } from 'zustand';
import { keepFocus } from '../input/Keypad';
import { IconButton } from '../ui/Button';
import { AnalysisPanel, type Help } from './analysis/AnalysisPanel';
import { useWorkerEdits } from './analysis/worker-edits';
import { progressText } from './analysis/wording';
import { repeatable } from '../ui/double-taps';
import { useCloseOnBackIfSmall } from '../ui/back';
import { adviceOf } from './tools';
import { VerdictNote } from './analysis/VerdictNote';
import type { View } from './analysis/views';
import styles from './Editor.module.css';
import { EditorBoard } from './EditorBoard';
import { EditorHeader } from './EditorHeader';
import { EditorPad } from './EditorPad';
import { RuleForm } from './RuleForm';
import { ruleInHand } from './tools/clue-gestures';
import type { Session } from './session';
import { useEditor } from './use-editor';

export function Editor({ store }: { store: StoreApi<Session> }) {
  // Anything more would spoil a published puzzle for someone who is only copying it in.
  const [view, setView] = useState<View>('clues');
  const [analysing, setAnalysing] = useState(false);
  const [help, setHelp] = useState<Help>();
  useCloseOnBackIfSmall(analysing, () => setAnalysing(false));
  const { state, clues, analysis, history, act, step, pointer, margin, selection } = useEditor(store, view);
  const { draft } = state;
  const writing = state.writing && ruleInHand(state) ? state.own : undefined;
  const edits = useWorkerEdits(draft, act);
  const advice = edits.running ? { text: progressText(edits.running.progress), news: true } : adviceOf(state);
  function designBreakIn() {
    setHelp({ with: 'break-in' });
    setAnalysing(true);
  }
  const button = { variant: 'secondary', onMouseDown: keepFocus, ...repeatable() } as const;

  return (
    <div className={styles.editor} data-analysing={analysing || writing !== undefined}>
      <div className={styles.header}>
        <EditorHeader
          store={store}
          draft={draft}
          answer={state.ownAnswer?.kept}
          act={act}
          edits={edits}
          onDesign={designBreakIn}
        />
      </div>
      <main className={styles.main}>
        <EditorBoard
          className={styles.board}
          puzzle={clues}
          state={state}
          analysis={analysis}
          view={view}
          places={margin}
          selection={selection}
          {...pointer}
        />
        <div className={styles.side}>
          <div className={styles.bar}>
            <VerdictNote {...analysis} draft={draft} ownAnswer={state.ownAnswer} />
            <IconButton
              {...button}
              icon={Undo2}
              label="Undo"
              disabled={!history.past.length}
              onClick={() => step('undo')}
            />
            <IconButton
              {...button}
              icon={Redo2}
              label="Redo"
              disabled={!history.future.length}
              onClick={() => step('redo')}
            />
            <IconButton
              {...button}
              icon={Microscope}
              label="Analysis"
              className={styles.turn}
              aria-pressed={analysing}
              onClick={() => {
                setAnalysing(!analysing);
                if (state.writing) act({ writing: false });
              }}
            />
          </div>
          <EditorPad className={styles.pad} state={state} act={act} advice={advice} edits={edits} />
          <p className={styles.notice} aria-live="polite">
            {advice.news && advice.text}
          </p>
          {writing !== undefined ? (
            <section aria-label="Your rule" className={styles.analysis} data-scrolls>
              <RuleForm key={writing} store={store} state={state} index={writing} act={act} />
            </section>
          ) : (
            <section aria-label="Analysis" className={styles.analysis} data-scrolls>
              <AnalysisPanel
                draft={draft}
                analysis={analysis}
                view={view}
                onView={setView}
                help={help}
                onHelp={setHelp}
                selection={selection}
                edits={edits}
                act={act}
              />
            </section>
          )}
        </div>
      </main>
    </div>
  );
}
