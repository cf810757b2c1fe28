import { Grid2x2X } from 'lucide-react';
import type { Cell } from '../../../src/grid/board';
import { toggleHoles } from '../edits/grid';
import type { EditorState, Tool, Update } from './tool';

const toggle = ({ draft }: EditorState, cells: readonly Cell[]): Update => ({
  draft: toggleHoles(draft, cells),
});

export const holes: Tool = {
  name: 'Holes',
  key: 'O',
  icon: Grid2x2X,
  help: () => 'Tap or drag over cells to take them out of the grid, and again to bring them back.',
  stroke: (state, cells) => ({ selection: [], ...toggle(state, cells) }),
  enter: (state) => toggle(state, state.selection),
};
