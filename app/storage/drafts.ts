import type { Puzzle } from '../../src/puzzle/puzzle';
import { VERSION, type Records } from './format';
import { deleteRecord, readRecord, writeRecord } from './records';

export { randomId as newDraftId } from './format';

/** Its puzzle may be unfinished or invalid. */
export type DraftRecord = Records['drafts'];

export type DraftExtras = Pick<DraftRecord, 'aids' | 'undo' | 'redo'>;

/** Throws a `StorageError` if it cannot be read. */
export const loadDraft = (id: string): Promise<DraftRecord | undefined> => readRecord('drafts', id);

export async function saveDraft(id: string, puzzle: Puzzle, extras?: DraftExtras): Promise<void> {
  await writeRecord('drafts', { version: VERSION, id, puzzle, ...extras, updated: Date.now() });
}

export const deleteDraft = (id: string): Promise<void> => deleteRecord('drafts', id);
