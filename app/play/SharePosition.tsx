import { useCallback } from 'react';
import { ask } from '../engine/client';
import type { GameStore } from '../game/game';
import { editsMaking, packEdits } from '../game/position-link';
import { CopyButton } from '../ui/CopyButton';
import { Dialog } from '../ui/Dialog';
import { Note } from '../ui/Note';
import { useLoaded } from '../ui/use-loaded';

async function linkTo(game: GameStore): Promise<string> {
  const state = game.getState();
  const puzzle = await ask('exportPuzzle', [state.puzzle, 'share']);
  if ('error' in puzzle) throw new Error(puzzle.error);
  return new URL(`#/p/${puzzle.text}/at/${await packEdits(editsMaking(state))}`, location.href).href;
}

export function SharePosition({ game, onClose }: { game: GameStore; onClose: () => void }) {
  const { value: link, error } = useLoaded(useCallback(() => linkTo(game), [game]));
  return (
    <Dialog
      title="Share my position"
      description="The link holds the puzzle and all that you have written, the scratchpad too. Opening it leaves a friend’s own game as it is."
      onClose={onClose}
      actions={<CopyButton variant="primary" text={link} name="link" />}
    >
      {error ? (
        <Note tone="warning" role="alert">
          This position cannot be shared. {error.message}
        </Note>
      ) : (
        <input
          readOnly
          aria-label="Link to this position"
          value={link ?? ''}
          onFocus={({ target }) => target.select()}
        />
      )}
    </Dialog>
  );
}
