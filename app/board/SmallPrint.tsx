import type { ReactNode } from 'react';
import { total } from '../../src/util/lists';
import styles from './Board.module.css';
import type { Caption } from './captions';
import { CELL } from './geometry';

/** Near enough the text's width in ems. Measuring it would force a layout on every key press. */
const emsOf = (text: string) =>
  total(
    text
      .split('')
      .map((letter) =>
        ' ·/'.includes(letter)
          ? 0.28
          : '-1Iilft'.includes(letter)
            ? 0.43
            : /[A-Z]/.test(letter)
              ? 0.72
              : 0.61,
      ),
  );

interface TagProps {
  text: string;
  /** The text shrinks from `size` until it fits `room`. */
  size: number;
  room: number;
  x: number;
  y: number;
  align: 'start' | 'middle' | 'end';
  children: ReactNode;
}

/** Text on a patch of paper, which parts the dashes of the outline that it lies on. */
function Tag({ text, size, room, x, y, align, children }: TagProps) {
  const fontSize = Math.min(size, room / emsOf(text));
  const width = fontSize * emsOf(text);
  const left = x - width * { start: 0, middle: 0.5, end: 1 }[align];
  return (
    <>
      <rect x={left - 1.5} y={y - fontSize / 2} width={width + 3} height={fontSize} rx={2} />
      <text x={x} y={y} fontSize={fontSize} textAnchor={align}>
        {children}
      </text>
    </>
  );
}

export function SmallPrint({ name, label, deduced, count, footer }: Caption) {
  return (
    <g className={styles.smallPrint}>
      {name && (
        <Tag
          text={`${name} ${label}`.trim()}
          size={13.5}
          room={count ? 41 : 57}
          x={3.5}
          y={8.8}
          align="start"
        >
          <tspan className={deduced ? styles.note : styles.name}>{name}</tspan>
          {label && ` ${label}`}
        </Tag>
      )}
      {count && (
        <Tag text={count} size={10} room={15} x={CELL - 3.3} y={7.3} align="end">
          <tspan className={styles.note}>{count}</tspan>
        </Tag>
      )}
      {footer && (
        <Tag text={footer} size={11.5} room={57} x={CELL / 2} y={CELL - 7.7} align="middle">
          <tspan className={styles.note}>{footer}</tspan>
        </Tag>
      )}
    </g>
  );
}
