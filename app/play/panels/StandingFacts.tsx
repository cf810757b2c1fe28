import type { Puzzle } from '../../../src/puzzle/puzzle';
import { useAnswer } from '../../engine/use-answer';
import { Note } from '../../ui/Note';
import { Reasons } from '../../ui/Reasons';
import { Fold, revealFold } from './Fold';

function Facts({ puzzle }: { puzzle: Puzzle }) {
  const { answer, error } = useAnswer('standingFacts', [puzzle.board]);
  if (error) return <Note tone="danger">{error.message}</Note>;
  return (
    answer && (
      <div ref={revealFold}>
        {answer.map((fact) => (
          <Fold key={fact.id} title={fact.title}>
            <Reasons reasons={[fact]} />
          </Fold>
        ))}
      </div>
    )
  );
}

/** What follows from the Pigeon Cage rule alone, for a puzzle that has it. */
export const StandingFacts = ({ puzzle }: { puzzle: Puzzle }) =>
  puzzle.rules.some((rule) => rule.kind === 'pigeon') && (
    <Fold title="True of every pigeon cage" aside="Try to work each out first">
      <Facts puzzle={puzzle} />
    </Fold>
  );
