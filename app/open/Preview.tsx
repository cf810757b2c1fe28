import { PencilRuler, Play } from 'lucide-react';
import { useCallback } from 'react';
import { withIgnoredRulesDrawn } from '../../src/problem/redrawn';
import { foggedCells } from '../../src/puzzle/fog';
import { startPosition } from '../../src/puzzle/position';
import type { Puzzle } from '../../src/puzzle/puzzle';
import type { Opened, SolutionCount, Solved } from '../../src/worker/api';
import { Thumbnail } from '../board/Thumbnail';
import { startDraft } from '../shell/start-draft';
import { useAnswer } from '../engine/use-answer';
import { puzzleToPlay } from '../game/same-clues';
import { startGame } from '../game/saved-game';
import { cautionsFor } from '../play/coach/warnings';
import { Readings, Unread } from '../play/panels/Drawings';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Note, type Tone } from '../ui/Note';
import { titleOf } from '../library/catalogue';
import { useLoaded } from '../ui/use-loaded';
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
  if (basis === 'reading')
    return [
      'warning',
      'The rules that we read have exactly one solution, but we did not understand everything. At the finish you will be asked to confirm them.',
    ];
  if (basis === 'none' && count === 'none')
    return [
      'danger',
      `${counted} A rule was probably misread: compare what we understood with the original. You can switch rules off while you play.`,
    ];
  if (basis === 'none')
    return [
      'warning',
      `${counted} It may have a rule that is only written or drawn, and it comes with no whole answer. We can point out mistakes, but cannot tell you when it is solved.`,
    ];
  if (count === 'one') return ['success', `${counted} Your grid will be checked by its rules.`];
  if (count === 'none') return ['danger', `${counted} Compare what we understood with the original.`];
  return ['warning', `${counted} Any grid that keeps its rules will count as solved.`];
}

/** How many solutions the puzzle has, and what a verdict will rest on. */
function Finding({ puzzle }: { puzzle: Puzzle }) {
  const { answer, pending } = useAnswer('solve', [puzzle]);
  const waiting: [Tone, string] = pending ? ['info', 'Counting its solutions…'] : ['warning', COUNTS.unknown];
  const cause = useAnswer('whyUnsolvable', answer?.count === 'none' ? [puzzle] : undefined).answer ?? [];
  const [tone, text] = answer ? findingOf(answer) : waiting;
  return (
    <Note tone={tone} aria-live="polite">
      {[text, ...cause].join(' ')}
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
  const { format, notices } = opened;
  const load = useCallback(
    async ({ signal }: { signal: AbortSignal }) => {
      const played = await puzzleToPlay(opened.puzzle);
      return { puzzle: played, cautions: await cautionsFor(played, signal) };
    },
    [opened],
  );
  const { puzzle, cautions } = useLoaded(load).value ?? { puzzle: opened.puzzle, cautions: [] };
  const fogged = foggedCells(puzzle, startPosition(puzzle).digits);

  return (
    <Dialog
      wide
      title={titleOf(puzzle)}
      description={[puzzle.setter && `By ${puzzle.setter}`, format].filter(Boolean).join(' · ')}
      onClose={onClose}
      actions={
        <div className={styles.ways}>
          <Button
            variant="primary"
            icon={Play}
            onClick={() => startGame(opened.puzzle, { notices, replace })}
          >
            Play
          </Button>
          <Button icon={PencilRuler} onClick={() => startDraft(puzzle, { replace })}>
            Edit a copy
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
            {contentsOf(withIgnoredRulesDrawn(puzzle)).map((phrase) => (
              <li key={phrase}>{phrase}</li>
            ))}
          </ul>
          <Finding puzzle={puzzle} />
          {[...notices, ...cautions].map((notice) => (
            <Note key={notice} tone="warning">
              {notice}
            </Note>
          ))}
          <Readings puzzle={puzzle} fogged={fogged} heading="h3" />
          <Unread puzzle={puzzle} fogged={fogged} heading="h3" />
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
