import { navigate } from 'wouter/use-hash-location';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { deleteGame } from '../game/saved-game';
import { titleOf } from '../library/catalogue';
import type { GameRecord } from '../storage/format';
import { deleteDraft, type DraftRecord } from '../storage/records';
import { Button } from '../ui/Button';
import { confirm } from '../ui/confirm';
import { ProgressBadge } from './badges';
import { Card, Cards } from './Card';
import styles from './home.module.css';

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

const FIRST_FEW = 5;

/** Which shelves show all their cards. Outlives the screen, so that the player comes back to the same view. */
const useWhole = create<Record<string, boolean>>(() => ({}));

/** A titled row of the player's own cards. Nothing, while it is empty. */
export function Shelf({ title, children }: { title: string; children: ReactNode[] }) {
  const whole = useWhole((shelves) => shelves[title]);
  if (!children.length) return null;
  return (
    <section className={styles.section} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {children.length > FIRST_FEW && (
          <Button variant="ghost" small onClick={() => useWhole.setState({ [title]: !whole })}>
            {whole ? 'Show fewer' : `Show all ${children.length}`}
          </Button>
        )}
      </header>
      <Cards>{whole ? children : children.slice(0, FIRST_FEW)}</Cards>
    </section>
  );
}
