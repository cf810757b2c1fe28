// oxlint-disable jsx-a11y/prefer-tag-over-role -- SVG has no table elements.
import { clsx } from 'clsx';
import { memo } from 'react';
import { cellName, colOf, rowOf, type Cell, type Size } from '../../src/grid/board';
import styles from './Board.module.css';
import type { Caption } from './captions';
import { describeContent, type CellContent } from './describe';
import { CELL, cornerOf, translate } from './geometry';
import { marksOf } from './marks';
import { SmallPrint } from './SmallPrint';

const MIDDLE = CELL / 2;

interface Props extends CellContent, Caption {
  id: string;
  size: Size;
  cell: Cell;
  selected: boolean;
  /** The rules that it breaks, in words. */
  conflict: string;
  /** Its clues, cages and notes, in words. */
  notation: string;
}

export const CellView = memo(function CellView(props: Props) {
  const { id, size, cell, selected, conflict, notation, digit, given, corner, centre, name, footer } = props;
  const place = `Row ${rowOf(size, cell)} column ${colOf(size, cell)}`;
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
      {!digit &&
        marksOf(corner, centre, props).map(({ layer, text, size: fontSize, x, y }) => (
          <text key={layer + text} className={styles[layer]} {...{ x, y, fontSize }}>
            {text}
          </text>
        ))}
      {conflict && <path className={styles.flag} d="M63 49v14h-14z" />}
      {(name || footer) && <SmallPrint {...props} />}
    </g>
  );
});
