import { CloudFog } from 'lucide-react';
import type { Draft } from '../../../src/draft/draft';
import { cellName, type Cell } from '../../../src/grid/board';
import { ascending } from '../../../src/util/lists';
import { toggled } from './clue-gestures';
import type { Action, EditorState, Picker, Tool, Update } from './tool';

type Fog = NonNullable<Draft['ownFog']>;
type Trigger = NonNullable<Fog['triggers']>[number];

const fogIn = ({ draft }: EditorState): Fog => draft.ownFog ?? { lit: [] };

export const triggerInHand = (state: EditorState): Trigger | undefined =>
  state.tool === 'fog' && state.trigger ? fogIn(state).triggers?.at(state.trigger.index) : undefined;

function withTrigger(state: EditorState, index: number, ...trigger: Trigger[]): Draft {
  const { lit, triggers: before = [] } = fogIn(state);
  const triggers = before.toSpliced(index, 1, ...trigger);
  return { ...state.draft, ownFog: { lit, ...(triggers.length > 0 && { triggers }) } };
}

const removeTrigger = (state: EditorState, index: number): Update => ({
  draft: withTrigger(state, index),
  trigger: undefined,
});

/** `change` makes new cells of the lights, or of the part of a trigger that is in hand. */
function marking(state: EditorState, change: (before: Cell[]) => Cell[]): Update {
  const fog = fogIn(state);
  if (!state.trigger)
    return { draft: { ...state.draft, ownFog: { ...fog, lit: ascending(change(fog.lit)) } } };
  const old = triggerInHand(state);
  const index = old ? state.trigger.index : (fog.triggers?.length ?? 0);
  const part = old ? state.trigger.part : 'cells';
  const trigger = { cells: [], clears: [], ...old, [part]: ascending(change(old?.[part] ?? [])) };
  if (!trigger.cells.length) return removeTrigger(state, index);
  return { draft: withTrigger(state, index, trigger), trigger: { index, part: old ? part : 'clears' } };
}

const mark = (state: EditorState, cells: readonly Cell[]): Update =>
  cells.length ? marking(state, (before) => toggled(before, cells)) : {};

function picker(state: EditorState): Picker {
  const { triggers = [] } = fogIn(state);
  const inHand = triggerInHand(state);
  const choosing = (index: number) => (): Update => ({ trigger: { index, part: 'clears' } });
  return {
    label: 'Set',
    options: [
      { name: 'Lights', pressed: !state.trigger, run: () => ({ trigger: undefined }) },
      ...triggers.map((trigger, index) => ({
        name: `Trigger ${index + 1}, ${cellName(state.draft.board, trigger.cells[0])}`,
        pressed: trigger === inHand,
        run: choosing(index),
      })),
      { name: 'New trigger', pressed: !!state.trigger && !inHand, run: choosing(triggers.length) },
    ],
  };
}

function triggerActions(state: EditorState): Action[] {
  if (!state.trigger || !triggerInHand(state)) return [];
  const { index, part: inHand } = state.trigger;
  const choice = (name: string, part: keyof Trigger): Action => ({
    name,
    pressed: part === inHand,
    run: () => ({ trigger: { index, part } }),
  });
  return [
    choice('Its digits', 'cells'),
    choice('What it clears', 'clears'),
    { name: 'Remove trigger', run: () => removeTrigger(state, index) },
  ];
}

export const fog: Tool = {
  name: 'Fog',
  key: 'F',
  icon: CloudFog,
  help(state) {
    if (!state.trigger)
      return `Choose the cells that start clear. ${fogIn(state).triggers ? 'Only triggers clear more.' : 'A right digit clears the cells round it.'}`;
    return triggerInHand(state) && state.trigger.part === 'clears'
      ? 'Choose the cells that clear once the ringed ones hold their right digits.'
      : 'Choose the cells whose right digits set it off. With triggers, no other digit clears fog.';
  },
  stroke: (state, cells) => ({ selection: cells.slice(-1), ...mark(state, cells) }),
  enter: (state) => mark(state, state.selection),
  erase: (state) =>
    state.draft.ownFog
      ? marking(state, (before) => before.filter((cell) => !state.selection.includes(cell)))
      : {},
  actions: (state) => [
    picker(state),
    {
      name: state.draft.ownFog ? 'Remove fog' : 'Cover the grid',
      run: () => ({
        draft: { ...state.draft, ownFog: state.draft.ownFog ? undefined : { lit: [] } },
        trigger: undefined,
      }),
    },
    ...triggerActions(state),
  ],
};
