import { cellNames, type Size } from '../../../src/grid/board';
import type { CageId } from '../../../src/puzzle/cages';
import { factsOf, type Move, type Position } from '../../../src/puzzle/position';
import { oneOf } from '../../../src/util/words';
import { Chip } from './Options';
import styles from './Panels.module.css';

interface Props {
  size: Size;
  position: Position;
  cage: CageId;
  play: (move: Move) => void;
}

/** The player's notes on a cage in full, since the board may have no room for them all. */
export function CageNotes({ size, position, cage, play }: Props) {
  const notes = [
    ...factsOf(position, 'sum')
      .sort((a, b) => a.sum - b.sum)
      .map((fact) => ({ fact, name: `sum ${fact.sum}`, face: `=${fact.sum}` })),
    ...factsOf(position, 'digit').map((fact) => ({
      fact,
      name: `${fact.held ? 'has' : 'no'} ${fact.digit}`,
    })),
    ...factsOf(position, 'takes-one').map((fact) => ({
      fact,
      name: `takes ${oneOf(cellNames(size, fact.cells))}`,
      cells: fact.cells,
    })),
  ].filter(({ fact }) => fact.cage === cage);
  return (
    notes.length > 0 && (
      <ul aria-label="Your notes" className={styles.row}>
        {notes.map(({ fact, ...entry }) => (
          <li key={entry.name}>
            <Chip verb="Erase" entry={{ ...entry, struck: false, toggle: () => play([{ erase: fact }]) }} />
          </li>
        ))}
      </ul>
    )
  );
}
