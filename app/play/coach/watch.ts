import { withFogLifted } from '../../../src/puzzle/fog';
import { afterMoves, startPosition } from '../../../src/puzzle/position';
import type { Basis, Puzzle } from '../../../src/puzzle/puzzle';
import { counted } from '../../../src/util/words';
import type { Explanation } from '../../../src/worker/api';
import { confirm } from '../../ui/confirm';
import type { Message, Topic } from './message';
import { cellsChangedBy, showStage, trailMessage, type Stage } from './steps';
import {
  caveatFor,
  COULD_NOT_TELL,
  noSolution,
  ONLY_GRID_AS_READ,
  UNCONFIRMED,
  undetermined,
} from './verdicts';

function endingOf(puzzle: Puzzle, basis: Basis, end: Explanation['end']): Message {
  switch (end) {
    case 'finished':
      if (basis === 'none') return UNCONFIRMED;
      return {
        ...(basis === 'reading'
          ? { tone: 'info', title: ONLY_GRID_AS_READ }
          : { tone: 'success', title: 'That completes the grid.' }),
        lines: ['Close this to go back to your own game.'],
      };
    case 'undetermined':
      return undetermined(basis);
    case 'unsolvable':
      return noSolution(puzzle);
    case 'unknown':
      return COULD_NOT_TELL;
  }
}

const SINGLES = ['last-cell', 'hidden-single', 'naked-single'];

function stagesOf(puzzle: Puzzle, basis: Basis, { steps, level, end }: Explanation): Stage[] {
  const start = startPosition(puzzle);
  const ending = endingOf(puzzle, basis, end);
  if (!steps.length) return [{ label: 'Forward', message: () => ending }];
  const after = (count: number) =>
    afterMoves(
      start,
      steps.slice(0, count).map((step) => step.move),
    );
  const outline = `${counted(steps.length, 'step')}, and the hardest is at the ${level} level. The arrow keys go forward and back.`;
  const stage = (message: () => Message, plain?: boolean): Stage => ({ label: 'Forward', message, plain });
  return [
    stage(() => ({
      tone: 'info',
      title: 'From the start',
      lines: [outline, ...caveatFor(basis)],
      preview: start,
    })),
    ...steps.flatMap((step, n) => {
      const { name, text, why, leadsTo, because, move, trail = [] } = step;
      const told = (): Message => ({
        tone: 'info',
        title: `Step ${n + 1} of ${steps.length}: ${name}`,
        lines: [text],
        why,
        leadsTo,
        premises: after(n),
        lit: because,
        preview: after(n + 1),
        changed: cellsChangedBy(move),
      });
      return [
        ...trail.map((_, line) => stage(() => trailMessage(after(n), trail, line))),
        stage(told, SINGLES.includes(step.technique)),
      ];
    }),
    stage(() => ({ ...ending, preview: after(steps.length) })),
  ];
}

/** A walk through the whole puzzle, on a board of its own. */
export const watch: Topic = async ({ game, ask, say }) => {
  const { puzzle: played, solved, reveal } = game.getState();
  // The steps rest on every given and clue.
  const puzzle = withFogLifted(played);
  const agreed =
    solved ||
    (await confirm({
      title: 'Watch it solved?',
      description:
        'You will see every step to the solution. Your own board stays as it is, but it will set no best time.',
      action: 'Watch',
    }));
  if (!agreed) return;
  const working: Message = { tone: 'info', title: 'Working it through…' };
  const explanation = await ask('explain', [puzzle], working);
  const basis = await ask('basis', [puzzle], working);
  if (!solved && explanation.steps.length) reveal([]);
  showStage((message) => say({ ...message, puzzle }), stagesOf(puzzle, basis, explanation), 0);
};
