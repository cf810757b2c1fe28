// How setters put the rules that have no kind: sudoku itself, and fog.
import { cellsKey, sudokuBoard, type Board } from '../grid/board';
import { allDigits, repeatsBarred, type Wording } from '../kinds/parts/wording';

export function sudokuWording(board: Board): Wording {
  const houses = board.houses.map(cellsKey);
  const regions = board.regions.map(cellsKey);
  const boxed = regions.length > 0 && regions.every((key) => houses.includes(key));
  const usual = sudokuBoard(board.rows).regions.map(cellsKey);
  const irregular = regions.some((key) => !usual.includes(key)) ? 'irregular' : '';
  return {
    names: ['sudoku', 'rule', 'sudoku size', ...(irregular ? [irregular, 'irregular size'] : [])],
    says: [
      ...repeatsBarred(board).map((demand) => `${demand} row column ${boxed ? 'box' : ''}`),
      allDigits(board),
    ],
    also: `size appear same thickly boldly heavily 1 ${board.digits.length} ${irregular}`,
    against: ['no-sudoku'],
  };
}

export const FOG_WORDING: Wording = {
  names: ['fog'],
  figure: 'fog',
  says: ['clear', 'covered|covers|seen'],
  also: 'right around adjacent size some partially partly clue more box nearby only',
};
