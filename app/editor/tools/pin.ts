import { Pin as PinIcon } from 'lucide-react';
import type { Draft, Pin } from '../../../src/draft/draft';
import type { Cell } from '../../../src/grid/board';
import { cagesOf, type Cage } from '../../../src/puzzle/cages';
import { cagesUnder, NUMBER_KEYS, typing } from './cage-gestures';
import type { EditorState, Tool, Update } from './tool';

const cageAt = ({ draft }: EditorState, cells: readonly Cell[]) =>
  cagesUnder(draft, 'pigeon', cells.slice(-1)).at(0);

const selected = (state: EditorState) => cageAt(state, state.selection);

const pickedCage = ({ draft, picked }: EditorState) =>
  cagesOf(draft).find(({ id, kind }) => id === picked && kind === 'pigeon');

const replacing = (draft: Draft, old: (pin: Pin) => boolean, ...added: Pin[]): Draft => ({
  ...draft,
  pins: [...(draft.pins ?? []).filter((pin) => !old(pin)), ...added],
});

/** A cage points at one cage and is pointed at by one, so the pin replaces any that says otherwise. */
function point({ draft }: EditorState, from: Cage, to: Cage): Update {
  if (from.rule !== to.rule) return { notice: `Cages ${from.name} and ${to.name} are on different loops.` };
  const rival = (pin: Pin) => 'next' in pin && (pin.cage === from.clue || pin.next === to.clue);
  const again = draft.pins?.some((pin) => 'next' in pin && pin.cage === from.clue && pin.next === to.clue);
  return again
    ? { draft: replacing(draft, rival), notice: 'Pin removed.' }
    : {
        draft: replacing(draft, rival, { cage: from.clue, next: to.clue }),
        notice: `Pinned: ${from.name} points at ${to.name}.`,
      };
}

/** A drag, or two choices in turn, lead from one cage to another. */
function choose(state: EditorState, cells: readonly Cell[]): Update {
  const from = cells.length > 1 ? cageAt(state, cells.slice(0, 1)) : pickedCage(state);
  const to = cageAt(state, cells);
  return from && to && from !== to ? { ...point(state, from, to), picked: undefined } : { picked: to?.id };
}

function writeSum(state: EditorState, typed: string): Update {
  const cage = selected(state)?.clue;
  if (cage === undefined) return {};
  const added = typed ? [{ cage, sum: Number(typed) }] : [];
  return {
    draft: replacing(state.draft, (pin) => 'sum' in pin && pin.cage === cage, ...added),
    typed,
    picked: undefined,
  };
}

function isPinOf(state: EditorState, pin: Pin): boolean {
  const clue = selected(state)?.clue;
  return pin.cage === clue || ('next' in pin && pin.next === clue);
}

const unpin = (state: EditorState): Update => ({
  draft: replacing(state.draft, (pin) => isPinOf(state, pin)),
  picked: undefined,
});

export const pin: Tool = {
  name: 'Pin an arrow or sum',
  key: 'P',
  icon: PinIcon,
  help(state) {
    const cage = pickedCage(state);
    return cage
      ? `Choose the cage that ${cage.name} must point at, or type the sum of ${cage.name}.`
      : 'Choose a pigeon cage. Pins steer the solution, and are never printed.';
  },
  keys: () => NUMBER_KEYS,
  type: (state, digit) => writeSum(state, typing(state, digit, 2)),
  stroke: (state, cells) => ({ selection: cells.slice(-1), ...choose(state, cells) }),
  enter: (state) => choose(state, state.selection.slice(-1)),
  erase: (state) => (state.typed ? writeSum(state, state.typed.slice(0, -1)) : unpin(state)),
  actions: (state) => [
    {
      name: 'Remove its pins',
      run: state.draft.pins?.some((each) => isPinOf(state, each)) ? () => unpin(state) : undefined,
    },
    {
      name: 'Remove all pins',
      run: state.draft.pins?.length ? () => ({ draft: { ...state.draft, pins: [] } }) : undefined,
    },
  ],
  lights: ({ picked }) => (picked === undefined ? [] : [picked]),
};
