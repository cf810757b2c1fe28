import type { Role } from '../../src/puzzle/facts';
import styles from './Board.module.css';
import { translate, type Point } from './geometry';

/** Pictures, not initials, which would read as the names of cages: a row runs across, and the tens come first. */
const SIGNS: Record<Role, string> = {
  row: 'M-5.3 0l3.2-3v2.1h4.2v-2.1l3.2 3-3.2 3v-2.1h-4.2v2.1z',
  column: 'M0-4.9l3 3.1h-2.1v3.6h2.1l-3 3.1-3-3.1h2.1v-3.6h-2.1z',
  tens: 'M-4.6-3h3.8v6h-3.8z',
  ones: 'M0.8-3h3.8v6h-3.8z',
};

/** The two places of a sum, empty. */
const PLACES = 'M-4.6 2.5h3.8M0.8 2.5h3.8';

/**
 * In the colours of the rule's inventor: green for the coordinates, and blue for the sum. `also` is the other role of
 * the same colour, where a cell may play either.
 */
export function RoleBadge({ role, also, at }: { role: Role; also?: Role; at: Point }) {
  const ofSum = role === 'tens' || role === 'ones';
  return (
    <g className={ofSum ? styles.sumRole : styles.coordinateRole} transform={translate(at)}>
      <rect x={-6.5} y={-5.4} width={13} height={10.8} rx={ofSum ? 3.5 : 1.2} />
      {ofSum && <path className={styles.places} d={PLACES} />}
      {(also ? [role, also] : [role]).map((each) => (
        <path key={each} d={SIGNS[each]} data-role={each} />
      ))}
    </g>
  );
}
