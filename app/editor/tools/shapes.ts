import { Shapes } from 'lucide-react';
import { copiesOf } from '../../../src/draft/symmetry';
import { setHiddenSize, setHiddenSum, withCopies } from '../edits/cages';
import {
  activeGroup,
  groupPicker,
  NUMBER_KEYS,
  placeCages,
  removal,
  removeSelected,
  selectedCage,
  typing,
} from './cage-gestures';
import type { Update, EditorState, Picker, Tool } from './tool';

/** How many cells the active declaration's cages have. */
function hiddenSizeIn(state: EditorState): number {
  const rule = state.draft.rules.at(activeGroup(state, 'shapes') ?? Infinity);
  return rule?.kind === 'shapes' ? rule.size : state.hiddenSize;
}

function resize(state: EditorState, hiddenSize: number): Update {
  const group = activeGroup(state, 'shapes');
  return group === undefined ? { hiddenSize } : { draft: setHiddenSize(state.draft, group, hiddenSize) };
}

const sizePicker = (state: EditorState): Picker => ({
  label: 'Cells in each cage',
  options: state.draft.board.digits.map((_, n) => ({
    name: `Size ${n + 1}`,
    pressed: hiddenSizeIn(state) === n + 1,
    run: () => resize(state, n + 1),
  })),
});

function write(state: EditorState, typed: string): Update {
  const { draft, selection } = state;
  if (!selection.length || !typed) return {};
  const cage = selectedCage(state, 'shapes');
  // While `gathering`, the sum being typed is that of new cages, and the copies take all its digits.
  const { gathering } = state;
  if (cage) {
    const cages = gathering && state.typed ? withCopies(draft, cage) : [cage];
    const summed = cages.reduce((sofar, each) => setHiddenSum(sofar, each, Number(typed)), draft);
    return { draft: summed, typed };
  }
  const size = hiddenSizeIn(state);
  if (selection.length > size)
    return { notice: `That is ${selection.length} cells, but these cages have ${size}.` };
  return {
    ...placeCages(
      state,
      { kind: 'shapes', size, cages: [], free: [] },
      copiesOf(draft, selection),
      Number(typed),
    ),
    typed,
    gathering: true,
  };
}

export const shapes: Tool = {
  name: 'Shapes',
  key: 'N',
  icon: Shapes,
  symmetric: true,
  help: ({ draft }) =>
    `Select a hidden cage’s first cell and type its sum.${draft.symmetry ? ' Its copies start with the same.' : ''}`,
  keys: () => NUMBER_KEYS,
  type: (state, digit) => write(state, typing(state, digit, 2)),
  erase: (state) =>
    state.typed.length > 1 ? write(state, state.typed.slice(0, -1)) : removeSelected(state, 'shapes'),
  actions: (state) => [sizePicker(state), ...groupPicker(state, 'shapes'), removal(state, 'shapes')],
};
