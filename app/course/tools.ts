// A newcomer starts with a few tools. The others arrive as they are met, and are kept with the course's progress.
import type { Fact } from '../../src/puzzle/facts';
import { LAYERS, type Move, type Position } from '../../src/puzzle/position';
import { unique } from '../../src/util/lists';
import { TOOL_OF } from '../input/entry';
import type { Tool } from '../input/tools';
import { saveProgress, useProgress, type Progress } from '../storage/course';

/** Enough to solve with, and to draw what the rules ask to be found. */
const FIRST_TOOLS: Tool[] = ['digits', 'centre', 'cage', 'link'];

const idOf = (tool: Tool) => `met the ${tool} tool`;

export const hasMet = (progress: Progress, tool: Tool): boolean =>
  FIRST_TOOLS.includes(tool) || !!progress[idOf(tool)];

export function meetTools(tools: readonly Tool[]): void {
  for (const tool of unique(tools))
    if (!hasMet(useProgress.getState(), tool)) saveProgress(idOf(tool), { done: true });
}

const toolOf = ({ type }: Fact) => TOOL_OF[type] ?? [];

export const toolsToMake = (move: Move): Tool[] =>
  move.flatMap((change) => ('layer' in change ? change.layer : 'note' in change ? toolOf(change.note) : []));

export const toolsUsedIn = (position: Position): Tool[] => [
  ...LAYERS.filter((layer) => position[layer].some(Boolean)),
  ...Object.values(position.facts).flatMap(toolOf),
];
