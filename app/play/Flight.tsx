import type { CSSProperties } from 'react';
import type { Size } from '../../src/grid/board';
import { total } from '../../src/util/lists';
import type { Solution } from '../../src/puzzle/solution';
import { CELL, centreOf, distance, xy, type Point } from '../board/geometry';
import styles from './Flight.module.css';

/** Board units a second. */
const SPEED = 330;

/** The stops of each lap: a loop's targets in flying order, or a ring round the board if it has no loop. */
function lapsOf(size: Size, { loops }: Solution): Point[][] {
  if (loops.length) return loops.map((loop) => loop.map(({ target }) => centreOf(size, target)));
  const at = (x: number, y: number) => ({ x: x * size.cols * CELL, y: y * size.rows * CELL });
  return [[at(0.5, 0.85), at(0.15, 0.5), at(0.5, 0.15), at(0.85, 0.5)]];
}

/** A closed Catmull-Rom curve, which passes through every stop. */
function lapPath(stops: readonly Point[]): string {
  const stop = (n: number) => stops[(n + stops.length) % stops.length];
  const handle = (n: number, way: 1 | -1): Point => ({
    x: stop(n).x + (way * (stop(n + 1).x - stop(n - 1).x)) / 5,
    y: stop(n).y + (way * (stop(n + 1).y - stop(n - 1).y)) / 5,
  });
  return `M${xy(stops[0])}${stops.map((_, n) => `C${[handle(n, 1), handle(n + 1, -1), stop(n + 1)].map(xy).join(' ')}`).join('')}`;
}

/** Seen from above and heading right, so that it looks right at any angle. */
function Pigeon() {
  return (
    <>
      <g className={styles.wings}>
        <path d="M9 -3C14 -14 9 -27 -7 -36C-5 -30 -9 -27 -8 -22C-11 -17 -10 -9 -7 -3zM9 3C14 14 9 27 -7 36C-5 30 -9 27 -8 22C-11 17 -10 9 -7 3z" />
        <path className={styles.bars} d="M-4 -9q-1 -6 1 -12M1 -9q0 -6 1 -11M-4 9q-1 6 1 12M1 9q0 6 1 11" />
      </g>
      <path className={styles.tail} d="M-12 -3L-29 -9Q-33 0 -29 9L-12 3z" />
      <path className={styles.beak} d="M23 -2L29 0L23 2z" />
      <path
        className={styles.body}
        d="M-18 0C-10 -9 8 -9 15 -4.5C21 -6.5 25 -3 25 0S21 6.5 15 4.5C8 9 -10 9 -18 0z"
      />
      <path className={styles.neck} d="M12.5 -4.5q-2.5 4.5 0 9" />
    </>
  );
}

/** A pigeon that flies once round each loop of a finished puzzle, unless the player prefers less motion. */
export function Flight({ size, solution }: { size: Size; solution: Solution }) {
  return lapsOf(size, solution).map((stops, n) => {
    const length = total(stops.map((stop, i) => distance(stop, stops.at(i - 1)!)));
    const path = lapPath(stops);
    const style = { '--lap': `${Math.max(3, length / SPEED).toFixed(1)}s` } as CSSProperties;
    return (
      <g key={n} className={styles.flight} style={style} data-flight>
        <path className={styles.trail} d={path} pathLength={1} />
        <g className={styles.pigeon} style={{ offsetPath: `path('${path}')` }}>
          <Pigeon />
        </g>
      </g>
    );
  });
}
