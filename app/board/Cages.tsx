import { memo } from 'react';
import type { Cell } from '../../src/grid/board';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { unique } from '../../src/util/lists';
import styles from './Board.module.css';
import { CageOutline } from './CageOutline';
import { freedomOf, type DrawnCage, type Facts } from './drawing';
import { cagesInSight } from './in-sight';
import { hatchPath } from './outline';
import { tintsOf } from './tints';

interface Props {
  puzzle: Puzzle;
  cages: readonly DrawnCage[];
  facts: Facts;
  fogged: readonly Cell[];
  colours: readonly number[];
  played: boolean;
}

/** A cell that is free of only some cages is not hatched: its small print names them. */
export const Cages = memo(function Cages({ puzzle, cages, facts, fogged, colours, played }: Props) {
  const seen = cagesInSight(cages, fogged);
  const tints = tintsOf(puzzle.board, seen);
  const isClear = (cell: Cell) => !fogged.includes(cell);
  const free = unique(puzzle.rules.flatMap((rule) => ('free' in rule ? rule.free : [])));
  // A declaration with no cages yet shows its own, so that a setter sees them.
  const hatched = free.filter(isClear).filter((cell) => {
    const { names, ofAll } = freedomOf(cages, cell);
    return ofAll || !names.length;
  });
  return (
    <>
      <path className={styles.free} d={hatchPath(puzzle.board, hatched, 'rising')} />
      {cages
        .filter((cage) => cage.cells.some(isClear))
        .map((cage) => (
          <CageOutline
            key={cage.id}
            size={puzzle.board}
            cage={cage}
            cages={seen}
            fogged={fogged}
            facts={facts}
            tint={tints[cage.id]}
            colours={colours}
            played={played}
          />
        ))}
    </>
  );
});
