// oxlint-disable jsx-a11y/prefer-tag-over-role -- SVG has no table elements.
import { clsx } from 'clsx';
import { memo } from 'react';
import { cellName, colOf, rowOf, type Cell, type Size } from '../../src/puzzle/board';
import { digitsOf } from '../../src/puzzle/digits';
import styles from './Board.module.css';
import type { Caption } from './captions';
import { describeContent, type CellContent } from './describe';
import { CELL, cornerOf, translate } from './geometry';
import { SmallPrint } from './SmallPrint';

const MIDDLE = CELL / 2;

/** Columns and rows of corner marks, in the order that they fill. */
const PLACES = [0, 2, 6, 8, 1, 7, 3, 5, 4].map((n) => ({ col: n % 3, row: Math.floor(n / 3) }));

function CornerMarks({ corner, name, label, count, footer }: CellContent & Caption) {
  // A short name only pushes one mark along; anything longer needs the whole top line.
  const wide = !!(label || count);
  const rows = [wide ? 24.5 : 15, MIDDLE + (wide ? 4 : 0), footer ? 43 : 50];
  return digitsOf(corner).map((digit, n) => {
    const { col, row } = PLACES[n];
    const x = name && !wide && row === 0 ? [23, 37, 51][col] : [13, MIDDLE, 51][col];
    return (
      <text key={digit} className={styles.corner} x={x} y={rows[row]}>
        {digit}
      </text>
    );
  });
}

interface Props extends CellContent, Caption {
  id: string;
  size: Size;
  cell: Cell;
  selected: boolean;
  /** The rules that it breaks, in words. */
  conflict: string;
  /** Its cages and notes, in words. */
  notation: string;
}

export const CellView = memo(function CellView(props: Props) {
  const { id, size, cell, selected, conflict, notation, digit, given, centre, name, footer } = props;
  const place = `Row ${rowOf(size, cell)} column ${colOf(size, cell)}`;
  const marks = digitsOf(centre).join('');
  return (
    <g
      id={id}
      role="gridcell"
      aria-label={[place, describeContent(props), notation, conflict].filter(Boolean).join(', ')}
      aria-selected={selected}
      aria-invalid={!!conflict || undefined}
      data-cell={cellName(size, cell)}
      data-digit={digit || undefined}
      transform={translate(cornerOf(size, cell))}
    >
      <rect className={styles.hit} width={CELL} height={CELL} />
      {digit > 0 && (
        <text className={clsx(styles.digit, given && styles.given)} x={MIDDLE} y={MIDDLE + 1}>
          {digit}
        </text>
      )}
      {!digit && marks && (
        <text className={styles.centre} x={MIDDLE} y={MIDDLE + 1} fontSize={Math.min(18, 86 / marks.length)}>
          {marks}
        </text>
      )}
      {!digit && <CornerMarks {...props} />}
      {conflict && <path className={styles.flag} d="M63 49v14h-14z" />}
      {(name || footer) && <SmallPrint {...props} />}
    </g>
  );
});
