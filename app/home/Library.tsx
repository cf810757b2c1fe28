import { Fragment, type Ref } from 'react';
import { create } from 'zustand';
import { KIND_NAMES } from '../../src/puzzle/catalogue';
import { cluesByKind } from '../../src/puzzle/clues';
import type { Kind, Puzzle } from '../../src/puzzle/puzzle';
import { withKey } from '../game/same-clues';
import { startGame } from '../game/start-game';
import type { GameRecord } from '../storage/format';
import { Choice } from '../ui/Choice';
import { Note } from '../ui/Note';
import { LevelBadge, ProgressBadge } from './badges';
import { Card, Cards } from './Card';
import styles from './home.module.css';
import own from './Library.module.css';
import { KIND_BLURBS, SHELVES, type Graded, type ShelfId } from '../library/catalogue';

const SHELF_NAMES: Record<ShelfId, string> = {
  starter: '6×6 starters',
  classic: 'Full size',
  mixed: 'Mixed with other rules',
};

/** What sets a puzzle apart from its neighbours, if anything. */
function Features({ puzzle }: { puzzle: Puzzle }) {
  const rules = cluesByKind(puzzle).map(({ kind }) => kind.name);
  const features = puzzle.givens.some(Boolean) ? rules : [...rules, 'No givens'];
  return features.length > 0 && <span className={own.features}>{features.join(' · ')}</span>;
}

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
      {SHELVES.filter((shelf) => shown.some((puzzle) => puzzle.shelf === shelf)).map((shelf) => (
        <Fragment key={shelf}>
          <h3 className={own.shelf}>{SHELF_NAMES[shelf]}</h3>
          <Cards>
            {shown
              .filter((puzzle) => puzzle.shelf === shelf)
              .map(({ id, puzzle, level }) => (
                <Card key={id} puzzle={puzzle} onOpen={() => startGame(puzzle)}>
                  <Features puzzle={puzzle} />
                  <LevelBadge level={level} />
                  <ProgressBadge game={withKey(games, id).at(0)} />
                </Card>
              ))}
          </Cards>
        </Fragment>
      ))}
    </section>
  );
}
