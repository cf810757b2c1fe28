import { createStore, type StoreApi } from 'zustand';
import { puzzleOf } from '../../src/draft/draft';
import { randomId } from '../storage/format';
import { loadDraft, saveDraft, follow } from '../storage/records';
import { blankPuzzle } from './edits/grid';
import { record, startHistory, extrasOf, historyOf, type History } from './edits/history';
import { startSession, type Session } from './session';

export interface OpenDraft {
  id: string;
  store: StoreApi<Session>;
}

/** Every draft edited since the page loaded, so that the tool in hand outlasts a test-play. */
const opened = new Map<string, OpenDraft>();

/** What comes from storage is not saved again: by then another tab may have stored something later. */
let catchingUp = false;

function open(id: string, start: History): OpenDraft {
  const store = createStore(() => startSession(start));
  store.subscribe(({ history }, before) => {
    if (!catchingUp && history.draft !== before.history.draft)
      void saveDraft(id, puzzleOf(history.draft), extrasOf(history));
  });
  opened.set(id, { id, store });
  return { id, store };
}

/** It is not stored until its first change. */
export const newDraft = (): OpenDraft => open(randomId(), startHistory(blankPuzzle()));

/** A draft as it is stored. What another tab did to it meanwhile becomes one undo step. */
export async function openDraft(id: string): Promise<OpenDraft | undefined> {
  const saved = await loadDraft(id);
  if (!saved) return undefined;
  const stored = historyOf(saved);
  const draft = opened.get(id) ?? open(id, stored);
  catchingUp = true;
  draft.store.setState(({ history }) => ({ history: record(history, stored.draft) }));
  catchingUp = false;
  return draft;
}

follow('drafts', (id) => opened.has(id) && openDraft(id));
