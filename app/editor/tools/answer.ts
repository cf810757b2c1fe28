import { KeyRound } from 'lucide-react';
import { withOwnAnswer, type Draft } from '../../../src/draft/draft';
import { activeCells } from '../../../src/grid/board';
import { removeGivens, toggleGiven } from '../edits/grid';
import { given } from './given';
import type { EditorState, Tool, Update } from './tool';

/** The answer is typed as givens are, and has no digit of its own where there is a given. */
function writing({ draft }: EditorState, change: (filled: Draft) => Pick<Draft, 'givens'>): Update {
  const { givens } = change({ ...withOwnAnswer(draft), symmetry: undefined });
  const digits = givens.map((digit, cell) => (draft.givens[cell] ? (draft.ownAnswer?.[cell] ?? 0) : digit));
  return { draft: { ...draft, ownAnswer: digits.some(Boolean) ? digits : undefined } };
}

function type(state: EditorState, digit: number): Update {
  const { draft, selection } = state;
  const written = writing(state, (filled) => toggleGiven(removeGivens(filled, selection), selection, digit));
  const next = activeCells(draft.board).find((cell) => cell > selection[0] && !draft.givens[cell]);
  const goesOn = selection.length === 1 && next !== undefined && draft.board.digits.includes(digit);
  return { ...written, ...(goesOn && { selection: [next] }) };
}

export const answer: Tool = {
  name: 'Answer',
  key: 'E',
  icon: KeyRound,
  help: ({ ownAnswer }) =>
    ownAnswer?.kept
      ? 'Your answer keeps every rule that the solver knows. Players’ grids are checked against it.'
      : 'Type your answer, cell after cell. A finish is checked against it, whatever the rules say in words.',
  fault: ({ ownAnswer }) => ownAnswer?.clash,
  keys: given.keys,
  type,
  erase: (state) => writing(state, (filled) => removeGivens(filled, state.selection)),
  actions({ draft, ownAnswer }) {
    const rest = ownAnswer?.kept ? undefined : ownAnswer?.completed;
    return [
      { name: 'Fill in the rest', run: rest && (() => ({ draft: { ...draft, ownAnswer: rest } })) },
      {
        name: 'Remove answer',
        run: draft.ownAnswer && (() => ({ draft: { ...draft, ownAnswer: undefined } })),
      },
    ];
  },
};
