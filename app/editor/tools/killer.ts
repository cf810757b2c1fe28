import { SquareDashed } from 'lucide-react';
import type { Cell } from '../../../src/grid/board';
import { copiesOf, overlap } from '../../../src/draft/symmetry';
import type { Rule } from '../../../src/puzzle/puzzle';
import { total } from '../../../src/util/lists';
import { changeKiller, withRule } from '../edits/cages';
import {
  cagesUnder,
  gathered,
  NUMBER_KEYS,
  OWN_COPY,
  removal,
  reshaping,
  removeSelected,
  selectedCage,
  typing,
} from './cage-gestures';
import type { Update, EditorState, Tool } from './tool';

/** Its symmetric copies are added too, without its sum. */
function add({ draft }: EditorState, cells: readonly Cell[], sum?: number): Update {
  const shapes = copiesOf(draft, cells);
  if (overlap(shapes)) return { notice: OWN_COPY };
  const cages = shapes.map((shape, n): Rule => ({ kind: 'killer', cells: shape, sum: n ? undefined : sum }));
  return { draft: cages.reduce(withRule, draft) };
}

/** Cells that start in a cage are added to it. */
function draw(state: EditorState, cells: readonly Cell[]): Update {
  if (!cells.length) return {};
  const [cage] = cagesUnder(state.draft, 'killer', cells.slice(0, 1));
  return cage ? reshaping(state, cage, [...cage.known, ...cells]) : add(state, cells);
}

function write(state: EditorState, typed: string): Update {
  const { draft, selection } = state;
  if (!selection.length) return {};
  const cage = selectedCage(state, 'killer');
  const sum = Number(typed) || undefined;
  return { ...(cage ? { draft: changeKiller(draft, cage, { sum }) } : add(state, selection, sum)), typed };
}

export const killer: Tool = {
  name: 'Killer',
  key: 'B',
  icon: SquareDashed,
  symmetric: true,
  help: (state) =>
    selectedCage(state, 'killer')
      ? 'Type the cage’s sum, or 0 for none. Drag out of it to add cells.'
      : 'Drag over a cage’s cells, or tap them in turn, then type its sum.',
  keys: () => NUMBER_KEYS,
  stroke(state, cells) {
    const selection = gathered(state, 'killer', cells);
    return { selection, gathering: true, ...(cells.length > 1 && draw(state, selection)) };
  },
  enter: (state) => draw(state, state.selection),
  type: (state, digit) =>
    write(
      state,
      typing(
        state,
        digit,
        selectedCage(state, 'killer')?.repeats || total(state.draft.board.digits) > 99 ? 3 : 2,
      ),
    ),
  erase: (state) => (state.typed ? write(state, state.typed.slice(0, -1)) : removeSelected(state, 'killer')),
  actions(state) {
    const cage = selectedCage(state, 'killer');
    const run = cage && (() => ({ draft: changeKiller(state.draft, cage, { repeats: !cage.repeats }) }));
    return [{ name: 'Allow repeats', pressed: !!cage?.repeats, run }, removal(state, 'killer')];
  },
};
