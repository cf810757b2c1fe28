import { memo } from 'react';
import { cellsOf, type Size } from '../../../src/grid/board';
import { colouringLetter, colouringsOf } from '../../../src/puzzle/colouring';
import type { Facts } from '../cages/drawn-cages';
import { CELL, centreOf } from '../geometry';
import styles from './layers.module.css';
import { Shading } from './Shading';

/** The colours, of the player's palettes, for the two sides of each colouring. */
const PAIRS = [
  [9, 6],
  [4, 5],
  [8, 14],
  [16, 10],
  [18, 7],
  [17, 12],
];

/** The colours that notes on alike cells make. Each has a letter, with a prime for its opposite, so that hue is never all. */
export const Colourings = memo(function Colourings({ size, facts }: { size: Size; facts: Facts }) {
  const colourings = colouringsOf(Object.values(facts).filter((fact) => fact.type === 'alike'));
  if (!colourings.length) return null;
  const tags = cellsOf(size).map((cell) =>
    colourings.flatMap(({ sides }, n) =>
      sides.flatMap((cells, side) =>
        cells.includes(cell)
          ? { letter: colouringLetter(n, side), colour: PAIRS[n % PAIRS.length][side] }
          : [],
      ),
    ),
  );
  return (
    <g data-colourings>
      <Shading
        size={size}
        colours={tags.map((own) => own.reduce((set, { colour }) => set | (1 << (colour - 1)), 0))}
      />
      {tags.flatMap((own, cell) =>
        own.map(({ letter }, n) => {
          const { x, y } = centreOf(size, cell);
          return (
            <text
              key={`${cell} ${n}`}
              className={styles.colouring}
              x={x + CELL / 2 - 13 - 12 * n}
              y={y + CELL / 2 - 13}
            >
              {letter}
            </text>
          );
        }),
      )}
    </g>
  );
});
