import { useCallback, useEffect } from 'react';
import { useRunningClock } from './game/clock';
import { createGame, type GameStore } from './game/game';
import { checkedEdits, unpackEdits } from './game/position-link';
import { openSource } from './open/sources';
import { PlayScreen } from './play/PlayScreen';
import { LinkButton } from './ui/Button';
import { Interlude } from './ui/Interlude';
import { titleOf } from './library/catalogue';
import { useLoaded } from './ui/use-loaded';

const NOTICE = 'A shared position. Try what you like: your own game of this puzzle stays as it is.';

/** A game that is never stored. What is done in it is kept in the tab's history entry, so that a reload loses nothing. */
async function openPosition(payload: string, position: string): Promise<GameStore> {
  const opened = await openSource(`#/p/${payload}`);
  if ('error' in opened) throw new Error(opened.error);
  const puzzle = 'puzzle' in opened ? opened.puzzle : undefined;
  const sent = puzzle && (await unpackEdits(puzzle, position));
  if (!sent) throw new Error('This link is cut off or damaged. Copy the whole of it again.');
  const kept = (history.state as { edits?: unknown } | null)?.edits;
  const game = createGame(puzzle);
  for (const edit of checkedEdits(puzzle, kept) ?? sent) game.getState().edit(edit);
  game.setState({ shared: sent.length, notices: [NOTICE] });
  return game;
}

function Playing({ game }: { game: GameStore }) {
  useRunningClock(game);
  useEffect(
    () =>
      game.subscribe((now, before) => {
        if (now.undos !== before.undos) history.replaceState({ edits: now.moves.slice(0, now.cursor) }, '');
      }),
    [game],
  );
  return (
    <>
      <title>{`${titleOf(game.getState().puzzle)}, a shared position · Pigeon Cage`}</title>
      <PlayScreen game={game} />
    </>
  );
}

/** The puzzle and position that the page's own address carries. */
export function PositionRoute({ payload, position }: { payload: string; position: string }) {
  const { value: game, error } = useLoaded(
    useCallback(() => openPosition(payload, position), [payload, position]),
  );
  if (game) return <Playing game={game} />;
  if (!error) return <Interlude title="Opening the position" text="It travels inside the link." />;
  return (
    <Interlude title="This position could not be opened" text={error.message}>
      <LinkButton to={`/p/${payload}`} variant="primary">
        Open just the puzzle
      </LinkButton>
    </Interlude>
  );
}
