import type { Cell } from '../../../src/grid/board';
import { unique } from '../../../src/util/lists';
import { afterMoves, type Move, type Position } from '../../../src/puzzle/position';
import type { TrailStep } from '../../../src/worker/api';
import { cellsNamedBy } from '../../board/cages/drawn-cages';
import type { Message } from './message';

export const cellsChangedBy = (move: Move): Cell[] =>
  unique(
    move.flatMap((change) =>
      'layer' in change ? change.cell : 'note' in change ? cellsNamedBy(change.note) : [],
    ),
  );

const supposing = (position: Position, lines: readonly TrailStep[]): Position =>
  afterMoves(
    position,
    lines.map((line) => line.move),
  );

/** One line of a what-if, shown on a board that supposes it and the lines before it. */
export const trailMessage = (position: Position, trail: readonly TrailStep[], n: number): Message => ({
  tone: n === trail.length - 1 ? 'warning' : 'info',
  title: `What if… (${n + 1} of ${trail.length})`,
  lines: [trail[n].text],
  why: trail[n].why,
  premises: supposing(position, trail.slice(0, n)),
  lit: trail[n].because,
  preview: supposing(position, trail.slice(0, n + 1)),
  supposedOn: position,
  changed: cellsChangedBy(trail[n].move),
});

/** A stage of an explanation, made only when it is reached, with the label of the button that leads to it. */
export interface Stage {
  label: string;
  message: () => Message;
  /** Any sudoku player would see it unaided, so a run of these can be passed over. */
  plain?: boolean;
}

/** Shows one stage, with the way to those on either side. */
export function showStage(say: (message: Message) => void, stages: readonly Stage[], n: number): void {
  const way = (to: number, label: string) => ({
    label,
    repeats: true,
    run: () => showStage(say, stages, to),
  });
  const notable = stages.findIndex(({ plain }, at) => at > n && !plain);
  say({
    other: notable > n + 1 ? way(notable, 'Skip singles') : undefined,
    ...stages[n].message(),
    next: stages[n + 1] && way(n + 1, stages[n + 1].label),
    back: stages[n - 1] && way(n - 1, 'Back'),
  });
}
