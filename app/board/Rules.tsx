import { memo } from 'react';
import type { Puzzle, Rule } from '../../src/puzzle/puzzle';
import styles from './Board.module.css';
import { CageOutline } from './CageOutline';
import { freedomOf, type DrawnCage, type Facts } from './drawing';
import { hatchPath } from './outline';

interface Props {
  puzzle: Puzzle;
  cages: readonly DrawnCage[];
  facts: Facts;
}

/** `index` is the declaration's place in `puzzle.rules`. */
type RuleProps = Props & { index: number };

function Cages({ puzzle, cages, facts, index }: RuleProps) {
  return cages
    .filter((cage) => cage.rule === index)
    .map((cage) => <CageOutline key={cage.id} size={puzzle.board} cage={cage} cages={cages} facts={facts} />);
}

/** A cell that is free of only some cages is not hatched: its small print names them. */
function CagesAndFreeCells({ free, ...props }: RuleProps & { free: number[] }) {
  // A declaration with no cages yet shows its own, so that a setter sees them.
  const hatched = free.filter((cell) => {
    const { names, ofAll } = freedomOf(props.cages, cell);
    return ofAll || !names.length;
  });
  return (
    <>
      <path className={styles.free} d={hatchPath(props.puzzle.board, hatched, 'rising')} />
      <Cages {...props} />
    </>
  );
}

function drawRule(rule: Rule, props: RuleProps) {
  switch (rule.kind) {
    case 'killer':
      return <Cages key={props.index} {...props} />;
    case 'shapes':
    case 'pigeon':
      return <CagesAndFreeCells key={props.index} free={rule.free} {...props} />;
    default:
      return null;
  }
}

export const Rules = memo(function Rules(props: Props) {
  return props.puzzle.rules.map((rule, index) => drawRule(rule, { ...props, index }));
});
