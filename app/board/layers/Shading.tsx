import { memo, useId } from 'react';
import type { Size, Cell } from '../../../src/grid/board';
import { range } from '../../../src/util/lists';
import { coloursIn } from '../cells/describe';
import { CELL, centreOf, translate, xy } from '../geometry';
import { areaPath, outlineOf, solidPath } from '../geometry/outline';
import styles from './layers.module.css';

/** Where a ray from the middle of a cell leaves it, `turn` of the way round from the top. */
function rim(turn: number): string {
  const x = Math.sin(turn * 2 * Math.PI);
  const y = -Math.cos(turn * 2 * Math.PI);
  const scale = CELL / 2 / Math.max(Math.abs(x), Math.abs(y));
  return xy({ x: x * scale, y: y * scale });
}

const SLANT = 0.07;

function wedge(n: number, count: number): string {
  const from = SLANT + n / count;
  const to = SLANT + (n + 1) / count;
  const corners = range(5)
    .map((corner) => (2 * corner + 1) / 8)
    .filter((turn) => turn > from && turn < to);
  return `M0 0L${[from, ...corners, to].map(rim).join('L')}z`;
}

/** The player's colours, in wedges where a cell has several colours. */
export const Shading = memo(function Shading({ size, colours }: { size: Size; colours: readonly number[] }) {
  return colours.map((set, cell) => {
    const shades = coloursIn(set);
    return (
      set > 0 && (
        <g key={cell} transform={translate(centreOf(size, cell))}>
          {shades.map((colour, n) => (
            <path key={colour} d={wedge(n, shades.length)} fill={`var(--colour-${colour})`} />
          ))}
        </g>
      )
    );
  });
});

/** How far inside the cells each kind of highlight is outlined. */
const INSETS = { selection: 3.5, lit: 2, outlined: 2, litCage: 4.5, conflict: 2, conflictCage: 4.5, echo: 0 };

interface Props {
  size: Size;
  cells: readonly Cell[];
  kind: keyof typeof INSETS;
}

export const Highlight = memo(function Highlight({ size, cells, kind }: Props) {
  return (
    cells.length > 0 && (
      <g className={styles.highlight} data-highlight={kind}>
        <path stroke="none" d={areaPath(size, cells, kind.endsWith('Cage') ? INSETS[kind] : 0)} />
        <path fill="none" d={solidPath(outlineOf(size, cells, INSETS[kind]))} />
      </g>
    )
  );
});

/** Two groups of cells that a hint sets against each other. It calls them shaded and striped, so they differ in more than hue. */
export function Groups({ size, groups: [shaded, striped] }: { size: Size; groups: readonly Cell[][] }) {
  const id = useId();
  return (
    <g className={styles.groups}>
      <pattern
        id={id}
        width={CELL / 5}
        height={CELL / 5}
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect width={CELL / 12} height={CELL / 5} />
      </pattern>
      <path data-group="shaded" d={areaPath(size, shaded, 0)} />
      <path data-group="striped" fill={`url(#${id})`} d={areaPath(size, striped ?? [], 0)} />
    </g>
  );
}
