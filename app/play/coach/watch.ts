import { afterMoves, startPosition, type Position } from '../../../src/puzzle/position';
import { counted } from '../../../src/util/words';
import type { Explanation } from '../../../src/worker/api';
import { confirm } from '../../ui/confirm';
import { COULD_NOT_TELL, UNSOLVABLE, type Message, type Topic } from './message';
import { cellsChangedBy, showStage, trailMessage, type Stage } from './steps';

const ENDINGS: Record<Explanation['end'], Message> = {
  finished: {
    tone: 'success',
    title: 'That completes the grid.',
    lines: ['Close this to go back to your own game.'],
  },
  undetermined: {
    tone: 'warning',
    title: 'The rest is not determined.',
    lines: ['The puzzle has several solutions.'],
  },
  unsolvable: UNSOLVABLE,
  unknown: COULD_NOT_TELL,
};

const SINGLES = ['last-cell', 'hidden-single', 'naked-single'];

function stagesOf(start: Position, { steps, level, end }: Explanation): Stage[] {
  const after = (count: number) =>
    afterMoves(
      start,
      steps.slice(0, count).map((step) => step.move),
    );
  const outline = `${counted(steps.length, 'step')}, and the hardest is at the ${level} level. The arrow keys go forward and back.`;
  const stage = (message: () => Message, plain?: boolean): Stage => ({ label: 'Forward', message, plain });
  return [
    stage(() => ({ tone: 'info', title: 'From the start', lines: [outline], preview: start })),
    ...steps.flatMap((step, n) => {
      const { name, text, because, move, trail = [] } = step;
      const told = (): Message => ({
        tone: 'info',
        title: `Step ${n + 1} of ${steps.length}: ${name}`,
        lines: [text],
        lit: because,
        preview: after(n + 1),
        changed: cellsChangedBy(move),
      });
      return [
        ...trail.map((_, line) => stage(() => trailMessage(after(n), trail, line))),
        stage(told, SINGLES.includes(step.technique)),
      ];
    }),
    stage(() => ({ ...ENDINGS[end], preview: after(steps.length) })),
  ];
}

/** A walk through the whole puzzle, on a board of its own. */
export const watch: Topic = async ({ game, ask, say }) => {
  const { puzzle, solved, reveal } = game.getState();
  const agreed =
    solved ||
    (await confirm({
      title: 'Watch it solved?',
      description:
        'You will see every step to the solution. Your own board stays as it is, but it will set no best time.',
      action: 'Watch',
    }));
  if (!agreed) return;
  const explanation = await ask('explain', [puzzle], { tone: 'info', title: 'Working it through…' });
  if (!solved) reveal([]);
  showStage(say, stagesOf(startPosition(puzzle), explanation), 0);
};
