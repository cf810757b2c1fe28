import type { Puzzle } from '../../src/puzzle/puzzle';

export const titleOf = ({ title }: Pick<Puzzle, 'title'>): string => title || 'Untitled puzzle';
