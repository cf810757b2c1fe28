import { Hash } from 'lucide-react';
import { toggleGiven } from '../edits/grid';
import type { Outcome, Scene, Tool } from './tool';

const type = ({ puzzle, selection }: Scene, digit: number): Outcome => ({
  puzzle: toggleGiven(puzzle, selection, digit),
});

export const given = {
  name: 'Given',
  key: 'Z',
  icon: Hash,
  help: () => 'Select a cell and type its digit.',
  keys: ({ puzzle }) => puzzle.board.digits,
  type,
  erase: (scene) => type(scene, 0),
  actions: (scene) => [
    {
      name: 'Remove given',
      run: scene.selection.some((cell) => scene.puzzle.givens[cell]) ? () => type(scene, 0) : undefined,
    },
  ],
} satisfies Tool;
