import type { Draft } from '../../../src/draft/draft';
import type { LucideIcon } from 'lucide-react';
import type { Cell } from '../../../src/grid/board';
import type { Clue } from '../../../src/kinds/registry';
import type { CageId } from '../../../src/puzzle/cages';
import type { Proposal } from '../../../src/worker/api';
import type { Selection } from '../../input/selection';
import type { Lean } from '../../input/stroke';

export type ToolName =
  | 'given'
  | 'pigeon'
  | 'loop'
  | 'label'
  | 'killer'
  | 'shapes'
  | 'known'
  | 'free'
  | 'move'
  | 'pin'
  | 'regions'
  | 'holes'
  | 'clue';

/** The tool in hand and what it is in the middle of: all that undo leaves alone. */
export interface ToolState {
  tool: ToolName;
  /** The kind of rule that the clue tool sets. */
  kind: Clue['kind'];
  selection: Selection;
  /** The cells chosen so far for a clue. They stay while the cursor moves, so that keys can choose any cells. */
  chosen: readonly Cell[];
  /** The next line is a new one, even if it starts at the end of another. */
  newLine?: boolean;
  /** The selection is a cage in the making, which the next tap adds to. */
  gathering: boolean;
  /** The digits of a sum or label typed so far. */
  typed: string;
  /** The declaration that takes new cages, by index, if the setter has chosen one. */
  group?: number | 'new';
  /** The one declaration that new free cells bind, by index. Without it they bind all. */
  freeOf?: number;
  /** The size that a new Cage Shapes declaration starts with. */
  hiddenSize: number;
  /** The cage that the tool is working on. */
  picked?: CageId;
  /** A cell that the proposed cage must cover. */
  through?: Cell;
  /** Another seed gives other proposals. */
  seed: number;
  /** What has just happened, or why nothing did. */
  notice: string;
}

/** All that a tool sees. */
export interface EditorState extends ToolState {
  draft: Draft;
  /** Left out until the worker has answered. */
  proposals?: Proposal[];
}

/** What a gesture changes. */
export type Update = Partial<ToolState> & { draft?: Draft };

export interface Action {
  name: string;
  pressed?: boolean;
  /** Left out while it has nothing to act on. */
  run?: () => Update;
}

/** A button that offers a few actions, of which the pressed one is its face. */
export interface Picker {
  label: string;
  options: Action[];
}

export interface Key {
  digit: number;
  /** Shown in place of the digit. */
  icon?: LucideIcon;
  name?: string;
  disabled?: boolean;
}

/** What the setter's gestures mean, as pure functions. */
export interface Tool {
  name: string;
  /** By position, as on a QWERTY keyboard. */
  key: string;
  icon: LucideIcon;
  /** What to do next. */
  help: (state: EditorState) => string;
  /** What is in the way. It is said in place of the help and of any notice. */
  fault?: (state: EditorState) => string | undefined;
  keys?: (state: EditorState) => Key[];
  type?: (state: EditorState, digit: number) => Update;
  /** A finished tap or drag. The state's selection is the one from before it. */
  stroke?: (state: EditorState, cells: readonly Cell[], lean?: Lean) => Update;
  enter?: (state: EditorState) => Update;
  erase?: (state: EditorState) => Update;
  actions?: (state: EditorState) => (Action | Picker)[];
  /** The cages to light, as those that the tool is acting on. */
  lights?: (state: EditorState) => CageId[];
  /** Under a symmetry, it also acts on the selection's copies. */
  symmetric?: true;
}
