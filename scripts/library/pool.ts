import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { Listed } from '../../src/puzzle/catalogue';

/** A candidate for the library, with the seed of the attempt that made it. A pool is a file of them, one a line. */
export interface Candidate extends Listed {
  seed: number;
}

export function readPool(path: string): Candidate[] {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').filter(Boolean) : [];
  return lines.map((line) => JSON.parse(line) as Candidate);
}

export const addToPool = (path: string, candidate: Candidate): void =>
  appendFileSync(path, `${JSON.stringify(candidate)}\n`);
