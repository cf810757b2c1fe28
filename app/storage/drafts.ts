import type { Puzzle } from '../../src/puzzle/puzzle';
import { VERSION } from './format';
import { deleteRecord, readRecord, readRecords, writeRecord } from './records';
import { retryUnsaved } from './retry';

export { randomId as newDraftId } from './random-id';

export interface Draft {
  id: string;
  /** Possibly unfinished or invalid. */
  puzzle: Puzzle;
  updated: number;
}

export const loadDraft = (id: string): Promise<Draft | undefined> => readRecord('drafts', id);

/** Most recent first. */
export const listDrafts = (): Promise<Draft[]> => readRecords('drafts');

export async function saveDraft(id: string, puzzle: Puzzle): Promise<void> {
  if (await writeRecord('drafts', { version: VERSION, id, puzzle, updated: Date.now() }))
    await retryUnsaved();
}

export const deleteDraft = (id: string): Promise<void> => deleteRecord('drafts', id);
