import { PencilRuler, Play } from 'lucide-react';
import type { Puzzle } from '../../src/puzzle/puzzle';
import type { Opened, SolutionCount, Solved } from '../../src/worker/api';
import { Thumbnail } from '../board/Thumbnail';
import { startDraft } from '../shell/start-draft';
import { useAnswer } from '../engine/use-answer';
import { startGame } from '../game/start-game';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Note, type Tone } from '../ui/Note';
import { titleOf } from '../ui/title';
import { contentsOf } from './contents';
import styles from './open.module.css';

const COUNTS: Record<SolutionCount, string> = {
  one: 'It has exactly one solution.',
  several: 'It has several solutions as we read it.',
  none: 'It has no solution as we read it.',
  unknown: 'We could not tell how many solutions it has.',
};

function findingOf({ count, basis }: Solved): [Tone, string] {
  const counted = COUNTS[count];
  if (basis === 'answer')
    return [
      'info',
      `${counted} Your grid will be checked against the setter’s answer. Hints go only as far as the rules that we read.`,
    ];
  if (basis === 'none' && count === 'none')
    return [
      'danger',
      `${counted} A rule was probably misread: compare what we understood with the original.`,
    ];
  if (basis === 'none')
    return [
      'warning',
      `${counted} It may have a rule that is only written in words, and it comes with no answer. We can point out mistakes, but cannot tell you when it is solved.`,
    ];
  if (count === 'one') return ['success', `${counted} Your grid will be checked by its rules.`];
  if (count === 'none') return ['danger', `${counted} Compare what we understood with the original.`];
  return ['warning', `${counted} Any grid that keeps its rules will count as solved.`];
}

/** How many solutions the puzzle has, and what a verdict will rest on. */
function Finding({ puzzle }: { puzzle: Puzzle }) {
  const { answer, pending } = useAnswer('solve', [puzzle]);
  const waiting: [Tone, string] = pending ? ['info', 'Counting its solutions…'] : ['warning', COUNTS.unknown];
  const [tone, text] = answer ? findingOf(answer) : waiting;
  return (
    <Note tone={tone} aria-live="polite">
      {text}
    </Note>
  );
}

interface Props {
  opened: Opened;
  onClose: () => void;
  /** Going on takes the present page out of the history. */
  replace?: boolean;
}

/** What was understood of a puzzle, before it is played. */
export function Preview({ opened, onClose, replace }: Props) {
  const { puzzle, format, notices } = opened;
  const unknown = puzzle.unread ?? [];
  const understood = unknown.length === 0;

  return (
    <Dialog
      wide
      title={titleOf(puzzle)}
      description={[puzzle.setter && `By ${puzzle.setter}`, format].filter(Boolean).join(' · ')}
      onClose={onClose}
      actions={
        <div className={styles.ways}>
          {understood && (
            <Button variant="primary" icon={Play} onClick={() => startGame(puzzle, { notices, replace })}>
              Play
            </Button>
          )}
          <Button icon={PencilRuler} onClick={() => startDraft(puzzle, { replace })}>
            {understood ? 'Edit a copy' : 'Edit without them'}
          </Button>
        </div>
      }
    >
      <div className={styles.preview}>
        <div className={styles.picture}>
          <Thumbnail puzzle={puzzle} />
        </div>
        <div className={styles.findings}>
          <h3>What we understood</h3>
          <ul className={styles.contents}>
            {contentsOf(puzzle).map((phrase) => (
              <li key={phrase}>{phrase}</li>
            ))}
          </ul>
          {understood ? (
            <Finding puzzle={puzzle} />
          ) : (
            <Note tone="danger">
              <strong>This puzzle cannot be played here.</strong> Checks and hints would be wrong without
              these constraints or drawings, which we do not know: {unknown.join(', ')}.
            </Note>
          )}
          {notices.map((notice) => (
            <Note key={notice} tone="warning">
              {notice}
            </Note>
          ))}
          {puzzle.prose && (
            <>
              <h3>The setter’s rules</h3>
              <p className={styles.prose}>{puzzle.prose}</p>
            </>
          )}
        </div>
      </div>
    </Dialog>
  );
}
