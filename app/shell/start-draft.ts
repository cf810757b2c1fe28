import { navigate } from 'wouter/use-hash-location';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { allOf } from '../../src/util/words';
import { randomId } from '../storage/format';
import { saveDraft } from '../storage/records';
import { confirm } from '../ui/confirm';

const LIFTS_FOG = {
  title: 'Show what the fog hides?',
  description: 'The editor has no fog, so your copy will show every clue.',
  action: 'Show every clue',
};

const leavesOut = (unread: string[]) => ({
  title: 'Copy only what was read?',
  description: `Your copy will not have ${allOf(unread)}.`,
  action: 'Copy the rest',
});

/** Goes to the editor, on a new draft of the puzzle. `replace` takes the present page out of the history. */
export async function startDraft(puzzle: Puzzle, { replace }: { replace?: boolean } = {}): Promise<void> {
  if (puzzle.fog && !(await confirm(LIFTS_FOG))) return;
  if (puzzle.unread && !(await confirm(leavesOut(puzzle.unread)))) return;
  const { draftOf } = await import('../../src/draft/draft');
  const id = randomId();
  await saveDraft(id, draftOf(puzzle));
  navigate(`/edit/${id}`, { replace });
}
