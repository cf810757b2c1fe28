import { createStore, type StoreApi } from 'zustand';
import { loadDraft, newDraftId, saveDraft } from '../storage/drafts';
import { follow } from '../storage/records';
import { blankPuzzle } from './edits/grid';
import { record, startHistory } from './history';
import { startSession, type Session } from './session';

export interface OpenDraft {
  id: string;
  store: StoreApi<Session>;
}

/** Every draft edited since the page loaded, so that undo still works after a test-play. */
const opened = new Map<string, OpenDraft>();

/** What comes from storage is not saved again: by then another tab may have stored something later. */
let catchingUp = false;

function open(id: string, puzzle = blankPuzzle()): OpenDraft {
  const store = createStore(() => startSession(startHistory(puzzle)));
  store.subscribe(({ history }, before) => {
    if (!catchingUp && history.puzzle !== before.history.puzzle) void saveDraft(id, history.puzzle);
  });
  opened.set(id, { id, store });
  return { id, store };
}

/** It is not stored until its first change. */
export const newDraft = (): OpenDraft => open(newDraftId());

/** A draft as it is stored. What another tab did to it meanwhile becomes one undo step. */
export async function openDraft(id: string): Promise<OpenDraft | undefined> {
  const saved = await loadDraft(id);
  if (!saved) return undefined;
  const draft = opened.get(id) ?? open(id, saved.puzzle);
  catchingUp = true;
  draft.store.setState(({ history }) => ({ history: record(history, saved.puzzle) }));
  catchingUp = false;
  return draft;
}

follow('drafts', (id) => opened.has(id) && openDraft(id));
