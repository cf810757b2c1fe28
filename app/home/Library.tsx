import type { Ref } from 'react';
import { create } from 'zustand';
import { KIND_NAMES } from '../../src/puzzle/catalogue';
import type { Kind } from '../../src/puzzle/puzzle';
import { withKey } from '../game/same-clues';
import { startGame } from '../game/start-game';
import type { GameRecord } from '../storage/format';
import { Choice } from '../ui/Choice';
import { Note } from '../ui/Note';
import { LevelBadge, ProgressBadge } from './badges';
import { Card, Cards } from './Card';
import styles from './home.module.css';
import { KIND_BLURBS, type Graded } from '../library/catalogue';

/** Outlives the screen, so that the player comes back from a game to the same shelf. */
export const useKind = create<Kind>(() => 'pigeon');

export function Library({
  ref,
  puzzles,
  games,
  failed,
}: {
  ref: Ref<HTMLElement>;
  puzzles: Graded[];
  games: GameRecord[];
  failed: boolean;
}) {
  const kind = useKind();
  const shown = puzzles.filter((puzzle) => puzzle.kind === kind);
  return (
    <section ref={ref} className={styles.section} aria-label="Library">
      <header>
        <h2>Library</h2>
        <Choice
          label="Kind of puzzle"
          hideLabel
          options={KIND_NAMES}
          value={kind}
          onChange={(chosen) => useKind.setState(chosen)}
        />
      </header>
      <p className={styles.muted}>{KIND_BLURBS[kind]}</p>
      {failed && (
        <Note tone="warning">The library could not be loaded. Check your connection, then reload.</Note>
      )}
      <Cards>
        {shown.map(({ id, puzzle, level }) => (
          <Card key={id} puzzle={puzzle} onOpen={() => startGame(puzzle)}>
            <LevelBadge level={level} />
            <ProgressBadge game={withKey(games, id).at(0)} />
          </Card>
        ))}
      </Cards>
    </section>
  );
}
