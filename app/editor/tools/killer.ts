import { SquareDashed } from 'lucide-react';
import type { Cell } from '../../../src/grid/board';
import { ascending } from '../../../src/util/lists';
import { changeKiller, withRule } from '../edits/cages';
import { cagesUnder, gathered, NUMBER_KEYS, removal, removeSelected, selectedCage, typing } from './scene';
import type { Outcome, Scene, Tool } from './tool';

/** Cells that start in a cage are added to it. */
function draw({ puzzle }: Scene, cells: readonly Cell[]): Outcome {
  if (!cells.length) return {};
  const [cage] = cagesUnder(puzzle, 'killer', cells.slice(0, 1));
  return {
    puzzle: cage
      ? changeKiller(puzzle, cage, { cells: ascending([...cage.known, ...cells]) })
      : withRule(puzzle, { kind: 'killer', cells: ascending(cells) }),
  };
}

function write(scene: Scene, typed: string): Outcome {
  const { puzzle, selection } = scene;
  if (!selection.length) return {};
  const cage = selectedCage(scene, 'killer');
  const sum = Number(typed) || undefined;
  return {
    puzzle: cage
      ? changeKiller(puzzle, cage, { sum })
      : withRule(puzzle, { kind: 'killer', cells: ascending(selection), sum }),
    typed,
  };
}

export const killer: Tool = {
  name: 'Killer',
  key: 'B',
  icon: SquareDashed,
  help: (scene) =>
    selectedCage(scene, 'killer')
      ? 'Type the cage’s sum, or 0 for none. Drag out of it to add cells.'
      : 'Drag over a cage’s cells, or tap them in turn, then type its sum.',
  keys: () => NUMBER_KEYS,
  stroke(scene, cells) {
    const selection = gathered(scene, 'killer', cells);
    return { selection, gathering: true, ...(cells.length > 1 && draw(scene, selection)) };
  },
  enter: (scene) => draw(scene, scene.selection),
  type: (scene, digit) => write(scene, typing(scene, digit, selectedCage(scene, 'killer')?.repeats ? 3 : 2)),
  erase: (scene) => (scene.typed ? write(scene, scene.typed.slice(0, -1)) : removeSelected(scene, 'killer')),
  actions(scene) {
    const cage = selectedCage(scene, 'killer');
    const run = cage && (() => ({ puzzle: changeKiller(scene.puzzle, cage, { repeats: !cage.repeats }) }));
    return [{ name: 'Allow repeats', pressed: !!cage?.repeats, run }, removal(scene, 'killer')];
  },
};
