import { cellNamed, sudokuBoard } from '../../src/grid/board';
import type { Clue } from '../../src/kinds/registry';
import { ascending } from '../../src/util/lists';
import type { Proposal } from '../../src/worker/api';
import { blankPuzzle, type NO_DETAILS } from '../editor/edits/grid';
import { startHistory } from '../editor/edits/history';
import { afterUpdate, startSession, switchTo, travel, withDetail } from '../editor/session';
import { TOOLS } from '../editor/tools';
import type { Trace } from '../editor/tools/margin';
import type { EditorState, ToolName, Update } from '../editor/tools/tool';
import type { Lean } from '../input/stroke';

const cells = (names: string) => names.split(' ').map((name) => cellNamed(sudokuBoard(), name)!);

/** Drives the tools as the page does. */
export function setter(start = blankPuzzle(), proposals?: Proposal[]) {
  let session = startSession(startHistory(start));
  const state = (): EditorState => ({ ...session.toolState, draft: session.history.draft, proposals });
  const tool = () => TOOLS[session.toolState.tool];
  function act(update?: Update) {
    if (update) session = afterUpdate(session, update);
    return hands;
  }
  const hands = {
    state,
    act,
    steps: () => session.history.past.length,
    rules: () => session.history.draft.rules,
    use: (name: ToolName) => act(switchTo(session.toolState, name)),
    select: (names: string) => act({ selection: cells(names) }),
    set: (kind: Clue['kind']) => act({ ...switchTo(session.toolState, 'clue'), kind }),
    stroke: (over: readonly number[], lean?: Lean) =>
      act(tool().stroke?.(state(), over, lean) ?? { selection: ascending(over) }),
    /** Presses at a point, or drags from it through the middles of cells. Each is `[x, y]`, in cells. */
    trace(...points: number[][]) {
      const [origin, ...rest] = points.map(([x, y]) => ({ x, y }));
      const start = { x: Math.floor(origin.x) + 0.5, y: Math.floor(origin.y) + 0.5 };
      const corners = [origin, ...rest].map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
      return act(tool().trace!(state(), { origin, middles: [start, ...rest], corners } satisfies Trace));
    },
    fill: (text: string) => act({ draft: tool().field!(state())!.write(text) }),
    drag: (names: string) => hands.stroke(cells(names)),
    tap(names: string) {
      for (const cell of cells(names)) hands.stroke([cell]);
      return hands;
    },
    type(digits: string) {
      for (const digit of digits) act(tool().type?.(state(), Number(digit)));
      return hands;
    },
    enter: () => act(tool().enter?.(state())),
    erase: () => act(tool().erase?.(state())),
    press(name: string) {
      const actions = tool().actions!(state()).flatMap((action) =>
        'options' in action ? action.options : action,
      );
      return act(actions.find((action) => action.name === name)!.run!());
    },
    write(field: keyof typeof NO_DETAILS, text: string) {
      session = withDetail(session, field, text);
      return hands;
    },
    travel(way: 'undo' | 'redo') {
      session = travel(session, way);
      return hands;
    },
  };
  return hands;
}
