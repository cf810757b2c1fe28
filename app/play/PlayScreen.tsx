import { Clapperboard, RotateCcw } from 'lucide-react';
import { lazy, Suspense, useMemo } from 'react';
import type { GameStore } from '../game/game';
import { goOnFrom } from '../library/next-puzzle';
import { toolsFor } from '../input/tools';
import { MenuItem } from '../ui/Menu';
import { createCoach } from './coach/coach';
import { watch } from './coach/watch';
import { PlayArea } from './PlayArea';
import { ScreenHeader } from '../shell/ScreenHeader';
import { ScreenMenu } from '../shell/ScreenMenu';
import { shortcutsFor } from './shortcuts';
import { Timer } from './Timer';

const ShareButton = lazy(async () => ({ default: (await import('../share/ShareButton')).ShareButton }));

export function PlayScreen({ game }: { game: GameStore }) {
  const { puzzle, restart, setPaused } = game.getState();
  const coach = useMemo(
    () => createCoach(game, { main: { label: 'Another puzzle', run: () => void goOnFrom(puzzle) } }),
    [game, puzzle],
  );
  const onWatch = () => {
    setPaused(false);
    coach.getState().raise(watch);
  };
  const header = (
    <ScreenHeader puzzle={puzzle}>
      <Timer game={game} />
      <Suspense>
        <ShareButton puzzle={puzzle} />
      </Suspense>
      <ScreenMenu shortcuts={shortcutsFor(toolsFor(puzzle))}>
        <MenuItem icon={Clapperboard} onSelect={onWatch}>
          Watch it solved
        </MenuItem>
        <MenuItem icon={RotateCcw} onSelect={restart}>
          Restart
        </MenuItem>
      </ScreenMenu>
    </ScreenHeader>
  );
  return <PlayArea game={game} coach={coach} header={header} />;
}
