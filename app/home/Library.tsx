import { Fragment, useLayoutEffect, type Ref, type RefObject } from 'react';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { KIND_NAMES } from '../../src/puzzle/catalogue';
import { cluesByKind } from '../../src/puzzle/clues';
import type { Kind, Puzzle } from '../../src/puzzle/puzzle';
import { withKey } from '../game/same-clues';
import { startGame } from '../game/saved-game';
import { KIND_BLURBS, SHELVES, type Graded, type ShelfId } from '../library/catalogue';
import type { GameRecord } from '../storage/format';
import { Choice } from '../ui/Choice';
import { Note } from '../ui/Note';
import { LevelBadge, ProgressBadge } from './badges';
import { Card, Cards } from './Card';
import styles from './home.module.css';

const SHELF_NAMES: Record<ShelfId, string> = {
  starter: '6×6 starters',
  classic: 'Full size',
  mixed: 'Mixed with other rules',
};

/** What sets a puzzle apart from its neighbours, if anything. */
function Features({ puzzle }: { puzzle: Puzzle }) {
  const rules = cluesByKind(puzzle).map(({ kind }) => kind.name);
  const features = puzzle.givens.some(Boolean) ? rules : [...rules, 'No givens'];
  return features.length > 0 && <span className={styles.features}>{features.join(' · ')}</span>;
}

/** Where the player is in the gallery. `fromAnchor` says whether `top` is counted from the anchor or from the page's top. */
interface Place {
  kind: Kind;
  top: number;
  fromAnchor: boolean;
}

/** Lasts as long as the tab, so that the player comes back to the same shelf from a game or a reload. */
const usePlace = create(
  persist((): Place => ({ kind: 'pigeon', top: 0, fromAnchor: false }), {
    name: 'pigeon-cage gallery',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

export const useKind = (): Kind => usePlace(({ kind }) => kind);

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
          onChange={(chosen) => usePlace.setState({ kind: chosen })}
        />
      </header>
      <p className={styles.muted}>{KIND_BLURBS[kind]}</p>
      {failed && (
        <Note tone="warning">The library could not be loaded. Check your connection, then reload.</Note>
      )}
      {SHELVES.filter((shelf) => shown.some((puzzle) => puzzle.shelf === shelf)).map((shelf) => (
        <Fragment key={shelf}>
          <h3 className={styles.shelf}>{SHELF_NAMES[shelf]}</h3>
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

// The browser would scroll before the cards are there.
history.scrollRestoration = 'manual';

const topOf = (element: HTMLElement | null) => (element?.getBoundingClientRect().top ?? 0) + scrollY;

/**
 * Scrolls back to where the screen was left, once it is `ready`. A game that has been started adds a card above the
 * library, so a place among the library's cards is measured from `anchor`.
 */
export function useKeptScroll(anchor: RefObject<HTMLElement | null>, ready: boolean): void {
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, []);
  useLayoutEffect(() => {
    if (!ready) return;
    const element = anchor.current;
    const left = usePlace.getState();
    // Whoever has scrolled meanwhile has chosen another place.
    if (!scrollY) scrollTo(0, left.top + (left.fromAnchor ? topOf(element) : 0));
    function keep() {
      const fromAnchor = scrollY > 0 && topOf(element) < scrollY + innerHeight;
      usePlace.setState({ top: scrollY - (fromAnchor ? topOf(element) : 0), fromAnchor });
    }
    addEventListener('pagehide', keep);
    return () => {
      removeEventListener('pagehide', keep);
      keep();
      scrollTo(0, 0);
    };
  }, [anchor, ready]);
}
