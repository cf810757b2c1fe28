import type { DrawnCage } from '../../drawings/cages';
import { statedRules } from '../../puzzle/meanings';
import type { Puzzle } from '../../puzzle/puzzle';
import { gridText } from '../../puzzle/solution';
import { pack } from '../common/compression';
import { carriedFor } from './carried';
import { drawCages, wording } from './draw';
import { KEYS, type FoundGrid } from './drawn-grid';
import { fingerprint } from './own-wording';

/** The payload of a link, from a format's writer and reader. What is read from drawings is written as drawings. */
export function payloadOf(
  whole: Puzzle,
  write: (puzzle: Puzzle, cages: DrawnCage[], metadata: Map<string, string>) => object,
  find: (data: object) => FoundGrid,
): string {
  const puzzle = { ...whole, rules: statedRules(whole) };
  const ours = wording(puzzle);
  function jsonWith(carried: Record<string, string>): string {
    const metadata = Object.entries({
      title: puzzle.title,
      author: puzzle.setter,
      rules: `${puzzle.prose}\n\n${ours}`.trim(),
      solution: puzzle.answer ? gridText(puzzle.answer) : '',
      published: puzzle.source,
      [KEYS.doubts]: puzzle.doubts?.join('\n') ?? '',
      [KEYS.wording]: fingerprint(ours),
      ...carried,
    });
    return JSON.stringify(write(puzzle, drawCages(puzzle), new Map(metadata.filter(([, text]) => text))));
  }
  return pack(jsonWith(carriedFor(puzzle, () => find(JSON.parse(jsonWith({})) as object))));
}
