import { cagesOf, type Cage } from '../../src/puzzle/cages';
import { unlisted, type Listed } from '../../src/puzzle/catalogue';
import { cluesOf } from '../../src/puzzle/clues';
import { gameKey } from '../../src/puzzle/game-key';
import { LEVELS, KINDS, type HumanLevel, type Kind, type Puzzle } from '../../src/puzzle/puzzle';
import { cleanLine } from '../../src/util/clean-text';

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

/** In the gallery's order. */
export const SHELVES = ['starter', 'classic', 'mixed'] as const;
export type ShelfId = (typeof SHELVES)[number];

export interface Graded extends Listed {
  /** Its game's key. */
  id: string;
  shelf: ShelfId;
  puzzle: Puzzle;
}

export function graded(listed: Listed): Graded {
  const puzzle = unlisted(listed);
  const shelf = cluesOf(puzzle).length ? 'mixed' : puzzle.board.rows < 9 ? 'starter' : 'classic';
  return { id: gameKey(puzzle), kind: listed.kind, level: listed.level, shelf, puzzle };
}

export async function fetchList<T>(file: string): Promise<T> {
  const response = await fetch(`${import.meta.env.BASE_URL}puzzles/${file}`);
  return (await response.json()) as T;
}

let library: Graded[] | undefined;

/** By shelf, and easiest first on each. */
export const loadLibrary = async (): Promise<Graded[]> =>
  (library ??= (await fetchList<Listed[]>('index.json'))
    .map(graded)
    .sort(
      (a, b) =>
        SHELVES.indexOf(a.shelf) - SHELVES.indexOf(b.shelf) ||
        LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level),
    ));

const MAKES: Record<Kind, (cage: Cage) => boolean> = {
  pigeon: ({ kind, hidden }) => kind === 'pigeon' && !hidden,
  shapes: ({ kind }) => kind === 'shapes',
  'hidden-pigeon': ({ kind, hidden }) => kind === 'pigeon' && hidden,
};

/** Which of our own kinds of puzzle this is, whatever other rules it has. Nearly always one, or none. */
export const kindsIn = (puzzle: Puzzle): Kind[] => KINDS.filter((kind) => cagesOf(puzzle).some(MAKES[kind]));

export const titleOf = ({ title }: Pick<Puzzle, 'title'>): string => cleanLine(title) || 'Untitled puzzle';
