import { asksForDrawing } from '../../src/prose/drawing';
import { cagesOf, hasClueCell, type Cage } from '../../src/puzzle/cages';
import { LAYERS, type Layer } from '../../src/puzzle/position';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { remembered } from '../../src/util/remember';

export const NOTE_TOOLS = ['strike', 'match', 'cage', 'edge', 'link', 'set', 'sum', 'holds'] as const;
export type NoteTool = (typeof NOTE_TOOLS)[number];
export type Tool = Layer | NoteTool | 'pen' | 'letter';

export const isLayer = (tool: Tool): tool is Layer => LAYERS.some((layer) => layer === tool);

interface About {
  name: string;
  /** By position, as on a QWERTY keyboard. */
  key: string;
  /** A tool for notes is offered only if some cage has a use for it. */
  suits?: (cage: Cage) => boolean;
  /** Where fewer cages earn it a place on the pad than it can act on. */
  wantedBy?: (cage: Cage) => boolean;
}

export const TOOLS: Record<Tool, About> = {
  digits: { name: 'Digit', key: 'Z' },
  corner: { name: 'Corner', key: 'X' },
  centre: { name: 'Centre', key: 'C' },
  colours: { name: 'Colour', key: 'V' },
  strike: { name: 'Strike', key: 'R' },
  match: { name: 'Match', key: 'U' },
  pen: { name: 'Pen', key: 'E' },
  letter: { name: 'Letter', key: 'L' },
  cage: { name: 'Cage', key: 'B', suits: (cage) => cage.hidden },
  edge: { name: 'Wall', key: 'G', suits: (cage) => cage.hidden },
  link: { name: 'Link', key: 'M', suits: (cage) => cage.kind === 'pigeon' },
  set: { name: 'Set', key: 'N', suits: (cage) => !cage.repeats, wantedBy: (cage) => cage.kind === 'pigeon' },
  sum: { name: 'Sum', key: 'J', suits: (cage) => cage.sum === undefined },
  holds: { name: 'Holds', key: 'K', suits: () => true },
};

export const suits = (tool: Tool, cage: Cage): boolean => TOOLS[tool].suits?.(cage) ?? true;

/** Pigeon and hidden cages have tools of their own, and those are what such a puzzle's rules mean. */
const wantsPen = remembered(
  (puzzle: Puzzle) => !cagesOf(puzzle).some(hasClueCell) && asksForDrawing(puzzle.prose),
);

const EXTRA_TOOLS: Tool[] = ['strike', 'match', 'pen', 'letter'];

/** They have a row of their own, so as not to crowd the first. */
export const extraTools = (puzzle: Puzzle): Tool[] =>
  wantsPen(puzzle) ? EXTRA_TOOLS.filter((tool) => tool !== 'pen') : EXTRA_TOOLS;

/** The row of tools that `tool` is in. */
export function rowOfTools(puzzle: Puzzle, tool: Tool): Tool[] {
  const extras = extraTools(puzzle);
  if (extras.includes(tool)) return extras;
  const useful = (each: Tool) =>
    cagesOf(puzzle).some((cage) => TOOLS[each].wantedBy?.(cage) ?? suits(each, cage));
  return [...LAYERS, ...NOTE_TOOLS.filter(useful), 'pen' as const].filter((each) => !extras.includes(each));
}

export const toolsFor = (puzzle: Puzzle): Tool[] => [...rowOfTools(puzzle, 'digits'), ...extraTools(puzzle)];
