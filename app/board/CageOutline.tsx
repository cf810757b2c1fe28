import { clsx } from 'clsx';
import type { Size } from '../../src/grid/board';
import { isDrawn } from '../../src/puzzle/cages';
import styles from './Board.module.css';
import { insetOf, mayGrow, type DrawnCage, type Facts } from './drawing';
import { areaPath, dashedPath, outlineOf } from './outline';

const HUES = 7;

interface Props {
  size: Size;
  cage: DrawnCage;
  cages: readonly DrawnCage[];
  facts: Facts;
}

/** The puzzle's own cages are black. One that the player draws is tinted, and open wherever it may yet grow. */
export function CageOutline({ size, cage, cages, facts }: Props) {
  const inset = insetOf(cages, cage);
  const runs = outlineOf(size, cage.cells, inset, (from, cell) => mayGrow(cage, facts, from, cell));
  if (isDrawn(cage)) return <path className={styles.cage} d={dashedPath(runs)} data-cage={cage.name} />;
  return (
    <g style={{ color: `var(--cage-${cage.id % HUES})` }} data-cage={cage.name} data-finished={cage.finished}>
      <path className={styles.cageTint} d={areaPath(size, cage.cells, inset)} />
      <path className={styles.cageTint} d={areaPath(size, cage.known, inset)} />
      <path className={clsx(styles.cage, styles.ownCage)} d={dashedPath(runs)} />
    </g>
  );
}
