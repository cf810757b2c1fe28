import { LayoutDashboard } from 'lucide-react';
import { sudokuBoard, type Cell } from '../../../src/grid/board';
import { intoRegion, withRegions } from '../edits/grid';
import { keysFor } from './cage-gestures';
import type { EditorState, Tool, Update } from './tool';

/** Cells join the region of the first. */
function spread({ draft }: EditorState, cells: readonly Cell[]): Update {
  const { regions } = draft.board;
  const index = regions.findIndex((region) => region.includes(cells[0]));
  return cells.length > 1 ? { draft: intoRegion(draft, index < 0 ? regions.length : index, cells) } : {};
}

export const regions: Tool = {
  name: 'Regions',
  key: 'R',
  icon: LayoutDashboard,
  help: () => 'Drag out of a region to grow it, or select cells and type a region’s number.',
  keys: ({ draft }) => keysFor(draft.board.digits.map((_, n) => n + 1)),
  type: ({ draft, selection }, number) =>
    number && number <= draft.board.digits.length ? { draft: intoRegion(draft, number - 1, selection) } : {},
  stroke: (state, cells) => ({ selection: cells.slice(-1), ...spread(state, cells) }),
  enter: (state) => spread(state, state.selection),
  actions({ draft }) {
    const { rows, cols, holes } = draft.board;
    const restore = () => ({ draft: withRegions(draft, sudokuBoard(rows).regions) });
    return [{ name: 'Back to boxes', run: rows === cols && !holes ? restore : undefined }];
  },
};
