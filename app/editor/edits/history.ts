import { sameDraft, type Draft } from '../../../src/draft/draft';

/** Whole drafts make the undo steps: each shares with the last all that it did not change. */
export interface History {
  past: Draft[];
  draft: Draft;
  future: Draft[];
  /** Names the run of typing that made the last change. More of that run joins the same step. */
  run?: string;
}

export const startHistory = (draft: Draft): History => ({ past: [], draft, future: [] });

export function record(history: History, draft: Draft, run?: string): History {
  if (sameDraft(draft, history.draft)) return history;
  const past = run && run === history.run ? history.past : [...history.past, history.draft];
  return { past, draft, future: [], run };
}

export function undo(history: History): History {
  const { past, draft, future } = history;
  const before = past.at(-1);
  return before ? { past: past.slice(0, -1), draft: before, future: [draft, ...future] } : history;
}

export function redo(history: History): History {
  const [next, ...future] = history.future;
  return history.future.length ? { past: [...history.past, history.draft], draft: next, future } : history;
}
