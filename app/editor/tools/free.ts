import { SquareSlash } from 'lucide-react';
import { sameDraft } from '../../../src/draft/draft';
import { withPartners } from '../../../src/draft/symmetry';
import type { Cell } from '../../../src/grid/board';
import { hidingRules, setFree } from '../edits/cages';
import { groupName } from './cage-gestures';
import type { EditorState, Picker, Tool, Update } from './tool';

/** The declarations that the tool binds. */
function bound({ draft, freeOf }: EditorState): number[] {
  const all = hidingRules(draft);
  return freeOf !== undefined && all.includes(freeOf) ? [freeOf] : all;
}

const unmark = (state: EditorState, cells = state.selection): Update => ({
  draft: setFree(state.draft, bound(state), withPartners(state.draft, cells), false),
});

/** Frees the cells, or takes that back if all are free. */
function mark(state: EditorState, cells: readonly Cell[]): Update {
  const draft = setFree(state.draft, bound(state), withPartners(state.draft, cells), true);
  return sameDraft(draft, state.draft) ? unmark(state, cells) : { draft };
}

function picker(state: EditorState): Picker[] {
  const all = hidingRules(state.draft);
  const chosen = all.find((index) => index === state.freeOf);
  const options = [undefined, ...all].map((freeOf) => ({
    name: freeOf === undefined ? 'All hidden cages' : groupName(state.draft, freeOf),
    pressed: freeOf === chosen,
    run: () => ({ freeOf }),
  }));
  return all.length > 1 ? [{ label: 'Free of', options }] : [];
}

export const free: Tool = {
  name: 'Free',
  key: 'G',
  icon: SquareSlash,
  symmetric: true,
  help(state) {
    const [all, some] = [hidingRules(state.draft), bound(state)];
    if (!all.length) return 'Free cells keep hidden cages out. Add a cage with Pigeon or Shapes first.';
    const whom = some.length < all.length ? `cage of ${groupName(state.draft, some[0])}` : 'hidden cage';
    return `Choose cells that no ${whom} may cover. Choose them again to take that back.`;
  },
  stroke: (state, cells) => ({ selection: cells, ...mark(state, cells) }),
  enter: (state) => mark(state, state.selection),
  erase: unmark,
  actions: picker,
};
