import { SquareSlash } from 'lucide-react';
import type { Cell } from '../../../src/grid/board';
import type { Rule } from '../../../src/puzzle/puzzle';
import { toggleFree } from '../edits/cages';
import { activeGroup } from './scene';
import type { Outcome, Scene, Tool } from './tool';

const KINDS: Rule['kind'][] = ['pigeon', 'shapes'];

function mark(scene: Scene, cells: readonly Cell[]): Outcome {
  const group = activeGroup(scene, KINDS);
  return group === undefined ? {} : { puzzle: toggleFree(scene.puzzle, group, cells) };
}

export const free: Tool = {
  name: 'Free',
  key: 'G',
  icon: SquareSlash,
  groups: KINDS,
  help: (scene) =>
    activeGroup(scene, KINDS) === undefined
      ? 'Free cells keep hidden cages out. Add a cage with Pigeon or Shapes first.'
      : 'Choose cells that no hidden cage may cover. Choose them again to take that back.',
  stroke: (scene, cells) => ({ selection: cells.slice(-1), ...mark(scene, cells) }),
  enter: (scene) => mark(scene, scene.selection),
};
