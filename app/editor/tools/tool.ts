import type { LucideIcon } from 'lucide-react';
import type { Cell } from '../../../src/grid/board';
import type { CageId } from '../../../src/puzzle/cages';
import type { Puzzle, Rule } from '../../../src/puzzle/puzzle';
import type { Proposal } from '../../../src/worker/api';
import type { Selection } from '../../input/selection';

export type ToolName = 'given' | 'pigeon' | 'loop' | 'label' | 'killer' | 'shapes' | 'known' | 'free';

/** How the setter has things laid out: all that undo leaves alone. */
export interface Desk {
  tool: ToolName;
  selection: Selection;
  /** The selection is a cage in the making, which the next tap adds to. */
  gathering: boolean;
  /** The digits of a sum or label typed so far. */
  typed: string;
  /** The declaration that takes new cages and free cells, by index, if the setter has chosen one. */
  group?: number | 'new';
  /** The size that a new Cage Shapes declaration starts with. */
  hiddenSize: number;
  /** The cage whose known cells are being chosen. */
  picked?: CageId;
  /** A cell that the proposed cage must cover. */
  through?: Cell;
  /** Another seed gives other proposals. */
  seed: number;
  /** What has just happened, or why nothing did. */
  notice: string;
}

export interface Scene extends Desk {
  puzzle: Puzzle;
  /** Left out until the worker has answered. */
  proposals?: Proposal[];
}

/** What a gesture changes. */
export type Outcome = Partial<Desk> & { puzzle?: Puzzle };

export interface Action {
  name: string;
  pressed?: boolean;
  /** Left out while it has nothing to act on. */
  run?: () => Outcome;
}

/** What the setter's gestures mean, as pure functions. */
export interface Tool {
  name: string;
  /** By position, as on a QWERTY keyboard. */
  key: string;
  icon: LucideIcon;
  /** What to do next. */
  help: (scene: Scene) => string;
  /** The pad's keys, each as the digit that types it. */
  keys?: (scene: Scene) => number[];
  /** The kinds of declaration that the setter may choose between. */
  groups?: Rule['kind'][];
  type?: (scene: Scene, digit: number) => Outcome;
  /** A finished tap or drag. The scene's selection is the one from before it. */
  stroke?: (scene: Scene, cells: readonly Cell[]) => Outcome;
  enter?: (scene: Scene) => Outcome;
  erase?: (scene: Scene) => Outcome;
  actions?: (scene: Scene) => Action[];
  /** The cages to light, as those that the tool is acting on. */
  lights?: (scene: Scene) => CageId[];
}
