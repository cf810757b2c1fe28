import type { Puzzle } from '../../src/puzzle/puzzle';
import { record, redo, undo, type History } from './history';
import type { Desk, Outcome, ToolName } from './tools/tool';

/** All that the editor holds of one draft. */
export interface Session {
  history: History;
  desk: Desk;
}

/** These last only until the next gesture, unless it sets them again. */
const PASSING = { gathering: false, typed: '', notice: '', through: undefined };

export const startSession = (history: History): Session => ({
  history,
  desk: { tool: 'given', selection: [], hiddenSize: 4, seed: 0, ...PASSING },
});

/** The digits of one sum or label make one undo step. */
export function afterOutcome({ history, desk }: Session, { puzzle, ...changes }: Outcome): Session {
  const before = desk.typed ? history : { ...history, run: undefined };
  return {
    history: puzzle ? record(before, puzzle, changes.typed && 'number') : history,
    desk: { ...desk, ...PASSING, ...changes },
  };
}

/** What is typed into one field makes one undo step. */
export const withDetail = (session: Session, field: keyof Puzzle, text: string): Session => ({
  ...session,
  history: record(session.history, { ...session.history.puzzle, [field]: text }, field),
});

export const travel = ({ history, desk }: Session, way: 'undo' | 'redo'): Session => ({
  history: { undo, redo }[way](history),
  desk: { ...desk, ...PASSING },
});

/** A choice of "new declaration" was made for the tool in hand, and does not carry over. */
export const switchTo = ({ group }: Desk, tool: ToolName): Outcome => ({
  tool,
  picked: undefined,
  group: group === 'new' ? undefined : group,
});
