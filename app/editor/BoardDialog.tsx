import { useState } from 'react';
import { sudokuBoard, type Board } from '../../src/grid/board';
import { MOST_DIGITS } from '../../src/grid/digits';
import { overlappingBoard, samuraiBoard } from '../../src/grid/overlapping';
import { range } from '../../src/util/lists';
import { Thumbnail } from '../board/Thumbnail';
import { startDraft } from '../shell/start-draft';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import styles from './dialogs.module.css';
import { blankOn } from './edits/grid';

const SMALLEST = 4;

const GRIDS: Record<string, () => Board> = {
  ...Object.fromEntries(
    range(MOST_DIGITS + 1)
      .slice(SMALLEST)
      .map((side) => [`${side}×${side}`, () => sudokuBoard(side)]),
  ),
  'Two 9×9 grids': () =>
    overlappingBoard(9, [
      [0, 0],
      [6, 6],
    ]),
  Samurai: samuraiBoard,
};

/** Starts a puzzle on any board. */
export function BoardDialog({ onClose }: { onClose: () => void }) {
  const [name, setName] = useState('9×9');
  const [first, setFirst] = useState(1);
  const [spare, setSpare] = useState(0);
  const grid = GRIDS[name]();
  const runOf = (count: number) => range(count).map((n) => first + n);
  const counts = range(MOST_DIGITS + 1).slice(grid.digits.length);
  const draft = blankOn({ ...grid, digits: runOf(counts[spare]) });
  function start() {
    onClose();
    void startDraft(draft);
  }
  return (
    <Dialog
      title="New puzzle on another board"
      onClose={onClose}
      actions={
        <Button variant="primary" onClick={start}>
          Start
        </Button>
      }
    >
      <div className={styles.board}>
        <div className={styles.fields}>
          <label>
            Grid
            <select
              value={name}
              onChange={({ target }) => {
                setName(target.value);
                setSpare(0);
              }}
            >
              {Object.keys(GRIDS).map((each) => (
                <option key={each}>{each}</option>
              ))}
            </select>
          </label>
          <label>
            First digit
            <select value={first} onChange={({ target }) => setFirst(+target.value)}>
              <option>1</option>
              <option>0</option>
            </select>
          </label>
          <label>
            Last digit
            <select value={spare} onChange={({ target }) => setSpare(+target.value)}>
              {counts.map((count, n) => (
                <option key={n} value={n}>
                  {first + count - 1}
                </option>
              ))}
            </select>
          </label>
        </div>
        <Thumbnail puzzle={draft} />
      </div>
    </Dialog>
  );
}
