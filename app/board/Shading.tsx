import { memo } from 'react';
import type { Size } from '../../src/grid/board';
import { range } from '../../src/util/lists';
import { coloursIn } from './describe';
import { CELL, centreOf, translate, xy } from './geometry';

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
