// A newcomer starts with a few tools. The others arrive as they are met, and are kept with the course's progress.
import type { Fact } from '../../src/puzzle/facts';
import { LAYERS, type Move, type Position } from '../../src/puzzle/position';
import { unique } from '../../src/util/lists';
import { TOOL_OF } from '../input/entry';
import type { Tool } from '../input/tools';
import { saveProgress, useProgress, type Progress } from '../storage/course';

/** The ledger comes in the same way. */
type Aid = Tool | 'ledger';

/** Enough to solve with, and to draw what the rules ask to be found. */
const FIRST_TOOLS: Aid[] = ['digits', 'centre', 'cage', 'link'];

const idOf = (tool: Aid) => `met the ${tool} tool`;

export const hasMet = (progress: Progress, tool: Aid): boolean =>
  FIRST_TOOLS.includes(tool) || !!progress[idOf(tool)];

export function meetTools(tools: readonly Aid[]): void {
  for (const tool of unique(tools))
    if (!hasMet(useProgress.getState(), tool)) saveProgress(idOf(tool), { done: true });
}

const toolOf = ({ type }: Fact) => (type === 'plays' ? 'ledger' : (TOOL_OF[type] ?? []));

export const toolsToMake = (move: Move): Aid[] =>
  move.flatMap((change) => ('layer' in change ? change.layer : 'note' in change ? toolOf(change.note) : []));

export const toolsUsedIn = (position: Position): Aid[] => [
  ...LAYERS.filter((layer) => position[layer].some(Boolean)),
  ...Object.values(position.facts).flatMap(toolOf),
];
