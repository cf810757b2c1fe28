import { Clapperboard, PencilRuler, RotateCcw } from 'lucide-react';
import { lazy, Suspense, useMemo, useState } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { useStore } from 'zustand';
import { startDraft } from '../shell/start-draft';
import type { GameStore } from '../game/game';
import { goOnFrom } from '../library/next-puzzle';
import { toolsFor } from '../input/tools';
import { MenuItem } from '../ui/Menu';
import { watch } from './coach/watch';
import { PlayArea } from './PlayArea';
import { ScreenHeader } from '../shell/ScreenHeader';
import { ScreenMenu } from '../shell/ScreenMenu';
import { shortcutsFor } from './shortcuts';
import { createPlayStores } from './stores';
import { Timer } from './Timer';

const ShareButton = lazy(async () => ({ default: (await import('../share/ShareButton')).ShareButton }));

/** Test-play leaves its draft's address in the history entry. */
function wayBackToEditor() {
  const to = (history.state as { editor?: string } | null)?.editor;
  return to ? { to, label: 'Back to the editor' } : undefined;
}

export function PlayScreen({ game }: { game: GameStore }) {
  const { restart, setPaused } = game.getState();
  const puzzle = useStore(game, (state) => state.puzzle);
  const [editor] = useState(wayBackToEditor);
  const stores = useMemo(() => {
    const main = editor
      ? { label: editor.label, run: () => navigate(editor.to) }
      : { label: 'Another puzzle', run: () => void goOnFrom(game.getState().puzzle) };
    return createPlayStores(game, { finale: { main } });
  }, [game, editor]);
  const onWatch = () => {
    setPaused(false);
    stores.coach.getState().raise(watch);
  };
  const header = (
    <ScreenHeader puzzle={puzzle} back={editor}>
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
        {!editor && (
          <MenuItem icon={PencilRuler} onSelect={() => startDraft(puzzle)}>
            Edit a copy
          </MenuItem>
        )}
      </ScreenMenu>
    </ScreenHeader>
  );
  return <PlayArea stores={stores} header={header} />;
}
