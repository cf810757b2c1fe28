import { free } from './free';
import { given } from './given';
import { killer } from './killer';
import { known } from './known';
import { label } from './label';
import { loop } from './loop';
import { pigeon } from './pigeon';
import { shapes } from './shapes';
import type { Tool, ToolName } from './tool';

export const TOOLS: Record<ToolName, Tool> = { given, pigeon, loop, label, killer, shapes, known, free };

export const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];
