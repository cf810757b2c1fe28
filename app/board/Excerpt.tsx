import type { Size } from '../../src/grid/board';
import type { Fact } from '../../src/puzzle/facts';
import { afterMoves, startPosition } from '../../src/puzzle/position';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { drawnCages } from './cages/drawn-cages';
import { captionsOf } from './cells/captions';
import { layOut } from './cells/layout';
import { cornerOf, gridBounds, grown, rectOf, translate } from './geometry';
import { Cages } from './layers/Cages';
import { CellItem } from './layers/CellItem';
import { Coordinates, GridLines } from './layers/Grid';
import styles from './layers/layers.module.css';
import { extentOf } from './picture/extent';
import './palette.css';

const SMALL_PRINT = 16;
const HEADING = 19.5;

interface Props {
  puzzle: Puzzle;
  notes: Fact[];
  /** How much of the top left of the board is shown. */
  corner: Size;
}

/** A picture of part of a board with cages, to go beside words. Unlike a `Board`, it has no cells to find or press. */
export function Excerpt({ puzzle, notes, corner }: Props) {
  const { board } = puzzle;
  const position = afterMoves(startPosition(puzzle), [notes.map((note) => ({ note }))]);
  const { digits, facts, colours } = position;
  const cages = drawnCages(puzzle, facts);
  const extent = { ...extentOf(corner, gridBounds(corner), true), smallPrint: SMALL_PRINT };
  const shown = rectOf(grown(gridBounds(corner), 1.5));
  return (
    <svg aria-hidden viewBox={extent.viewBox} className={styles.board}>
      <svg {...shown} viewBox={Object.values(shown).join(' ')}>
        <rect className={styles.paper} {...shown} />
        <Cages puzzle={puzzle} cages={cages} facts={facts} fogged={[]} colours={colours} played />
        <GridLines board={board} />
      </svg>
      <Coordinates {...corner} extent={extent} />
      {captionsOf(board, cages, position, SMALL_PRINT, []).map((caption, cell) => (
        <g key={cell} transform={translate(cornerOf(board, cell))}>
          {layOut(
            { ...caption, digit: digits[cell], corner: '', centre: '', shades: '' },
            [],
            SMALL_PRINT,
            HEADING,
          ).map((item) => (
            <CellItem key={item.part} item={item} printed name={caption.name} struck="" />
          ))}
        </g>
      ))}
    </svg>
  );
}
