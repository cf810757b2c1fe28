import { Shapes } from 'lucide-react';
import { setHiddenSize, setHiddenSum } from '../edits/cages';
import { activeGroup, NUMBER_KEYS, placeCage, removal, removeSelected, selectedCage, typing } from './scene';
import type { Outcome, Scene, Tool } from './tool';

/** How many cells the active declaration's cages have. */
export function hiddenSizeIn(scene: Scene): number {
  const rule = scene.puzzle.rules.at(activeGroup(scene, ['shapes']) ?? Infinity);
  return rule?.kind === 'shapes' ? rule.size : scene.hiddenSize;
}

export function resize(scene: Scene, hiddenSize: number): Outcome {
  const group = activeGroup(scene, ['shapes']);
  return group === undefined ? { hiddenSize } : { puzzle: setHiddenSize(scene.puzzle, group, hiddenSize) };
}

function write(scene: Scene, typed: string): Outcome {
  const { puzzle, selection } = scene;
  if (!selection.length || !typed) return {};
  const cage = selectedCage(scene, 'shapes');
  if (cage) return { puzzle: setHiddenSum(puzzle, cage, Number(typed)), typed };
  const size = hiddenSizeIn(scene);
  if (selection.length > size)
    return { notice: `That is ${selection.length} cells, but these cages have ${size}.` };
  return {
    ...placeCage(scene, { kind: 'shapes', size, cages: [], free: [] }, selection, Number(typed)),
    typed,
  };
}

export const shapes: Tool = {
  name: 'Shapes',
  key: 'N',
  icon: Shapes,
  groups: ['shapes'],
  help: () => 'Select a hidden cage’s first cell and type its sum.',
  keys: () => NUMBER_KEYS,
  type: (scene, digit) => write(scene, typing(scene, digit, 2)),
  erase: (scene) =>
    scene.typed.length > 1 ? write(scene, scene.typed.slice(0, -1)) : removeSelected(scene, 'shapes'),
  actions: (scene) => [removal(scene, 'shapes')],
};
