import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPuzzle } from '../src/formats/read';
import type { Puzzle } from '../src/puzzle/puzzle';
import type { Case } from '../src/testing/cases';

export interface Options {
  cases: string;
  killers: string[];
  tools: string;
  cadical?: boolean;
  iss?: string;
  seeds: number;
}

export interface BenchCase extends Omit<Case, 'note'> {
  puzzle: Puzzle;
}

export const puzzleIn = (file: string): Puzzle => readPuzzle(readFileSync(file, 'utf8')).puzzle;

/** The cases of these families, a family at a time. */
export function casesOf({ cases }: Options, families: string[]): BenchCase[] {
  const listed = JSON.parse(readFileSync(join(cases, 'expected.json'), 'utf8')) as Case[];
  return families
    .flatMap((family) => listed.filter((each) => each.family === family))
    .map((each) => ({ ...each, file: join(cases, each.file), puzzle: puzzleIn(join(cases, each.file)) }));
}
