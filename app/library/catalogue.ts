import { sudokuBoard } from '../../src/grid/board';
import type { Listed } from '../../src/puzzle/catalogue';
import { LEVELS, type HumanLevel, type Kind, type Puzzle } from '../../src/puzzle/puzzle';
import { gameKey } from '../../src/puzzle/game-key';

export const KIND_BLURBS: Record<Kind, string> = {
  pigeon: 'Each cage’s four digits spell a cell of the next cage, and that cage’s sum. Find the loop.',
  shapes: 'You are given each cage’s sum and its first cell. Find its shape.',
  'hidden-pigeon': 'Both at once: a loop of pigeon cages whose shapes are hidden too.',
};

export const LEVEL_NAMES: Record<HumanLevel, string> = {
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  expert: 'Expert',
};

export interface Graded extends Listed {
  /** Its game's key. */
  id: string;
  puzzle: Puzzle;
}

const BOARD = sudokuBoard();

export function graded({ kind, level, puzzle: listed }: Listed): Graded {
  const puzzle = { ...listed, board: BOARD };
  return { id: gameKey(puzzle), kind, level, puzzle };
}

export async function fetchList<T>(file: string): Promise<T> {
  const response = await fetch(`${import.meta.env.BASE_URL}puzzles/${file}`);
  return (await response.json()) as T;
}

let library: Graded[] | undefined;

/** Easiest first. */
export const loadLibrary = async (): Promise<Graded[]> =>
  (library ??= (await fetchList<Listed[]>('index.json'))
    .map(graded)
    .sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level)));
