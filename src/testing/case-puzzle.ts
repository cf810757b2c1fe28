import { readPuzzle } from '../formats/read';
import type { Puzzle } from '../puzzle/puzzle';
import { caseText } from './cases';

export const casePuzzle = (file: string): Puzzle => readPuzzle(caseText(file)).puzzle;
