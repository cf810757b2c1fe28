import type { Puzzle } from '../../src/puzzle/puzzle';
import { VERSION } from './format';
import { deleteRecord, readRecord, writeRecord } from './records';

export { randomId as newDraftId } from './format';

export interface Draft {
  id: string;
  /** Possibly unfinished or invalid. */
  puzzle: Puzzle;
  updated: number;
}

/** Throws a `StorageError` if it cannot be read. */
export const loadDraft = (id: string): Promise<Draft | undefined> => readRecord('drafts', id);

export async function saveDraft(id: string, puzzle: Puzzle): Promise<void> {
  await writeRecord('drafts', { version: VERSION, id, puzzle, updated: Date.now() });
}

export const deleteDraft = (id: string): Promise<void> => deleteRecord('drafts', id);
