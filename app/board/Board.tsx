// oxlint-disable jsx-a11y/prefer-tag-over-role -- SVG has no table elements.
import { clsx } from 'clsx';
import { useId, useMemo, type ComponentProps } from 'react';
import { colOf, rowOf, type Cell } from '../../src/grid/board';
import type { CageId } from '../../src/puzzle/cages';
import { isShownGiven } from '../../src/puzzle/fog';
import { range, unique } from '../../src/util/lists';
import { startPosition, type Position } from '../../src/puzzle/position';
import type { Puzzle } from '../../src/puzzle/puzzle';
import type { Conflict, Focus } from '../../src/worker/api';
import { Arrows } from './Arrows';
import styles from './Board.module.css';
import { Cages } from './Cages';
import { captionsOf } from './captions';
import { CellView } from './CellView';
import { Coordinates } from './Coordinates';
import { describeNotation } from './describe';
import { drawnCages, factsByCell, struckBy } from './drawing';
import { FigureLayer } from './FigureLayer';
import { Fog } from './Fog';
import { frameOf } from './frame';
import { rectOf } from './geometry';
import { GridLines } from './GridLines';
import { Highlight } from './Highlight';
import { cagesInSight } from './in-sight';
import { Notation } from './Notation';
import './palette.css';
import { Shading } from './Shading';
import type { Ink } from './trials';
import { useSight } from './use-sight';

const NONE: readonly never[] = [];

export interface BoardProps extends ComponentProps<'svg'> {
  puzzle: Puzzle;
  /** If left out, the board is the puzzle as it is printed, with nothing worked out for a player. */
  position?: Position;
  /** The last cell is the cursor. */
  selection?: readonly Cell[];
  conflicts?: readonly Conflict[];
  /** What a hint or a lesson speaks of. */
  lit?: Focus;
  /** Cells to shade faintly, such as the copies of the selected digit. */
  echo?: readonly Cell[];
  coordinates?: boolean;
  /** Each shaded cell shows the numbers of its colours. */
  numberedColours?: boolean;
  ink?: Ink;
  /** For each cell, more words for a screen reader. */
  spoken?: readonly string[];
}

/**
 * Draws what it is given, and works nothing out. Children are drawn on top, in the units of `geometry.ts`;
 * other props go to the `svg` element, which fills its box and keeps its proportions.
 */
export function Board({
  puzzle,
  position,
  selection = NONE,
  conflicts = NONE,
  lit,
  echo = NONE,
  coordinates = true,
  numberedColours = false,
  ink,
  spoken,
  className,
  children,
  ...rest
}: BoardProps) {
  const id = useId();
  const { board } = puzzle;
  const start = useMemo(() => startPosition(puzzle), [puzzle]);
  const { digits, corner, centre, colours, facts } = position ?? start;
  const sight = useSight(puzzle, digits);
  const { fogged, bounds } = sight;
  const mask = puzzle.fog && `url(#${id}-fog)`;
  const wholeCages = useMemo(() => drawnCages(puzzle, facts), [puzzle, facts]);
  const cages = useMemo(() => cagesInSight(wholeCages, fogged), [wholeCages, fogged]);
  const frame = useMemo(() => frameOf(board, bounds, coordinates), [board, bounds, coordinates]);
  const played = !!position;
  const captions = useMemo(
    () => captionsOf(board, cages, { digits, corner, centre, facts }, frame.smallPrint, played),
    [board, cages, digits, corner, centre, facts, frame, played],
  );
  const notation = useMemo(
    () => describeNotation(board, cages, digits, Object.values(facts)),
    [board, cages, digits, facts],
  );
  const struck = useMemo(() => factsByCell(board, Object.values(facts)).map(struckBy), [board, facts]);
  const broken = useMemo(() => unique(conflicts.flatMap((conflict) => conflict.cells)), [conflicts]);

  const cursor = selection.at(-1);
  const inFocus = cages.filter(
    (cage) => lit?.cages.includes(cage.id) || cage.cells.some((cell) => selection.includes(cell)),
  );
  const conflictAt = (cell: Cell) =>
    conflicts
      .filter((conflict) => conflict.cells.includes(cell))
      .map(({ rule, text }) => `conflict: ${rule}: ${text}`)
      .join(' ');
  const cageHighlights = (ids: readonly CageId[], kind: 'litCage' | 'conflictCage') =>
    unique(ids).map(
      (cage) => cages[cage] && <Highlight key={cage} size={board} cells={cages[cage].cells} kind={kind} />,
    );

  return (
    <svg
      role="grid"
      aria-label="Sudoku board"
      aria-multiselectable
      tabIndex={0}
      aria-activedescendant={cursor === undefined ? undefined : `${id}-${cursor}`}
      viewBox={frame.viewBox}
      className={clsx(styles.board, className)}
      {...rest}
    >
      <g aria-hidden>
        <rect className={styles.paper} {...rectOf(sight.paper)} />
        {puzzle.fog && <Fog id={`${id}-fog`} size={board} fogged={fogged} />}
        <g mask={mask}>
          <FigureLayer figures={sight.under} />
        </g>
        <Shading size={board} colours={colours} />
        <Highlight size={board} cells={echo} kind="echo" />
        {cageHighlights(lit?.cages ?? NONE, 'litCage')}
        <Highlight size={board} cells={lit?.cells ?? NONE} kind="lit" />
        {cageHighlights(
          conflicts.flatMap((conflict) => conflict.cages),
          'conflictCage',
        )}
        <Highlight size={board} cells={broken} kind="conflict" />
        <Highlight size={board} cells={selection} kind="selection" />
        <g mask={mask}>
          <Cages
            puzzle={puzzle}
            cages={wholeCages}
            facts={facts}
            fogged={fogged}
            colours={colours}
            played={played}
          />
        </g>
        <GridLines board={board} />
        <g mask={mask}>
          <FigureLayer figures={sight.over} />
        </g>
        <Arrows
          size={board}
          cages={cages}
          facts={facts}
          trials={ink?.facts}
          printed={captions
            .flatMap(({ label, count, footer }, cell) => (label || count || footer ? cell : []))
            .join(' ')}
          inFocus={inFocus.map((cage) => cage.id).join(' ')}
        />
        <Notation size={board} cages={cages} facts={facts} trials={ink?.facts} />
        {coordinates && (
          <Coordinates
            rows={board.rows}
            cols={board.cols}
            frame={frame}
            row={cursor === undefined ? undefined : rowOf(board, cursor)}
            col={cursor === undefined ? undefined : colOf(board, cursor)}
          />
        )}
      </g>
      {range(board.rows).map((row) => (
        <g key={row} role="row">
          {range(board.cols).map((col) => {
            const cell = row * board.cols + col;
            return (
              <CellView
                key={cell}
                id={`${id}-${cell}`}
                size={board}
                cell={cell}
                digit={digits[cell]}
                given={isShownGiven(puzzle, digits, cell)}
                corner={corner[cell]}
                centre={centre[cell]}
                colours={colours[cell]}
                selected={selection.includes(cell)}
                conflict={conflictAt(cell)}
                notation={[
                  fogged.includes(cell) && 'in fog',
                  sight.spoken[cell],
                  notation[cell],
                  spoken?.[cell],
                ]
                  .filter(Boolean)
                  .join(', ')}
                struck={struck[cell]}
                clues={sight.inCells[cell]}
                smallPrint={frame.smallPrint}
                numberedColours={numberedColours}
                trial={ink?.cells[cell] ?? 0}
                {...captions[cell]}
              />
            );
          })}
        </g>
      ))}
      <g aria-hidden>{children}</g>
    </svg>
  );
}
