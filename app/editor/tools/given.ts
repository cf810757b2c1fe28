import { Hash } from 'lucide-react';
import { symmetriesOf, type Symmetry } from '../../../src/draft/symmetry';
import { TWO_FIGURES_HELP } from '../../input/use-two-figures';
import { removeGivens, toggleGiven } from '../edits/grid';
import { keysFor } from './cage-gestures';
import type { EditorState, Picker, Tool, Update } from './tool';

const SYMMETRY_NAMES: Record<Symmetry, string> = {
  'half-turn': 'Half turn',
  'quarter-turn': 'Quarter turn',
  'left-right': 'Left to right',
  'top-bottom': 'Top to bottom',
  'falling-diagonal': 'Falling diagonal',
  'rising-diagonal': 'Rising diagonal',
};

export const symmetryPicker = ({ draft }: EditorState): Picker => ({
  label: 'Symmetry',
  options: [undefined, ...symmetriesOf(draft.board)].map((symmetry) => ({
    name: symmetry ? SYMMETRY_NAMES[symmetry] : 'No symmetry',
    pressed: symmetry === draft.symmetry,
    run: () => ({
      draft: { ...draft, symmetry },
      notice: symmetry ? 'New cages, other clues and suggested givens will keep this symmetry.' : '',
    }),
  })),
});

const type = ({ draft, selection }: EditorState, digit: number): Update => ({
  draft: toggleGiven(draft, selection, digit),
});

const erase = ({ draft, selection }: EditorState): Update => ({ draft: removeGivens(draft, selection) });

export const given = {
  name: 'Given',
  key: 'Z',
  icon: Hash,
  symmetric: true,
  help: ({ draft }) =>
    `Select a cell and type its digit.${draft.board.digits.some((digit) => digit > 9) ? ` ${TWO_FIGURES_HELP}` : ''}${draft.symmetry ? ' A ? marks a given’s empty partner.' : ''}`,
  keys: ({ draft }) => keysFor(draft.board.digits),
  type,
  erase,
  actions: (state) => [
    {
      name: 'Remove given',
      run: state.selection.some((cell) => state.draft.givens[cell]) ? () => erase(state) : undefined,
    },
    symmetryPicker(state),
  ],
} satisfies Tool;
