import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { ROLES } from '../../src/puzzle/facts';
import styles from './Board.module.css';
import { BADGE, LINE, type Item } from './cell-layout';
import { translate, type Point } from './geometry';
import { RoleBadge } from './RoleBadge';
import { emsOf, MARK_WIDTH } from './typeface';

function Badge({ badge, at }: { badge: string; at: Point }) {
  const [role, also] = ROLES.filter((each) => badge.includes(each));
  return role ? (
    <RoleBadge role={role} also={also} at={at} />
  ) : (
    <g className={styles.unpointed} transform={translate(at)}>
      <circle r={4.7} />
      <path d="M-3.3 3.3l6.6 -6.6" />
    </g>
  );
}

const lineAt = ({ x, y, lines }: Item, n: number, pitch: number): Point => ({
  x,
  y: y + (n - (lines.length - 1) / 2) * pitch,
});

/** Text on a patch of paper, which parts the dashes of the outline that it lies on. */
function SmallPrint({ item, write }: { item: Item; write: (line: string) => ReactNode }) {
  const { size, lines } = item;
  return (
    <g className={styles.smallPrint} data-part={item.part}>
      {lines.map((line, n) => {
        const { x, y } = lineAt(item, n, LINE * size);
        const width = Math.min(item.width, emsOf(line) * size);
        const height = LINE * size;
        return (
          <rect key={n} x={x - width / 2 - 1} y={y - height / 2} width={width + 2} height={height} rx={2.5} />
        );
      })}
      {lines.map((line, n) => (
        <text
          key={n}
          {...lineAt(item, n, LINE * size)}
          fontSize={size}
          {...(emsOf(line) * size > item.width && {
            textLength: item.width,
            lengthAdjust: 'spacingAndGlyphs',
          })}
        >
          {write(line)}
        </text>
      ))}
    </g>
  );
}

/** `struck` are the marks to cross out. */
function Marks({ item, struck = '', className }: { item: Item; struck?: string; className?: string }) {
  const { size, part } = item;
  return item.lines.map((line, n) => {
    const { x, y } = lineAt(item, n, LINE * size);
    const letters = Array.from(line);
    const slashes = letters.flatMap((letter, place) => {
      const middle = x + (place - (line.length - 1) / 2) * MARK_WIDTH * size;
      return struck.includes(letter)
        ? `M${middle - 0.3 * size} ${y + 0.36 * size}l${0.6 * size} ${-0.72 * size}`
        : [];
    });
    return (
      <g key={n} className={className} data-part={part}>
        <text className={styles[part]} x={x} y={y} fontSize={size}>
          {slashes.length
            ? letters.map((letter) => (
                <tspan key={letter} className={clsx(struck.includes(letter) && styles.struck)}>
                  {letter}
                </tspan>
              ))
            : line}
        </text>
        {slashes.length > 0 && <path className={styles.slash} d={slashes.join('')} data-struck />}
      </g>
    );
  });
}

interface Props {
  item: Item;
  /** It is the puzzle's, not the player's. */
  printed: boolean;
  /** The cage name that a heading starts with. */
  name: string;
  struck: string;
}

export function CellItem({ item, printed, name, struck }: Props) {
  switch (item.part) {
    case 'heading': {
      const write = (line: string) => (
        <>
          <tspan className={printed ? styles.name : styles.note}>{name}</tspan>
          {line.slice(name.length)}
        </>
      );
      return <SmallPrint item={item} write={write} />;
    }
    case 'count':
    case 'footer':
      return <SmallPrint item={item} write={(line) => <tspan className={styles.note}>{line}</tspan>} />;
    case 'shades':
      return <SmallPrint item={item} write={(line) => <tspan className={styles.shades}>{line}</tspan>} />;
    case 'badges':
      return (
        <g data-part="badges">
          {item.lines.map((badge, n) => (
            <Badge key={badge} badge={badge} at={lineAt(item, n, BADGE.height)} />
          ))}
        </g>
      );
    case 'digit':
    case 'corner':
    case 'centre':
      return (
        <Marks
          item={item}
          struck={item.part === 'centre' ? struck : ''}
          className={clsx(printed && styles.printed)}
        />
      );
  }
}
