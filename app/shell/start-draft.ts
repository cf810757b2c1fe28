import { navigate } from 'wouter/use-hash-location';
import { draftOf } from '../../src/draft/draft';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { randomId } from '../storage/format';
import { saveDraft } from '../storage/records';
import { confirm } from '../ui/confirm';

const LIFTS_FOG = {
  title: 'Show what the fog hides?',
  description: 'Your copy keeps the fog, but the editor shows every clue that lies under it.',
  action: 'Show every clue',
};

/** Goes to the editor, on a new draft of the puzzle. `replace` takes the present page out of the history. */
export async function startDraft(puzzle: Puzzle, { replace }: { replace?: boolean } = {}): Promise<void> {
  if (puzzle.fog && !(await confirm(LIFTS_FOG))) return;
  const id = randomId();
  await saveDraft(id, draftOf(puzzle));
  navigate(`/edit/${id}`, { replace });
}
