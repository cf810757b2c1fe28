import { cellName, cellNames, type Cell } from '../../../src/grid/board';
import { allOf, plural } from '../../../src/util/words';
import { WandSparkles } from 'lucide-react';
import { cagesOfRule } from '../../../src/puzzle/cages';
import { labelFault } from '../../../src/kinds/cages/loop-labels';
import type { Proposal } from '../../../src/worker/api';
import { activeGroup, cagesUnder, groupPicker, removeSelected } from './cage-gestures';
import type { Update, EditorState, Key, Tool } from './tool';

function accept(state: EditorState, { rules, plan, cages, closers }: Proposal): Update {
  const draft = { ...state.draft, rules, plan };
  const group = activeGroup(state, 'pigeon') ?? state.draft.rules.length;
  const notice = !closers.length
    ? `The loop closes with ${cagesOfRule(draft, group).length} cages. Add more, or label it.`
    : `${plural(cages.length, 'Cage', 'Cages')} added. One more place can close the loop.`;
  return { draft, group, notice };
}

/** Takes the proposal at a cell, or asks for one there. */
function choose(state: EditorState, cell?: Cell): Update {
  if (cell === undefined) return {};
  const proposal = state.proposals?.find(({ cages }) => cages.flat().includes(cell));
  if (proposal) return accept(state, proposal);
  return { through: cagesUnder(state.draft, 'pigeon', [cell]).length ? undefined : cell };
}

/** Places are offered until the loop has its labels, and after that only for a cell that the setter chooses. */
export function wantsPlaces(state: EditorState): boolean {
  const cages = cagesOfRule(state.draft, activeGroup(state, 'pigeon') ?? -1);
  const finished = cages.some((cage) => cage.label) && !labelFault(cages);
  return state.tool === 'loop' && (!finished || state.through !== undefined);
}

const overText = ({ draft, through }: EditorState) =>
  through === undefined ? '' : ` over ${cellName(draft.board, through)}`;

function keyFor({ draft, proposals }: EditorState, digit: number): Key {
  const proposal = proposals?.[digit - 1];
  if (!proposal) return { digit, disabled: true };
  const cells = allOf(cellNames(draft.board, proposal.cages.flat()));
  return { digit, name: `Place ${digit}: ${cells}${proposal.closers.length ? '' : ', closing the loop'}` };
}

function help(state: EditorState): string {
  if (!wantsPlaces(state))
    return 'This loop is labelled. Add givens, choose New loop, or choose a cell to extend it.';
  const over = overText(state);
  if (!state.proposals) return `Looking for a place${over} for the next cage…`;
  if (over) return `The next cage can go${over}. Choose it to add it.`;
  return 'Choose a numbered place for the next cage, or any other cell to ask for one there.';
}

export const loop: Tool = {
  name: 'Loop',
  key: 'C',
  icon: WandSparkles,
  help,
  fault: (state) =>
    state.proposals?.length === 0
      ? `No place was found${overText(state)} for another cage. Look again, or remove a clue.`
      : undefined,
  keys: (state) => [1, 2, 3, 4, 5, 6].map((digit) => keyFor(state, digit)),
  type(state, digit) {
    const proposal = state.proposals?.[digit - 1];
    return proposal ? accept(state, proposal) : {};
  },
  stroke: (state, [cell]) => ({ selection: [cell], ...choose(state, cell) }),
  enter: (state) => choose(state, state.selection.at(-1)),
  erase: (state) => removeSelected(state, 'pigeon'),
  actions(state) {
    const again = () => ({ seed: state.seed + 1, through: state.through });
    return [
      ...groupPicker(state, 'pigeon'),
      { name: 'Look again', run: wantsPlaces(state) ? again : undefined },
    ];
  },
};
