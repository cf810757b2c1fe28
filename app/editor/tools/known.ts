import { Pin } from 'lucide-react';
import type { Cell } from '../../../src/grid/board';
import { cagesOf, cagesOfRule, type Cage } from '../../../src/puzzle/cages';
import { unique } from '../../../src/util/lists';
import { setKnown } from '../edits/cages';
import { namesOf } from './scene';
import type { Outcome, Scene, Tool } from './tool';

const hideable = ({ puzzle }: Scene) => cagesOf(puzzle).filter((cage) => cage.kind !== 'killer');

const pickedCage = (scene: Scene) => hideable(scene).find((cage) => cage.id === scene.picked);

/** Shows the cells as the cage's, or hides them if all are shown. */
function toggle({ puzzle }: Scene, cage: Cage, cells: readonly Cell[]): Outcome {
  const added = cells.filter((cell) => !cage.known.includes(cell));
  const rivals = cagesOfRule(puzzle, cage.rule).filter(({ known }) =>
    added.some((cell) => known.includes(cell)),
  );
  if (rivals.length) return { notice: `That would overlap ${namesOf(rivals)}.` };
  if (added.some((cell) => cell < cage.clue))
    return { notice: 'A cage has no cell before its clue in reading order.' };
  if (added.length && cage.known.length + added.length > cage.size)
    return { notice: `Cage ${cage.name} has only ${cage.size} cells.` };
  const known = added.length ? [...cage.known, ...added] : cage.known.filter((cell) => !cells.includes(cell));
  return { puzzle: setKnown(puzzle, cage, known) };
}

/** Cells that start at a clue, or in a neighbouring cage, pick that cage. The rest are shown or hidden. */
function mark(scene: Scene, cells: readonly Cell[]): Outcome {
  const [first, ...rest] = unique(cells);
  const picked = pickedCage(scene);
  const holders = hideable(scene).filter((cage) => cage.known.includes(first));
  const named =
    holders.find((cage) => cage.clue === first) ??
    holders.find((cage) => !picked || (cage !== picked && cage.rule === picked.rule));
  if (named) return { picked: named.id, ...toggle(scene, named, rest) };
  return picked ? toggle(scene, picked, unique(cells)) : {};
}

export const known: Tool = {
  name: 'Known',
  key: 'M',
  icon: Pin,
  help(scene) {
    const cage = pickedCage(scene);
    if (cage) return `Choose cells to show, or stop showing, as part of cage ${cage.name}.`;
    return hideable(scene).length
      ? 'Choose a cage’s first cell, then the cells to show as part of it.'
      : 'Known cells belong to hidden cages. Add one with Pigeon or Shapes first.';
  },
  stroke: (scene, cells) => ({ selection: cells.slice(-1), ...mark(scene, cells) }),
  enter: (scene) => mark(scene, scene.selection),
  lights: ({ picked }) => (picked === undefined ? [] : [picked]),
};
