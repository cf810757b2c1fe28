import { Combine, Eraser, FilePlus, KeyRound, Pencil, Play } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { StoreApi } from 'zustand';
import { useLocation } from 'wouter';
import { printed, whyUnplayable, type Draft } from '../../src/draft/draft';
import type { Digit } from '../../src/grid/digits';
import { storeGame } from '../game/saved-game';
import { SELECTING, type Row } from '../input/ShortcutsDialog';
import { ScreenHeader } from '../shell/ScreenHeader';
import { ScreenMenu } from '../shell/ScreenMenu';
import { ShareButton } from '../share/ShareDialog';
import { Button, IconButton } from '../ui/Button';
import { MenuItem, MenuSeparator } from '../ui/Menu';
import { BoardDialog } from './BoardDialog';
import { DetailsDialog } from './DetailsDialog';
import styles from './Editor.module.css';
import type { WorkerEdits } from './analysis/worker-edits';
import { blankPuzzle } from './edits/grid';
import type { Session } from './session';
import { MORE_KEY, TOOLS } from './tools';
import { startDraft } from '../shell/start-draft';
import type { Update } from './tools/tool';

const SIDES = [9, 6, 4];

const SHORTCUTS: Record<string, Row[]> = {
  Tools: [
    ...Object.values(TOOLS).map(({ key, name }): Row => [[key], name]),
    [[MORE_KEY], 'More tools and rules'],
    [['Space', 'Shift+Space'], 'Next, previous tool'],
  ],
  Selecting: SELECTING,
  Setting: [
    [['0–9'], 'Type a given, sum or label; take a proposed cage'],
    [['Enter'], 'Use the tool on the selected cells'],
    [['Delete'], 'Remove what the tool makes'],
    [['Ctrl+Z', 'Ctrl+Y'], 'Undo, redo'],
    [['?'], 'This sheet'],
  ],
};

interface Props {
  store: StoreApi<Session>;
  draft: Draft;
  /** The setter's own, if it keeps the rules. */
  answer?: Digit[];
  edits: WorkerEdits;
  act: (update: Update) => void;
  onDesign: () => void;
}

export function EditorHeader({ store, draft, answer, edits, act, onDesign }: Props) {
  const [detailing, setDetailing] = useState(false);
  const [choosing, setChoosing] = useState(false);
  const [path, navigate] = useLocation();
  const puzzle = useMemo(() => printed(draft, answer), [draft, answer]);
  const loops = draft.rules.filter((rule) => rule.kind === 'pigeon');

  async function testPlay() {
    const fault = whyUnplayable(draft);
    if (fault) act({ notice: `It cannot be played yet. ${fault}` });
    else navigate(`/play/${await storeGame(puzzle, { testPlay: true })}`, { state: { editor: path } });
  }

  return (
    <ScreenHeader puzzle={puzzle}>
      <IconButton icon={Pencil} label="Title and rules" onClick={() => setDetailing(true)} />
      <ShareButton puzzle={puzzle} setting />
      <Button variant="primary" small icon={Play} className={styles.testPlay} onClick={testPlay}>
        <span>Test-play</span>
      </Button>
      <ScreenMenu shortcuts={SHORTCUTS}>
        <MenuItem icon={KeyRound} onSelect={onDesign}>
          Design a break-in
        </MenuItem>
        <MenuItem
          icon={Eraser}
          onSelect={() => act({ draft: { ...draft, givens: draft.givens.map(() => 0) } })}
        >
          Remove all givens
        </MenuItem>
        {draft.drawings && (
          <MenuItem icon={Eraser} onSelect={() => act({ draft: { ...draft, drawings: undefined } })}>
            Remove what is only drawn
          </MenuItem>
        )}
        {loops.length > 1 && (
          <MenuItem icon={Combine} onSelect={() => edits.toggle('join')}>
            Hide which cages share a loop
          </MenuItem>
        )}
        <MenuSeparator />
        {SIDES.map((side) => (
          <MenuItem key={side} icon={FilePlus} onSelect={() => startDraft(blankPuzzle(side))}>
            New {side}×{side} puzzle
          </MenuItem>
        ))}
        <MenuItem icon={FilePlus} onSelect={() => setChoosing(true)}>
          Another board…
        </MenuItem>
      </ScreenMenu>
      {choosing && <BoardDialog onClose={() => setChoosing(false)} />}
      {detailing && <DetailsDialog store={store} onClose={() => setDetailing(false)} />}
    </ScreenHeader>
  );
}
