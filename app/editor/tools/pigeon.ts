import { Bird } from 'lucide-react';
import { isConnected, type Cell } from '../../../src/grid/board';
import { PIGEON_SIZE } from '../../../src/puzzle/puzzle';
import { setKnown } from '../edits/cages';
import { given } from './given';
import { cagesUnder, gathered, placeCage, removal, removeSelected } from './scene';
import type { Outcome, Scene, Tool } from './tool';

/** With fewer than four cells it is a hidden cage, of which those are known. */
function draw(scene: Scene, cells: readonly Cell[]): Outcome {
  const drawn = cells.length === PIGEON_SIZE;
  if (!cells.length) return {};
  if (cells.length > PIGEON_SIZE) return { notice: `A pigeon cage has four cells, not ${cells.length}.` };
  if (drawn && !isConnected(scene.puzzle.board, cells))
    return { notice: 'A cage’s cells must be joined edge to edge.' };
  const notice = drawn ? 'Cage added.' : 'Hidden cage added.';
  const placed = placeCage(scene, { kind: 'pigeon', cages: [], free: [] }, cells);
  return placed.puzzle ? { ...placed, notice, selection: cells.slice(-1) } : placed;
}

function hideShapes({ puzzle, selection }: Scene): Outcome {
  const cages = cagesUnder(puzzle, 'pigeon', selection);
  return { puzzle: cages.reduce((sofar, cage) => setKnown(sofar, cage, []), puzzle) };
}

export const pigeon: Tool = {
  name: 'Pigeon',
  key: 'X',
  icon: Bird,
  groups: ['pigeon'],
  help: () => 'Drag over four cells, or tap them in turn, to draw a pigeon cage.',
  stroke(scene, cells) {
    const selection = gathered(scene, 'pigeon', cells);
    return { selection, ...(selection.length < PIGEON_SIZE ? { gathering: true } : draw(scene, selection)) };
  },
  enter: (scene) => draw(scene, scene.selection),
  // A pigeon cage shows no number, so a digit can only mean a given.
  type: given.type,
  erase: (scene) => removeSelected(scene, 'pigeon'),
  actions(scene) {
    const { puzzle, selection } = scene;
    const shown = cagesUnder(puzzle, 'pigeon', selection).some((cage) => cage.known.length > 1);
    return [
      {
        name: selection.length < PIGEON_SIZE ? 'Add hidden cage' : 'Add cage',
        run: selection.length ? () => draw(scene, selection) : undefined,
      },
      { name: 'Hide shape', run: shown ? () => hideShapes(scene) : undefined },
      removal(scene, 'pigeon'),
    ];
  },
};
