import type { Draft } from '../../../src/draft/draft';
import type { LucideIcon } from 'lucide-react';
import type { Cell } from '../../../src/grid/board';
import type { Digit } from '../../../src/grid/digits';
import type { Point } from '../../../src/grid/glyph';
import type { Clue } from '../../../src/kinds/registry';
import type { CageId } from '../../../src/puzzle/cages';
import type { Conflict, Proposal } from '../../../src/worker/api';
import type { Selection } from '../../input/selection';
import type { Lean } from '../../input/stroke';
import type { Trace } from './margin';
import type { Pen } from './pen';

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
  | 'fog'
  | 'answer'
  | 'text'
  | 'shape'
  | 'line'
  | 'cage'
  | 'colour'
  | 'clue';

/** The tool in hand and what it is in the middle of: all that undo leaves alone. */
export interface ToolState {
  tool: ToolName;
  /** The kind of rule that the clue tool sets. */
  kind: Clue['kind'];
  /** Which of `ownRulesOf` it sets instead, by index. */
  own?: number;
  /** That rule's words and formula are on show. */
  writing?: boolean;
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
  /** The place that a drawing tool is working on. */
  spot?: Point;
  pen: Pen;
  /** The trigger that the fog tool is setting, which may be a new one after the last. Without one it sets the lights. */
  trigger?: { index: number; part: 'cells' | 'clears' };
  /** Another seed gives other proposals. */
  seed: number;
  /** What has just happened, or why nothing did. */
  notice: string;
}

/** What the worker has found of the setter's answer. */
export interface OwnAnswer {
  /** It is whole, and keeps the rules. */
  kept?: Digit[];
  /** A solution that has its digits so far. */
  completed?: Digit[];
  /** Why there is none. */
  clash?: string;
  conflicts?: Conflict[];
}

/** All that a tool sees. */
export interface EditorState extends ToolState {
  draft: Draft;
  /** Left out until the worker has answered. */
  proposals?: Proposal[];
  ownAnswer?: OwnAnswer;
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
  /** A colour, shown in place of the digit. */
  paint?: string;
  name?: string;
  pressed?: boolean;
  disabled?: boolean;
}

/** A line of text that belongs to what is in hand. */
export interface Field {
  label: string;
  value: string;
  write: (text: string) => Draft;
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
  /** The same as points, for a tool that needs more than cells. It is asked first, and for Enter too if there is no `enter`. */
  trace?: (state: EditorState, trace: Trace) => Update | undefined;
  /** The places outside the grid that can be pressed. */
  margin?: (state: EditorState) => Point[];
  field?: (state: EditorState) => Field | undefined;
  enter?: (state: EditorState) => Update;
  erase?: (state: EditorState) => Update;
  actions?: (state: EditorState) => (Action | Picker)[];
  /** The cages to light, as those that the tool is acting on. */
  lights?: (state: EditorState) => CageId[];
  /** Under a symmetry, it also acts on the selection's copies. */
  symmetric?: true;
}
