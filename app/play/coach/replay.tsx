import { cellNames, type Size } from '../../../src/grid/board';
import { moveBetween } from '../../../src/puzzle/position';
import { allOf, timeText } from '../../../src/util/words';
import { puzzleInPlay } from '../../game/trials';
import { inkAt, lastAttempt, type ReplayFrame } from '../../game/replay';
import type { Topic } from './message';
import { Scrubber } from './Scrubber';
import { cellsChangedBy } from './steps';

const DEEDS: Partial<Record<NonNullable<ReplayFrame['by']>, string>> = {
  reveal: 'The solution was shown.',
  undo: 'Undo.',
  redo: 'Redo.',
  rewind: 'Rewound to before a mistake.',
  restart: 'Restarted.',
  hint: 'You took a hint.',
};

const captionOf = (size: Size, { elapsed, took, by, moments, slips }: ReplayFrame): string =>
  [
    `${timeText(elapsed)}.`,
    moments.includes('stall') && `You stalled for ${timeText(took)} before this.`,
    by && DEEDS[by],
    slips.length > 0 && `A slip in ${allOf(cellNames(size, slips))}.`,
  ]
    .filter(Boolean)
    .join(' ');

/** The player's own solve, on a board of its own. */
export const replaySolve: Topic = ({ game, say }) => {
  const { puzzle, journal } = game.getState();
  const { board } = puzzle;
  const attempt = lastAttempt(puzzle, journal?.() ?? []);
  if (!attempt) return say({ tone: 'info', title: 'There is nothing to replay yet.', brief: true });
  const { frames, answer } = attempt;
  function show(at: number) {
    const { position, jottings, slips, moves = [] } = frames[at];
    const way = (label: string, to: number) =>
      frames[to] ? { label, repeats: true, run: () => show(to) } : undefined;
    say({
      tone: 'info',
      title: 'Your solve',
      lines: answer ? [] : ['Slips are marked once it is solved.'],
      preview: position,
      puzzle: puzzleInPlay({ puzzle, jottings, moves, cursor: moves.length }),
      jottings,
      ink: inkAt(puzzle, frames[at]),
      changed: at ? cellsChangedBy(moveBetween(frames[at - 1].position, position)) : [],
      lit: { cells: slips, cages: [] },
      controls: <Scrubber frames={frames} at={at} caption={captionOf(board, frames[at])} onSeek={show} />,
      other: way(
        'Next mark',
        frames.findIndex(({ moments }, n) => n > at && moments.length),
      ),
      back: way('Back', at - 1),
      next: way('Forward', at + 1),
    });
  }
  show(0);
};
