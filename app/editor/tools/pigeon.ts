import { Bird } from 'lucide-react';
import { isConnected, type Cell } from '../../../src/grid/board';
import { PIGEON_SIZE } from '../../../src/puzzle/puzzle';
import { setKnown, withCopies } from '../edits/cages';
import { copiesOf } from '../../../src/draft/symmetry';
import { plural } from '../../../src/util/words';
import { given, symmetryPicker } from './given';
import { cagesUnder, gathered, groupPicker, placeCages, removal, removeSelected } from './cage-gestures';
import type { Update, EditorState, Tool } from './tool';

/** With fewer than four cells it is a hidden cage, of which those are known. */
function draw(state: EditorState, cells: readonly Cell[]): Update {
  const drawn = cells.length === PIGEON_SIZE;
  if (!cells.length) return {};
  if (cells.length > PIGEON_SIZE) return { notice: `A pigeon cage has four cells, not ${cells.length}.` };
  if (drawn && !isConnected(state.draft.board, cells))
    return { notice: 'A cage’s cells must be joined edge to edge.' };
  const shapes = copiesOf(state.draft, cells);
  const notice = `${drawn ? 'Cage' : 'Hidden cage'}${plural(shapes.length, '', 's')} added.`;
  const placed = placeCages(state, { kind: 'pigeon', cages: [], free: [] }, shapes);
  return placed.draft ? { ...placed, notice, selection: cells.slice(-1) } : placed;
}

function hideShapes({ draft, selection }: EditorState): Update {
  const cages = cagesUnder(draft, 'pigeon', selection).flatMap((cage) => withCopies(draft, cage));
  return { draft: cages.reduce((sofar, cage) => setKnown(sofar, cage, []), draft) };
}

export const pigeon: Tool = {
  name: 'Pigeon',
  key: 'X',
  icon: Bird,
  symmetric: true,
  help: () => 'Drag over four cells, or tap them in turn, to draw a pigeon cage.',
  stroke(state, cells) {
    const selection = gathered(state, 'pigeon', cells);
    return { selection, ...(selection.length < PIGEON_SIZE ? { gathering: true } : draw(state, selection)) };
  },
  enter: (state) => draw(state, state.selection),
  // A pigeon cage shows no number, so a digit can only mean a given.
  type: given.type,
  erase: (state) => removeSelected(state, 'pigeon'),
  actions(state) {
    const { draft, selection } = state;
    const shown = cagesUnder(draft, 'pigeon', selection).some((cage) => cage.known.length > 1);
    return [
      {
        name: selection.length < PIGEON_SIZE ? 'Add hidden cage' : 'Add cage',
        run: selection.length ? () => draw(state, selection) : undefined,
      },
      { name: 'Hide shape', run: shown ? () => hideShapes(state) : undefined },
      removal(state, 'pigeon'),
      symmetryPicker(state),
      ...groupPicker(state, 'pigeon'),
    ];
  },
};
