import type { Puzzle } from '../../puzzle/puzzle';
import { gridText } from '../../puzzle/solution';
import { CARRIED_KEY, DOUBTS_KEY, drawingSuffices, writeCarried } from './carried';
import { drawCages, wording } from './draw';
import type { DrawnGrid } from './drawn-grid';
import { fingerprint, WORDING_KEY } from './own-wording';

export function drawnGridOf(puzzle: Puzzle): DrawnGrid {
  const { rows, cols, regions } = puzzle.board;
  const plain =
    puzzle.rules.every((rule) => rule.kind === 'killer' && !rule.repeats) && drawingSuffices(puzzle);
  const ours = wording(puzzle);
  const metadata = Object.entries({
    title: puzzle.title,
    author: puzzle.setter,
    rules: `${puzzle.prose}\n\n${ours}`.trim(),
    solution: puzzle.answer ? gridText(puzzle.answer) : '',
    published: puzzle.source,
    [DOUBTS_KEY]: puzzle.doubts?.join('\n') ?? '',
    [WORDING_KEY]: fingerprint(ours),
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
