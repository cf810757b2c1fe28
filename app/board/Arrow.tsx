import { clsx } from 'clsx';
import type { ArrowState } from '../../src/puzzle/facts';
import styles from './Board.module.css';
import { translate } from './geometry';
import { routePath, signOn, type Route } from './routes';

interface Props {
  route: Route;
  state: ArrowState;
  /** It is in a list that the player has not closed. */
  open?: boolean;
  faded?: boolean;
}

/**
 * Certain arrows are solid and ruled-out ones dotted and crossed. Possible ones are dashed, with a question mark for
 * as long as their list is open.
 */
export function Arrow({ route, state, open, faded }: Props) {
  const { from, bend, to } = route;
  const heading = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
  const atTip = `${translate(to)} rotate(${heading.toFixed(1)})`;
  return (
    <g className={clsx(styles.arrow, faded && styles.faded)} data-arrow={state} data-open={open || undefined}>
      <path className={styles.shaft} d={routePath(route)} />
      <circle cx={from.x} cy={from.y} r={2.6} />
      {state === 'certain' ? (
        <path className={styles.head} d="M1 0L-9 -4.5L-7 0L-9 4.5z" transform={atTip} />
      ) : (
        <path d="M-7 -4.5L0 0L-7 4.5" transform={atTip} />
      )}
      {open && (
        <g className={styles.query} transform={translate(signOn(route))}>
          <circle r={7} />
          <path d="M-2.4-1.9a2.4 2.3 0 1 1 3.6 2q-1.2.6-1.2 1.3M0 4v.1" />
        </g>
      )}
      {state === 'ruled-out' && (
        <path className={styles.cross} d="M-4 -4l8 8M4 -4l-8 8" transform={translate(signOn(route))} />
      )}
    </g>
  );
}
