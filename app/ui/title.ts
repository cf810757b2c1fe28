import { cleanLine } from '../../src/util/clean-text';
import type { Puzzle } from '../../src/puzzle/puzzle';

export const titleOf = ({ title }: Pick<Puzzle, 'title'>): string => cleanLine(title) || 'Untitled puzzle';
