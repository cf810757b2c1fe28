import { Combine, Eraser, FilePlus, Pencil, Play } from 'lucide-react';
import { useState } from 'react';
import type { StoreApi } from 'zustand';
import { labelProblem } from '../../src/puzzle/loops';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { startGame } from '../game/start-game';
import { ScreenHeader } from '../shell/ScreenHeader';
import { ScreenMenu } from '../shell/ScreenMenu';
import { ShareButton } from '../share/ShareButton';
import { Button, IconButton } from '../ui/Button';
import { MenuItem, MenuSeparator } from '../ui/Menu';
import { DetailsDialog } from './DetailsDialog';
import styles from './Editor.module.css';
import { joinLoops } from './edits/cages';
import { blankPuzzle } from './edits/grid';
import type { Session } from './session';
import { SHORTCUTS } from './shortcuts';
import { startDraft } from '../shell/start-draft';
import type { Outcome } from './tools/tool';

const SIDES = [9, 6, 4];

interface Props {
  store: StoreApi<Session>;
  puzzle: Puzzle;
  act: (outcome: Outcome) => void;
}

export function EditorHeader({ store, puzzle, act }: Props) {
  const [detailing, setDetailing] = useState(false);
  const loops = puzzle.rules.filter((rule) => rule.kind === 'pigeon');

  function testPlay() {
    const problem = loops.map((loop) => labelProblem(loop.cages)).find(Boolean);
    if (problem) act({ notice: `It cannot be played yet. ${problem}` });
    else void startGame(puzzle);
  }

  return (
    <ScreenHeader puzzle={puzzle}>
      <IconButton icon={Pencil} label="Title and rules" onClick={() => setDetailing(true)} />
      <ShareButton puzzle={puzzle} />
      <Button variant="primary" small icon={Play} className={styles.testPlay} onClick={testPlay}>
        <span>Test-play</span>
      </Button>
      <ScreenMenu shortcuts={SHORTCUTS}>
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
          <MenuItem key={side} icon={FilePlus} onSelect={() => startDraft(blankPuzzle(side))}>
            New {side}×{side} puzzle
          </MenuItem>
        ))}
      </ScreenMenu>
      {detailing && <DetailsDialog store={store} onClose={() => setDetailing(false)} />}
    </ScreenHeader>
  );
}
