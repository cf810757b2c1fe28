import { Tag } from 'lucide-react';
import type { LoopLabel } from '../../../src/puzzle/puzzle';
import { setLabel } from '../edits/cages';
import { cagesUnder, namesOf, NUMBER_KEYS, typing } from './cage-gestures';
import type { Update, EditorState, Tool } from './tool';

/*
 * A loop has 2 to 20 cages, and each adds 10 to 30 to its total. So a label's first digits tell where its dash goes
 * and where it ends.
 */
const countLength = (typed: string) => (/^(1|20)/.test(typed) ? 2 : 1);

const fullLength = (typed: string) => countLength(typed) + (/^(1|20|[4-9][12])/.test(typed) ? 3 : 2);

function labelTyped(typed: string): LoopLabel | undefined {
  const dash = countLength(typed);
  return typed ? { cages: Number(typed.slice(0, dash)), total: Number(typed.slice(dash)) } : undefined;
}

const targets = ({ draft, selection }: EditorState) => cagesUnder(draft, 'pigeon', selection);

const write = (state: EditorState, typed: string): Update => ({
  draft: setLabel(state.draft, targets(state), labelTyped(typed)),
  typed,
});

export const label: Tool = {
  name: 'Label',
  key: 'V',
  icon: Tag,
  help: (state) =>
    targets(state).length
      ? `Type the label of ${namesOf(targets(state))} without its dash: 351 for 3-51.`
      : 'Select a pigeon cage to type its label, or have the loop labelled for you.',
  keys: () => NUMBER_KEYS,
  type: (state, digit) => write(state, typing(state, digit, fullLength(state.typed))),
  erase: (state) => write(state, state.typed.slice(0, -1)),
  actions: (state) => [
    {
      name: 'Remove label',
      run: targets(state).some((cage) => cage.label) ? () => write(state, '') : undefined,
    },
  ],
  lights: (state) => targets(state).map((cage) => cage.id),
};
