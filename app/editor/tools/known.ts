import { Eye } from 'lucide-react';
import type { Cell } from '../../../src/grid/board';
import { cagesOf, cagesOfRule, hasClueCell, type Cage } from '../../../src/puzzle/cages';
import { unique } from '../../../src/util/lists';
import { setKnown } from '../edits/cages';
import { namesOf } from './cage-gestures';
import type { Update, EditorState, Tool } from './tool';

const hideable = ({ draft }: EditorState) => cagesOf(draft).filter(hasClueCell);

const pickedCage = (state: EditorState) => hideable(state).find((cage) => cage.id === state.picked);

/** Shows the cells as the cage's, or hides them if all are shown. */
function toggle({ draft }: EditorState, cage: Cage, cells: readonly Cell[]): Update {
  const added = cells.filter((cell) => !cage.known.includes(cell));
  const rivals = cagesOfRule(draft, cage.rule).filter(({ known }) =>
    added.some((cell) => known.includes(cell)),
  );
  if (rivals.length) return { notice: `That would overlap ${namesOf(rivals)}.` };
  if (added.some((cell) => cell < cage.clue))
    return { notice: 'A cage has no cell before its clue in reading order.' };
  if (added.length && cage.known.length + added.length > cage.size)
    return { notice: `Cage ${cage.name} has only ${cage.size} cells.` };
  const known = added.length ? [...cage.known, ...added] : cage.known.filter((cell) => !cells.includes(cell));
  return { draft: setKnown(draft, cage, known) };
}

/** Cells that start at a clue, or in a neighbouring cage, pick that cage. The rest are shown or hidden. */
function mark(state: EditorState, cells: readonly Cell[]): Update {
  const [first, ...rest] = unique(cells);
  const picked = pickedCage(state);
  const holders = hideable(state).filter((cage) => cage.known.includes(first));
  const named =
    holders.find((cage) => cage.clue === first) ??
    holders.find((cage) => !picked || (cage !== picked && cage.rule === picked.rule));
  if (named) return { picked: named.id, ...toggle(state, named, rest) };
  return picked ? toggle(state, picked, unique(cells)) : {};
}

export const known: Tool = {
  name: 'Known',
  key: 'M',
  icon: Eye,
  help(state) {
    const cage = pickedCage(state);
    if (cage) return `Choose cells to show, or stop showing, as part of cage ${cage.name}.`;
    return hideable(state).length
      ? 'Choose a cage’s first cell, then the cells to show as part of it.'
      : 'Known cells belong to hidden cages. Add one with Pigeon or Shapes first.';
  },
  stroke: (state, cells) => ({ selection: cells.slice(-1), ...mark(state, cells) }),
  enter: (state) => mark(state, state.selection),
  erase: ({ draft, selection }) => ({
    draft: cagesOf(draft)
      .filter((cage) => hasClueCell(cage) && cage.known.some((cell) => selection.includes(cell)))
      .reduce(
        (sofar, cage) =>
          setKnown(
            sofar,
            cage,
            cage.known.filter((cell) => !selection.includes(cell)),
          ),
        draft,
      ),
  }),
  lights: ({ picked }) => (picked === undefined ? [] : [picked]),
};
