// oxlint-disable jsx-a11y/prefer-tag-over-role -- SVG has no table elements.
import { memo } from 'react';
import { isHole, type Board } from '../../../src/grid/board';
import type { Position } from '../../../src/puzzle/position';
import { range } from '../../../src/util/lists';
import type { Caption } from '../cells/captions';
import type { CellClues } from '../cells/clues';
import { CELL } from '../geometry';
import type { Extent } from '../picture/extent';
import { CellView } from './CellView';

/** Each has an entry a cell. */
interface Lists extends Omit<Position, 'facts'> {
  given: readonly boolean[];
  selected: readonly boolean[];
  conflict: readonly string[];
  struck: readonly number[];
  captions: readonly Caption[];
  clues: readonly CellClues[];
  /** What a screen reader hears of its clues, of its cages and notes, and of anything else. */
  spokenClues: readonly string[];
  spokenNotes: readonly string[];
  spoken?: readonly string[];
  letters?: readonly { corner: string; centre: string }[];
  trials?: readonly number[];
}

interface Props {
  id: string;
  board: Board;
  extent: Extent;
  numberedColours: boolean;
  lists: Lists;
}

type RowProps = Props & { row: number };

function isUnchanged(was: RowProps, { id, board, extent, numberedColours, lists, row }: RowProps): boolean {
  if (was.id !== id || was.board !== board || was.extent !== extent) return false;
  for (const name of Object.keys(lists) as (keyof Lists)[]) {
    const [before, now] = [was.lists[name], lists[name]];
    for (let cell = row * board.cols; before !== now && cell < (row + 1) * board.cols; cell++)
      if (before?.[cell] !== now?.[cell]) return false;
  }
  return was.numberedColours === numberedColours;
}

const Row = memo(function Row({ id, board, extent, numberedColours, lists, row }: RowProps) {
  const apart = board.digits.some((digit) => digit > 9);
  // A browser looks for what is under the pointer after every change, and passes over a row that is clipped elsewhere.
  const strip = { x: -CELL, y: (row - 0.5) * CELL, width: (board.cols + 2) * CELL, height: 2 * CELL };
  return (
    <svg role="row" viewBox={extent.viewBox}>
      <svg role="none" {...strip} viewBox={Object.values(strip).join(' ')}>
        {range(board.cols).map((col) => {
          const cell = row * board.cols + col;
          if (isHole(board, cell)) return null;
          return (
            <CellView
              key={cell}
              id={`${id}-${cell}`}
              size={board}
              cell={cell}
              digit={lists.digits[cell]}
              given={lists.given[cell]}
              corner={lists.corner[cell]}
              centre={lists.centre[cell]}
              cornerLetters={lists.letters?.[cell].corner}
              centreLetters={lists.letters?.[cell].centre}
              colours={lists.colours[cell]}
              selected={lists.selected[cell]}
              conflict={lists.conflict[cell]}
              notation={[lists.spokenClues[cell], lists.spokenNotes[cell], lists.spoken?.[cell]]
                .filter(Boolean)
                .join(', ')}
              struck={lists.struck[cell]}
              clues={lists.clues[cell]}
              caption={lists.captions[cell]}
              extent={extent}
              apart={apart}
              numberedColours={numberedColours}
              trial={lists.trials?.[cell] ?? 0}
            />
          );
        })}
      </svg>
    </svg>
  );
}, isUnchanged);

/** Only the rows in which something has changed are drawn, or painted, again. */
export const Cells = (props: Props) =>
  range(props.board.rows).map((row) => <Row key={row} row={row} {...props} />);
