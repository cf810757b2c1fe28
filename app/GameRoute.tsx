import { useCallback, useEffect, useState } from 'react';
import { Recovery } from './Recovery';
import { PlayScreen } from './play/PlayScreen';
import { Button, LinkButton } from './ui/Button';
import { Interlude } from './ui/Interlude';
import { titleOf } from './library/catalogue';
import { useLoaded } from './ui/use-loaded';
import { useRunningClock } from './game/clock';
import type { GameStore } from './game/game';
import { loadGame } from './game/load-game';

function Playing({ game }: { game: GameStore }) {
  useRunningClock(game);
  const undoLastMove = (retry: () => void) => (
    <Button
      onClick={() => {
        game.getState().undo();
        retry();
      }}
    >
      Undo the last move
    </Button>
  );
  return (
    <Recovery remedies={undoLastMove}>
      <title>{`${titleOf(game.getState().puzzle)} · Pigeon Cage`}</title>
      <PlayScreen game={game} />
    </Recovery>
  );
}

/** Storage nearly always answers at once, and then a word of waiting would only flicker. */
function Waiting() {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), 1000);
    return () => clearTimeout(timer);
  }, []);
  return slow && <Interlude title="Opening your game" text="Waiting for this browser’s storage." />;
}

export function GameRoute({ id }: { id: string }) {
  const { value: saved, error, pending } = useLoaded(useCallback(() => loadGame(id), [id]));
  useEffect(() => saved?.close, [saved]);
  if (error) throw error;
  if (pending) return <Waiting />;
  if (saved) return <Playing game={saved.game} />;
  return (
    <Interlude
      title="This game is not here"
      text="A game’s address works only in the browser that it was started in. To send someone a puzzle, use Share."
    >
      <LinkButton to="/" variant="primary">
        All puzzles
      </LinkButton>
    </Interlude>
  );
}
