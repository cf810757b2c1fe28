import { navigate } from 'wouter/use-hash-location';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { deleteGame } from '../game/saved-game';
import { deleteDraft, type DraftRecord } from '../storage/drafts';
import type { GameRecord } from '../storage/format';
import { confirm } from '../ui/confirm';
import { titleOf } from '../ui/title';
import { ProgressBadge } from './badges';
import { Card } from './Card';

const mayRemove = (puzzle: Puzzle, description: string) =>
  confirm({ title: `Remove “${titleOf(puzzle)}”?`, description, action: 'Remove', danger: true });

export function GameCard({ game, onRemoved }: { game: GameRecord; onRemoved: () => void }) {
  async function remove() {
    if (
      !(await mayRemove(
        game.puzzle,
        'Your progress goes with it, and so does its part in your statistics and streak. This cannot be undone.',
      ))
    )
      return;
    await deleteGame(game.id);
    onRemoved();
  }
  return (
    <Card puzzle={game.puzzle} onOpen={() => navigate(`/play/${game.id}`)} onRemove={remove}>
      {game.summary.started ? <ProgressBadge game={game} /> : 'Not started'}
    </Card>
  );
}

export function DraftCard({ draft, onRemoved }: { draft: DraftRecord; onRemoved: () => void }) {
  async function remove() {
    if (!(await mayRemove(draft.puzzle, 'The draft will be gone. This cannot be undone.'))) return;
    await deleteDraft(draft.id);
    onRemoved();
  }
  return (
    <Card puzzle={draft.puzzle} onOpen={() => navigate(`/edit/${draft.id}`)} onRemove={remove}>
      Edited {new Date(draft.updated).toLocaleDateString('en-GB', { day: 'numeric', month: 'short' })}
    </Card>
  );
}
