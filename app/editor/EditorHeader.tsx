import {
  Combine,
  EllipsisVertical,
  Eraser,
  FilePlus,
  Grid2x2,
  Keyboard,
  Pencil,
  Play,
  Settings,
} from 'lucide-react';
import { useState } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { StoreApi } from 'zustand';
import { sudokuBoard } from '../../src/puzzle/board';
import { labelProblem } from '../../src/puzzle/loops';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { startGame } from '../game/start-game';
import { ShortcutSheet } from '../input/ShortcutSheet';
import { useKeyboard } from '../input/use-keyboard';
import { ScreenHeader } from '../play/ScreenHeader';
import { openSettings } from '../settings/settings';
import { ShareButton } from '../share/ShareButton';
import { Button, IconButton } from '../ui/Button';
import { Menu, MenuItem, MenuSeparator } from '../ui/Menu';
import { DetailsDialog } from './DetailsDialog';
import styles from './Editor.module.css';
import { joinLoops } from './edits/cages';
import { emptied } from './edits/grid';
import type { Session } from './session';
import { SHORTCUTS } from './shortcuts';
import type { Outcome } from './tools/tool';

const SIDES = [9, 6, 4];

interface Props {
  store: StoreApi<Session>;
  puzzle: Puzzle;
  act: (outcome: Outcome) => void;
}

export function EditorHeader({ store, puzzle, act }: Props) {
  const [dialog, setDialog] = useState<'details' | 'shortcuts'>();
  const close = () => setDialog(undefined);
  useKeyboard(({ type }) => {
    if (type === 'help') setDialog('shortcuts');
    return type === 'help';
  });
  const loops = puzzle.rules.filter((rule) => rule.kind === 'pigeon');

  function testPlay() {
    const problem = loops.map((loop) => labelProblem(loop.cages)).find(Boolean);
    if (problem) act({ notice: `It cannot be played yet. ${problem}` });
    else void startGame(puzzle);
  }

  return (
    <ScreenHeader puzzle={puzzle}>
      <IconButton icon={Pencil} label="Title and rules" onClick={() => setDialog('details')} />
      <ShareButton puzzle={puzzle} />
      <Button variant="primary" small icon={Play} className={styles.testPlay} onClick={testPlay}>
        <span>Test-play</span>
      </Button>
      <Menu trigger={<IconButton icon={EllipsisVertical} label="Menu" />}>
        <MenuItem icon={FilePlus} onSelect={() => navigate('/edit')}>
          New puzzle
        </MenuItem>
        <MenuItem
          icon={Eraser}
          onSelect={() => act({ puzzle: { ...puzzle, givens: puzzle.givens.map(() => 0) } })}
        >
          Remove all givens
        </MenuItem>
        {loops.length > 1 && (
          <MenuItem icon={Combine} onSelect={() => act({ puzzle: joinLoops(puzzle) })}>
            Hide which cages share a loop
          </MenuItem>
        )}
        <MenuSeparator />
        {SIDES.map((side) => (
          <MenuItem
            key={side}
            icon={Grid2x2}
            onSelect={() =>
              act({
                puzzle: emptied(puzzle, sudokuBoard(side)),
                selection: [],
                notice: 'Cleared. Undo brings it back.',
              })
            }
          >
            Clear to an empty {side}×{side}
          </MenuItem>
        ))}
        <MenuSeparator />
        <MenuItem icon={Keyboard} onSelect={() => setDialog('shortcuts')}>
          Keyboard shortcuts
        </MenuItem>
        <MenuItem icon={Settings} onSelect={openSettings}>
          Settings
        </MenuItem>
      </Menu>
      {dialog === 'details' && <DetailsDialog store={store} onClose={close} />}
      {dialog === 'shortcuts' && <ShortcutSheet groups={SHORTCUTS} onClose={close} />}
    </ScreenHeader>
  );
}
