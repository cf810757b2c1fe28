import { WandSparkles } from 'lucide-react';
import { cellName, type Cell } from '../../../src/grid/board';
import { cagesOfRule } from '../../../src/puzzle/cages';
import { labelProblem } from '../../../src/puzzle/loops';
import type { Proposal } from '../../../src/worker/api';
import { activeGroup, cagesUnder, removeSelected } from './scene';
import type { Outcome, Scene, Tool } from './tool';

function accept(scene: Scene, { rules, closes }: Proposal): Outcome {
  const puzzle = { ...scene.puzzle, rules };
  const group = activeGroup(scene, ['pigeon']) ?? scene.puzzle.rules.length;
  const notice = closes
    ? `The loop closes with ${cagesOfRule(puzzle, group).length} cages. Add more, or label it.`
    : 'Cage added. One more can close the loop.';
  return { puzzle, group, notice };
}

/** Takes the proposal at a cell, or asks for one there. */
function choose(scene: Scene, cell?: Cell): Outcome {
  if (cell === undefined) return {};
  const proposal = scene.proposals?.find(({ cells }) => cells.includes(cell));
  if (proposal) return accept(scene, proposal);
  return { through: cagesUnder(scene.puzzle, 'pigeon', [cell]).length ? undefined : cell };
}

/** Places are offered until the loop has its labels, and after that only for a cell that the setter chooses. */
export function wantsPlaces(scene: Scene): boolean {
  const cages = cagesOfRule(scene.puzzle, activeGroup(scene, ['pigeon']) ?? -1);
  const finished = cages.some((cage) => cage.label) && !labelProblem(cages);
  return scene.tool === 'loop' && (!finished || scene.through !== undefined);
}

function help(scene: Scene): string {
  const { puzzle, proposals, through } = scene;
  if (!wantsPlaces(scene))
    return 'This loop is labelled. Add givens, choose New loop, or choose a cell to extend it.';
  const over = through === undefined ? '' : ` over ${cellName(puzzle.board, through)}`;
  if (!proposals) return `Looking for a place${over} for the next cage…`;
  if (!proposals.length) return `No place was found${over}. Look again, or remove a cage or a given.`;
  if (over) return `The next cage can go${over}. Choose it to add it.`;
  return 'Choose a numbered place for the next cage, or any other cell to ask for one there.';
}

export const loop: Tool = {
  name: 'Loop',
  key: 'C',
  icon: WandSparkles,
  groups: ['pigeon'],
  help,
  keys: () => [1, 2, 3, 4, 5, 6],
  type(scene, digit) {
    const proposal = scene.proposals?.[digit - 1];
    return proposal ? accept(scene, proposal) : {};
  },
  stroke: (scene, [cell]) => ({ selection: [cell], ...choose(scene, cell) }),
  enter: (scene) => choose(scene, scene.selection.at(-1)),
  erase: (scene) => removeSelected(scene, 'pigeon'),
  actions(scene) {
    const again = () => ({ seed: scene.seed + 1, through: scene.through });
    return [{ name: 'Look again', run: wantsPlaces(scene) ? again : undefined }];
  },
};
