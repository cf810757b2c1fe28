import { memo, useMemo } from 'react';
import type { Size } from '../../src/grid/board';
import { factKey, isOpen, type FactOf } from '../../src/puzzle/facts';
import { Arrow } from './Arrow';
import styles from './Board.module.css';
import type { DrawnCage, Facts } from './drawing';
import { centreOf } from './geometry';
import { routeArrows } from './routes';
import { inkOf, type Ink } from './trials';

type ArrowFact = FactOf<'arrow'>;

/** With more undecided arrows than this, those of the cages that are not in focus fade. */
const CROWD = 14;

interface Props {
  size: Size;
  cages: readonly DrawnCage[];
  facts: Facts;
  trials?: Ink['facts'];
  /** The ids of the selected or lit cages, joined by spaces so that the layer can be memoised. */
  inFocus: string;
  /** The cells that have small print, joined in the same way. */
  printed: string;
}

export const Arrows = memo(function Arrows({ size, cages, facts, trials, inFocus, printed }: Props) {
  const { arrows, routes } = useMemo(() => {
    const all = Object.values(facts).filter((fact) => fact.type === 'arrow');
    const exact = all.filter((arrow) => arrow.state === 'certain' && 'cell' in arrow.to);
    const repeats = ({ from, to, state }: ArrowFact) =>
      state === 'certain' &&
      'cage' in to &&
      exact.some(
        (other) => other.from === from && 'cell' in other.to && cages[to.cage].cells.includes(other.to.cell),
      );
    // Certain arrows are routed first, and so get the clearest curves.
    const arrows = all
      .filter((arrow) => !repeats(arrow))
      .sort((a, b) => Number(b.state === 'certain') - Number(a.state === 'certain'));
    return { arrows, routes: routeArrows(size, cages, arrows, printed.match(/\d+/g)?.map(Number)) };
  }, [size, cages, facts, printed]);

  const isInFocus = ({ from }: ArrowFact) => inFocus.split(' ').includes(`${from}`);
  const isOvertaken = (arrow: ArrowFact) =>
    arrows.some(
      (other) =>
        other.from === arrow.from && other.state === 'certain' && ('cell' in other.to || 'cage' in arrow.to),
    );
  const isInOpenList = ({ from, state }: ArrowFact) =>
    state === 'possible' && arrows.some((other) => other.from === from && isOpen(other));
  const undecided = arrows.filter((arrow) => arrow.state !== 'certain' && !isOvertaken(arrow));
  return arrows.map((arrow, n) => {
    const route = routes[n];
    const prominent = arrow.state === 'certain' || isInFocus(arrow);
    if (!route || !(prominent || undecided.includes(arrow))) return null;
    const target = 'cell' in arrow.to && arrow.state !== 'ruled-out' && centreOf(size, arrow.to.cell);
    return (
      <g key={factKey(arrow)} {...inkOf(trials?.[factKey(arrow)])}>
        {target && (
          <circle className={styles.target} data-state={arrow.state} cx={target.x} cy={target.y} r={21} />
        )}
        <Arrow
          route={route}
          state={arrow.state}
          open={isInOpenList(arrow)}
          faded={!prominent && undecided.length > CROWD}
        />
      </g>
    );
  });
});
