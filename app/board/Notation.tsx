import { memo } from 'react';
import type { Size } from '../../src/grid/board';
import { factKey, ROLES, type Fact, type FactOf } from '../../src/puzzle/facts';
import styles from './Board.module.css';
import { cageHolding, type DrawnCage, type Facts } from './drawing';
import { between, CELL, centreOf, translate } from './geometry';
import { hatchPath } from './outline';
import { RoleBadge } from './RoleBadge';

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
}

function drawFact({ size, cages, facts }: Props, fact: Fact) {
  if (fact.type === 'edge') return <Edge size={size} edge={fact} />;
  if (!('cell' in fact)) return null;
  const { cell } = fact;
  const { x, y } = centreOf(size, cell);
  switch (fact.type) {
    case 'caged': {
      if (!fact.caged) return <path className={styles.uncaged} d={hatchPath(size, [cell], 'falling')} />;
      const placed = cageHolding(
        cages.filter((cage) => cage.hidden),
        cell,
      );
      return (
        !placed && <rect className={styles.caged} x={x - 27} y={y - 27} width={54} height={54} rx={14} />
      );
    }
    case 'unpointed':
      return (
        <g className={styles.unpointed} transform={translate({ x: x - CELL / 2 + 8, y })}>
          <circle r={5} />
          <path d="M-3.5 3.5l7 -7" />
        </g>
      );
    case 'role': {
      const roles = ROLES.filter((role) => factKey({ ...fact, role }) in facts);
      const down = (roles.indexOf(fact.role) - (roles.length - 1) / 2) * 14.5;
      return <RoleBadge role={fact.role} at={{ x: x + CELL / 2 - 9, y: y + down }} />;
    }
    default:
      return null;
  }
}

/** The player's symbols on cells and edges. */
export const Notation = memo(function Notation(props: Props) {
  return Object.entries(props.facts).map(([key, fact]) => {
    const drawn = drawFact(props, fact);
    return drawn && <g key={key}>{drawn}</g>;
  });
});
