import { cellsOf, type Cell } from '../../../src/grid/board';
import { counted } from '../../../src/util/words';
import { puzzleInPlay } from '../../game/held-fog';
import { type Topic } from './message';

/** Fills or tidies the centre marks of the selected cells, or of all cells if none is selected. */
export const changeMarks =
  (question: 'fillMarks' | 'tidyMarks', selection: readonly Cell[]): Topic =>
  async ({ game, ask, turnTo }) => {
    const { position, play } = game.getState();
    const puzzle = puzzleInPlay(game.getState());
    const move = await ask(question, [
      puzzle,
      position,
      selection.length ? [...selection] : cellsOf(puzzle.board),
    ]);
    play(move);
    const title = move.length
      ? `${question === 'fillMarks' ? 'Filled' : 'Tidied'} the centre marks of ${counted(move.length, 'cell')}.`
      : 'No centre marks needed changing.';
    const everywhere = { label: 'Whole grid', run: () => turnTo(changeMarks(question, [])) };
    turnTo(({ say }) =>
      say({ tone: 'info', title, next: selection.length ? everywhere : undefined, brief: true }),
    );
  };
