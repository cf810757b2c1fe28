import { UNNAMED } from '../../../src/draft/own-rules';
import { boardFault } from '../../../src/kinds/cages/hidden';
import { answer } from './answer';
import { clue } from './clue';
import { kindInHand } from './clue-gestures';
import { cage, colour, line, shape, text } from './drawing';
import { fog } from './fog';
import { free } from './free';
import { given } from './given';
import { holes } from './holes';
import { killer } from './killer';
import { known } from './known';
import { label } from './label';
import { loop } from './loop';
import { move } from './move';
import { pigeon } from './pigeon';
import { pin } from './pin';
import { regions } from './regions';
import { shapes } from './shapes';
import type { EditorState, Tool, ToolName } from './tool';

const IN_ROW = { given, pigeon, loop, label, killer, shapes, known, free };
const UNDER_MORE = { move, pin, regions, holes };
const FINISHING = { fog, answer };
const DRAWING = { text, shape, line, cage, colour };

export const TOOLS: Record<ToolName, Tool> = { ...IN_ROW, ...UNDER_MORE, ...FINISHING, ...DRAWING, clue };

export const ROW_TOOLS = Object.keys(IN_ROW) as ToolName[];
export const MORE_TOOLS = Object.keys({ ...UNDER_MORE, ...FINISHING }) as ToolName[];
export const DRAWING_TOOLS = Object.keys(DRAWING) as ToolName[];
export const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];

export const toolName = (state: EditorState): string =>
  (state.tool === 'clue' ? kindInHand(state) : TOOLS[state.tool]).name || UNNAMED;

const OWN_RULES: Partial<Record<ToolName, string>> = {
  pigeon: 'Pigeon Cage',
  loop: 'Pigeon Cage',
  label: 'Pigeon Cage',
  pin: 'Pigeon Cage',
  shapes: 'Cage Shapes',
};

function toolFault(state: EditorState): string | undefined {
  const rule = OWN_RULES[state.tool];
  return (rule && boardFault(rule, state.draft.board)) ?? TOOLS[state.tool].fault?.(state);
}

/** The line under the tools. */
export function adviceOf(state: EditorState): { text: string; news: boolean } {
  const tool = TOOLS[state.tool];
  const news = toolFault(state) ?? state.notice;
  return { text: news || tool.help(state), news: !!news };
}

export const MORE_KEY = 'H';
