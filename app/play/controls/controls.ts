import type { CageId } from '../../../src/puzzle/cages';
import type { Move } from '../../../src/puzzle/position';
import { cageHolding, drawnCages, type DrawnCage } from '../../board/drawing';
import { playedMoves, type History } from '../../game/history';
import type { PuzzleInPlay } from '../../input/entry';
import type { Selection } from '../../input/selection';
import { suits, type Tool } from '../../input/tools';
import type { Pen } from './notes';

/** What undo leaves alone: the selection, the tool and its settings. */
export interface Controls {
  selection: Selection;
  tool: Tool;
  /** Multi-select is on. */
  adding: boolean;
  /** The cage that was touched last, whatever the tool. */
  lastCage?: CageId;
  /** The cage that an arrow has been started from, without dragging. */
  arrowStart?: CageId;
  pen: Pen;
  /** The first digit of a sum that is being typed. */
  typed: string;
  /** What the stroke under way would draw. */
  sketch?: Move;
}

export const FIRST_CONTROLS: Controls = {
  selection: [],
  tool: 'digits',
  adding: false,
  pen: { state: 'certain', exact: false },
  typed: '',
};

/** What a gesture does: changes to the controls, and a move to play. */
export type Update = Partial<Controls> & { move?: Move };

/** Everything that a gesture reads. */
export interface Situation extends Controls, PuzzleInPlay {
  /** The moves that led to the position. */
  played: readonly Move[];
  cages: readonly DrawnCage[];
  /** Those that the tool has a use for. */
  usable: readonly DrawnCage[];
  /** The one that the tool acts on. */
  cage?: DrawnCage;
}

export const firstCageIn = (cages: readonly DrawnCage[], cells: Selection): DrawnCage | undefined =>
  cells.map((cell) => cageHolding(cages, cell)).find(Boolean);

export function situationOf(
  game: Pick<History, 'puzzle' | 'position' | 'moves' | 'cursor'>,
  controls: Controls,
): Situation {
  const { puzzle, position } = game;
  const cages = drawnCages(puzzle, position.facts);
  const usable = cages.filter((cage) => suits(controls.tool, cage));
  const cage = usable.find(({ id }) => id === controls.lastCage) ?? firstCageIn(usable, controls.selection);
  return { ...controls, puzzle, position, played: playedMoves(game), cages, usable, cage };
}
