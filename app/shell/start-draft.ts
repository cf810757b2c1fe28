import { navigate } from 'wouter/use-hash-location';
import { draftOf } from '../../src/draft/draft';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { newDraftId, saveDraft } from '../storage/drafts';

/** Goes to the editor, on a new draft of the puzzle. `replace` takes the present page out of the history. */
export async function startDraft(puzzle: Puzzle, { replace }: { replace?: boolean } = {}): Promise<void> {
  const id = newDraftId();
  await saveDraft(id, draftOf(puzzle));
  navigate(`/edit/${id}`, { replace });
}
