import { offTheBoard, type Draft } from '../../src/draft/draft';
import { record, redo, undo, type History } from './edits/history';
import { FIRST_PEN } from './tools/pen';
import type { ToolState, Update, ToolName } from './tools/tool';

/** All that the editor holds of one draft. */
export interface Session {
  history: History;
  toolState: ToolState;
}

/** These last only until the next gesture, unless it sets them again. */
const PASSING = { gathering: false, typed: '', notice: '', through: undefined };

export const startSession = (history: History): Session => ({
  history,
  toolState: {
    tool: 'given',
    kind: 'thermometer',
    selection: [],
    chosen: [],
    hiddenSize: 4,
    pen: FIRST_PEN,
    seed: 0,
    ...PASSING,
  },
});

/** The digits of one sum or label make one undo step. */
export function afterUpdate({ history, toolState }: Session, { draft, ...changes }: Update): Session {
  const notice = draft && offTheBoard(draft);
  if (notice) return { history, toolState: { ...toolState, ...PASSING, chosen: [], notice } };
  const before = toolState.typed ? history : { ...history, run: undefined };
  return {
    history: draft ? record(before, draft, changes.typed && 'number') : history,
    toolState: { ...toolState, ...PASSING, ...changes },
  };
}

/** What is typed into one field makes one undo step. */
export const afterTyping = (session: Session, draft: Draft, field: string): Session => ({
  ...session,
  history: record(session.history, draft, field),
});

export const withDetail = (session: Session, field: keyof Draft, text: string): Session =>
  afterTyping(session, { ...session.history.draft, [field]: text }, field);

export const travel = ({ history, toolState }: Session, way: 'undo' | 'redo'): Session => ({
  history: { undo, redo }[way](history),
  toolState: { ...toolState, ...PASSING, chosen: [] },
});

/** A choice of "new declaration" was made for the tool in hand, and does not carry over. */
export const switchTo = ({ group, tool: before }: ToolState, tool: ToolName): Update => ({
  tool,
  // That tool alone selects holes.
  ...(before === 'holes' && { selection: [] }),
  picked: undefined,
  spot: undefined,
  writing: false,
  chosen: [],
  newLine: false,
  group: group === 'new' ? undefined : group,
});
