import { Clapperboard, EllipsisVertical, Keyboard, RotateCcw, Settings } from 'lucide-react';
import { lazy, Suspense, useMemo, useState } from 'react';
import type { GameStore } from '../game/game';
import { goOnFrom } from '../home/next-puzzle';
import { ShortcutSheet } from '../input/ShortcutSheet';
import { toolsFor } from '../input/tools';
import { useKeyboard } from '../input/use-keyboard';
import { openSettings } from '../settings/settings';
import { IconButton } from '../ui/Button';
import { Menu, MenuItem, MenuSeparator } from '../ui/Menu';
import { createCoach } from './coach/coach';
import { watch } from './coach/watch';
import { PlayArea } from './PlayArea';
import { ScreenHeader } from './ScreenHeader';
import { shortcutsFor } from './shortcuts';
import { Timer } from './Timer';

const ShareButton = lazy(async () => ({ default: (await import('../share/ShareButton')).ShareButton }));

function Header({ game, onWatch }: { game: GameStore; onWatch: () => void }) {
  const { puzzle, restart } = game.getState();
  const [helping, setHelping] = useState(false);
  useKeyboard(({ type }) => {
    if (type === 'help') setHelping(true);
    return type === 'help';
  });
  return (
    <ScreenHeader puzzle={puzzle}>
      <Timer game={game} />
      <Suspense>
        <ShareButton puzzle={puzzle} />
      </Suspense>
      <Menu trigger={<IconButton icon={EllipsisVertical} label="Menu" />}>
        <MenuItem icon={Clapperboard} onSelect={onWatch}>
          Watch it solved
        </MenuItem>
        <MenuItem icon={RotateCcw} onSelect={restart}>
          Restart
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={Keyboard} onSelect={() => setHelping(true)}>
          Keyboard shortcuts
        </MenuItem>
        <MenuItem icon={Settings} onSelect={openSettings}>
          Settings
        </MenuItem>
      </Menu>
      {helping && <ShortcutSheet groups={shortcutsFor(toolsFor(puzzle))} onClose={() => setHelping(false)} />}
    </ScreenHeader>
  );
}

export function PlayScreen({ game }: { game: GameStore }) {
  const coach = useMemo(() => {
    const onward = { label: 'Another puzzle', run: () => void goOnFrom(game.getState().puzzle) };
    return createCoach(game, { main: onward });
  }, [game]);
  const onWatch = () => {
    game.getState().setPaused(false);
    coach.getState().raise(watch);
  };
  return <PlayArea game={game} coach={coach} header={<Header game={game} onWatch={onWatch} />} />;
}
