import { Microscope, Redo2, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { StoreApi } from 'zustand';
import { keepFocus } from '../input/Keypad';
import { IconButton } from '../ui/Button';
import { AnalysisPanel } from './analysis/AnalysisPanel';
import { VerdictNote } from './analysis/VerdictNote';
import type { View } from './analysis/views';
import styles from './Editor.module.css';
import { EditorBoard } from './EditorBoard';
import { EditorHeader } from './EditorHeader';
import { EditorPad } from './EditorPad';
import type { Session } from './session';
import { useDesk } from './use-desk';
import { useErrands } from './use-errands';

export function Editor({ store }: { store: StoreApi<Session> }) {
  // Anything more would spoil a published puzzle for someone who is only copying it in.
  const [view, setView] = useState<View>('clues');
  const [analysing, setAnalysing] = useState(false);
  const { scene, clues, analysis, history, act, step, pointer, selection } = useDesk(store, view);
  const { puzzle } = scene;
  const errands = useErrands(puzzle, act);
  const button = { variant: 'secondary', onMouseDown: keepFocus } as const;

  return (
    <div className={styles.editor} data-analysing={analysing}>
      <div className={styles.header}>
        <EditorHeader store={store} puzzle={puzzle} act={act} />
      </div>
      <main className={styles.main}>
        <EditorBoard
          className={styles.board}
          puzzle={clues}
          scene={scene}
          analysis={analysis}
          view={view}
          selection={selection}
          {...pointer}
        />
        <div className={styles.side}>
          <div className={styles.bar}>
            <VerdictNote {...analysis} />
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
              onClick={() => setAnalysing(!analysing)}
            />
          </div>
          <EditorPad className={styles.pad} scene={scene} act={act} errands={errands} />
          <p className={styles.notice} aria-live="polite">
            {scene.notice}
          </p>
          <section aria-label="Analysis" className={styles.analysis} data-scrolls>
            <AnalysisPanel
              puzzle={puzzle}
              analysis={analysis}
              view={view}
              onView={setView}
              errands={errands}
              act={act}
            />
          </section>
        </div>
      </main>
    </div>
  );
}
