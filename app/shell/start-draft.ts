import { navigate } from 'wouter/use-hash-location';
import { draftOf } from '../../src/draft/draft';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { newDraftId, saveDraft } from '../storage/drafts';
import { confirm } from '../ui/confirm';

const LIFTS_FOG = {
  title: 'Show what the fog hides?',
  description: 'The editor has no fog, so your copy will show every clue.',
  action: 'Show every clue',
};

/** Goes to the editor, on a new draft of the puzzle. `replace` takes the present page out of the history. */
export async function startDraft(puzzle: Puzzle, { replace }: { replace?: boolean } = {}): Promise<void> {
  if (puzzle.fog && !(await confirm(LIFTS_FOG))) return;
  const id = newDraftId();
  await saveDraft(id, draftOf(puzzle));
  navigate(`/edit/${id}`, { replace });
}
