import type { Digit } from '../../grid/digits';
import type { Puzzle } from '../../puzzle/puzzle';
import { CARRIED_KEY, drawingSuffices, writeCarried } from './carried';
import { drawCages, wording } from './draw';
import type { Sheet } from './sheet';

export function sheetOf(puzzle: Puzzle, solution?: Digit[]): Sheet {
  const { rows, cols, regions } = puzzle.board;
  const plain =
    puzzle.rules.every((rule) => rule.kind === 'killer' && !rule.repeats) && drawingSuffices(puzzle);
  const metadata = Object.entries({
    title: puzzle.title,
    author: puzzle.setter,
    rules: `${puzzle.prose}\n\n${wording(puzzle)}`.trim(),
    solution: solution?.join('') ?? '',
    published: puzzle.source,
    [CARRIED_KEY]: plain ? '' : writeCarried(puzzle),
  });
  return {
    rows,
    cols,
    regions,
    givens: puzzle.givens,
    cages: drawCages(puzzle),
    metadata: new Map(metadata.filter(([, text]) => text)),
  };
}
