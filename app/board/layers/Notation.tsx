import { memo, type CSSProperties } from 'react';
import type { Size } from '../../../src/grid/board';
import type { Fact, FactOf } from '../../../src/puzzle/facts';
import type { DrawnCage, Facts } from '../cages/drawn-cages';
import { between, centreOf, translate } from '../geometry';
import { hatchPath } from '../geometry/outline';
import styles from './layers.module.css';

/** How many trials deep each cell's digit and marks were written, and each fact by its key. 0 is outside any. */
export interface Ink {
  cells: readonly number[];
  facts: Record<string, number>;
}

const INKS = 3;

/** Attributes that draw an element's notation in the ink of a trial. */
export function inkProps(depth = 0) {
  if (!depth) return {};
  const colour = `var(--trial-${((depth - 1) % INKS) + 1})`;
  return { 'data-ink': depth, style: { '--board-player': colour, '--board-arrow': colour } as CSSProperties };
}

function Edge({ size, edge }: { size: Size; edge: FactOf<'edge'> }) {
  const [a, b] = edge.cells.map((cell) => centreOf(size, cell));
  const transform = `${translate(between(a, b, 0.5))} rotate(${a.x === b.x ? 90 : 0})`;
  return edge.joined ? (
    <path className={styles.join} d="M-9 -2.5h18M-9 2.5h18" transform={transform} data-edge="join" />
  ) : (
    <path className={styles.wall} d="M0 -27v54" transform={transform} data-edge="wall" />
  );
}

interface Props {
  size: Size;
  cages: readonly DrawnCage[];
  facts: Facts;
  depths?: Ink['facts'];
}

function drawFact({ size, cages }: Props, fact: Fact) {
  if (fact.type === 'edge') return <Edge size={size} edge={fact} />;
  if (fact.type !== 'caged') return null;
  if (!fact.caged) return <path className={styles.uncaged} d={hatchPath(size, [fact.cell], 'falling')} />;
  const { x, y } = centreOf(size, fact.cell);
  const placed = cages.some((cage) => cage.hidden && cage.cells.includes(fact.cell));
  return !placed && <rect className={styles.caged} x={x - 27} y={y - 27} width={54} height={54} rx={14} />;
}

/** The player's symbols on cells and edges. */
export const Notation = memo(function Notation(props: Props) {
  return Object.entries(props.facts).map(([key, fact]) => {
    const drawn = drawFact(props, fact);
    return (
      drawn && (
        <g key={key} {...inkProps(props.depths?.[key])}>
          {drawn}
        </g>
      )
    );
  });
});
