import type { Puzzle } from '../../puzzle/puzzle';
import { gridText } from '../../puzzle/solution';
import { CARRIED_KEY, DOUBTS_KEY, drawingSuffices, writeCarried } from './carried';
import { drawCages, regionBorders, regionsWithoutRepeats, wording } from './draw';
import type { DrawnGrid, FoundGrid } from './drawn-grid';
import { SEAL_KEY, writeSeal } from './seal';
import { cluesOf } from '../../puzzle/clues';
import { ruleKey, statedRules } from '../../puzzle/meanings';
import { presentationOf } from '../../puzzle/schema';
import { fingerprint, WORDING_KEY } from './own-wording';

function drawnGridOf(puzzle: Puzzle, seal: string): DrawnGrid {
  const { rows, cols } = puzzle.board;
  const plain =
    !seal && puzzle.rules.every((rule) => rule.kind === 'killer' && !rule.repeats) && drawingSuffices(puzzle);
  const ours = wording(puzzle);
  const metadata = Object.entries({
    title: puzzle.title,
    author: puzzle.setter,
    rules: `${puzzle.prose}\n\n${ours}`.trim(),
    solution: puzzle.answer ? gridText(puzzle.answer) : '',
    published: puzzle.source,
    [DOUBTS_KEY]: puzzle.doubts?.join('\n') ?? '',
    [WORDING_KEY]: fingerprint(ours),
    [SEAL_KEY]: seal,
    [CARRIED_KEY]: plain ? '' : writeCarried(puzzle),
  });
  return {
    rows,
    cols,
    regions: regionsWithoutRepeats(puzzle.board),
    givens: puzzle.givens,
    cages: drawCages(puzzle),
    metadata: new Map(metadata.filter(([, text]) => text)),
  };
}

/** The data of an export, from a format's writer and reader. What is read from drawings is written as drawings. */
export function sealedData(
  whole: Puzzle,
  write: (puzzle: Puzzle, grid: DrawnGrid) => object,
  find: (data: object) => FoundGrid,
): object {
  const puzzle = { ...whole, rules: statedRules(whole) };
  const data = write(puzzle, drawnGridOf(puzzle, ''));
  const clues = cluesOf(puzzle);
  if (!clues.length && !presentationOf(puzzle) && !regionBorders(puzzle.board).length) return data;
  const found = find(JSON.parse(JSON.stringify(data)) as object);
  const keyed = new Set(found.clues.map(ruleKey));
  const seal = writeSeal(
    puzzle,
    found,
    clues.every((clue) => keyed.has(ruleKey(clue))),
  );
  return write(puzzle, drawnGridOf(puzzle, seal));
}
