import type { Role } from '../../src/puzzle/facts';
import styles from './Board.module.css';
import { translate, type Point } from './geometry';

/** In the colours of the rule's inventor: green squares for the coordinates, and blue for the sum. */
export function RoleBadge({ role, at }: { role: Role; at: Point }) {
  const ofSum = role === 'tens' || role === 'ones';
  return (
    <g className={ofSum ? styles.sumRole : styles.coordinateRole} transform={translate(at)} data-role={role}>
      <rect x={-7} y={-7} width={14} height={14} rx={ofSum ? 7 : 1.5} />
      <text>{role[0].toUpperCase()}</text>
    </g>
  );
}
