// oxlint-disable jsx-a11y/prefer-tag-over-role -- SVG has no table elements.
import { memo, useMemo } from 'react';
import { cellName, colOf, rowOf, type Cell, type Size } from '../../../src/grid/board';
import { digitIn, digitsOf, SET_SIZE, type DigitSet } from '../../../src/grid/digits';
import styles from './layers.module.css';
import type { Caption } from '../cells/captions';
import { marksText } from '../cells/marks';
import { CellItem } from './CellItem';
import { layOut, type Part } from '../cells/layout';
import { coloursIn, describeContent, type CellContent } from '../cells/describe';
import { flagPath, type CellClues } from '../cells/clues';
import { CELL, cornerOf } from '../geometry';
import type { Extent } from '../picture/extent';
import { inkProps } from './Notation';

interface Props extends CellContent {
  id: string;
  size: Size;
  cell: Cell;
  selected: boolean;
  /** The rules that it breaks, in words. */
  conflict: string;
  /** Its clues, cages and notes, in words. */
  notation: string;
  struck: DigitSet;
  clues: CellClues;
  caption: Caption;
  extent: Extent;
  /** The board has digits of two figures, so marks stand apart. */
  apart: boolean;
  numberedColours: boolean;
  trial: number;
  /** Pencil marks that are no digits. */
  cornerLetters?: string;
  centreLetters?: string;
}

/** Two are set a digit's width apart, or they would read as a sum that is struck out. */
const struckText = (set: DigitSet, apart: boolean) =>
  !apart && SET_SIZE[set] === 2 ? digitsOf(set).join('\u2007') : marksText(set, apart);

/** A 0 leads the figures, and letters follow them. */
const withLetters = (marks: string, letters: string) => (marks + letters).replace(/^(\d+)0/, '0$1');

export const CellView = memo(function CellView(props: Props) {
  const { id, size, cell, selected, conflict, notation, digit, given, corner, centre, struck, clues, trial } =
    props;
  const { caption, extent, apart } = props;
  const { cornerLetters = '', centreLetters = '' } = props;
  const shades = props.numberedColours ? coloursIn(props.colours).join(',') : '';
  // A transform would make each cell a piece of its own, which the browser sorts into layers on every frame.
  const { x, y } = cornerOf(size, cell);
  const items = useMemo(() => {
    // Centre marks that leave a struck digit out have said it already. The player's marks replace the setter's.
    const marks = {
      corner: withLetters(marksText(corner, apart), cornerLetters) || clues.corner,
      centre:
        withLetters(centre ? marksText(centre, apart) : struckText(struck, apart), centreLetters) ||
        clues.centre,
    };
    return layOut(
      { digit, ...marks, shades, ...caption },
      clues.boxes,
      extent.smallPrint,
      extent.headingSize,
      extent.markSize,
    ).map((item) => ({ ...item, x: x + item.x, y: y + item.y }));
  }, [
    digit,
    corner,
    centre,
    struck,
    cornerLetters,
    centreLetters,
    clues,
    shades,
    caption,
    extent,
    apart,
    x,
    y,
  ]);
  const printed: Partial<Record<Part, boolean>> = {
    heading: !caption.deduced,
    digit: given,
    corner: !corner && !cornerLetters,
    centre: !centre && !struck && !centreLetters,
  };
  const spoken = [
    `Row ${rowOf(size, cell)} column ${colOf(size, cell)}`,
    describeContent(props),
    trial && `in trial ${trial}`,
    !digit && clues.centre && `setter’s centre marks ${Array.from(clues.centre).join(' ')}`,
    !digit && clues.corner && `setter’s corner marks ${Array.from(clues.corner).join(' ')}`,
    notation,
    conflict,
  ];
  return (
    <g
      id={id}
      role="gridcell"
      aria-label={spoken.filter(Boolean).join(', ')}
      aria-selected={selected}
      aria-invalid={!!conflict || undefined}
      data-cell={cellName(size, cell)}
      data-digit={digit ? digitIn(digit) : undefined}
      {...inkProps(trial)}
    >
      <rect className={styles.hit} x={x} y={y} width={CELL} height={CELL} />
      {conflict && <path className={styles.flag} d={flagPath(clues.boxes, { x, y })} />}
      {items.map((item, n) => (
        <CellItem
          key={n}
          item={item}
          printed={!!printed[item.part]}
          name={caption.name}
          struck={marksText(struck, apart)}
        />
      ))}
    </g>
  );
});
