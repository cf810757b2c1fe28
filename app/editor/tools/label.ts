import { Tag } from 'lucide-react';
import type { LoopLabel } from '../../../src/puzzle/puzzle';
import { setLabel } from '../edits/cages';
import { cagesUnder, namesOf, NUMBER_KEYS, typing } from './scene';
import type { Outcome, Scene, Tool } from './tool';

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

const targets = ({ puzzle, selection }: Scene) => cagesUnder(puzzle, 'pigeon', selection);

const write = (scene: Scene, typed: string): Outcome => ({
  puzzle: setLabel(scene.puzzle, targets(scene), labelTyped(typed)),
  typed,
});

export const label: Tool = {
  name: 'Label',
  key: 'V',
  icon: Tag,
  help: (scene) =>
    targets(scene).length
      ? `Type the label of ${namesOf(targets(scene))} without its dash: 351 for 3-51.`
      : 'Select a pigeon cage to type its label, or have the loop labelled for you.',
  keys: () => NUMBER_KEYS,
  type: (scene, digit) => write(scene, typing(scene, digit, fullLength(scene.typed))),
  erase: (scene) => write(scene, scene.typed.slice(0, -1)),
  actions: (scene) => [
    {
      name: 'Remove label',
      run: targets(scene).some((cage) => cage.label) ? () => write(scene, '') : undefined,
    },
  ],
  lights: (scene) => targets(scene).map((cage) => cage.id),
};
